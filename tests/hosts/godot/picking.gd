extends "stage.gd"
## Picks and selection, against the engine's own physics.


## A camera that looks at 36 targets of every kind of shape, turned by chance, among some walls.
func build_gallery():
	seed(1)
	var corners = PackedVector3Array(
		range(12).map(func(_i): return Vector3(randf(), randf(), randf()) * 2 - Vector3.ONE)
	)
	var shapes = [
		shaped(SphereShape3D, {radius = 0.7}),
		shaped(BoxShape3D, {size = Vector3(1.6, 0.6, 1)}),
		shaped(CapsuleShape3D, {radius = 0.4, height = 2}),
		shaped(CylinderShape3D, {radius = 0.6, height = 1.4}),
		shaped(ConvexPolygonShape3D, {points = corners}),
		shaped(TorusMesh, {rings = 12, ring_segments = 6}).create_trimesh_shape(),
	]
	for index in 36:
		var target = enemy(Vector3(randf_range(-8, 8), randf_range(-4, 4), randf_range(-16, -9)), shapes[index % 6])
		target.body.rotation = Vector3(randf(), randf(), randf()) * TAU
		target.body.scale = Vector3.ONE * randf_range(0.7, 1.3)
	for index in 4:
		wall(Vector3(randf_range(-5, 5), randf_range(-3, 3), -7), Vector3(0.5, 2, 0.2))
	var camera = shaped(Camera3D, {fov = 60, position = Vector3(0.5, 1, 0), rotation = Vector3(-0.1, 0.05, 0.2)})
	add_child(camera)
	return camera


func physics_pick(camera, pixel):
	# The engine's project_ray_normal() leaves out a frustum's offset, so this inverts its projection.
	var clip = (pixel / get_viewport().get_visible_rect().size * 2 - Vector2.ONE) * Vector2(1, -1)
	var ends = [-1.0, 0.999].map(
		func(depth):
			var point = camera.get_camera_projection().inverse() * Vector4(clip.x, clip.y, depth, 1)
			return camera.get_camera_transform() * (Vector3(point.x, point.y, point.z) / point.w)
	)
	return get_world_3d().direct_space_state.intersect_ray(PhysicsRayQueryParameters3D.create(ends[0], ends[1]))


func physics_target(camera, pixel):
	return AimcastTarget3D.of(physics_pick(camera, pixel).get("collider"))


func test_picks_agree_with_the_physics_under_each_projection():
	var camera = build_gallery()
	var lenses = {
		perspective = func(): camera.h_offset = 0.5,
		orthogonal = func(): camera.set_orthogonal(10, 0.05, 100),
		frustum = func(): camera.set_frustum(0.5, Vector2(0.12, -0.05), 0.5, 100),
	}
	for lens in lenses:
		lenses[lens].call()
		await wait(0)
		var counts = {picks = 4000, hits = 0, different = 0, worst_gap = 0.0}
		for trial in counts.picks:
			var pixel = Vector2(randf(), randf()) * get_viewport().get_visible_rect().size
			var ours = AimcastPicker.touch_pick(camera, pixel)
			if ours.get("target") != physics_target(camera, pixel):
				counts.different += 1
				var around = [Vector2.LEFT, Vector2.RIGHT, Vector2.UP, Vector2.DOWN]
				check(around.any(func(step): return physics_target(camera, pixel + step / 2) == ours.get("target")))
			elif ours:
				counts.hits += 1
				counts.worst_gap = maxf(
					counts.worst_gap, ours.position.distance_to(physics_pick(camera, pixel).position)
				)
				check(ours.is_exact and camera.unproject_position(ours.position).distance_to(pixel) < 0.05)
		print("      ", lens, " ", counts)
		check(counts.hits > 400 and counts.different <= 4 and counts.worst_gap < 0.02)


func test_a_selection_holds_every_target_that_a_pixel_shows_and_none_far_off():
	var camera = build_gallery()
	await wait(0)
	var rect = Rect2(400, 200, 300, 220)
	var selected = AimcastPicker.select_rect(camera, Rect2(rect.end, -rect.size))
	check(selected.size() > 3 and selected.size() < 30)
	for trial in 3000:
		var target = physics_target(camera, rect.position + rect.size * Vector2(randf(), randf()))
		check(target == null or target in selected)
	for target in selected:
		check(rect.grow(120).has_point(camera.unproject_position(target.body.position)))


func test_a_finger_reaches_a_small_target_but_not_through_a_wall():
	var camera = Camera3D.new()
	add_child(camera)
	var target = enemy(Vector3(0, 0, -20), shaped(SphereShape3D, {radius = 0.1}))
	await wait(0)
	var finger = camera.unproject_position(target.body.position) + Vector2(15, 0)
	same(AimcastPicker.touch_pick(camera, finger), {})
	var picked = AimcastPicker.touch_pick(camera, finger, 20)
	same([picked.target, picked.is_exact], [target, false])
	same(AimcastPicker.touch_pick(camera, finger, 20, LEVEL), {})
	wall(Vector3(0, 0, -10), Vector3(4, 4, 0.1))
	await wait(0)
	same(AimcastPicker.touch_pick(camera, finger, 20), {})


func test_the_body_follows_its_shapes_as_they_change():
	var camera = Camera3D.new()
	add_child(camera)
	var ball = shaped(SphereShape3D, {radius = 0.2})
	var target = enemy(Vector3(1, 0, -10), ball)
	var hitbox = Area3D.new()
	var shape = target.body.get_child(0)
	add_shape(hitbox, ball, Vector3.LEFT)
	target.body.add_child(hitbox)
	var steps = [
		[func(): pass, false],
		[func(): ball.radius = 1.2, true],
		[func(): shape.position.x = 2, false],
		[func(): target.body.rotation.y = PI, true],
		[func(): shape.disabled = true, false],
		[func(): target.body.rotation.y = 0, false],
		[func(): target.hitboxes.append(hitbox), true],
		[func(): hitbox.free(), false],
		[func(): shape.free(), false],
	]
	for step in steps:
		step[0].call()
		await wait(0)
		same(AimcastPicker.touch_pick(camera, get_viewport().get_visible_rect().get_center()).has("target"), step[1])
