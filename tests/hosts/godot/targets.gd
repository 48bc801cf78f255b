extends "stage.gd"
## The library's copy of a target, which is only written when something has changed within a player's reach.

const Native = preload("res://addons/aimcast/internal/native.gd")
const World = preload("res://addons/aimcast/internal/world.gd")


func copy_of(target):
	var world = World.of(target.body)
	return Native.query(&"entity_get", [world.handle, world.id_of(target)]) if world.id_of(target) else {}


## What the library holds of a target: its flags and priority, its bounds, and where its lock point is.
func held(target, camera):
	var world = World.of(target.body)
	world.sync_all()
	var info = copy_of(target)
	var marker = Native.query(&"lock_marker", [world.handle, World.describe(camera), world.id_of(target), 0, 0])
	return [Vector3(info.flags, info.priority, info.camera_distance), info.bounds.min, info.bounds.max, marker.position]


func test_a_copy_that_followed_random_changes_equals_a_fresh_one():
	seed(1)
	var camera = Camera3D.new()
	add_child(camera)
	var box = BoxShape3D.new()
	var target = enemy(Vector3(0, 0, -10), box)
	var body = target.body
	var hitbox = Area3D.new()
	var shape = add_shape(hitbox, SphereShape3D.new())
	var point = Marker3D.new()
	body.add_child(hitbox)
	hitbox.add_child(point)
	target.lock_points.append(point)
	var anywhere = func(): return Vector3(randf(), randf(), randf()) * 4
	var changes = [
		func(): body.position = anywhere.call(),
		func(): body.rotation = anywhere.call(),
		func(): body.scale = Vector3.ONE * randf_range(0.5, 2),
		func(): body.get_child(0).position = anywhere.call(),
		func(): box.size = anywhere.call(),
		func(): hitbox.position = anywhere.call(),
		func(): hitbox.scale = Vector3.ONE * randf_range(0.5, 2),
		func(): hitbox.top_level = not hitbox.top_level,
		func(): hitbox.collision_layer = randi() % 2,
		func(): shape.shape = shaped(SphereShape3D, {radius = randf_range(0.1, 3)}),
		func(): shape.disabled = not shape.disabled,
		func(): point.position = anywhere.call(),
		func(): target.hitboxes.assign([] if target.hitboxes else [hitbox]),
		func(): target.targetable = not target.targetable,
		func(): target.priority = randf(),
		func(): target.camera_distance = randf(),
	]
	for trial in 600:
		changes.pick_random().call()
		var fresh = AimcastTarget3D.new()
		for key in ["targetable", "priority", "camera_distance", "lock_points", "hitboxes"]:
			fresh.set(key, target.get(key))
		body.add_child(fresh)
		var found = held(target, camera)
		var wanted = held(fresh, camera)
		check(range(4).all(func(index): return found[index].distance_to(wanted[index]) < 1e-3), str(found, wanted))
		check(found[3].distance_to(point.global_position) < 1e-3)
		fresh.free()


func test_a_far_target_is_seldom_read_but_is_seen_in_the_tick_that_it_arrives():
	var target = enemy(Vector3(0, 0, -200))
	var lock_on = player()
	await wait(0)
	var reads = 0
	for tick in 4 * World.FAR_PERIOD:
		target.body.position.x += 1
		await get_tree().physics_frame
		reads += int(copy_of(target).position == target.body.position)
	same(reads, 4)
	for lap in World.FAR_PERIOD:
		for distance in [8, 200]:
			target.body.position = Vector3(0, 0, -distance)
			await get_tree().physics_frame
			same(lock_on.preview, target if distance == 8 else null)
		await get_tree().physics_frame


func test_a_giant_is_followed_while_its_origin_is_out_of_reach():
	var giant = enemy(Vector3(0, 0, -100), shaped(BoxShape3D, {size = Vector3(2, 2, 180)}))
	var lock_on = player()
	await wait(0)
	for tick in World.FAR_PERIOD:
		giant.body.position.x += 0.01
		await get_tree().physics_frame
		same([lock_on.preview, copy_of(giant).position], [giant, giant.body.position])


func test_a_far_target_that_grows_into_reach_is_seen_within_the_period():
	var ball = SphereShape3D.new()
	var target = enemy(Vector3(0, 0, -100), ball)
	var lock_on = player()
	await wait(0.1)
	ball.radius = 90
	for tick in World.FAR_PERIOD:
		await get_tree().physics_frame
	same(lock_on.preview, target)


func test_a_zoomed_assist_follows_a_target_past_its_usual_range():
	var lock_on = player()
	lock_on.preset = AimcastLockOn3D.Preset.SHOOTER
	lock_on.aim_assist = true
	lock_on.camera.fov = 10
	var target = enemy(Vector3(0, 0, -200))
	for tick in World.FAR_PERIOD:
		target.body.position.x += 0.01
		await wait(0)
		same(copy_of(target).position, target.body.position)


func test_a_pick_before_the_ticks_move_does_not_hide_a_velocity():
	var target = enemy(Vector3(0, 0, -8))
	var lock_on = player()
	await wait(0)
	for tick in 5:
		AimcastPicker.touch_pick(lock_on.camera, Vector2.ZERO)
		target.body.position.x += 3.0 / 60
		await get_tree().physics_frame
	check(copy_of(target).velocity.distance_to(Vector3(3, 0, 0)) < 1e-3)


func test_a_pick_sees_a_target_that_was_added_in_the_same_frame():
	var camera = Camera3D.new()
	add_child(camera)
	var center = get_viewport().get_visible_rect().get_center()
	for distance in [9, 6]:
		var target = enemy(Vector3(0, 0, -distance), SphereShape3D.new())
		same(AimcastTarget3D.of(target.body), target)
		same(AimcastPicker.touch_pick(camera, center).get("target"), target)
	same(AimcastPicker.touch_pick(null, center), {})
	logged_once("the camera")


func test_a_pooled_target_is_released_but_a_paused_one_is_not():
	var target = enemy(Vector3(0, 0, -8))
	var lock_on = player()
	lock_on.process_mode = PROCESS_MODE_ALWAYS
	lock_on.toggle_lock()
	get_tree().paused = true
	await expect(0.1, [["locked", target]])
	get_tree().paused = false
	target.body.process_mode = PROCESS_MODE_DISABLED
	await wait(0.1)
	same([lock_on.target, lock_on.preview], [null, null])
	target.body.process_mode = PROCESS_MODE_INHERIT
	await wait(0.1)
	same(lock_on.preview, target)


func test_a_body_that_shrinks_to_nothing_is_released():
	var holder = Node3D.new()
	var target = shaped(AimcastTarget3D, {})
	var hitbox = Area3D.new()
	add_shape(hitbox, SphereShape3D.new(), Vector3(0, 1, -8))
	target.hitboxes.append(hitbox)
	holder.add_child(target)
	add_child(hitbox)
	add_child(holder)
	var lock_on = player()
	lock_on.toggle_lock()
	await expect(0.1, [["locked", target]])
	holder.scale = Vector3.ZERO
	await expect(0.1, [["released", target, Aimcast.REASON_REMOVED]])


func test_a_refused_body_gives_one_error_while_others_come_and_go():
	var target = enemy(Vector3(0, 0, -8))
	target.priority = NAN
	var lock_on = player()
	for lap in 3:
		enemy(Vector3(0, 0, 50))
		await wait(0.1)
	logged_once("priority")
	target.priority = 0
	await wait(0)
	same(lock_on.preview, target)
