extends "stage.gd"
## The lock-on node's input, and the camera that it is given.


func test_each_button_moves_the_lock_its_own_way():
	var row = [-3, 0, 3].map(func(x): return enemy(Vector3(x, 0, -8)))
	for height in [0.3, 1.7]:
		row[1].lock_points.append(shaped(Marker3D, {position = Vector3.UP * height}))
		row[1].body.add_child(row[1].lock_points[-1])
	var lock_on = player()
	var steps = [
		[lock_on.lock_to.bind(row[1], 0), row[1], 0],
		[lock_on.switch_up, row[1], 1],
		[lock_on.switch_down, row[1], 0],
		[lock_on.switch_left, row[0], -1],
		[lock_on.lock, row[0], -1],
		[lock_on.lock_to.bind(row[2]), row[2], -1],
		[lock_on.next, row[0], -1],
		[lock_on.previous, row[2], -1],
		[lock_on.unlock, null, -1],
		[lock_on.lock_to.bind(row[0]), row[0], -1],
	]
	for step in steps:
		step[0].call()
		await wait(0.1)
		same([lock_on.target, lock_on.lock_point], step.slice(1))
	lock_on.switch_right()
	await wait(0.1)
	same(lock_on.target, row[1])
	lock_on.interrupt()
	same(events[-1], ["released", row[1], Aimcast.REASON_INTERRUPTED])


func test_a_held_button_does_not_pile_up_when_frames_outrun_ticks():
	var target = enemy(Vector3(0, 0, -8))
	var lock_on = player()
	for tick in 30:
		for frame in 4:
			lock_on.lock()
		await get_tree().physics_frame
	lock_on.unlock()
	await expect(0.05, [["locked", target], ["released", target, Aimcast.REASON_REQUESTED]])


func test_a_target_of_another_world_or_a_null_one_is_not_locked_on_to():
	enemy(Vector3(0, 0, -8))
	var stranger = enemy(Vector3(0, 0, -6))
	var viewport = shaped(SubViewport, {own_world_3d = true})
	add_child(viewport)
	stranger.body.reparent(viewport)
	AimcastPicker.select_rect(shaped_camera(viewport), Rect2(0, 0, 9, 9))
	var lock_on = player()
	for wanted in [stranger, null]:
		lock_on.lock_to(wanted)
		await expect(0.1, [["failed", Aimcast.REASON_REMOVED]])


func shaped_camera(parent):
	var camera = Camera3D.new()
	parent.add_child(camera)
	return camera


func test_a_cutscenes_camera_is_left_alone():
	var lock_on = player()
	var own = lock_on.camera
	lock_on.camera = null
	var cutscene = shaped_camera(self)
	cutscene.make_current()
	lock_on.look(Vector2(90, 0))
	await wait(0.1)
	same(cutscene.global_basis, Basis.IDENTITY)
	check(is_equal_approx(own.global_rotation.y, -PI / 2))
	lock_on.camera = cutscene
	await wait(0.1)
	same(cutscene.global_basis, Basis.IDENTITY)


func test_the_arm_can_be_given_and_taken_during_play():
	var lock_on = player()
	var arm = lock_on.spring_arm
	lock_on.spring_arm = null
	lock_on.look(Vector2(90, 0))
	await wait(0.1)
	check(not arm.top_level and is_zero_approx(arm.global_rotation.y))
	lock_on.spring_arm = arm
	lock_on.look(Vector2(90, 0))
	await wait(0.1)
	check(is_equal_approx(arm.global_rotation.y, -PI / 2))
	arm.free()
	await wait(0.1)


func test_a_cut_is_not_interpolated():
	var lock_on = player()
	await wait(0.2)
	lock_on.camera.get_global_transform_interpolated()
	await wait(0)
	lock_on.get_parent().position.x = 50
	lock_on.cut()
	await get_tree().process_frame
	check(is_equal_approx(lock_on.camera.get_global_transform_interpolated().origin.x, 50))


func test_a_hit_stop_gives_no_error_and_keeps_the_lock():
	var arena = load("res://demo/arena.tscn").instantiate()
	add_child(arena)
	var lock_on = listen(arena.get_node("Player/LockOn"))
	lock_on.aim_assist = true
	lock_on.toggle_lock()
	await wait(0.2)
	Engine.time_scale = 0
	await wait(0.2)
	Engine.time_scale = 1
	await expect(0.2, [["locked", arena.get_node("Middle/Target")]])


func test_a_twin_stick_aim_is_assisted_and_the_view_is_not():
	var target = enemy(Vector3(1, 0, -10))
	var lock_on = player()
	lock_on.preset = AimcastLockOn3D.Preset.TOP_DOWN
	lock_on.aim_direction = Vector3.FORWARD * 2
	lock_on.movement = 1
	await wait(0.1)
	same(lock_on.assisted_direction, Vector3.FORWARD)
	lock_on.aim_assist = true
	await wait(0.5)
	var way = lock_on.assisted_direction
	check(way.x > 0.01 and way.x < target.body.position.normalized().x and lock_on.yaw == 0, str(way))
