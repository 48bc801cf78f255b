@tool
## A preset's settings, and the changes to them. Each is a property such as [code]lock/cone_angle[/code].
## Only the changes are saved, so a scene follows its preset in all else.

const Native := preload("native.gd")
const World := preload("world.gd")

## The settings that the node fills in itself, or that only the library's own walls use.
const HIDDEN: Array[String] = [
	"sight_layers",
	"sight_shape",
	"lens",
	"boom",
	"fov",
	"aspect",
	"pawn",
	"clear_distance",
	"collision_layers",
	"collision_radius"
]
## The constants that name the values of a setting, by the start of their names.
const CHOICES: Dictionary[String, String] = {
	"lock/flags": "LOCK_",
	"lock/gather": "GATHER_",
	"lock/rank": "RANK_",
	"lock/locked_look": "LOOK_",
	"rig/flags": "RIG_",
	"assist/flags": "ASSIST_",
}

## The library's structs, by the first part of a property's name.
var values: Dictionary[String, Dictionary] = {}

var _preset: Dictionary[String, Variant] = {}
var _changes: Dictionary[String, Variant] = {}


func load_preset(preset: int) -> void:
	var world := World.new()
	for group: String in ["lock", "rig", "assist"] if world.handle else []:
		values[group] = Native.query(group + "_settings_preset", [world.handle, preset])
		for field: String in values[group]:
			if field not in HIDDEN:
				_preset[group.path_join(field)] = values[group][field]
	for property: String in _changes.keys():
		change(property, _changes[property])


func has(property: String) -> bool:
	return property in _preset or property in _changes


func is_changed(property: String) -> bool:
	return property in _changes


func value(property: String) -> Variant:
	return _changes.get(property, _preset.get(property))


func preset_value(property: String) -> Variant:
	return _preset.get(property)


## Returns whether [param property] is a setting. Without the library any might be, so all are kept.
func change(property: String, to: Variant) -> bool:
	var group := property.get_base_dir()
	if not (has(property) or _preset.is_empty() and group in ["lock", "rig", "assist"]):
		return false
	_changes[property] = to
	if property in _preset:
		values[group][property.get_file()] = to
	if is_same(to, _preset.get(property)):
		_changes.erase(property)
	return true


func property_list() -> Array[Dictionary]:
	var constants: Dictionary = (Aimcast as GDScript).get_script_constant_map()
	var list: Array[Dictionary] = []
	for property: String in _preset.merged(_changes):
		var usage := PROPERTY_USAGE_DEFAULT if is_changed(property) else PROPERTY_USAGE_EDITOR
		var entry := {name = property, type = typeof(value(property)), usage = usage}
		if property in CHOICES:
			var names := PackedStringArray()
			for constant: String in constants:
				if constant.begins_with(CHOICES[property]):
					names.append("%s:%d" % [constant.trim_prefix(CHOICES[property]).capitalize(), constants[constant]])
			entry.hint = PROPERTY_HINT_FLAGS if property.ends_with("flags") else PROPERTY_HINT_ENUM
			entry.hint_string = ",".join(names)
		list.append(entry)
	return list
