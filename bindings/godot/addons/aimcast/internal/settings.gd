@tool
## A preset's settings, and the changes to them. Each is a property such as [code]lock/cone_angle[/code].
## Only the changes are saved, so a scene follows its preset in all else.

const Native := preload("native.gd")
const World := preload("world.gd")

## The library's name for each group of settings.
const GROUPS: Dictionary[String, String] = {"lock": "lock", "framing": "rig", "assist": "assist"}
## The settings that the node fills in itself, or that only apply to what the add-on does not use.
const HIDDEN: Array[String] = [
	"lock/sight_layers",
	"lock/sight_shape",
	"framing/flags",
	"framing/lens",
	"framing/boom",
	"framing/fov",
	"framing/aspect",
	"framing/pawn",
	"framing/clear_distance",
	"framing/collision_layers",
	"framing/collision_radius",
	"framing/occlusion_time",
	"assist/sight_layers",
	"assist/bend_angle",
]
## The constants that name the values of a setting, by the start of their names.
const CHOICES: Dictionary[String, String] = {
	"lock/flags": "LOCK_",
	"lock/gather": "GATHER_",
	"lock/rank": "RANK_",
	"lock/locked_look": "LOOK_",
	"assist/flags": "ASSIST_",
}

## The library's structs, by the first part of a property's name.
var values: Dictionary[String, Dictionary] = {}

var _preset: Dictionary[String, Variant] = {}
var _changes: Dictionary[String, Variant] = {}
# A setting that was changed back to its preset's value is saved too, since it may override a change in
# the scene that this one inherits or instances.
var _is_saved: Dictionary[String, bool] = {}


func load_preset(preset: int) -> void:
	var world := World.new()
	for group: String in GROUPS.keys() if world.handle else []:
		var loaded := Native.query(GROUPS[group] + "_settings_preset", [world.handle, preset])
		if loaded.is_empty():
			return
		values[group] = loaded
		for field: String in loaded:
			if group.path_join(field) not in HIDDEN:
				_preset[group.path_join(field)] = loaded[field]
	for property: String in _changes.keys():
		change(property, _changes[property])


func has(property: String) -> bool:
	return property in _preset or property in _changes


func value(property: String) -> Variant:
	return _changes.get(property, _preset.get(property))


func preset_value(property: String) -> Variant:
	return _preset.get(property)


## Returns whether [param property] is in one of the groups. Without the library, any name there might
## be a setting, so all are kept.
func change(property: String, to: Variant) -> bool:
	var group := property.get_base_dir()
	if group not in GROUPS:
		return false
	var usual: Variant = _preset.get(property)
	if usual is float and to is int:
		to = float(to)
	if _preset and usual == null:
		push_error("aimcast: %s is not a setting" % property)
	elif _preset and typeof(to) != typeof(usual):
		push_error("aimcast: %s takes %s, not %s" % [property, type_string(typeof(usual)), type_string(typeof(to))])
	else:
		if _preset:
			values[group][property.get_file()] = to
		if is_same(to, usual):
			_changes.erase(property)
		else:
			_changes[property] = to
			_is_saved[property] = true
	return true


func property_list() -> Array[Dictionary]:
	var constants: Dictionary = (Aimcast as GDScript).get_script_constant_map()
	var list: Array[Dictionary] = []
	for property: String in _preset.merged(_changes):
		var usage := PROPERTY_USAGE_DEFAULT if property in _is_saved else PROPERTY_USAGE_EDITOR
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
