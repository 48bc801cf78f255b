# gdlint: disable=load-constant-name
class_name AimcastPicker
extends RefCounted
## Picks and selects [AimcastTarget3D] nodes on the screen, under any projection.
##
## Pixels are in the camera's viewport, as an [InputEventMouse] or a touch gives them.

const _C := preload("internal/constants.gd")
const _Native := preload("internal/native.gd")
const _World := preload("internal/world.gd")


## Picks the target under [param pixel], or else the visible one that is the fewest pixels away, within
## [param radius]. Only shapes on [param target_mask] count, and bodies on [param sight_mask] hide them.
## The result is empty, or has a [code]target[/code], a visible [code]position[/code] on it, and
## [code]is_exact[/code], which says whether that position is right under the pixel.
static func touch_pick(
	camera: Camera3D, pixel: Vector2, radius := 0.0, target_mask := 0xFFFFFFFF, sight_mask := 0xFFFFFFFF
) -> Dictionary:
	var world := _synced_world(camera)
	if world == null:
		return {}
	var sight := _Native.state(_C.SIZE_OF_SIGHT)
	var arguments := [world.handle, _World.describe(camera), pixel.x, pixel.y, radius, {layers = target_mask}, sight]
	var touch := world.look(&"touch_pick", arguments, sight, sight_mask, camera)
	if not touch.get(&"entity"):
		return {}
	return {target = _World.target_of(touch.user_data), position = touch.point, is_exact = touch.is_exact == 1}


## Lists the targets whose shapes on [param target_mask] reach into [param rect], hidden or not. The
## rectangle's size may be negative, as a drag's is.
static func select_rect(camera: Camera3D, rect: Rect2, target_mask := 0xFFFFFFFF) -> Array[AimcastTarget3D]:
	var world := _synced_world(camera)
	var selected: Array[AimcastTarget3D] = []
	if world:
		var corners := {start = rect.position, end = rect.end}
		var arguments := [world.handle, _World.describe(camera), corners, {layers = target_mask}, world.size()]
		var hits: Variant = _Native.invoke(&"pixel_select_rect", arguments)
		for hit: Dictionary in hits if hits else []:
			selected.append(_World.target_of(hit.user_data))
	return selected


static func _synced_world(camera: Camera3D) -> _World:
	if not (camera and camera.is_inside_tree()):
		push_error("aimcast: the camera to pick through is null, or is not in the tree")
		return null
	var world := _World.of(camera)
	world.sync_all()
	return world if world.handle else null
