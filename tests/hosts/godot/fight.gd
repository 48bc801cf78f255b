extends "stage.gd"
## The demo project, played with injected keys, mouse and gamepad.

var arena
var lock_on


func start():
	arena = load("res://demo/arena.tscn").instantiate()
	add_child(arena)
	lock_on = listen(arena.get_node("Player/LockOn"))
	await wait(0.2)


func target(who):
	return arena.get_node(who + "/Target")


func send(type, values):
	Input.parse_input_event(shaped(type, values))


func hold(key, seconds = 0.1):
	send(InputEventKey, {physical_keycode = key, pressed = true})
	await wait(seconds)
	send(InputEventKey, {physical_keycode = key, pressed = false})
	await wait(0.3)


func test_a_fight_captures_switches_and_outlives_a_freed_enemy():
	await start()
	same(lock_on.preview, target("Middle"))
	await hold(KEY_Q)
	await expect(0.5, [["locked", target("Middle")]])
	check(lock_on.get_marker().pixel.distance_to(lock_on.camera.unproject_position(lock_on.aim_point)) < 4)
	await hold(KEY_RIGHT)
	await expect(0.5, [["switched", target("Right"), target("Middle"), Aimcast.REASON_REQUESTED]])
	send(
		InputEventMouseMotion,
		{screen_relative = Vector2(-120, 0), relative = Vector2(-120, 0), button_mask = MOUSE_BUTTON_MASK_RIGHT}
	)
	await expect(0.5, [["switched", target("Middle"), target("Right"), Aimcast.REASON_REQUESTED]])
	await hold(KEY_W, 1.0)
	await hold(KEY_SPACE)
	check(not arena.has_node("Middle") and lock_on.target != null)
	await expect(0.5, [["switched", lock_on.target, null, Aimcast.REASON_REMOVED]])
	var last = lock_on.target
	send(InputEventJoypadButton, {button_index = JOY_BUTTON_RIGHT_STICK, pressed = true})
	send(InputEventJoypadButton, {button_index = JOY_BUTTON_RIGHT_STICK, pressed = false})
	await expect(0.5, [["released", last, Aimcast.REASON_REQUESTED]])


func test_a_real_wall_breaks_the_lock_after_the_grace_time():
	await start()
	lock_on.lock_to(target("Right"))
	await expect(0.5, [["locked", target("Right")]])
	await hold(KEY_D, 2.2)
	await expect(0, [])
	await expect(2.0, [["released", target("Right"), Aimcast.REASON_HIDDEN]])
	lock_on.lock_to(target("Right"))
	await expect(0.1, [["failed", Aimcast.REASON_HIDDEN]])


func test_a_click_locks_on_and_the_stick_walks_up_a_boss():
	await start()
	var pixel = lock_on.camera.unproject_position(arena.get_node("Boss/Legs").global_position)
	pixel = get_viewport().get_final_transform() * pixel
	send(InputEventMouseButton, {button_index = MOUSE_BUTTON_LEFT, pressed = true, position = pixel})
	send(InputEventMouseButton, {button_index = MOUSE_BUTTON_LEFT, pressed = false, position = pixel})
	await expect(1.0, [["locked", target("Boss")]])
	same(lock_on.lock_point, 0)
	await hold(KEY_UP)
	same(lock_on.lock_point, 1)
	arena.get_node("Boss/Head").hide()
	await wait(0.1)
	same(lock_on.lock_point, 0)


func test_a_strafe_keeps_its_distance_and_faces_the_target():
	await start()
	arena.get_node("Middle").stride = 0
	await hold(KEY_Q)
	await hold(KEY_W, 0.7)
	var pawn = lock_on.get_parent()
	var before = pawn.position.distance_to(lock_on.target.body.position)
	await hold(KEY_A, 2.0)
	var offset = lock_on.target.body.position - pawn.position
	check(absf(offset.length() - before) < 0.15 and offset.angle_to(-pawn.basis.z) < 0.05)
