extends Node3D
## What the tests share.

const LEVEL = 1
const ENEMIES = 4

var errors
var checks = 0
var events = []


func check(condition, message = "a check failed"):
	checks += 1
	if not condition:
		push_error(message)


func same(found, wanted):
	check(found == wanted, "%s is not %s" % [found, wanted])


## Checks that the engine has logged just one error, and that it has these words.
func logged_once(words):
	var messages = errors.take()
	check(messages.size() == 1 and words in messages[0], "wanted '%s', got %s" % [words, messages])


func wait(seconds):
	for tick in maxi(2, roundi(seconds * Engine.physics_ticks_per_second)):
		await get_tree().physics_frame


func shaped(type, values):
	var shape = type.new()
	for key in values:
		shape.set(key, values[key])
	return shape


func add_shape(object, shape, offset = Vector3.ZERO):
	var node = CollisionShape3D.new()
	node.shape = shape
	node.position = offset
	object.add_child(node)
	return node


func wall(center, size):
	var body = StaticBody3D.new()
	add_shape(body, shaped(BoxShape3D, {size = size}))
	body.position = center
	add_child(body)
	return body


## A target with one shape. Without a shape it is a man, standing at the place.
func enemy(place, shape = null):
	var body = StaticBody3D.new()
	body.collision_layer = ENEMIES
	body.position = place
	var man = shaped(CapsuleShape3D, {radius = 0.3, height = 1.8})
	add_shape(body, shape if shape else man, Vector3.ZERO if shape else Vector3.UP * 0.9)
	var target = AimcastTarget3D.new()
	body.add_child(target)
	add_child(body)
	return target


## A lock-on node on a pawn, with a camera on a spring arm of 4 m.
func player(place = Vector3.ZERO, yaw = 0.0):
	var pawn = CharacterBody3D.new()
	pawn.position = place
	add_shape(pawn, shaped(CapsuleShape3D, {radius = 0.3, height = 1.8}), Vector3.UP * 0.9)
	var lock_on = AimcastLockOn3D.new()
	lock_on.spring_arm = shaped(SpringArm3D, {spring_length = 4, position = Vector3.UP * 1.5})
	lock_on.spring_arm.rotation = Vector3(deg_to_rad(-12), yaw, 0)
	lock_on.camera = shaped(Camera3D, {fov = 50, position = Vector3.BACK * 4})
	lock_on.spring_arm.add_child(lock_on.camera)
	pawn.add_child(lock_on.spring_arm)
	pawn.add_child(lock_on)
	add_child(pawn)
	return listen(lock_on)


func listen(lock_on):
	lock_on.locked.connect(func(target): events.append(["locked", target]))
	lock_on.switched.connect(func(target, previous, reason): events.append(["switched", target, previous, reason]))
	lock_on.released.connect(func(previous, reason): events.append(["released", previous, reason]))
	lock_on.failed.connect(func(reason): events.append(["failed", reason]))
	return lock_on


## Checks the signals of the next [param seconds], with any that have not been checked yet.
func expect(seconds, wanted):
	await wait(seconds)
	same(events, wanted)
	events = []
