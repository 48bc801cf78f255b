extends Control
## Draws a ring on the preview, a dot on the target, and an arrow toward a target that is off screen.

@export var lock_on: AimcastLockOn3D


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	var marker := lock_on.get_marker()
	if marker.is_empty():
		return
	var color := Color.GOLD if lock_on.target else Color(Color.WHITE, 0.7)
	if not marker.is_on_screen:
		draw_line(marker.pixel - marker.direction * 24.0, marker.pixel, color, 5.0, true)
		return
	draw_arc(marker.pixel, 14.0, 0.0, TAU, 32, color, 2.5, true)
	if lock_on.target:
		draw_circle(marker.pixel, 5.0, color, true, -1.0, true)
