## Drives a [SpringArm3D] and the camera on it by the library's lock-on camera.
##
## The library lags the pivot and says where the camera should be. The arm is pointed there and does
## the collision, and the library is told of that, so that the camera eases back out.

const C := preload("constants.gd")
const Native := preload("native.gd")

var node: SpringArm3D

var _was_top_level: bool
var _rig := Native.state(C.SIZE_OF_RIG)
var _passed: CollisionObject3D
var _has_traced := false


func _init(arm: SpringArm3D, pawn: Node3D, priority: int) -> void:
	node = arm
	_was_top_level = arm.top_level
	arm.top_level = true
	# An arm traces in its own physics tick, which must come after it has been placed.
	arm.process_physics_priority = maxi(arm.process_physics_priority, priority + 1)
	if pawn is CollisionObject3D:
		arm.add_excluded_object(pawn.get_rid())


## Gives the arm back to its parent.
func let_go() -> void:
	if is_instance_valid(node):
		pass_through(null)
		node.top_level = _was_top_level


func cut() -> void:
	_rig.fill(0)
	_has_traced = false


## Lets the camera pass through [param body], in place of the last one.
func pass_through(body: CollisionObject3D) -> void:
	if is_instance_valid(_passed):
		node.remove_excluded_object(_passed.get_rid())
	_passed = body
	if body:
		node.add_excluded_object(body.get_rid())


## Places the arm and the camera, and returns the library's view, which is empty after an error.
func update(
	world: int, player: Dictionary, lock: PackedByteArray, settings: Dictionary, camera: Camera3D
) -> Dictionary:
	var is_blocked := _has_traced and node.get_hit_length() < node.spring_length
	var rig := {
		flags = 0,
		lens = C.LENS_VERTICAL_FOV if camera.keep_aspect == Camera3D.KEEP_HEIGHT else C.LENS_HORIZONTAL_FOV,
		fov = camera.fov,
		aspect = camera.get_viewport().get_visible_rect().size.aspect(),
		clear_distance = maxf(node.get_hit_length(), 0.0) if is_blocked else INF,
	}
	var view := Native.query(&"rig_update", [world, player, lock, rig.merged(settings), _rig])
	if view:
		var facing := Basis.from_euler(Vector3(view.view_pitch, wrapf(view.yaw, -180, 180), 0) * PI / 180)
		var reach: Vector3 = view.position - view.pivot
		var turn := Quaternion.IDENTITY if reach.is_zero_approx() else Quaternion(facing.z, reach.normalized())
		node.global_transform = Transform3D(Basis(turn) * facing, view.pivot)
		node.spring_length = reach.length()
		if node.is_ancestor_of(camera):
			camera.global_basis = facing
		if not _has_traced:
			# This is a cut. The arm places the camera later in this tick, and the reset must follow that.
			node.reset_physics_interpolation.call_deferred()
		_has_traced = true
	return view
