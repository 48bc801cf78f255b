extends "stage.gd"
## The lock-on node's settings, and the scenes that store them.

const RELEASED_SCENE = "res://tests/saved/release_2.tscn"


## What a scene stores for its node number [param index].
func stored(scene, index):
	var state = scene.get_state()
	var values = {}
	for property in state.get_node_property_count(index):
		values[String(state.get_node_property_name(index, property))] = state.get_node_property_value(index, property)
	return values


## Packs the node, and frees it.
func packed(node):
	var scene = PackedScene.new()
	scene.pack(node)
	node.free()
	return scene


func test_a_scene_saves_only_the_settings_that_differ_from_its_preset():
	var lock_on = AimcastLockOn3D.new()
	lock_on.set("lock/cone_angle", 20)
	lock_on.preset = AimcastLockOn3D.Preset.SHOOTER
	var scene = packed(lock_on)
	same(stored(scene, 0).keys().filter(func(key): return "/" in key), ["lock/cone_angle"])
	var copy = scene.instantiate()
	same([copy.get("lock/cone_angle"), copy.get("lock/capture_distance")], [20.0, 80.0])
	copy.free()


func test_an_instance_can_change_a_setting_back_to_the_presets_value():
	var lock_on = AimcastLockOn3D.new()
	var usual = lock_on.get("lock/cone_angle")
	lock_on.set("lock/cone_angle", 20.0)
	ResourceSaver.save(packed(lock_on), "res://tests/hero.tscn")
	var level = Node3D.new()
	level.add_child(load("res://tests/hero.tscn").instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE))
	level.get_child(0).owner = level
	level.get_child(0).set("lock/cone_angle", usual)
	var copy = packed(level).instantiate()
	same(copy.get_child(0).get("lock/cone_angle"), usual)
	copy.free()


func test_a_refused_setting_gives_one_error_and_recovers():
	var target = enemy(Vector3(0, 0, -8))
	var lock_on = player()
	for bad in [["lock/break_distance", 5], ["framing/half_life", -1.0], ["lock/flags", -1]]:
		var good = lock_on.get(bad[0])
		lock_on.set(bad[0], bad[1])
		await wait(0.2)
		logged_once(bad[0].get_file())
		lock_on.set(bad[0], good)
		await wait(0)
	lock_on.toggle_lock()
	await expect(0.1, [["locked", target]])


func test_a_wrong_name_or_type_gives_one_error_and_changes_nothing():
	var lock_on = player()
	for bad in [["lock/cone_angel", 5.0], ["lock/rank", "melee"], ["framing/max_look_up", null], ["lock/flags", 0.5]]:
		var before = lock_on.get(bad[0])
		lock_on.set(bad[0], bad[1])
		await wait(0.1)
		logged_once(bad[0])
		same(lock_on.get(bad[0]), before)


## The editor saved this scene with the second release's add-on. It must never be saved again.
func test_a_scene_of_the_second_release_opens_with_every_value_that_it_stores():
	var scene = load(RELEASED_SCENE)
	var level = scene.instantiate()
	var counts = {}
	for index in scene.get_state().get_node_count():
		var node = level.get_node(scene.get_state().get_node_path(index))
		if node is AimcastLockOn3D or node is AimcastTarget3D:
			var values = stored(scene, index)
			counts[String(node.name)] = values.size()
			for key in values:
				same(node.get(key), resolved(node, values[key]))
	same(counts, {"Tuned": 68, "Plain": 2, "BossTarget": 6, "PlainTarget": 1})
	level.free()


func resolved(node, value):
	if value is Array:
		return value.map(node.get_node)
	return node.get_node(value) if value is NodePath else value


func test_a_scene_of_the_second_release_keeps_its_defaults_and_its_meaning():
	var level = load(RELEASED_SCENE).instantiate()
	add_child(level)
	var plain = level.get_node("Other/Plain")
	same(
		[plain.preset, plain.pivot_offset, plain.stick_speed], [AimcastLockOn3D.Preset.MELEE, Vector3(0, 1.5, 0), 180.0]
	)
	same([plain.target_mask, plain.sight_mask, plain.aim_assist], [0xFFFFFFFF, 1, false])
	var grunt = level.get_node("Grunt/PlainTarget")
	same([grunt.targetable, grunt.priority, grunt.camera_distance], [true, 0.0, 0.0])
	var tuned = listen(level.get_node("Hero/Tuned"))
	var boss = level.get_node("Boss/BossTarget")
	same([tuned.preset, AimcastTarget3D.of(level.get_node("Boss/Arm"))], [AimcastLockOn3D.Preset.SHOOTER, boss])
	tuned.lock_to(boss)
	await expect(0.1, [["failed", Aimcast.REASON_DISABLED]])
	# The boss is 100 m away, past the reach of every preset, and its second lock point has a priority.
	boss.targetable = true
	tuned.toggle_lock()
	await expect(3.0, [["locked", boss]])
	same(tuned.lock_point, 1)
	check(tuned.spring_arm.spring_length > 6.5)
