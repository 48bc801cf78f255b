# Generated from include/aimcast.json by scripts/header.
class_name Aimcast
extends RefCounted
## The reasons that [AimcastLockOn3D]'s signals give, and the values of its settings.

## Candidates are within [code]cone_angle[/code] of the aim, and [code]capture_distance[/code] of the pawn.
const GATHER_CONE := 0
## Candidates are touched by a sphere of [code]sweep_radius[/code], swept [code]capture_distance[/code] from the
## pawn along the aim. Blocks do not stop it.
const GATHER_SWEEP := 1
## The least angle from the aim to any point of the entity. Under the crosshair that is 0, and the nearest wins.
const RANK_SILHOUETTE := 0
## The least angle from the aim to the entity's position.
const RANK_ORIGIN := 1
## What the sweep touches first; in a cone, what is nearest to the pawn. A metre counts as a degree in the score.
const RANK_FIRST := 2
## For fighting at close quarters: the yaw to the entity's edge, plus [code]pitch_weight[/code] times the pitch
## to it, plus [code]nearness_weight[/code] times the natural logarithm of its distance in metres.
const RANK_MELEE := 3
## For a stick seen from above: the yaw to the middle of an entity the size of a person, and to any part of a
## giant that is more than 0.5 m inside its edge.
const RANK_TOP_DOWN := 4
## During a lock, a push of the stick or a flick of the mouse switches targets, and the view takes no look input.
const LOOK_SWITCHES := 0
## The view takes the look input as usual, and only buttons switch.
const LOOK_FREE := 1
## A push or a flick releases the lock.
const LOOK_RELEASES := 2
## Look input does nothing.
const LOOK_IGNORED := 3
## Entities that are off screen can be captured, and switched to.
const LOCK_ALLOW_OFF_SCREEN := 1
## Entities that are behind the pawn, as seen along the aim, can be captured and switched to. Set this for a view
## from above.
const LOCK_ALLOW_BEHIND := 2
## Nothing hides a target.
const LOCK_IGNORE_SIGHT := 4
## When the target is removed, disabled or filtered out, move on to the best candidate.
const LOCK_NEXT_WHEN_GONE := 8
## When the target gets too far away or stays hidden, move on to the best candidate.
const LOCK_NEXT_WHEN_LOST := 16
## A sideways switch goes to the next entity by its bearing from the pawn, and an upward or downward one to the
## next lock point by its height. The opposite switch then comes back. Without this flag, a switch goes by the
## screen.
const LOCK_SWITCH_BY_BEARING := 32
## The player aims within the horizontal plane, unless [code]AimcastPlayer.plane_normal[/code] names another.
const LOCK_PLANAR := 64
## A lock on an entity without lock points sits at its anchor, which ignores its animation, and not at the middle
## of its bounds. Its lock point is then [code]AIMCAST_ANCHOR_POINT[/code].
const LOCK_STEADY_ANCHOR := 128
## While nothing is locked, each update reports what the lock button would capture, and keeps that as the
## favourite.
const LOCK_PREVIEW := 256
## The entity passes every rule, or the report has no event.
const REASON_NONE := 0
## A candidate in view, but another scores better.
const REASON_OUTRANKED := 1
## Past the capture distance, or for a lock the break distance.
const REASON_TOO_FAR := 2
## Within [code]min_distance[/code].
const REASON_TOO_NEAR := 3
## Outside the cone or the sweep.
const REASON_OUTSIDE := 4
## Neither its lock points, nor its centre, nor its point nearest the crosshair is in the viewport.
const REASON_OFF_SCREEN := 5
## Wholly behind the pawn.
const REASON_BEHIND := 6
## Out of sight; for a lock, for the whole grace time.
const REASON_HIDDEN := 7
## The host has yet to answer whether it is in sight.
const REASON_WAITING := 8
## The filter leaves it out.
const REASON_FILTERED := 9
## It is disabled or not targetable, or its lock points are switched off.
const REASON_DISABLED := 10
## It is not in the world.
const REASON_REMOVED := 11
## The player asked for it, or [code]aimcast_lock_set[/code] did.
const REASON_REQUESTED := 12
## There was nothing to lock or switch to.
const REASON_NO_TARGET := 13
## The game ended the lock with [code]AIMCAST_ACTION_INTERRUPT[/code].
const REASON_INTERRUPTED := 14
## The pull leads to the nearest part, and stops while the crosshair is on the body. Lock points play no part.
const ASSIST_FREE_ON_BODY := 1
## The player aims within the plane of the ground, unless [code]AimcastPlayer.plane_normal[/code] names another.
const ASSIST_PLANAR := 2
