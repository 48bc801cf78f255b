extends "stage.gd"
## The demo project, with its native libraries taken away.


func test_a_missing_library_gives_one_error_and_keeps_the_settings():
	var arena = load("res://demo/arena.tscn").instantiate()
	add_child(arena)
	var lock_on = listen(arena.get_node("Player/LockOn"))
	lock_on.set("lock/cone_angle", 20.0)
	lock_on.toggle_lock()
	lock_on.lock_to(arena.get_node("Boss/Target"))
	await expect(0.5, [])
	same([AimcastPicker.touch_pick(lock_on.camera, Vector2.ZERO), lock_on.get_marker()], [{}, {}])
	same(AimcastPicker.select_rect(lock_on.camera, Rect2(0, 0, 900, 900)), [])
	check(
		lock_on.get_property_list().any(
			func(each): return each.name == "lock/cone_angle" and each.usage & PROPERTY_USAGE_STORAGE
		)
	)
	logged_once("the native library did not load")
