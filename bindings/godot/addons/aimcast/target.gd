class_name AimcastTarget3D
extends Node
## Makes its parent something to lock on to, pick and select.
##
## Its body is the parent's collision shapes, and those of its [member hitboxes]. Each shape is on
## the collision layers of its own object.

const Native := preload("native.gd")
const Shapes := preload("shapes.gd")
const World := preload("world.gd")

const _DETAILS := (
	Aimcast.UPDATE_FLAGS | Aimcast.UPDATE_PRIORITY | Aimcast.UPDATE_CAMERA_DISTANCE | Aimcast.UPDATE_POINTS
)

static var _by_collider: Dictionary[int, AimcastTarget3D] = {}

## Whether lock-on and aim assist may choose it. It can be picked either way.
@export var targetable := true
## Lock-on prefers the target with the higher priority.
@export var priority := 0.0
## The length of boom that a boss asks for, or 0.
@export_range(0, 50, 0.1, "or_greater", "suffix:m") var camera_distance := 0.0
## Places to lock on to: each a [Marker3D], or a [BoneAttachment3D] for a bone. A hidden one is
## switched off, and its metadata [code]priority[/code] makes one preferred. With none, the lock
## sits on the body.
@export var lock_points: Array[Node3D] = []
## More objects whose shapes belong to the body, such as an [Area3D] on each bone.
@export var hitboxes: Array[CollisionObject3D] = []

## The parent.
var body: Node3D:
	get:
		return get_parent() as Node3D
## Its id in the library, or 0.
var entity := 0

var _world: World
var _colliders: Array[int] = []
var _shapes: Dictionary[Shape3D, int] = {}
var _parts: Array[Dictionary] = []
var _details := {}
var _move := {}
var _moved_at := 0


## The target that a collision object belongs to, or null.
static func of(collider: Object) -> AimcastTarget3D:
	return _by_collider.get(collider.get_instance_id()) if collider else null


func _enter_tree() -> void:
	if body == null:
		push_error("aimcast: the parent of %s must be a Node3D" % get_path())
		return
	_world = World.of(body)
	if _world.handle:
		_world.targets[self] = true


func _exit_tree() -> void:
	if _world:
		_remove()
		_set_colliders([])
		for shape: Shape3D in _shapes.keys():
			_forget(shape)
		_world.targets.erase(self)
		_world = null


## Copies what has changed into the library. Each query does this by itself.
func sync() -> void:
	var rotation := body.global_basis.get_rotation_quaternion()
	var to_local := Transform3D(rotation, body.global_position).affine_inverse()
	var parts := _read_parts(to_local)
	var details := {
		flags = Aimcast.ENTITY_PICKABLE | (Aimcast.ENTITY_TARGETABLE if targetable else 0),
		priority = priority,
		camera_distance = camera_distance,
		points = lock_points.map(_read_point.bind(to_local)),
	}
	var move := {position = body.global_position, rotation = rotation, velocity = _velocity()}
	if parts.is_empty():
		_remove()
	elif entity == 0:
		var ids := {user_data = get_instance_id(), group = body.get_instance_id(), parts = parts}
		var added: Variant = Native.invoke(&"entity_add", [_world.handle, [details.merged(move).merged(ids)]])
		entity = added[0] if added else 0
	else:
		_update(parts, details, move)
	_parts = parts
	_details = details
	_move = move


func _update(parts: Array[Dictionary], details: Dictionary, move: Dictionary) -> void:
	var fields := 0 if details == _details else _DETAILS
	var is_reshaped := parts.size() != _parts.size()
	var moves: Array[Dictionary] = []
	for index in 0 if is_reshaped else parts.size():
		var new := parts[index]
		var old := _parts[index]
		if [new.shape, new.layers, new.flags] != [old.shape, old.layers, old.flags]:
			is_reshaped = true
		elif not new.scale.is_equal_approx(old.scale):
			is_reshaped = true
		elif new != old:
			moves.append({entity = entity, part = index, position = new.position, rotation = new.rotation})
	if is_reshaped:
		fields |= Aimcast.UPDATE_BODY
	elif moves:
		Native.invoke(&"part_move", [_world.handle, moves])
	if fields:
		var desc := details.merged({parts = parts})
		Native.invoke(&"entity_update", [_world.handle, [entity], [desc], fields])
	if move != _move:
		Native.invoke(&"entity_move", [_world.handle, [move.merged({entity = entity})]])


func _read_parts(to_local: Transform3D) -> Array[Dictionary]:
	var parts: Array[Dictionary] = []
	var colliders: Array[int] = []
	for object: Variant in [body] + Array(hitboxes):
		if not (is_instance_valid(object) and object is CollisionObject3D and object.is_inside_tree()):
			continue
		var collider: CollisionObject3D = object
		colliders.append(collider.get_instance_id())
		for owner_id in collider.get_shape_owners():
			var pose := to_local * collider.global_transform * collider.shape_owner_get_transform(owner_id)
			var is_off := collider.is_shape_owner_disabled(owner_id) or collider.collision_layer == 0
			for index in collider.shape_owner_get_shape_count(owner_id):
				var part := {
					shape = _shape(collider.shape_owner_get_shape(owner_id, index)),
					position = pose.origin,
					rotation = pose.basis.get_rotation_quaternion(),
					scale = pose.basis.get_scale(),
					layers = collider.collision_layer,
					flags = Aimcast.PART_DISABLED if is_off else 0,
				}
				if part.shape:
					parts.append(part)
	_set_colliders(colliders)
	return parts


func _read_point(point: Variant, to_local: Transform3D) -> Dictionary:
	if not (is_instance_valid(point) and point.is_inside_tree() and point.visible):
		return {flags = Aimcast.POINT_DISABLED}
	return {offset = to_local * point.global_position, priority = point.get_meta(&"priority", 0.0)}


## A physics body knows its velocity. Any other's comes from how far it has moved.
func _velocity() -> Vector3:
	if body is CharacterBody3D:
		return body.get_real_velocity()
	if body is RigidBody3D:
		return body.linear_velocity
	var elapsed := (Engine.get_physics_frames() - _moved_at) * get_physics_process_delta_time()
	_moved_at = Engine.get_physics_frames()
	if entity == 0 or elapsed == 0.0:
		return _move.get(&"velocity", Vector3.ZERO)
	return (body.global_position - _move.position) / elapsed


func _shape(shape: Shape3D) -> int:
	if shape not in _shapes:
		_shapes[shape] = Shapes.create(_world.handle, shape)
		shape.changed.connect(_forget.bind(shape))
	return _shapes[shape]


func _forget(shape: Shape3D) -> void:
	if _shapes[shape]:
		Native.invoke(&"shape_release", [_world.handle, _shapes[shape]])
	shape.changed.disconnect(_forget.bind(shape))
	_shapes.erase(shape)


func _set_colliders(colliders: Array[int]) -> void:
	if colliders != _colliders:
		for id in _colliders:
			_by_collider.erase(id)
		for id in colliders:
			_by_collider[id] = self
		_colliders = colliders


func _remove() -> void:
	if entity:
		Native.invoke(&"entity_remove", [_world.handle, [entity]])
	entity = 0
