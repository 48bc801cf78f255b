## Makes the library's shapes from Godot's.

const Native := preload("native.gd")

## A cylinder becomes a prism with this many sides, which is within 0.2% of its radius.
const CYLINDER_SIDES := 64


## The new shape's id, or 0 after an error.
static func create(world: int, shape: Shape3D) -> int:
	var id: Variant = _create(world, shape)
	return id if id else 0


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
