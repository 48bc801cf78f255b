extends "stage.gd"
## Asks the engine for all that a script or a scene can name in the add-on, and prints it for members.expected.

const ADDON = "res://addons/aimcast/"

var lines = []


func type_of(info):
	if info.type == TYPE_NIL:
		return "void"
	if info.type == TYPE_ARRAY and info.hint_string:
		return "Array[%s]" % info.hint_string.get_slice(":", info.hint_string.count(":"))
	return String(info.class_name).get_file().rsplit(".")[-1] if info.class_name else type_string(info.type)


func parameters(info):
	var list = info.args.map(func(each): return "%s: %s" % [each.name, type_of(each)])
	for index in range(-info.default_args.size(), 0):
		list[index] += " = " + var_to_str(info.default_args[index])
	return ", ".join(list)


func file(path):
	return "%s %s" % [path, ResourceUID.id_to_text(ResourceLoader.get_resource_uid(path))]


func public(list):
	return list.filter(func(info): return info.name[0] not in "_@")


func describe(script):
	var found = ["extends " + script.get_instance_base_type(), "file " + file(script.resource_path)]
	var constants = script.get_script_constant_map()
	for key in constants.keys().filter(func(key): return not key.begins_with("_")):
		if constants[key] is Dictionary:
			found += constants[key].keys().map(func(item): return "enum %s.%s = %d" % [key, item, constants[key][item]])
		else:
			found.append("const %s = %s" % [key, constants[key]])
	for info in public(script.get_script_signal_list()):
		found.append("signal %s(%s)" % [info.name, parameters(info)])
	for info in public(script.get_script_method_list()):
		var kind = "static func" if info.flags & METHOD_FLAG_STATIC else "func"
		found.append("%s %s(%s) -> %s" % [kind, info.name, parameters(info), type_of(info.return)])
	var instance = script.new()
	for info in public(instance.get_property_list()):
		var declaration = "%s: %s" % [info.name, type_of(info)]
		if info.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and info.usage & PROPERTY_USAGE_STORAGE:
			var value = instance.get(info.name)
			found.append("export %s = %s" % [declaration, str(value) if value is Array else var_to_str(value)])
		elif info.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			found.append("var " + declaration)
		elif "/" in info.name:
			found.append("setting " + declaration)
	if instance is Node:
		instance.free()
	return found


func add_keys(owner_name, method, result):
	check(not result.is_empty())
	for key in result:
		lines.append("%s key %s().%s: %s" % [owner_name, method, key, type_string(typeof(result[key]))])


func test_the_members_are_listed():
	lines.append("extension file " + file(ADDON + "aimcast.gdextension"))
	for info in ProjectSettings.get_global_class_list():
		if info.path.begins_with(ADDON):
			lines += describe(load(info.path)).map(func(line): return "%s %s" % [info.class, line])
	enemy(Vector3(0, 0, -8))
	var lock_on = player()
	await wait(0.1)
	add_keys("AimcastLockOn3D", "get_marker", lock_on.get_marker())
	var pixel = lock_on.get_marker().pixel
	add_keys("AimcastPicker", "touch_pick", AimcastPicker.touch_pick(lock_on.camera, pixel, 0, ENEMIES, 0))
	for line in lines:
		print("member ", line)
