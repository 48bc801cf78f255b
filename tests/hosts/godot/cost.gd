extends "stage.gd"
## A benchmark, which runs only by name: what each target adds to a lock-on node's tick.

const TARGETS = 48
const PASSES = 50
const TICKS = 16


## The mean microseconds of a tick. Each tick of the cycle in which far targets are read counts at its best.
func time_ticks(lock_on, bodies, step):
	var best = range(TICKS).map(func(_tick): return INF)
	for tick in PASSES * TICKS:
		await get_tree().physics_frame
		for body in bodies:
			body.position.y += step
		var start = Time.get_ticks_usec()
		lock_on._physics_process(1.0 / 60)
		best[tick % TICKS] = minf(best[tick % TICKS], Time.get_ticks_usec() - start)
	return best.reduce(func(sum, time): return sum + time) / TICKS


func test_the_cost_of_a_target():
	var ahead = enemy(Vector3(0, 0, -8))
	var lock_on = player()
	lock_on.set_physics_process(false)
	lock_on.target_mask = ENEMIES
	var alone = await time_ticks(lock_on, [], 0)
	print("      one target: %.0f µs a tick" % alone)
	for row in [["near and still", 12, 0], ["near and moving", 12, 0.001], ["far and moving", 200, 0.001]]:
		var bodies = range(TARGETS).map(func(index): return enemy(Vector3(index * 0.05 - 5, 0, row[1])).body)
		# They are outside the mask, so that the time is that of reading them and not of ranking them.
		for body in bodies:
			body.collision_layer = 2 * ENEMIES
		print("      %s: %.2f µs each" % [row[0], (await time_ticks(lock_on, bodies, row[2]) - alone) / TARGETS])
		same(lock_on.preview, ahead)
		for body in bodies:
			body.free()
