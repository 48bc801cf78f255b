# gdlint: disable=load-constant-name
@tool
class_name AimcastLockOn3D
extends Node
## Gives its parent lock-on, a camera that frames the fight, and aim assist.
##
## It runs in the physics tick, after the bodies have moved and before the [member spring_arm]
## traces. Pass it the player's input. The properties under Lock, Framing and Assist are the library's
## settings, which start from the [member preset].

## There was no target, and now there is one.
signal locked(target: AimcastTarget3D)
## The lock has moved to another target or lock point. [param previous] is null if it has left the tree.
## [param reason] is a [code]REASON_[/code] constant of [Aimcast], such as why the last target was lost.
signal switched(target: AimcastTarget3D, previous: AimcastTarget3D, reason: int)
## The lock has ended, for a reason in [Aimcast]. [param previous] is null if it has left the tree.
signal released(previous: AimcastTarget3D, reason: int)
## A lock or a switch was asked for and did not happen, for a reason in [Aimcast].
signal failed(reason: int)

## A genre's settings, which a later release may tune. Only those of [constant DEFAULT] never change.
enum Preset { DEFAULT = 0, MELEE = 1, SHOOTER = 2, TOP_DOWN = 3 }

const _Arm := preload("internal/arm.gd")
const _C := preload("internal/constants.gd")
const _Entity := preload("internal/entity.gd")
const _Native := preload("internal/native.gd")
const _Settings := preload("internal/settings.gd")
const _World := preload("internal/world.gd")

# Bodies move at the default priority of 0, so this node comes after them.
const _PHYSICS_PRIORITY := 100

## The genre whose settings the node starts from.
@export var preset := Preset.MELEE:
	set(value):
		preset = value
		_settings.load_preset(value)
		notify_property_list_changed()
## The arm that carries the camera. The node takes it over, starting from its length and rotation.
## Leave it empty to move the camera yourself.
@export var spring_arm: SpringArm3D:
	set(value):
		spring_arm = value
		if is_node_ready():
			_take_arm()
## The player's camera. By default it is the [member spring_arm]'s child, or else the viewport's current one.
@export var camera: Camera3D
## From the parent's origin, at its feet, to the point that the camera turns about.
@export var pivot_offset := Vector3(0, 1.5, 0)
## The layers of the shapes that can be locked on to.
@export_flags_3d_physics var target_mask := 0xFFFFFFFF
## The layers of the bodies that hide a target.
@export_flags_3d_physics var sight_mask := 1
## Whether the [member look_stick] is helped on to targets.
@export var aim_assist := false
## How fast a full push of the [member look_stick] turns the view.
@export_range(0, 720, 1, "suffix:°/s") var stick_speed := 180.0

## Input: the look stick, as [method Input.get_vector] gives it, with y down.
var look_stick := Vector2.ZERO
## Input: how far the movement stick is pushed, from 0 to 1. Aim assist grows with it.
var movement := 0.0
## Input: from 0 at the hip to 1 when aiming down the sights.
var aiming := 0.0
## Input: unless it is zero, the player aims along this from the pivot, and not along the camera.
var aim_direction := Vector3.ZERO

## The orbit's rotation about y, in radians. Move the parent relative to it.
var yaw := 0.0
## The orbit's rotation about x, in radians. A negative pitch looks down.
var pitch := 0.0
## The boom's length at rest. Set this and not the arm's length, which changes in every tick.
var boom := 0.0
## The target, or null. Read only.
var target: AimcastTarget3D:
	get:
		return _World.target_of(_report.get(&"user_data", 0))
## What the lock button would capture, or null. Read only.
var preview: AimcastTarget3D:
	get:
		return _World.target_of(_report.get(&"preview_user_data", 0))
## The index of the locked point in the target's [member AimcastTarget3D.lock_points], or -1. Read only.
var lock_point: int:
	get:
		return _report.lock_point if target and _report.lock_point < target.lock_points.size() else -1
## A point of the target that is in view, to shoot at. Read only.
var aim_point: Vector3:
	get:
		return _report.get(&"aim_point", Vector3.ZERO)
## The rotation about y, in radians, that faces the parent toward the target. Read only.
var bearing: float:
	get:
		return deg_to_rad(_report.get(&"bearing", 0.0))
## The direction to shoot in: [member aim_direction], drawn toward a target if [member aim_assist] is on.
## It is zero while [member aim_direction] is. Read only.
var assisted_direction: Vector3:
	get:
		return _assist.get(&"aim_direction", aim_direction.normalized()) if aim_direction else Vector3.ZERO

var _settings := _Settings.new()
var _world: _World
var _arm: _Arm
var _lock := _Native.state(_C.SIZE_OF_LOCK)
var _sight := _Native.state(_C.SIZE_OF_SIGHT)
var _report := {}
var _assist := {}
var _requests: Array[Dictionary] = []
var _mouse := Vector2.ZERO
var _aiming_time := 0.0


func _init() -> void:
	process_physics_priority = _PHYSICS_PRIORITY
	_settings.load_preset(preset)


func _enter_tree() -> void:
	if Engine.is_editor_hint():
		return
	if get_parent() is not Node3D:
		push_error("aimcast: the parent of %s must be a Node3D" % get_path())
		return
	var world := _World.of(get_parent())
	_world = world if world.handle else null


func _ready() -> void:
	_take_arm()


func _exit_tree() -> void:
	interrupt()
	cut()
	_world = null


func _physics_process(delta: float) -> void:
	var eye := _camera() if _world else null
	if eye == null:
		return
	_take_arm()
	var pawn: Node3D = get_parent()
	_world.sync_near(pawn.global_position, _reach(eye))
	var player := _describe_player(pawn, delta)
	var view := _World.describe(eye)
	var filter := {layers = target_mask, ignore_group = pawn.get_instance_id()}
	var turn := _assist_turn(view, player, filter)
	player.merge({look_yaw = turn.x - _mouse.x, look_pitch = turn.y - _mouse.y})
	player.merge(_next_request())
	_mouse = Vector2.ZERO
	var update := [_world.handle, view, player, filter, _settings.values.lock, _sight, _lock]
	var report := _world.look(&"lock_update", update, _sight, sight_mask, pawn)
	_turn_view(eye, player, report if report else player)
	_announce(report)


## Input: the degrees by which the mouse or a finger turns the view, with x right and y down.
func look(degrees: Vector2) -> void:
	_mouse += degrees


## Input: locks on, or lets go if there is a target. This and the other buttons are served in order, one
## in each physics tick.
func toggle_lock() -> void:
	_request({actions = _C.ACTION_TOGGLE})


## Input: locks on, unless there is a target. To hold to lock, call it while the button is down.
func lock() -> void:
	_request_once({actions = _C.ACTION_LOCK})


## Input: lets go of the target.
func unlock() -> void:
	_request_once({actions = _C.ACTION_UNLOCK})


## Input: switches to the next target on the left.
func switch_left() -> void:
	_request({actions = _C.ACTION_SWITCH_LEFT})


## Input: switches to the next target on the right.
func switch_right() -> void:
	_request({actions = _C.ACTION_SWITCH_RIGHT})


## Input: switches to the next lock point or target above.
func switch_up() -> void:
	_request({actions = _C.ACTION_SWITCH_UP})


## Input: switches to the next lock point or target below.
func switch_down() -> void:
	_request({actions = _C.ACTION_SWITCH_DOWN})


## Input: moves to the next target clockwise about the parent. With no lock, it takes the best one.
func next() -> void:
	_request({actions = _C.ACTION_NEXT})


## Input: as [method next], but anticlockwise.
func previous() -> void:
	_request({actions = _C.ACTION_PREVIOUS})


## Locks on to [param new_target] in the next physics tick, if it is in range and in sight.
## [param point_index] is an index into its [member AimcastTarget3D.lock_points], or -1 for the best.
func lock_to(new_target: AimcastTarget3D, point_index := -1) -> void:
	var point := _C.NO_LOCK_POINT if point_index < 0 else point_index
	var instance := new_target.get_instance_id() if new_target else 0
	_request_once({actions = _C.ACTION_LOCK_TO, target = instance, target_lock_point = point})


## Ends the lock at once for the game's own reasons, such as a death or a cutscene.
func interrupt() -> void:
	_requests.clear()
	if _world:
		var player := {actions = _C.ACTION_INTERRUPT}
		_announce(_Native.query(&"lock_update", [_world.handle, null, player, null, null, null, _lock]))


## Starts the camera afresh from [member yaw] and [member pitch], with no blend. Call it after a teleport.
func cut() -> void:
	if _arm:
		_arm.cut()


## Says where to draw the marker of the lock, or else of the preview. The result has a [code]pixel[/code]
## in the viewport, the target's [code]radius[/code] in pixels, and [code]is_on_screen[/code]. Off screen,
## the pixel is [param margin] inside the edge, for an arrow along [code]direction[/code]. With nothing to
## mark, the result is empty.
func get_marker(margin := 32.0) -> Dictionary:
	var entity := _world.id_of(target if target else preview) if _world else 0
	if not (entity and _camera()):
		return {}
	var point: int = _report.lock_point if target else _report.preview_lock_point
	var marker := _Native.query(&"lock_marker", [_world.handle, _World.describe(_camera()), entity, point, margin])
	if marker.is_empty():
		return {}
	var is_on_screen: bool = marker.flags & _C.PROJECTION_ON_SCREEN != 0
	return {pixel = marker.pixel, radius = marker.radius, direction = marker.direction, is_on_screen = is_on_screen}


func _request(request: Dictionary) -> void:
	if _world:
		_requests.append(request)


## A request that is made in every frame would pile up if frames came faster than physics ticks.
func _request_once(request: Dictionary) -> void:
	if _requests.is_empty() or _requests.back() != request:
		_request(request)


func _next_request() -> Dictionary:
	var request: Dictionary = _requests.pop_front() if _requests else {}
	if request.has(&"target"):
		request.target = _world.id_of(_World.target_of(request.target))
	return request


func _camera() -> Camera3D:
	if is_instance_valid(camera):
		return camera if camera.is_inside_tree() else null
	if _arm and is_instance_valid(spring_arm):
		for child in spring_arm.get_children():
			if child is Camera3D and child.is_inside_tree():
				return child
	return get_viewport().get_camera_3d()


func _take_arm() -> void:
	var arm := spring_arm if _world and is_instance_valid(spring_arm) and spring_arm.is_inside_tree() else null
	if _arm and (arm == null or not is_same(arm, _arm.node)):
		_arm.let_go()
		_arm = null
	if arm and _arm == null:
		yaw = arm.global_rotation.y
		pitch = arm.global_rotation.x
		boom = arm.spring_length
		_arm = _Arm.new(arm, get_parent(), process_physics_priority)


## No target that is farther than this from the parent can be locked on to or assisted.
func _reach(eye: Camera3D) -> float:
	var settings: Dictionary = _settings.values.lock
	var reach: float = settings.break_distance + settings.sweep_radius
	if aim_assist:
		settings = _settings.values.assist
		var is_zoomed := eye.get_camera_projection().y.y * tan(deg_to_rad(settings.range_fov / 2.0)) > 1.0
		reach = INF if is_zoomed else maxf(reach, settings.max_distance)
	return reach + pivot_offset.length()


## The degrees of yaw and pitch by which the stick turns the view in this tick.
func _assist_turn(view: Dictionary, player: Dictionary, filter: Dictionary) -> Vector2:
	var turn := -look_stick * stick_speed / Engine.physics_ticks_per_second
	if not aim_assist:
		_assist = {}
		return turn
	# A player with an aim of their own gets the help in that aim, and the view is left alone.
	var wish := {} if aim_direction else {look_yaw = turn.x, look_pitch = turn.y}
	wish.favorite = _assist.get(&"entity", 0)
	var arguments := [_world.handle, view, player.merged(wish), filter, _settings.values.assist, _sight]
	_assist = _world.look(&"assist_aim", arguments, _sight, sight_mask, get_parent())
	return turn if aim_direction or _assist.is_empty() else Vector2(_assist.look_yaw, _assist.look_pitch)


func _describe_player(pawn: Node3D, delta: float) -> Dictionary:
	_aiming_time = _aiming_time + delta if aiming > 0.0 else 0.0
	return {
		position = pawn.global_position,
		facing = -pawn.global_basis.z,
		velocity = _Entity.velocity_of(pawn),
		pivot_offset = pivot_offset,
		aim_offset = pivot_offset,
		aim_direction = aim_direction,
		dt = delta,
		real_dt = 1.0 / Engine.physics_ticks_per_second,
		stick = Vector2(look_stick.x, -look_stick.y),
		mouse = Vector2(_mouse.x, -_mouse.y),
		movement = movement,
		aiming = aiming,
		aiming_time = _aiming_time,
	}


func _turn_view(eye: Camera3D, player: Dictionary, input: Dictionary) -> void:
	var settings: Dictionary = _settings.values.framing.duplicate()
	var view := {yaw = rad_to_deg(yaw) + input.look_yaw, pitch = rad_to_deg(pitch)}
	if input.look_pitch != 0.0:
		view.pitch = clampf(view.pitch + input.look_pitch, -settings.max_look_down, settings.max_look_up)
	if _arm:
		settings.boom = boom
		view.merge(_arm.update(_world.handle, player.merged(view), _lock, settings, eye), true)
	yaw = deg_to_rad(view.yaw)
	pitch = deg_to_rad(view.pitch)


func _announce(report: Dictionary) -> void:
	if report.is_empty():
		return
	_report = report
	if report.event != _C.EVENT_NONE and _arm and is_instance_valid(_arm.node):
		_arm.pass_through(target.body as CollisionObject3D if target else null)
	match report.event:
		_C.EVENT_LOCKED:
			locked.emit(target)
		_C.EVENT_SWITCHED:
			switched.emit(target, _World.target_of(report.previous_user_data), report.reason)
		_C.EVENT_RELEASED:
			released.emit(_World.target_of(report.previous_user_data), report.reason)
		_C.EVENT_FAILED:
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
