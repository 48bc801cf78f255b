# gdlint: disable=load-constant-name
class_name AimcastTarget3D
extends Node
## Makes its parent something to lock on to, pick and select.
##
## The target's body is the parent's collision shapes, and those of its [member hitboxes]. Each shape
## is on the collision layers of its own object.

const _Entity := preload("internal/entity.gd")
const _World := preload("internal/world.gd")

## Whether lock-on and aim assist may choose the target. It can be picked either way.
@export var targetable := true
## Lock-on prefers the target with the higher priority.
@export var priority := 0.0
## The length of boom that the target asks of a camera that is locked on to it, or 0 for none.
@export_range(0, 50, 0.1, "or_greater", "suffix:m") var camera_distance := 0.0
## Places to lock on to: each is a [Marker3D], or a [BoneAttachment3D] for a bone. A hidden one is
## switched off, and lock-on prefers the one whose [code]priority[/code] metadata is higher. With none,
## the lock sits on the body.
@export var lock_points: Array[Node3D] = []
## More objects whose shapes belong to the body, such as an [Area3D] on each bone.
@export var hitboxes: Array[CollisionObject3D] = []

## The parent. Read only.
var body: Node3D:
	get:
		return get_parent() as Node3D

var _world: _World


## The target that [param collider] is the body or a hitbox of, or null. It takes the
## [code]collider[/code] of the engine's own ray queries.
static func of(collider: Object) -> AimcastTarget3D:
	return _Entity.target_by_collider.get(collider.get_instance_id()) if collider else null


func _enter_tree() -> void:
	if body == null:
		push_error("aimcast: the parent of %s must be a Node3D" % get_path())
		return
	_world = _World.of(body)
	_world.add(self)


func _exit_tree() -> void:
	if _world:
		_world.remove(self)
		_world = null
