## The library's copies of one target's shapes. A copy is made again after its shape has changed.

const Native := preload("native.gd")

## A cylinder becomes a prism with this many sides, which is within 0.2% of its radius.
const CYLINDER_SIDES := 64

var _world: int
var _ids: Dictionary[Shape3D, int] = {}


func _init(world: int) -> void:
	_world = world


## The shape's id in the library. It is 0 if the shape was refused, which is reported once.
func id_of(shape: Shape3D) -> int:
	var id: int = _ids.get(shape, -1)
	if id == -1:
		var created: Variant = _create(_world, shape)
		id = created if created else 0
		_ids[shape] = id
		shape.changed.connect(_release.bind(shape))
	return id


## Releases the copies whose ids are not in [param used].
func release_others(used: Array) -> void:
	for shape: Shape3D in _ids.keys():
		if _ids[shape] and _ids[shape] not in used:
			_release(shape)


func release_all() -> void:
	for shape: Shape3D in _ids.keys():
		_release(shape)


func _release(shape: Shape3D) -> void:
	if _ids[shape]:
		Native.invoke(&"shape_release", [_world, _ids[shape]])
	shape.changed.disconnect(_release.bind(shape))
	_ids.erase(shape)


static func _create(world: int, shape: Shape3D) -> Variant:
	if shape is SphereShape3D:
		return Native.invoke(&"shape_create_sphere", [world, Vector3.ZERO, shape.radius])
	if shape is BoxShape3D:
		return Native.invoke(&"shape_create_box", [world, Vector3.ZERO, shape.size / 2.0])
	if shape is CapsuleShape3D:
		var end: Vector3 = Vector3.UP * (shape.height / 2.0 - shape.radius)
		return Native.invoke(&"shape_create_capsule", [world, -end, end, shape.radius])
	if shape is ConcavePolygonShape3D:
		return Native.invoke(&"shape_create_mesh", [world, shape.get_faces()])
	if shape is ConvexPolygonShape3D or shape is CylinderShape3D:
		var points: PackedVector3Array = shape.points if "points" in shape else _prism(shape)
		return Native.invoke(&"shape_create_hull", [world, points])
	push_error("aimcast: a %s cannot be part of a target" % shape.get_class())
	return null


static func _prism(cylinder: CylinderShape3D) -> PackedVector3Array:
	var points := PackedVector3Array()
	for side in CYLINDER_SIDES:
		var rim := Vector2.from_angle(TAU * side / CYLINDER_SIDES) * cylinder.radius
		for height: float in [-cylinder.height / 2.0, cylinder.height / 2.0]:
			points.append(Vector3(rim.x, height, rim.y))
	return points
