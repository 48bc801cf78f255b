extends CharacterBody3D
## An enemy who paces from side to side.

## How far it goes either way.
@export var stride := 1.5

var _time := 0.0


func _physics_process(delta: float) -> void:
	_time += delta
	velocity = basis.x * stride * cos(_time) + Vector3.UP * velocity.y + get_gravity() * delta
	move_and_slide()
