@tool
## The library's world for one [World3D]. It holds the targets, and the engine answers for the walls.

const C := preload("constants.gd")
const Entity := preload("entity.gd")
const Native := preload("native.gd")
const World := preload("world.gd")

## A target that is out of a player's reach is read once in this many ticks, in case it has grown into it.
const FAR_PERIOD := 16

static var _worlds: Dictionary[int, WeakRef] = {}

## 0 if the library did not load.
var handle := 0

var _id: int
var _entities: Dictionary[AimcastTarget3D, Entity] = {}


## The world that [param node] is in. It lasts while anything refers to it.
static func of(node: Node3D) -> World:
	var id := node.get_world_3d().get_instance_id()
	var world: World = _worlds[id].get_ref() if id in _worlds else null
	if world == null:
		world = World.new()
		world._id = id
		_worlds[id] = weakref(world)
	return world


## The target that the library's [param user_data] names, if it is still in the tree.
static func target_of(user_data: int) -> AimcastTarget3D:
	var target := instance_from_id(user_data) as AimcastTarget3D
	return target if target and target.is_inside_tree() else null


## The library's camera, from the matrices that [param camera] renders with.
static func describe(camera: Camera3D) -> Dictionary:
	var pose := camera.get_camera_transform()
	var matrix := camera.get_camera_projection() * Projection(Transform3D(pose.basis.inverse()))
	var numbers := PackedFloat64Array()
	for column: Vector4 in [matrix.x, matrix.y, matrix.z, matrix.w]:
		numbers.append_array([column.x, column.y, column.z, column.w])
	return {
		lens = C.LENS_MATRIX,
		flags = C.CAMERA_Y_DOWN | C.CAMERA_FROM_NEAR_PLANE,
		position = pose.origin,
		viewport_size = camera.get_viewport().get_visible_rect().size,
		far_distance = INF,
		matrix = numbers,
	}


func _init() -> void:
	var desc := Native.query(&"world_desc_init", [C.HOST_GLTF])
	if desc:
		handle = Native.invoke(&"world_create", [desc])


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_worlds.erase(_id)
		if handle:
			Native.invoke(&"world_destroy", [handle])


func add(target: AimcastTarget3D) -> void:
	if handle:
		_entities[target] = Entity.new(handle, target)


func remove(target: AimcastTarget3D) -> void:
	if handle:
		_entities[target].destroy()
		_entities.erase(target)


func size() -> int:
	return _entities.size()


## The library's id for [param target], or 0 if that is null or is not in this world.
func id_of(target: AimcastTarget3D) -> int:
	return _entities[target].id if target in _entities else 0


## Copies in what has changed in every target.
func sync_all() -> void:
	for entity: Entity in _entities.values():
		entity.sync(false)


## Copies in what has changed within [param reach] of [param center], after a physics tick's moves.
func sync_near(center: Vector3, reach: float) -> void:
	var turn := Engine.get_physics_frames()
	for entity: Entity in _entities.values():
		turn += 1
		if turn % FAR_PERIOD == 0 or not entity.is_beyond(center, reach):
			entity.sync(true)


## Makes a query that takes a sight, and repeats it until the engine has answered all its traces.
## Bodies on [param sight_mask] hide targets, apart from [param viewer] and the targets themselves.
func look(
	function: StringName, arguments: Array, sight: PackedByteArray, sight_mask: int, viewer: Node3D
) -> Dictionary:
	var result := Native.query(function, arguments)
	while result:
		var requests: Array = Native.invoke(&"sight_requests", [sight, 32])
		if requests.is_empty():
			break
		for request: Dictionary in requests:
			var ray := PhysicsRayQueryParameters3D.create(request.from, request.to, sight_mask)
			Native.invoke(&"sight_answer", [sight, request.ticket, int(_is_clear(ray, viewer))])
		result = Native.query(function, arguments)
	return result


func _is_clear(ray: PhysicsRayQueryParameters3D, viewer: Node3D) -> bool:
	var space := viewer.get_world_3d().direct_space_state
	var hit := space.intersect_ray(ray)
	while hit and (hit.collider == viewer or AimcastTarget3D.of(hit.collider)):
		var excluded := ray.exclude
		excluded.append(hit.rid)
		ray.exclude = excluded
		hit = space.intersect_ray(ray)
	return hit.is_empty()
