extends Logger
## Collects the engine's errors and warnings.

var _messages = []


func take():
	var taken = _messages
	_messages = []
	return taken


func _log_error(_function, _file, _line, code, rationale, _notify, _type, _backtraces):
	_messages.append(code + rationale)
