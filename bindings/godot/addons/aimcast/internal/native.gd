@tool
## Calls the native library. The class is named only at run time, so that scripts still load
## without it.

const CLASS := &"AimcastNative"
const MISSING := "the native library did not load. Does addons/aimcast/bin have this platform's?"

## The last error of each function, which is not printed again until that function has succeeded.
static var _errors: Dictionary[StringName, String] = {}


## Returns the function's output, or true if it has none. A refused call returns null.
static func invoke(function: StringName, arguments: Array) -> Variant:
	if not ClassDB.class_exists(CLASS):
		_report(CLASS, MISSING)
		return null
	var result: Variant = ClassDB.class_call_static(CLASS, function, arguments)
	if result is String:
		_report(function, "%s: %s" % [function, result])
		return null
	_errors.erase(function)
	return true if result == null else result


## As [method invoke], for a function that fills in a struct. A refused call returns an empty one.
static func query(function: StringName, arguments: Array) -> Dictionary:
	var result: Variant = invoke(function, arguments)
	return {} if result == null else result


## The zeroed bytes of one of the library's states.
static func state(size: int) -> PackedByteArray:
	var bytes := PackedByteArray()
	bytes.resize(size)
	return bytes


static func _report(source: StringName, message: String) -> void:
	if _errors.get(source) != message:
		_errors[source] = message
		push_error("aimcast: " + message)
