extends "stage.gd"
## The camera rows of benches/feel, on the engine's own spring arm, at three rates of its physics.

const SECONDS = 8.0
const LEAD_IN = 1.0
const CHESTS = {dog = 0.5, leap = 4.0}


## The places of the pawn and the enemy, and the pose of the enemy's bone, as in benches/feel.
func pose(fight, time):
	var bone = Transform3D(Basis(), Vector3.UP * CHESTS.get(fight, 1.3))
	var ahead = Vector3.BACK * 2.2
	match fight:
		"idle":
			var wave = func(hertz): return sin(TAU * hertz * time)
			bone.origin += Vector3(0.15 * wave.call(1.3), 0.12 * wave.call(2.0), 0.15 * wave.call(1.0))
		"sword":
			bone.basis = Basis(Vector3.UP, deg_to_rad(180 + 100 * sin(TAU * 0.6 * time)))
		"strafe":
			var rolls = floorf(time / 2)
			var angle = (3.5 * time + 3 * (rolls + smoothstep(1.2, 1.7, time - 2 * rolls))) / 2.2
			return [Vector3(sin(angle), 0, -cos(angle)) * 2.2, Vector3.ZERO, bone]
		"dog":
			ahead = Vector3(1.1 * sin(1.6 * time), 0, 5.6 * cos(1.6 * time))
		"leap":
			var there = clampf((time - 2) / 1.4, 0, 1)
			var back = clampf((time - 5) / 1.4, 0, 1)
			ahead = Vector3(0.4, 20 * (there * (1 - there) + back * (1 - back)), 8 - 16 * there + 11 * back)
		"switch":
			ahead = Vector3(3, 0, 4) if time >= 2 and time <= 5 else Vector3(-2, 0, 5)
	return [Vector3.ZERO, ahead, bone]


func add_enemy(fight):
	var is_boss = fight == "leap"
	var shape = shaped(
		CapsuleShape3D,
		{radius = 1.2, height = 5.9} if is_boss else {radius = 0.3, height = CHESTS.get(fight, 1.3) + 0.3}
	)
	var target = enemy(pose(fight, 0)[1], shape)
	target.body.get_child(0).position.y = shape.height / 2 + (0.3 if is_boss else 0.0)
	var bone = Area3D.new()
	target.body.add_child(bone)
	if fight == "sword":
		add_shape(bone, shaped(BoxShape3D, {size = Vector3(0.08, 0.08, 1.3)}), Vector3.BACK * 0.95)
		target.hitboxes.append(bone)
	else:
		target.lock_points.append(bone)
	return [target, bone]


## What the camera shows in each tick of a fight.
func film(fight, settings = {}):
	var start = pose(fight, 0)
	var made = add_enemy(fight)
	var lock_on = player(start[0], atan2(start[0].x - start[1].x, start[0].z - start[1].z))
	var camera = lock_on.camera
	var shots = []
	for key in settings:
		lock_on.set(key, settings[key])
	lock_on.lock_to(made[0])
	await get_tree().physics_frame
	for tick in SECONDS * Engine.physics_ticks_per_second:
		var time = tick / Engine.physics_ticks_per_second
		var now = pose(fight, time)
		lock_on.get_parent().position = now[0]
		made[0].body.position = now[1]
		made[1].transform = now[2]
		await get_tree().physics_frame
		var chest = made[1].global_position
		var core = Geometry3D.segment_intersects_cylinder(
			upright(camera.global_position - now[0]), upright(chest - now[0]), 1.8, 0.2
		)
		if time > LEAD_IN:
			var yaw = camera.global_rotation_degrees.y
			(
				shots
				. append(
					{
						yaw = shots[-1].yaw + wrapf(yaw - shots[-1].yaw, -180, 180) if shots else yaw,
						pitch = camera.global_rotation_degrees.x,
						target_off = not camera.is_position_in_frustum(chest),
						pawn_off = not camera.is_position_in_frustum(now[0] + Vector3.UP * 0.5),
						covered = not core.is_empty(),
					}
				)
			)
	same(lock_on.target, made[0])
	made[0].body.free()
	lock_on.get_parent().free()
	return shots


## From the pawn's feet to the frame of Geometry3D's cylinder, which is centred and lies along z.
func upright(offset):
	return Vector3(offset.x, offset.z, offset.y - 0.9)


func spread(shots, key):
	var values = shots.map(func(shot): return shot[key])
	return values.max() - values.min()


func percent(shots, key):
	return 100.0 * shots.filter(func(shot): return shot[key]).size() / shots.size()


func peak_acceleration(shots):
	var changes = range(2, shots.size()).map(
		func(i): return absf(shots[i].yaw - 2 * shots[i - 1].yaw + shots[i - 2].yaw)
	)
	return changes.max() * Engine.physics_ticks_per_second ** 2


func test_the_measures_catch_a_worse_camera():
	var rigid = {"framing/pawn_clearance": 0.0, "framing/sway": 0.0, "framing/max_tilt": 0.0, "framing/max_boom": 0.0}
	check(percent(await film("dog", rigid), "covered") > 5)
	check(spread(await film("idle", rigid), "yaw") > 1.5)
	var leap = await film("leap", rigid)
	check(percent(leap, "target_off") + percent(leap, "pawn_off") > 1)


func test_the_camera_rows_hold():
	wall(Vector3.DOWN / 2, Vector3(100, 1, 100))
	for rate in [30, 144, 60]:
		Engine.physics_ticks_per_second = rate
		var films = {}
		for fight in ["idle", "sword", "strafe", "dog", "leap", "switch"]:
			films[fight] = await film(fight)
		var rows = {
			leap_target_off = [percent(films.leap, "target_off"), 1],
			leap_pawn_off = [percent(films.leap, "pawn_off"), 1],
			switch_acceleration = [peak_acceleration(films.switch), 6000],
			dog_pitch = [spread(films.dog, "pitch"), 10],
			roll_nod = [spread(films.strafe, "pitch"), 3],
			idle_sway = [spread(films.idle, "yaw"), 1.5],
			weapon_sway = [spread(films.sword, "yaw"), 2],
			pawn_covers_target = [films.values().map(percent.bind("covered")).max(), 5],
		}
		for row in rows:
			print("      %3d Hz  %-20s %8.2f" % [rate, row, rows[row][0]])
			check(rows[row][0] <= rows[row][1], "%s is over %s" % [row, rows[row][1]])
