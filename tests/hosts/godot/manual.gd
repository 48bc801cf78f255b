extends "stage.gd"
## The samples of docs/godot.md, which scripts/test-godot copies out of the page.


func sample(number):
	return load("res://tests/sample%d.gd" % number).new()


func press(key, seconds):
	for is_down in [true, false]:
		Input.parse_input_event(shaped(InputEventKey, {keycode = key, pressed = is_down}))
		await wait(seconds)


func test_the_quick_start_plays_and_its_marker_follows_the_lock():
	wall(Vector3.DOWN / 2, Vector3(100, 1, 100))
	var targets = [0, 4].map(func(x): return enemy(Vector3(x, 0, -8)))
	var hero = sample(1)
	add_shape(hero, CapsuleShape3D.new(), Vector3.UP)
	var arm = shaped(SpringArm3D, {spring_length = 4})
	arm.add_child(Camera3D.new())
	hero.add_child(arm)
	var lock_on = listen(shaped(AimcastLockOn3D, {name = "AimcastLockOn3D", spring_arm = arm}))
	hero.add_child(lock_on)
	add_child(hero)
	var marker = sample(2)
	marker.lock_on = lock_on
	add_child(marker)
	await press(KEY_SPACE, 0.2)
	await press(KEY_UP, 0.4)
	Input.parse_input_event(shaped(InputEventMouseMotion, {screen_relative = Vector2(120, 0)}))
	await expect(2, [["locked", targets[0]], ["switched", targets[1], targets[0], Aimcast.REASON_REQUESTED]])
	check(hero.position.z < -1.5 and hero.is_on_floor())
	check(marker.visible and marker.position.distance_to(arm.get_child(0).unproject_position(lock_on.aim_point)) < 4)


func test_the_picking_sample_taps_and_drags():
	var target = enemy(Vector3(0, 0, -8), SphereShape3D.new())
	var camera = sample(3)
	add_child(camera)
	var center = get_viewport().get_visible_rect().get_center()
	same([camera.tapped(center), camera.tapped(Vector2.ZERO)], [target, null])
	same(camera.dragged(center * 2, Vector2.ZERO), [target])
