class_name AimcastPicker
## Picks and selects [AimcastTarget3D] nodes on the screen, under any projection.
##
## Positions are in the camera's viewport, as an [InputEventMouse] or a touch gives them.

const Native := preload("native.gd")
const World := preload("world.gd")

const ALL_LAYERS := 0xFFFFFFFF


## The target under [param position], or else the visible one that is the fewest pixels away, within
## [param radius]. Only shapes on [param mask] count, and bodies on [param sight_mask] hide them.
## The result is empty, or has a [code]target[/code], a visible [code]position[/code] on it, and
## [code]is_exact[/code] if that is right under the pixel.
static func pick(
	camera: Camera3D, position: Vector2, radius := 0.0, mask := ALL_LAYERS, sight_mask := ALL_LAYERS
) -> Dictionary:
	var world := World.of(camera)
	if not world.handle:
		return {}
	world.sync()
	var sight := Native.state(Aimcast.SIZE_OF_SIGHT)
	var arguments := [world.handle, World.describe(camera), position.x, position.y, radius, {layers = mask}, sight]
	var touch := world.look(&"touch_pick", arguments, sight, sight_mask, camera)
	if not touch.get(&"entity"):
		return {}
	return {target = World.target_of(touch.user_data), position = touch.point, is_exact = touch.is_exact == 1}


## The targets whose shapes on [param mask] reach into [param rect], hidden or not. The rectangle's
## size may be negative, as a drag's is.
static func select(camera: Camera3D, rect: Rect2, mask := ALL_LAYERS) -> Array[AimcastTarget3D]:
	var world := World.of(camera)
	var selected: Array[AimcastTarget3D] = []
	if world.handle:
		world.sync()
		var corners := {start = rect.position, end = rect.end}
		var arguments := [world.handle, World.describe(camera), corners, {layers = mask}, world.targets.size()]
		var hits: Variant = Native.invoke(&"pixel_select_rect", arguments)
		for hit: Dictionary in hits if hits else []:
			selected.append(World.target_of(hit.user_data))
	return selected
