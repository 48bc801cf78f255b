## Keeps the library's copy of one [AimcastTarget3D] up to date.
##
## The engine has no signal for most changes to a body, so they are found by polling. The shapes and
## lock points are read in the body's own frame, where they stay the same as it moves, and the library
## is called only for what differs from the last reading.

## A part is read as an array with these items, because arrays are cheap to build and compare.
enum { SHAPE, LAYERS, FLAGS, POSE }

const C := preload("constants.gd")
const Native := preload("native.gd")
const Shapes := preload("shapes.gd")

const DETAILS := C.UPDATE_FLAGS | C.UPDATE_PRIORITY | C.UPDATE_CAMERA_DISTANCE | C.UPDATE_POINTS

## The targets, by the instance ids of their collision objects.
static var target_by_collider: Dictionary[int, AimcastTarget3D] = {}

## The entity's id in the library. It is 0 if the target has no shape, or the library refused it.
var id := 0

var _world: int
var _target: AimcastTarget3D
var _body: Node3D
var _shapes: Shapes

# The last reading.
var _hitboxes := []
var _colliders := []
var _collider_ids: Array[int] = []
var _parts := []
var _details := []
var _pose := Transform3D.IDENTITY
var _scale := Vector3.ONE
var _velocity := Vector3.ZERO

# The body is within this distance of its origin. It is negative until it has been measured.
var _radius := -1.0
# The hash of the last reading that the library refused. Unlike the reading, it equals itself if it has a NaN.
var _refused := 0
var _tracked_tick := -1
var _tracked_position: Vector3


## The velocity that a character or a rigid body knows it has, or zero for any other node.
static func velocity_of(body: Node3D) -> Vector3:
	if body is RigidBody3D:
		return (body as RigidBody3D).linear_velocity
	var velocity := (body as CharacterBody3D).get_real_velocity() if body is CharacterBody3D else Vector3.ZERO
	# The engine divides by the tick's length, which is 0 during a hit stop.
	return velocity if velocity.is_finite() else Vector3.ZERO


func _init(world: int, target: AimcastTarget3D) -> void:
	_world = world
	_target = target
	_body = target.body
	_shapes = Shapes.new(world)
	_read_colliders()


func destroy() -> void:
	_remove()
	_shapes.release_all()
	_forget_colliders()


## Whether the body is more than [param reach] from [param center], both where it is now and where the
## library has it. Heights do not count, because a top-down aim ignores them.
func is_beyond(center: Vector3, reach: float) -> bool:
	var now := _body.global_position - center
	var then := _pose.origin - center
	var gap := minf(Vector2(now.x, now.z).length(), Vector2(then.x, then.z).length()) - reach
	if gap <= 0.0 or id == 0:
		return false
	if _radius < 0.0:
		var bounds: Dictionary = Native.query(&"entity_get", [_world, id]).bounds
		_radius = (bounds.min - _pose.origin).abs().max((bounds.max - _pose.origin).abs()).length()
	return gap > _radius


## Copies what has changed into the library. With [param is_tick], the bodies have made this physics
## tick's move, so their velocities are read too.
func sync(is_tick: bool) -> void:
	var pose := _body.global_transform
	var velocity := _read_velocity(pose.origin) if is_tick else _velocity
	var has_moved := pose != _pose or velocity != _velocity
	var is_rescaled := pose.basis != _pose.basis and not pose.basis.get_scale().is_equal_approx(_scale)
	_pose = pose
	_velocity = velocity
	if is_rescaled:
		_scale = pose.basis.get_scale()
	# A body that is scaled to nothing, as one that shrinks away is, has no frame to read anything in.
	var has_frame := pose.basis.determinant() != 0.0
	var parts := _read_parts() if has_frame else []
	var details := _read_details() if has_frame else []
	if id == 0 or is_rescaled or parts != _parts or details != _details:
		_change(parts, details, is_rescaled)
	if has_moved and id:
		var rotation := pose.basis.get_rotation_quaternion()
		var move := {entity = id, position = pose.origin, rotation = rotation, velocity = velocity}
		Native.invoke(&"entity_move", [_world, [move]])


func _read_colliders() -> void:
	_forget_colliders()
	_hitboxes = _target.hitboxes.duplicate()
	for object: Variant in [_body] + _hitboxes:
		if is_instance_valid(object) and object is CollisionObject3D and object not in _colliders:
			_colliders.append(object)
			_collider_ids.append(object.get_instance_id())
			target_by_collider[object.get_instance_id()] = _target


func _forget_colliders() -> void:
	for collider_id in _collider_ids:
		target_by_collider.erase(collider_id)
	_collider_ids.clear()
	_colliders.clear()


func _read_parts() -> Array:
	if _target.hitboxes != _hitboxes:
		_read_colliders()
	var parts := []
	for object: Variant in _colliders:
		if not (is_instance_valid(object) and object.is_inside_tree()):
			continue
		var collider: CollisionObject3D = object
		var layers := collider.collision_layer
		var is_off := layers == 0 or not collider.can_process() and _has_left_physics(collider)
		var frame := Transform3D.IDENTITY if collider == _body else _in_body(collider)
		for owner_id in collider.get_shape_owners():
			var flags := C.PART_DISABLED if is_off or collider.is_shape_owner_disabled(owner_id) else 0
			var pose := frame * collider.shape_owner_get_transform(owner_id)
			for index in collider.shape_owner_get_shape_count(owner_id):
				var shape := _shapes.id_of(collider.shape_owner_get_shape(owner_id, index))
				if shape:
					parts.append([shape, layers, flags, pose])
	return parts


## The engine takes an object out of its physics while its process mode is disabled, but not for a pause.
func _has_left_physics(collider: CollisionObject3D) -> bool:
	var node: Node = collider
	while node.process_mode == Node.PROCESS_MODE_INHERIT and node.get_parent():
		node = node.get_parent()
	var is_disabled := node.process_mode == Node.PROCESS_MODE_DISABLED
	return is_disabled and collider.disable_mode == CollisionObject3D.DISABLE_MODE_REMOVE


## The target's three settings, and then its lock points.
func _read_details() -> Array:
	var details := [_target.targetable, _target.priority, _target.camera_distance]
	for point: Variant in _target.lock_points:
		var is_on: bool = is_instance_valid(point) and point.is_inside_tree() and point.visible
		details.append([_in_body(point).origin, point.get_meta(&"priority", 0.0)] if is_on else [])
	return details


## A child's own transform is free of the rounding that would make it seem to move with the body.
func _in_body(node: Node3D) -> Transform3D:
	if node.get_parent() == _body and not node.top_level:
		return node.transform
	return _pose.affine_inverse() * node.global_transform


## A physics body knows its velocity. Any other body's comes from how far it has moved.
func _read_velocity(position: Vector3) -> Vector3:
	if _body is CharacterBody3D or _body is RigidBody3D:
		return velocity_of(_body)
	var tick := Engine.get_physics_frames()
	var elapsed := 0.0 if _tracked_tick < 0 else (tick - _tracked_tick) * _body.get_physics_process_delta_time()
	var velocity := (position - _tracked_position) / elapsed if elapsed > 0.0 else _velocity
	_tracked_tick = tick
	_tracked_position = position
	return velocity


## A target that the library refuses is left out, and is tried again when it next changes.
func _change(parts: Array, details: Array, is_rescaled: bool) -> void:
	if parts.is_empty():
		_remove()
	elif id and not _update(parts, details, is_rescaled):
		_remove()
		_refused = _hash(parts, details)
	elif id == 0 and _hash(parts, details) != _refused:
		_add(parts, details)
		_refused = 0 if id else _hash(parts, details)
	_parts = parts
	_details = details
	_radius = -1.0


func _hash(parts: Array, details: Array) -> int:
	return [parts, details, _scale, _pose.is_finite()].hash()


func _add(parts: Array, details: Array) -> void:
	var desc := {
		position = _pose.origin,
		rotation = _pose.basis.get_rotation_quaternion(),
		velocity = _velocity,
		user_data = _target.get_instance_id(),
		group = _body.get_instance_id(),
		parts = parts.map(_describe_part),
	}
	var added: Variant = Native.invoke(&"entity_add", [_world, [desc.merged(_describe_details(details))]])
	id = added[0] if added else 0


func _update(parts: Array, details: Array, is_rescaled: bool) -> bool:
	var is_reshaped := is_rescaled or parts.size() != _parts.size()
	var moves := []
	for index in 0 if is_reshaped else parts.size():
		var new: Array = parts[index]
		var old: Array = _parts[index]
		if new == old:
			continue
		var part := _describe_part(new)
		if new.slice(0, POSE) != old.slice(0, POSE) or not part.scale.is_equal_approx(_describe_part(old).scale):
			is_reshaped = true
		moves.append({entity = id, part = index, position = part.position, rotation = part.rotation})
	var desc := {}
	var fields := 0
	if is_rescaled or details != _details:
		desc = _describe_details(details)
		fields = DETAILS
	if is_reshaped:
		desc.parts = parts.map(_describe_part)
		fields |= C.UPDATE_BODY
		_shapes.release_others(parts.map(func(part: Array) -> int: return part[SHAPE]))
	elif moves and not Native.invoke(&"part_move", [_world, moves]):
		return false
	return fields == 0 or Native.invoke(&"entity_update", [_world, [id], [desc], fields]) != null


## An entity has no scale, so the body's scale goes into its parts and lock points.
func _describe_part(part: Array) -> Dictionary:
	var pose: Transform3D = part[POSE].scaled(_scale)
	return {
		shape = part[SHAPE],
		position = pose.origin,
		rotation = pose.basis.get_rotation_quaternion(),
		scale = pose.basis.get_scale(),
		layers = part[LAYERS],
		flags = part[FLAGS],
	}


func _describe_details(details: Array) -> Dictionary:
	var points := []
	for point: Array in details.slice(3):
		points.append({offset = point[0] * _scale, priority = point[1]} if point else {flags = C.POINT_DISABLED})
	var flags := C.ENTITY_PICKABLE | (C.ENTITY_TARGETABLE if details[0] else 0)
	return {flags = flags, priority = details[1], camera_distance = details[2], points = points}


func _remove() -> void:
	if id:
		Native.invoke(&"entity_remove", [_world, [id]])
	id = 0
