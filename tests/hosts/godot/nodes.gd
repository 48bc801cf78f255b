extends "stage.gd"
## The nodes' lives, and what they do with bad input.

const Native = preload("res://addons/aimcast/internal/native.gd")


func test_a_target_that_leaves_the_tree_is_released_and_can_come_back():
	var target = enemy(Vector3(0, 0, -8))
	var lock_on = player()
	for lap in 2:
		lock_on.toggle_lock()
		await expect(0.1, [["locked", target]])
		remove_child(target.body)
		same([lock_on.target, lock_on.get_marker()], [null, {}])
		await expect(0.1, [["released", null, Aimcast.REASON_REMOVED]])
		add_child(target.body)


func test_a_player_that_leaves_the_tree_or_is_freed_releases_its_lock():
	var target = enemy(Vector3(0, 0, -8))
	var lock_on = player()
	var pawn = lock_on.get_parent()
	for leave in [remove_child, func(node): node.free()]:
		lock_on.toggle_lock()
		await expect(0.1, [["locked", target]])
		leave.call(pawn)
		await expect(0.1, [["released", target, Aimcast.REASON_INTERRUPTED]])
		if is_instance_valid(pawn):
			add_child(pawn)


func test_a_signal_may_free_the_target_or_the_player():
	var target = enemy(Vector3(0, 0, -8))
	var lock_on = player()
	lock_on.locked.connect(func(found): found.body.free())
	lock_on.released.connect(func(_previous, _reason): lock_on.get_parent().queue_free())
	lock_on.toggle_lock()
	await wait(0.2)
	same([is_instance_valid(target), is_instance_valid(lock_on), events.size()], [false, false, 2])


func test_a_player_never_locks_on_to_itself_or_outside_its_mask():
	var friend = enemy(Vector3(0, 0, -8))
	var lock_on = player()
	lock_on.get_parent().add_child(AimcastTarget3D.new())
	lock_on.target_mask = LEVEL
	lock_on.toggle_lock()
	await expect(0.1, [["failed", Aimcast.REASON_NO_TARGET]])
	friend.body.collision_layer = LEVEL
	lock_on.toggle_lock()
	await expect(0.1, [["locked", friend]])


func test_a_lock_point_follows_a_bone():
	var target = enemy(Vector3(0, 0, -8))
	var skeleton = Skeleton3D.new()
	skeleton.add_bone("head")
	target.body.add_child(skeleton)
	target.lock_points.append(shaped(BoneAttachment3D, {bone_name = "head"}))
	skeleton.add_child(target.lock_points[0])
	var lock_on = player()
	lock_on.toggle_lock()
	skeleton.set_bone_pose_position(0, Vector3(0.1, 1.6, 0))
	await wait(0.1)
	check(lock_on.aim_point.is_equal_approx(Vector3(0.1, 1.6, -8)))


func test_a_shape_that_is_no_solid_gives_one_error():
	enemy(Vector3(0, 0, -8), WorldBoundaryShape3D.new())
	player()
	await wait(0.2)
	logged_once("WorldBoundaryShape3D")


func test_the_extension_refuses_whatever_a_script_passes():
	seed(1)
	var world = player()._world.handle
	var junk = [null, -1, 1, 0.5, NAN, "a", {}, {x = 1}, [], [{}], [null], [[1]], Vector3.ONE, self, Native.state(256)]
	junk += [
		[{parts = [{shape = 1}], points = [{}]}], {matrix = [1]}, {ignore = [1, 2]}, PackedVector3Array([Vector3.ONE])
	]
	for method in ClassDB.class_get_method_list(Native.CLASS, true):
		check(ClassDB.class_call_static(Native.CLASS, method.name) is String)
		if method.name not in ["world_create", "world_destroy"]:
			for trial in 300:
				var arguments = [world] + range(randi() % 8).map(func(_index): return junk.pick_random())
				ClassDB.class_call_static(Native.CLASS, method.name, arguments)
	Native.invoke(&"lock_update", [world, null, {speed = 1}])
	logged_once("player has a key that is no field of AimcastPlayer")


func test_the_arm_comes_in_at_a_wall_and_eases_back_out():
	var lock_on = player()
	var pillar = wall(Vector3(0, 2, 2), Vector3(4, 4, 0.2))
	await wait(0.3)
	check(lock_on.camera.global_position.z < 1.9 and lock_on.camera.global_position.z > 1.5)
	pillar.free()
	var lengths = [lock_on.spring_arm.get_hit_length()]
	for tick in 180:
		await get_tree().physics_frame
		lengths.append(lock_on.spring_arm.get_hit_length())
		check(absf(lengths[-1] - lengths[-2]) < 0.15)
	check(lengths[-1] > 3.98)


func test_aim_assist_follows_a_runner_but_not_one_behind_a_wall():
	var turns = []
	for is_hidden in [false, true]:
		var target = enemy(Vector3(0, 0, -20))
		var lock_on = player()
		lock_on.preset = AimcastLockOn3D.Preset.SHOOTER
		lock_on.set("framing/shoulder", Vector2.ZERO)
		lock_on.pitch = 0
		lock_on.aim_assist = true
		lock_on.movement = 1
		wall(Vector3(0, 0, -10 if is_hidden else -30), Vector3(20, 20, 0.2))
		for tick in 40:
			await get_tree().physics_frame
			target.body.position.x += 2.0 / 60
		turns.append(rad_to_deg(lock_on.yaw))
		target.body.free()
		lock_on.get_parent().free()
	check(turns[0] < -1 and turns[1] == 0, str(turns))
