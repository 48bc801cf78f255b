extends SceneTree
## Runs each function named test_* in the scripts that the command line names, on a fresh stage.
## A check that fails, or any error that the engine logs and the test did not expect, fails the run.


func _initialize() -> void:
	var errors := preload("errors.gd").new()
	OS.add_logger(errors)
	var failures := 0
	await process_frame
	for suite in OS.get_cmdline_user_args():
		var script = load("res://tests/%s.gd" % suite)
		var names = script.get_script_method_list().map(func(method): return method.name)
		names = names.filter(func(name): return name.begins_with("test_"))
		failures += int(names.is_empty())
		for name in names:
			var stage = script.new()
			stage.errors = errors
			root.add_child(stage)
			await stage.call(name)
			var has_checked = stage.checks > 0
			stage.free()
			await physics_frame
			var has_passed = errors.take().is_empty() and has_checked
			print("ok    " if has_passed else "FAIL  ", name.trim_prefix("test_").replace("_", " "))
			failures += int(not has_passed)
	OS.remove_logger(errors)
	print("%d failed" % failures if failures else "every test passed")
	quit(mini(failures, 1))
