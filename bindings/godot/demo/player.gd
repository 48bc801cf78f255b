extends CharacterBody3D
## A hero who walks, locks on and strikes. All the decisions about aim are the lock-on node's.

const SPEED := 4.5
const TURN_RATE := 12.0
const REACH := 2.6
const DEGREES_PER_PIXEL := 0.15

## Each action's key and gamepad button. A game would keep these in its project settings.
const BUTTONS: Dictionary[StringName, Array] = {
	&"lock_on": [KEY_Q, JOY_BUTTON_RIGHT_STICK],
	&"next_target": [KEY_TAB, JOY_BUTTON_LEFT_SHOULDER],
	&"strike": [KEY_SPACE, JOY_BUTTON_RIGHT_SHOULDER],
}
## Each action's key, and its gamepad axis with the direction along it.
const AXES: Dictionary[StringName, Array] = {
	&"move_left": [KEY_A, JOY_AXIS_LEFT_X, -1],
	&"move_right": [KEY_D, JOY_AXIS_LEFT_X, 1],
	&"move_ahead": [KEY_W, JOY_AXIS_LEFT_Y, -1],
	&"move_back": [KEY_S, JOY_AXIS_LEFT_Y, 1],
	&"look_left": [KEY_LEFT, JOY_AXIS_RIGHT_X, -1],
	&"look_right": [KEY_RIGHT, JOY_AXIS_RIGHT_X, 1],
	&"look_up": [KEY_UP, JOY_AXIS_RIGHT_Y, -1],
	&"look_down": [KEY_DOWN, JOY_AXIS_RIGHT_Y, 1],
}

@onready var lock_on: AimcastLockOn3D = $LockOn


static func _static_init() -> void:
	for action: StringName in BUTTONS.merged(AXES):
		InputMap.add_action(action)
		var key := InputEventKey.new()
		key.physical_keycode = BUTTONS.merged(AXES)[action][0]
		InputMap.action_add_event(action, key)
	for action in BUTTONS:
		var button := InputEventJoypadButton.new()
		button.button_index = BUTTONS[action][1]
		InputMap.action_add_event(action, button)
	for action in AXES:
		var motion := InputEventJoypadMotion.new()
		motion.axis = AXES[action][1]
		motion.axis_value = AXES[action][2]
		InputMap.action_add_event(action, motion)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"lock_on"):
		lock_on.toggle_lock()
	elif event.is_action_pressed(&"next_target"):
		lock_on.next()
	elif event.is_action_pressed(&"strike") and lock_on.target:
		if lock_on.target.body.global_position.distance_to(global_position) < REACH:
			lock_on.target.body.queue_free()
	elif event is InputEventMouseMotion and event.button_mask & MOUSE_BUTTON_MASK_RIGHT:
		lock_on.look(event.screen_relative * DEGREES_PER_PIXEL)
	elif event is InputEventMouseButton and event.pressed and event.button_index == MOUSE_BUTTON_LEFT:
		var camera := get_viewport().get_camera_3d()
		var picked := AimcastPicker.touch_pick(camera, event.position, 24.0, lock_on.target_mask, lock_on.sight_mask)
		if picked:
			lock_on.lock_to(picked.target)


func _physics_process(delta: float) -> void:
	var move := Input.get_vector(&"move_left", &"move_right", &"move_ahead", &"move_back")
	lock_on.look_stick = Input.get_vector(&"look_left", &"look_right", &"look_up", &"look_down")
	lock_on.movement = move.length()

	# Moving by the bearing, and not by the camera's yaw, keeps a strafe on its circle.
	var way := Vector3(move.x, 0, move.y).rotated(Vector3.UP, lock_on.bearing if lock_on.target else lock_on.yaw)
	velocity = way * SPEED + Vector3.UP * velocity.y + get_gravity() * delta
	move_and_slide()
	if lock_on.target or way:
		var facing := lock_on.bearing if lock_on.target else atan2(-way.x, -way.z)
		rotation.y = lerp_angle(rotation.y, facing, 1.0 - exp(-TURN_RATE * delta))
