// Generated from include/aimcast.json by scripts/header.

/**
 * The interface that this header describes. Each release that adds to the interface raises it, and no release
 * removes anything.
 */
export const VERSION = 2;
/** Success. A query that finds nothing also succeeds. */
export const OK = 0;
/** An argument is null, not finite, out of range or inconsistent with another. */
export const INVALID_ARGUMENT = 1;
/** The world's handle is null, destroyed or made up. */
export const INVALID_WORLD = 2;
/** No entity, shape or block in this world has that id. */
export const UNKNOWN_ID = 3;
/** A size, count or coordinate is past a stated limit. */
export const OVER_LIMIT = 4;
/** Memory ran out. The world is as it was. */
export const OUT_OF_MEMORY = 5;
/** The call met a bug in the library. If it was changing a world, that world is now poisoned. */
export const PANIC = 6;
/** An earlier `PANIC` left this world half changed. It can only be destroyed. */
export const POISONED = 7;
/** Right-handed, +Y up, in metres. Yaw 0 faces +Z, and positive pitch looks down. */
export const HOST_MINECRAFT = 0;
/** Left-handed, +Y up, in metres. Yaw 0 faces +Z, and positive pitch looks down. Cells follow the world's axes. */
export const HOST_UNITY = 1;
/**
 * Left-handed, +Z up, in centimetres. Yaw 0 faces +X, and positive pitch looks up. Cell (x, y, z) is at 100 (x, z,
 * y).
 */
export const HOST_UNREAL = 2;
/**
 * The axes that glTF, three.js and Godot share: right-handed, +Y up, in metres. Yaw 0 faces -Z, positive yaw turns
 * left, and positive pitch looks up. Cells follow the world's axes.
 */
export const HOST_GLTF = 3;
/** The six directions along the world's axes. */
export const AXIS_X = 0;
export const AXIS_Y = 1;
export const AXIS_Z = 2;
export const AXIS_MINUS_X = 3;
export const AXIS_MINUS_Y = 4;
export const AXIS_MINUS_Z = 5;
/** Positive pitch looks down. Without this flag it looks up. */
export const WORLD_PITCH_DOWN = 1;
/** Positive yaw turns left. Without this flag it turns right. */
export const WORLD_YAW_LEFT = 2;
/** Unloads every section. */
export const CLEAR_SECTIONS = 1;
/** Forgets every registered block type, which unloads every section too. */
export const CLEAR_BLOCK_TYPES = 2;
/** Removes every entity and every shape. */
export const CLEAR_ENTITIES = 4;
/** The shape that the crosshair picks. It defaults to empty. */
export const BLOCK_SHAPE_OUTLINE = 0;
/** The shape that entities collide with, and that blocks the sight of Minecraft's mobs. It defaults to the outline. */
export const BLOCK_SHAPE_COLLISION = 1;
/** The shape that gives a hit its `face`, if the ray meets it before the shape that was hit. It defaults to empty. */
export const BLOCK_SHAPE_INTERACTION = 2;
/** The shape that torches, rails and doors attach to. It defaults to the collision shape. */
export const BLOCK_SHAPE_SUPPORT = 3;
/** The shape that hides the neighbours' faces and stops light. It defaults to the outline. */
export const BLOCK_SHAPE_OCCLUSION = 4;
/**
 * The shape that stops a camera and hides a lock-on target. It defaults to the collision shape, with its
 * conditions.
 */
export const BLOCK_SHAPE_VISUAL = 5;
/** An eye inside the block's collision shape suffocates. */
export const BLOCK_SUFFOCATES = 1;
/** The faces of the block's occlusion shape stop light, as a slab's do. */
export const BLOCK_LIGHT_USES_SHAPE = 2;
/** The block stops all light whatever its shape, as stone and tinted glass do. */
export const BLOCK_OPAQUE = 4;
/** The block's fluid is a source. */
export const BLOCK_FLUID_SOURCE = 8;
/** The fluids that the library knows. Any other number is a fluid of the host's own. */
export const FLUID_NONE = 0;
export const FLUID_WATER = 1;
export const FLUID_LAVA = 2;
/** The shape applies only to an asker whose feet are at or above `feetHeight`. */
export const WHEN_FEET_ABOVE = 1;
/** The shape applies only to an asker that has fallen further than `fallDistance`. */
export const WHEN_FALLEN = 2;
/** The shape applies only where the cell above does not hold the block's fluid. */
export const WHEN_FLUID_SURFACE = 4;
/**
 * Traits of the asker: the entity that a query is made for, which some block shapes depend on. Every asker has
 * this trait. Bits 16 to 31 are free for the host's own.
 */
export const TRAIT_ENTITY = 1;
/** The asker is sneaking. */
export const TRAIT_SNEAKING = 2;
/** The asker wears leather boots, or is a mob that needs none. */
export const TRAIT_WALKS_ON_POWDER_SNOW = 4;
/** The asker is a falling block. */
export const TRAIT_FALLING_BLOCK = 8;
/** The asker is a strider. */
export const TRAIT_STANDS_ON_LAVA = 16;
/** The asker is checking whether a block can be placed. */
export const TRAIT_PLACING = 32;
/** The asker holds the light block. */
export const TRAIT_HOLDS_LIGHT = 64;
/** The asker holds scaffolding. */
export const TRAIT_HOLDS_SCAFFOLDING = 128;
/**
 * The catalog's layer for leaves. A query passes through the blocks on any of its filter's `ignoreBlockLayers`.
 * The catalog will only ever use bits 0 to 15, so the others are free for the host's own layers.
 */
export const BLOCK_LAYER_LEAVES = 1;
/** Glass and glass panes, whether clear, stained or tinted. */
export const BLOCK_LAYER_GLASS = 2;
/** Metal with gaps in it: bars, chains and grates. */
export const BLOCK_LAYER_BARS = 4;
/** Blocks that have an outline but no collision shape, such as grass, flowers, vines and torches. */
export const BLOCK_LAYER_NO_COLLISION = 8;
/** The neighbour hides the block's face, so it need not be drawn. */
export const OCCLUSION_HIDDEN = 1;
/** No light passes between the two: one is opaque, or their faces together close the gap. */
export const OCCLUSION_STOPS_LIGHT = 2;
/** The number of cells in a section of 16 x 16 x 16. A cell's index is y * 256 + z * 16 + x. */
export const SECTION_CELLS = 4096;
/**
 * A triangle's front is the side that (c - a) x (b - a) points to, as in Unreal. Without this flag it is the side
 * that (b - a) x (c - a) points to, as in Unity, glTF and Minecraft.
 */
export const MESH_REVERSED = 1;
/** Lock-on may choose the entity. */
export const ENTITY_TARGETABLE = 1;
/** The crosshair may pick the entity. */
export const ENTITY_PICKABLE = 2;
/** The entity hides what is behind it from lock-on. */
export const ENTITY_BLOCKS_SIGHT = 4;
/** The entity is left out of every query. */
export const ENTITY_DISABLED = 8;
/** The crosshair passes over the entity when the eye is inside it. */
export const ENTITY_NO_PICK_FROM_INSIDE = 16;
/** A body made of `parts`. */
export const BODY_PARTS = 0;
/**
 * Minecraft's box, `width` square and `height` tall. It stands on the position along the world's up axis, and
 * never turns.
 */
export const BODY_UPRIGHT = 1;
/**
 * The ender dragon's eight upright boxes, at rest and facing the world's forward axis. Their positions turn with
 * the entity, and `partMove` places each.
 */
export const BODY_DRAGON = 2;
/** The `DRAGON_*` values are part indices, in the game's order. The head is 1 m wide and 1 m tall. */
export const DRAGON_HEAD = 0;
/** The neck, 3 m wide and 3 m tall. */
export const DRAGON_NECK = 1;
/** The body, 5 m wide and 3 m tall. */
export const DRAGON_BODY = 2;
/** The first of three tail parts, from base to tip, each 2 m wide and 2 m tall. */
export const DRAGON_TAIL = 3;
/** The first of two wings, each 4 m wide and 2 m tall. */
export const DRAGON_WING = 6;
/** How many parts the dragon has. */
export const DRAGON_PART_COUNT = 8;
/** The part is switched off: it keeps its index, but no query sees it, and its lock points are disabled. */
export const PART_DISABLED = 1;
/** The lock point moves and turns with `part`. The part's scale does not apply to its offset. */
export const POINT_ON_PART = 1;
/** The lock point keeps its index, but cannot be locked on to. */
export const POINT_DISABLED = 2;
/** For `entityUpdate`: `position` and `rotation`. */
export const UPDATE_POSE = 1;
/** `body`, `width`, `height`, `eyeHeight` and the parts, which lose the poses that `partMove` gave them. */
export const UPDATE_BODY = 2;
/** The lock points. */
export const UPDATE_POINTS = 4;
/** `layers`. */
export const UPDATE_LAYERS = 8;
/** `flags`. */
export const UPDATE_FLAGS = 16;
/** `userData`. */
export const UPDATE_USER_DATA = 32;
/** `group`. */
export const UPDATE_GROUP = 64;
/** `pickRadius`. */
export const UPDATE_PICK_RADIUS = 128;
/** `priority`. */
export const UPDATE_PRIORITY = 256;
/** `velocity`. */
export const UPDATE_VELOCITY = 512;
/** `cameraDistance`. */
export const UPDATE_CAMERA_DISTANCE = 1024;
/** Every field that this version has. */
export const UPDATE_ALL = 2047;
/** For `partMove`: switches the part off, as `PART_DISABLED` does. */
export const PART_MOVE_DISABLE = 1;
/** Switches the part on. */
export const PART_MOVE_ENABLE = 2;
/** Gives the part the move's `layers`. */
export const PART_MOVE_SET_LAYERS = 4;
/** Leaves the part where it is. `position` and `rotation` are not read. */
export const PART_MOVE_KEEP_POSE = 8;
/** A pinhole lens whose `fov` spans the viewport's height. */
export const LENS_VERTICAL_FOV = 0;
/** A pinhole lens whose `fov` spans the viewport's width. */
export const LENS_HORIZONTAL_FOV = 1;
/** An orthographic lens: its rays are parallel, and its view is `orthoHeight` tall. */
export const LENS_ORTHOGRAPHIC = 2;
/**
 * Each pixel rotates the ray by `fov` divided by the viewport's height. It is for panoramas, and does not match a
 * renderer's perspective.
 */
export const LENS_EQUAL_ANGLE = 3;
/** The projection in `matrix`, which may be perspective or parallel, be off centre, or include view bobbing. */
export const LENS_MATRIX = 4;
/**
 * The camera's right is the cross product up x forward, as in Unity and Unreal. Without this flag it is forward x
 * up.
 */
export const CAMERA_LEFT_HANDED = 1;
/** Pixel rows count down from the top. Without this flag they count up from the bottom, as in Unity. */
export const CAMERA_Y_DOWN = 2;
/** Pixel rays start at the near plane. Without this flag they start at the eye. */
export const CAMERA_FROM_NEAR_PLANE = 4;
/** A matrix that puts the near plane at depth -1 and the far one at 1: OpenGL, and Unity's `projectionMatrix`. */
export const DEPTH_MINUS_ONE_TO_ONE = 0;
/** A matrix that puts the near plane at depth 0 and the far one at 1: Direct3D, Vulkan and Metal. */
export const DEPTH_ZERO_TO_ONE = 1;
/** A matrix that puts the near plane at depth 1 and the far one at 0: reversed Z, as in Unreal. */
export const DEPTH_ONE_TO_ZERO = 2;
/** The point is in front of the camera and within the viewport. Something may still hide it. */
export const PROJECTION_ON_SCREEN = 1;
/** The point is behind a perspective camera, so no pixel shows it. */
export const PROJECTION_BEHIND = 2;
/** Passes through all blocks. To pass through all entities, set `layers` to 0. */
export const FILTER_SKIP_BLOCKS = 1;
/**
 * Passes through a block or part that it starts inside, as Unity does, instead of hitting it at distance 0. Of a
 * mesh, a sphere passes through only the triangles that it starts in.
 */
export const FILTER_SKIP_INSIDE = 2;
/** Passes through mesh triangles that face away. */
export const FILTER_SKIP_BACK_FACES = 4;
/** Stops with `HIT_UNLOADED` where the ray, or the sphere's centre, enters a section that is not loaded. */
export const FILTER_STOP_AT_UNLOADED = 8;
/**
 * The vanilla rule: rays meet blocks as they do in Minecraft, quirks included, instead of at the nearest surface.
 * The ray may be at most 65,536 cells long. Sweeps and queries for all hits refuse it.
 */
export const FILTER_VANILLA_RULE = 16;
/**
 * Sees entities as they were at the filter's `time`, and blocks as they are now. An entity that was added later,
 * or has been removed since, is not seen. Casts, overlaps, picks, `entityClosestPoint` and `lockCheck` take it;
 * the rest of lock-on, aim assist and touch picking refuse it.
 */
export const FILTER_REWIND = 32;
/** The `All` casts and overlaps give one hit for each part, instead of one for each entity. */
export const FILTER_EACH_PART = 64;
/** Which fluids a query can hit. */
export const PICK_FLUIDS_NONE = 0;
export const PICK_FLUIDS_SOURCE = 1;
export const PICK_FLUIDS_WATER = 2;
export const PICK_FLUIDS_ANY = 3;
/** A miss. The hit is all zeros, except for a batch's `status` and what `crosshairPick` adds. */
export const HIT_NONE = 0;
export const HIT_BLOCK = 1;
export const HIT_ENTITY = 2;
/** The edge of the loaded sections, under `FILTER_STOP_AT_UNLOADED`. `cell` is the first cell beyond it. */
export const HIT_UNLOADED = 3;
/**
 * The ray started inside the solid, or the sphere started overlapping it. The distance is 0, and the normal is
 * against the motion. (Under the vanilla rule they are the game's: a thousandth of the reach, and along an axis.)
 */
export const HIT_FLAG_INSIDE = 1;
/** The hit is on the cell's fluid. */
export const HIT_FLAG_FLUID = 2;
/** The hit is on the back of a mesh's triangle. */
export const HIT_FLAG_BACK_FACE = 4;
/** The faces of a cell: toward the grid's -y, +y, -z, +z, -x and +x. */
export const FACE_DOWN = 0;
export const FACE_UP = 1;
export const FACE_NORTH = 2;
export const FACE_SOUTH = 3;
export const FACE_WEST = 4;
export const FACE_EAST = 5;
/**
 * Minecraft's eight rays, by the vanilla rule. They start `radius` from the eye along every axis, and pass through
 * all entities. The game's radius is 0.1 cells, and its distance 4.
 */
export const BOOM_RAYS = 0;
/** A swept sphere of `radius`, which the filter's entities stop too: make the filter ignore the player. */
export const BOOM_SPHERE = 1;
/** Reaches 4.5 m for blocks and 3 m for entities. */
export const REACH_SURVIVAL = 0;
/** Reaches 5 m for both. */
export const REACH_CREATIVE = 1;
/** Meets blocks at the nearest surface. Without this flag the crosshair uses the vanilla rule, whatever the filter. */
export const CROSSHAIR_NEAREST_RULE = 1;
/** The most that `HistorySettings.max_records` can be. */
export const MAX_HISTORY_RECORDS = 4096;
/** The defaults, which the `Init` functions give too. They never change. */
export const PRESET_DEFAULT = 0;
/**
 * Third-person fighting at close quarters. The values of this preset and the next two may be tuned in later
 * releases: copy them to pin them.
 */
export const PRESET_MELEE = 1;
/** A first-person or over-the-shoulder shooter. */
export const PRESET_SHOOTER = 2;
/** A view from above, where the player aims with a stick or a cursor in the plane of the ground. */
export const PRESET_TOP_DOWN = 3;
/**
 * Lock on to the best candidate, if nothing is locked. For hold-to-lock, send it for as long as the button is
 * down: it keeps looking, and fails only once.
 */
export const ACTION_LOCK = 1;
/** Let go, if something is locked or a lock is waiting for sight. */
export const ACTION_UNLOCK = 2;
/** Both bits: the usual lock-on button. */
export const ACTION_TOGGLE = 3;
/**
 * Lock on to `Player.target`, if it passes the rules of `CHECK_HOLD`. If it does not, the event is `EVENT_FAILED`
 * with the reason, and the lock stays as it was.
 */
export const ACTION_LOCK_TO = 4;
/**
 * End the lock for the game's own reasons, such as a death or a cutscene, with `REASON_INTERRUPTED`. Such an
 * update reads no camera, filter, settings or sight, so they may be null.
 */
export const ACTION_INTERRUPT = 8;
/**
 * Switch as a push of the stick to the left would. A button ignores `switchDelay`, and presses that come faster
 * than they can be served are queued.
 */
export const ACTION_SWITCH_LEFT = 16;
/** The same, to the right. */
export const ACTION_SWITCH_RIGHT = 32;
/** The same, upward. */
export const ACTION_SWITCH_UP = 64;
/** The same, downward. */
export const ACTION_SWITCH_DOWN = 128;
/** Move to the next entity clockwise about the pawn, wrapping around. With no lock, take the best candidate. */
export const ACTION_NEXT = 256;
/** The same, anticlockwise. */
export const ACTION_PREVIOUS = 512;
/** Candidates are within `coneAngle` of the aim, and `captureDistance` of the pawn. */
export const GATHER_CONE = 0;
/**
 * Candidates are touched by a sphere of `sweepRadius`, swept `captureDistance` from the pawn along the aim. Blocks
 * do not stop it.
 */
export const GATHER_SWEEP = 1;
/** The least angle from the aim to any point of the entity. Under the crosshair that is 0, and the nearest wins. */
export const RANK_SILHOUETTE = 0;
/** The least angle from the aim to the entity's position. */
export const RANK_ORIGIN = 1;
/** What the sweep touches first; in a cone, what is nearest to the pawn. A metre counts as a degree in the score. */
export const RANK_FIRST = 2;
/**
 * For fighting at close quarters: the yaw to the entity's edge, plus `pitchWeight` times the pitch to it, plus
 * `nearnessWeight` times the natural logarithm of its distance in metres.
 */
export const RANK_MELEE = 3;
/**
 * For a stick seen from above: the yaw to the middle of an entity the size of a person, and to any part of a giant
 * that is more than 0.5 m inside its edge.
 */
export const RANK_TOP_DOWN = 4;
/** During a lock, a push of the stick or a flick of the mouse switches targets, and the view takes no look input. */
export const LOOK_SWITCHES = 0;
/** The view takes the look input as usual, and only buttons switch. */
export const LOOK_FREE = 1;
/** A push or a flick releases the lock. */
export const LOOK_RELEASES = 2;
/** Look input does nothing. */
export const LOOK_IGNORED = 3;
/** Entities that are off screen can be captured, and switched to. */
export const LOCK_ALLOW_OFF_SCREEN = 1;
/**
 * Entities that are behind the pawn, as seen along the aim, can be captured and switched to. Set this for a view
 * from above.
 */
export const LOCK_ALLOW_BEHIND = 2;
/** Nothing hides a target. */
export const LOCK_IGNORE_SIGHT = 4;
/** When the target is removed, disabled or filtered out, move on to the best candidate. */
export const LOCK_NEXT_WHEN_GONE = 8;
/** When the target gets too far away or stays hidden, move on to the best candidate. */
export const LOCK_NEXT_WHEN_LOST = 16;
/**
 * A sideways switch goes to the next entity by its bearing from the pawn, and an upward or downward one to the
 * next lock point by its height. The opposite switch then comes back. Without this flag, a switch goes by the
 * screen.
 */
export const LOCK_SWITCH_BY_BEARING = 32;
/** The player aims within the horizontal plane, unless `Player.plane_normal` names another. */
export const LOCK_PLANAR = 64;
/**
 * A lock on an entity without lock points sits at its anchor, which ignores its animation, and not at the middle
 * of its bounds. Its lock point is then `ANCHOR_POINT`.
 */
export const LOCK_STEADY_ANCHOR = 128;
/**
 * While nothing is locked, each update reports what the lock button would capture, and keeps that as the
 * favourite.
 */
export const LOCK_PREVIEW = 256;
/**
 * In place of a lock point's index. In a result, it is the middle of the bounds of an entity that has no lock
 * points. As an input, each call says what it stands for.
 */
export const NO_LOCK_POINT = 4294967295;
/**
 * In place of a lock point's index: the entity's anchor. Results have it only under `LOCK_STEADY_ANCHOR`, and
 * every call that takes a lock point takes it.
 */
export const ANCHOR_POINT = 4294967294;
/** The candidates that are in view, best first. */
export const LIST_CANDIDATES = 0;
/**
 * For debugging: every entity within twice the capture distance, each with its reason. The candidates come first,
 * by score and with the hidden ones among them.
 */
export const LIST_NEARBY = 1;
/** The rules for capturing a target. */
export const CHECK_CAPTURE = 0;
/** The rules for keeping one: it may be anywhere within the break distance, but must be in sight at this moment. */
export const CHECK_HOLD = 1;
/** The entity passes every rule, or the report has no event. */
export const REASON_NONE = 0;
/** A candidate in view, but another scores better. */
export const REASON_OUTRANKED = 1;
/** Past the capture distance, or for a lock the break distance. */
export const REASON_TOO_FAR = 2;
/** Within `minDistance`. */
export const REASON_TOO_NEAR = 3;
/** Outside the cone or the sweep. */
export const REASON_OUTSIDE = 4;
/** Neither its lock points, nor its centre, nor its point nearest the crosshair is in the viewport. */
export const REASON_OFF_SCREEN = 5;
/** Wholly behind the pawn. */
export const REASON_BEHIND = 6;
/** Out of sight; for a lock, for the whole grace time. */
export const REASON_HIDDEN = 7;
/** The host has yet to answer whether it is in sight. */
export const REASON_WAITING = 8;
/** The filter leaves it out. */
export const REASON_FILTERED = 9;
/** It is disabled or not targetable, or its lock points are switched off. */
export const REASON_DISABLED = 10;
/** It is not in the world. */
export const REASON_REMOVED = 11;
/** The player asked for it, or `lockSet` did. */
export const REASON_REQUESTED = 12;
/** There was nothing to lock or switch to. */
export const REASON_NO_TARGET = 13;
/** The game ended the lock with `ACTION_INTERRUPT`. */
export const REASON_INTERRUPTED = 14;
/** The lock is as it was. */
export const EVENT_NONE = 0;
/** There was no target, and now there is. */
export const EVENT_LOCKED = 1;
/** The lock has moved to another entity, or to another point of the same one. */
export const EVENT_SWITCHED = 2;
/** There was a target, and now there is none. */
export const EVENT_RELEASED = 3;
/** A lock or a switch was asked for, and did not happen. The lock is as it was. */
export const EVENT_FAILED = 4;
/** The target is out of sight, and its grace time is running. */
export const REPORT_HIDDEN = 1;
/** A lock or a switch is waiting for late answers about sight. */
export const REPORT_WAITING = 2;
/** A lock has failed, and steering or the rig is recentring the view. */
export const REPORT_RECENTERING = 4;
/** A search ran out of room before it had judged every candidate, so it may have missed a target. */
export const REPORT_TRUNCATED = 8;
/** There is nothing to steer toward, and the angles are the player's own. */
export const STEER_IDLE = 0;
/** The view is following the target. */
export const STEER_TRACKING = 1;
/** The view is returning behind the pawn, after a lock that failed. */
export const STEER_RECENTERING = 2;
/**
 * The host can apply only yaw and pitch. The tilt stays 0 and the boom at rest, so a high target can leave the
 * screen.
 */
export const RIG_ANGLES_ONLY = 1;
/** The world stops the camera: blocks by their visual shapes, and entities that have `ENTITY_BLOCKS_SIGHT`. */
export const RIG_COLLIDE = 2;
/** Nothing is locked, but the camera is still coming to rest. Go on applying the view until this flag clears. */
export const VIEW_BLENDING = 1;
/** A collision holds the camera short of `wantedPosition`, or the camera is still recovering from one. */
export const VIEW_OBSTRUCTED = 2;
/** The pull leads to the nearest part, and stops while the crosshair is on the body. Lock points play no part. */
export const ASSIST_FREE_ON_BODY = 1;
/** The player aims within the plane of the ground, unless `Player.plane_normal` names another. */
export const ASSIST_PLANAR = 2;
/** The flat shot: the earliest meeting. */
export const ARC_LOW = 0;
/** The lob: the latest meeting. Where only one shot meets the target, both arcs give it. */
export const ARC_HIGH = 1;
