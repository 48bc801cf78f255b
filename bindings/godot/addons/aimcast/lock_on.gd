@tool
class_name AimcastLockOn3D
extends Node
## Gives its parent lock-on, a camera that frames the fight, and aim assist.
##
## It runs in the physics tick, after the bodies have moved and before the [member spring_arm]
## traces. Pass it the player's input. The properties under Lock, Rig and Assist are the library's
## settings, which start from the [member preset].

## There was no target, and now there is.
signal locked(target: AimcastTarget3D)
## The lock has moved to another target or lock point. [param previous] is null if it has gone.
signal switched(target: AimcastTarget3D, previous: AimcastTarget3D)
## The lock has ended, for one of the reasons in [Aimcast]. [param previous] is null if it has gone.
signal released(previous: AimcastTarget3D, reason: int)
## A lock or a switch was asked for in vain.
signal failed(reason: int)

enum Preset {
	MELEE = Aimcast.PRESET_MELEE,
	SHOOTER = Aimcast.PRESET_SHOOTER,
	TOP_DOWN = Aimcast.PRESET_TOP_DOWN,
}

const Arm := preload("arm.gd")
const Native := preload("native.gd")
const Settings := preload("settings.gd")
const World := preload("world.gd")

## Bodies move at the default priority of 0, so this comes after them.
const PHYSICS_PRIORITY := 100

## The genre whose settings it starts from.
@export var preset := Preset.MELEE:
	set(value):
		preset = value
		_settings.load_preset(value)
		notify_property_list_changed()
## The player's camera. By default, the viewport's current one.
@export var camera: Camera3D
## The arm that the camera is a child of. Its length is the [member boom], and its rotation the first view.
## Leave it empty to move the camera yourself.
@export var spring_arm: SpringArm3D
## From the parent's origin, at its feet, to the point that the camera turns about.
@export var pivot_offset := Vector3(0, 1.5, 0)
## The layers of the shapes that can be locked on to.
@export_flags_3d_physics var target_mask := 0xFFFFFFFF
## The layers of the bodies that hide a target.
@export_flags_3d_physics var sight_mask := 1
## Whether the [member stick] is helped on to targets.
@export var aim_assist := false
## How fast a full push of the [member stick] turns the view.
@export_range(0, 720, 1, "suffix:°/s") var stick_speed := 180.0

## Input: the look stick, as [method Input.get_vector] gives it, with y down.
var stick := Vector2.ZERO
## Input: how far the movement stick is pushed, from 0 to 1. Aim assist grows with it.
var movement := 0.0
## Input: whether the player is aiming down the sights.
var aiming := false
## Input: unless it is zero, the player aims along this from the pivot, and not along the camera.
var aim_direction := Vector3.ZERO

## The orbit's angles in radians, as a node's rotation counts them. Move the pawn relative to the yaw.
var yaw := 0.0
var pitch := 0.0
## The boom's length at rest. It starts as the arm's length, which changes in every tick after that.
var boom := 0.0
## The target, or null.
var target: AimcastTarget3D:
	get:
		return World.target_of(_report.get(&"user_data", 0))
## What the lock button would capture, or null.
var preview: AimcastTarget3D:
	get:
		return World.target_of(_report.get(&"preview_user_data", 0))
## The index of the locked point in the target's [member AimcastTarget3D.lock_points], or -1.
var lock_point: int:
	get:
		return _report.lock_point if target and _report.lock_point < target.lock_points.size() else -1
## A point of the target that is in view, to shoot at.
var aim_point: Vector3:
	get:
		return _report.get(&"aim_point", Vector3.ZERO)
## The rotation about y that faces the parent toward the target.
var bearing: float:
	get:
		return deg_to_rad(_report.get(&"bearing", 0.0))

var _settings := Settings.new()
var _world: World
var _arm: Arm
var _lock := Native.state(Aimcast.SIZE_OF_LOCK)
var _sight := Native.state(Aimcast.SIZE_OF_SIGHT)
var _report := {}
var _requests: Array[Dictionary] = []
var _mouse := Vector2.ZERO
var _assisted := 0
var _aiming_time := 0.0


func _init() -> void:
	process_physics_priority = PHYSICS_PRIORITY
	_settings.load_preset(preset)


func _enter_tree() -> void:
	if Engine.is_editor_hint():
		return
	if get_parent() is Node3D:
		_world = World.of(get_parent())
	else:
		push_error("aimcast: the parent of %s must be a Node3D" % get_path())


func _ready() -> void:
	if _world and _world.handle and spring_arm:
		yaw = spring_arm.global_rotation.y
		pitch = spring_arm.global_rotation.x
		boom = spring_arm.spring_length
		_arm = Arm.new(spring_arm, get_parent(), process_physics_priority)


func _exit_tree() -> void:
	release()
	cut()
	_world = null


func _physics_process(delta: float) -> void:
	if not (_world and _world.handle and _camera()):
		return
	_world.sync(true)
	var pawn: Node3D = get_parent()
	var player := _describe_player(pawn, delta)
	var view := World.describe(_camera())
	var filter := {layers = target_mask, ignore_group = pawn.get_instance_id()}
	var turn := -stick * stick_speed / Engine.physics_ticks_per_second
	if aim_assist:
		var wish := player.merged({look_yaw = turn.x, look_pitch = turn.y, favorite = _assisted})
		var arguments := [_world.handle, view, wish, filter, _settings.values.assist, _sight]
		var assist := _world.look(&"assist_aim", arguments, _sight, sight_mask, pawn)
		turn = Vector2(assist.get(&"look_yaw", turn.x), assist.get(&"look_pitch", turn.y))
		_assisted = assist.get(&"entity", 0)
	player.merge({look_yaw = turn.x - _mouse.x, look_pitch = turn.y - _mouse.y})
	player.merge(_requests.pop_front() if _requests else {})
	_mouse = Vector2.ZERO
	var update := [_world.handle, view, player, filter, _settings.values.lock, _sight, _lock]
	var report := _world.look(&"lock_update", update, _sight, sight_mask, pawn)
	_turn_view(player, report if report else player)
	_announce(report)


## Input: the degrees by which the mouse or a finger turns the view, with x right and y down.
func look(degrees: Vector2) -> void:
	_mouse += degrees


## Input: locks on or lets go.
func toggle() -> void:
	request(Aimcast.ACTION_TOGGLE)


## Input: one of the actions in [Aimcast], such as [constant Aimcast.ACTION_SWITCH_LEFT]. One is
## served in each physics tick.
func request(action: int) -> void:
	_requests.append({actions = action})


## Locks on to [param wanted] in the next physics tick, if it is in range and in sight.
func lock_to(wanted: AimcastTarget3D, point := -1) -> void:
	if wanted and wanted.is_inside_tree() and _world and _world.handle:
		wanted.sync()
	var index := Aimcast.NO_LOCK_POINT if point < 0 else point
	_requests.append({actions = Aimcast.ACTION_LOCK_TO, target = wanted.entity if wanted else 0, target_lock_point = index})


## Ends the lock at once, for the game's own reasons.
func release() -> void:
	_requests.clear()
	if _world and _world.handle:
		var player := {actions = Aimcast.ACTION_INTERRUPT}
		_announce(Native.query(&"lock_update", [_world.handle, null, player, null, null, null, _lock]))


## Starts the camera afresh from [member yaw] and [member pitch], with no blend.
func cut() -> void:
	if _arm:
		_arm.cut()


## Where to draw the marker of the lock, or else of the preview: a [code]position[/code] in the
## viewport, a [code]radius[/code] and [code]is_on_screen[/code]. Off screen, the position is
## [param margin] pixels inside the edge, for an arrow along [code]direction[/code]. With nothing to
## mark it is empty.
func get_marker(margin := 32.0) -> Dictionary:
	var marked := target if target else preview
	if not (marked and marked.entity and _camera()):
		return {}
	var point: int = _report.lock_point if target else _report.preview_lock_point
	var marker := Native.query(&"lock_marker", [_world.handle, World.describe(_camera()), marked.entity, point, margin])
	if marker.is_empty():
		return {}
	var is_on_screen: bool = marker.flags & Aimcast.PROJECTION_ON_SCREEN != 0
	return {position = marker.pixel, radius = marker.radius, direction = marker.direction, is_on_screen = is_on_screen}


func _camera() -> Camera3D:
	return camera if is_instance_valid(camera) else get_viewport().get_camera_3d()


func _describe_player(pawn: Node3D, delta: float) -> Dictionary:
	_aiming_time = _aiming_time + delta if aiming else 0.0
	return {
		position = pawn.global_position,
		facing = -pawn.global_basis.z,
		velocity = pawn.get_real_velocity() if pawn is CharacterBody3D else Vector3.ZERO,
		pivot_offset = pivot_offset,
		aim_offset = pivot_offset,
		aim_direction = aim_direction,
		dt = delta,
		real_dt = 1.0 / Engine.physics_ticks_per_second,
		stick = Vector2(stick.x, -stick.y),
		mouse = Vector2(_mouse.x, -_mouse.y),
		movement = movement,
		aiming = float(aiming),
		aiming_time = _aiming_time,
	}


func _turn_view(player: Dictionary, input: Dictionary) -> void:
	var settings: Dictionary = _settings.values.rig.duplicate()
	var view := {yaw = rad_to_deg(yaw) + input.look_yaw, pitch = rad_to_deg(pitch)}
	if input.look_pitch != 0.0:
		view.pitch = clampf(view.pitch + input.look_pitch, -settings.max_look_down, settings.max_look_up)
	if _arm and is_instance_valid(spring_arm):
		settings.boom = boom
		view.merge(_arm.update(_world.handle, player.merged(view), _lock, settings, _camera()), true)
	yaw = deg_to_rad(view.yaw)
	pitch = deg_to_rad(view.pitch)


func _announce(report: Dictionary) -> void:
	if report.is_empty():
		return
	_report = report
	if report.event != Aimcast.EVENT_NONE and _arm and is_instance_valid(spring_arm):
		_arm.pass_through(target.body as CollisionObject3D if target else null)
	match report.event:
		Aimcast.EVENT_LOCKED:
			locked.emit(target)
		Aimcast.EVENT_SWITCHED:
			switched.emit(target, World.target_of(report.previous_user_data))
		Aimcast.EVENT_RELEASED:
			released.emit(World.target_of(report.previous_user_data), report.reason)
		Aimcast.EVENT_FAILED:
			failed.emit(report.reason)


func _get_property_list() -> Array[Dictionary]:
	return _settings.property_list()


func _get(property: StringName) -> Variant:
	return _settings.value(property)


func _set(property: StringName, value: Variant) -> bool:
	return _settings.change(property, value)


func _property_can_revert(property: StringName) -> bool:
	return _settings.has(property)


func _property_get_revert(property: StringName) -> Variant:
	return _settings.preset_value(property)
