// Generated from include/aimcast.json by scripts/header.
package aimcast.raw;

/** The size of each struct of {@code aimcast.h}, and its fields' offsets. */
public final class Layout {
    private Layout() {}

    public static final class Vec2 {
        private Vec2() {}
        public static final int SIZEOF = 16;
        public static final int X = 0, Y = 8;
    }

    public static final class Vec3 {
        private Vec3() {}
        public static final int SIZEOF = 24;
        public static final int X = 0, Y = 8, Z = 16;
    }

    public static final class Quat {
        private Quat() {}
        public static final int SIZEOF = 32;
        public static final int X = 0, Y = 8, Z = 16, W = 24;
    }

    public static final class Cell {
        private Cell() {}
        public static final int SIZEOF = 12;
        public static final int X = 0, Y = 4, Z = 8;
    }

    public static final class Box {
        private Box() {}
        public static final int SIZEOF = 48;
        public static final int MIN = 0, MAX = 24;
    }

    public static final class Ray {
        private Ray() {}
        public static final int SIZEOF = 56;
        public static final int ORIGIN = 0, DIRECTION = 24, MAX_DISTANCE = 48;
    }

    public static final class Count {
        private Count() {}
        public static final int SIZEOF = 8;
        public static final int COUNT = 0, MORE = 4;
    }

    public static final class WorldDesc {
        private WorldDesc() {}
        public static final int SIZEOF = 72;
        public static final int STRUCT_SIZE = 0, FLAGS = 4, UNITS_PER_METER = 8, RIGHT_AXIS = 16, UP_AXIS = 20,
                FORWARD_AXIS = 24, GRID_EAST_AXIS = 28, GRID_UP_AXIS = 32, GRID_SOUTH_AXIS = 36, GRID_ORIGIN = 40,
                CELL_SIZE = 64;
    }

    public static final class WorldStats {
        private WorldStats() {}
        public static final int SIZEOF = 56;
        public static final int BYTES = 0, BLOCK_BYTES = 8, ENTITIES = 16, SHAPES = 24, SECTIONS = 32, BLOCKS = 40,
                BLOCK_SHAPES = 48;
    }

    public static final class BlockShape {
        private BlockShape() {}
        public static final int SIZEOF = 48;
        public static final int BOXES = 0, BOX_COUNT = 8, KIND = 16, WHEN = 20, WITH_TRAITS = 24, WITHOUT_TRAITS = 28,
                FEET_HEIGHT = 32, FALL_DISTANCE = 40;
    }

    public static final class BlockDesc {
        private BlockDesc() {}
        public static final int SIZEOF = 48;
        public static final int STRUCT_SIZE = 0, FLAGS = 4, FLUID = 8, FLUID_AMOUNT = 12, CULL_GROUP = 16,
                OFFSET_SHAPES = 20, OFFSET_HORIZONTAL = 24, OFFSET_VERTICAL = 32, LAYERS = 40, RESERVED = 44;
    }

    public static final class BlockInfo {
        private BlockInfo() {}
        public static final int SIZEOF = 64;
        public static final int FULL_FACES = 0, CENTER_FACES = 4, RIGID_FACES = 8, IS_FULL_CUBE = 12, SHAPES = 16,
                FLAGS = 20, FLUID = 24, FLUID_AMOUNT = 28, CULL_GROUP = 32, OFFSET_SHAPES = 36, OFFSET_HORIZONTAL = 40,
                OFFSET_VERTICAL = 48, LAYERS = 56, RESERVED = 60;
    }

    public static final class MeshDesc {
        private MeshDesc() {}
        public static final int SIZEOF = 48;
        public static final int STRUCT_SIZE = 0, FLAGS = 4, VERTICES = 8, VERTEX_COUNT = 16, INDICES = 24,
                TRIANGLE_COUNT = 32, VERTEX_STRIDE = 40, INDEX_SIZE = 44;
    }

    public static final class Part {
        private Part() {}
        public static final int SIZEOF = 96;
        public static final int SHAPE = 0, POSITION = 8, ROTATION = 32, SCALE = 64, LAYERS = 88, FLAGS = 92;
    }

    public static final class LockPoint {
        private LockPoint() {}
        public static final int SIZEOF = 40;
        public static final int OFFSET = 0, PRIORITY = 24, FLAGS = 32, PART = 36;
    }

    public static final class EntityDesc {
        private EntityDesc() {}
        public static final int SIZEOF = 208;
        public static final int POSITION = 0, ROTATION = 24, USER_DATA = 56, GROUP = 64, LAYERS = 72, FLAGS = 76,
                PICK_RADIUS = 80, PRIORITY = 88, BODY = 96, RESERVED = 100, WIDTH = 104, HEIGHT = 112, EYE_HEIGHT = 120,
                PARTS = 128, PART_COUNT = 136, PART_SIZE = 144, POINTS = 152, POINT_COUNT = 160, POINT_SIZE = 168,
                VELOCITY = 176, CAMERA_DISTANCE = 200;
    }

    public static final class EntityInfo {
        private EntityInfo() {}
        public static final int SIZEOF = 240;
        public static final int POSITION = 0, ROTATION = 24, USER_DATA = 56, GROUP = 64, LAYERS = 72, FLAGS = 76,
                PICK_RADIUS = 80, PRIORITY = 88, BOUNDS = 96, EYE = 144, BODY = 168, PART_COUNT = 172,
                POINT_COUNT = 176, RESERVED = 180, VELOCITY = 184, ANCHOR = 208, CAMERA_DISTANCE = 232;
    }

    public static final class EntityMove {
        private EntityMove() {}
        public static final int SIZEOF = 88;
        public static final int ENTITY = 0, POSITION = 8, ROTATION = 32, VELOCITY = 64;
    }

    public static final class PartMove {
        private PartMove() {}
        public static final int SIZEOF = 80;
        public static final int ENTITY = 0, PART = 8, RESERVED = 12, POSITION = 16, ROTATION = 40, FLAGS = 72,
                LAYERS = 76;
    }

    public static final class Camera {
        private Camera() {}
        public static final int SIZEOF = 280;
        public static final int STRUCT_SIZE = 0, LENS = 4, FLAGS = 8, DEPTH = 12, POSITION = 16, FORWARD = 40, UP = 64,
                FOV = 88, ORTHO_HEIGHT = 96, VIEWPORT_ORIGIN = 104, VIEWPORT_SIZE = 120, NEAR_DISTANCE = 136,
                FAR_DISTANCE = 144, MATRIX = 152;
    }

    public static final class Projection {
        private Projection() {}
        public static final int SIZEOF = 32;
        public static final int PIXEL = 0, DEPTH = 16, FLAGS = 24, RESERVED = 28;
    }

    public static final class Filter {
        private Filter() {}
        public static final int SIZEOF = 88;
        public static final int STRUCT_SIZE = 0, FLAGS = 4, BLOCK_SHAPE = 8, FLUIDS = 12, LAYERS = 16,
                ASKER_TRAITS = 20, IGNORE_GROUP = 24, IGNORE = 32, IGNORE_COUNT = 40, ASKER_FEET = 48,
                ASKER_FALL_DISTANCE = 56, TIME = 64, MARGIN = 72, IGNORE_BLOCK_LAYERS = 80, RESERVED = 84;
    }

    public static final class Hit {
        private Hit() {}
        public static final int SIZEOF = 128;
        public static final int KIND = 0, STATUS = 4, DISTANCE = 8, POINT = 16, NORMAL = 40, ENTITY = 64,
                USER_DATA = 72, CELL = 80, BLOCK = 92, FACE = 96, FLAGS = 100, PART = 104, TRIANGLE = 108,
                BARYCENTRIC = 112;
    }

    public static final class LineOfSight {
        private LineOfSight() {}
        public static final int SIZEOF = 64;
        public static final int FROM = 0, TO = 24, VIEWER = 48, TARGET = 56;
    }

    public static final class PixelRect {
        private PixelRect() {}
        public static final int SIZEOF = 40;
        public static final int FIRST = 0, STEP = 16, COLUMNS = 32, ROWS = 36;
    }

    public static final class Crosshair {
        private Crosshair() {}
        public static final int SIZEOF = 32;
        public static final int STRUCT_SIZE = 0, FLAGS = 4, BLOCK_REACH = 8, ENTITY_REACH = 16, VIEWER = 24;
    }

    public static final class Edge {
        private Edge() {}
        public static final int SIZEOF = 48;
        public static final int A = 0, B = 24;
    }

    public static final class SelectionRect {
        private SelectionRect() {}
        public static final int SIZEOF = 32;
        public static final int START = 0, END = 16;
    }

    public static final class EyeInfo {
        private EyeInfo() {}
        public static final int SIZEOF = 8;
        public static final int IS_SUFFOCATING = 0, FLUID = 4;
    }

    public static final class HistorySettings {
        private HistorySettings() {}
        public static final int SIZEOF = 24;
        public static final int STRUCT_SIZE = 0, MAX_RECORDS = 4, DURATION = 8, TELEPORT_SPEED = 16;
    }

    public static final class HistoryInfo {
        private HistoryInfo() {}
        public static final int SIZEOF = 32;
        public static final int OLDEST_TIME = 0, NEWEST_TIME = 8, BYTES = 16, RECORD_COUNT = 24, IS_ENABLED = 28;
    }

    public static final class ClosestPoint {
        private ClosestPoint() {}
        public static final int SIZEOF = 48;
        public static final int DISTANCE = 0, POINT = 8, TIME = 32, PART = 40, RESERVED = 44;
    }

    public static final class Player {
        private Player() {}
        public static final int SIZEOF = 304;
        public static final int STRUCT_SIZE = 0, ACTIONS = 4, POSITION = 8, FAVORITE = 32, DT = 40, STICK = 48,
                MOUSE = 64, FACING = 80, PIVOT_OFFSET = 104, YAW = 128, PITCH = 136, LOOK_YAW = 144, LOOK_PITCH = 152,
                MOVEMENT = 160, AIM_DIRECTION = 168, AIM_OFFSET = 192, PLANE_NORMAL = 216, VELOCITY = 240,
                REAL_DT = 264, AIMING = 272, AIMING_TIME = 280, TARGET = 288, TARGET_LOCK_POINT = 296, RESERVED = 300;
    }

    public static final class Sight {
        private Sight() {}
        public static final int SIZEOF = 12288;
        public static final int TIME = 0, MAX_AGE = 8, IS_WAITING = 16, RESERVED = 20, OPAQUE = 24;
    }

    public static final class SightRequest {
        private SightRequest() {}
        public static final int SIZEOF = 72;
        public static final int TICKET = 0, LOCK_POINT = 4, ENTITY = 8, USER_DATA = 16, FROM = 24, TO = 48;
    }

    public static final class LockSettings {
        private LockSettings() {}
        public static final int SIZEOF = 168;
        public static final int STRUCT_SIZE = 0, FLAGS = 4, GATHER = 8, RANK = 12, SIGHT_LAYERS = 16, RESERVED = 20,
                MIN_DISTANCE = 24, CAPTURE_DISTANCE = 32, BREAK_DISTANCE = 40, CONE_ANGLE = 48, SWEEP_RADIUS = 56,
                DISTANCE_WEIGHT = 64, PRIORITY_WEIGHT = 72, STICKINESS = 80, GRACE_TIME = 88, SWITCH_THRESHOLD = 96,
                FLICK_ANGLE = 104, SWITCH_ANGLE = 112, SWITCH_DELAY = 120, RECENTER_TIME = 128, SIGHT_SHAPE = 136,
                LOCKED_LOOK = 140, CLOSE_DISTANCE = 144, NEARNESS_WEIGHT = 152, PITCH_WEIGHT = 160;
    }

    public static final class Candidate {
        private Candidate() {}
        public static final int SIZEOF = 96;
        public static final int ENTITY = 0, USER_DATA = 8, LOCK_POINT = 16, REASON = 20, POSITION = 24, ANGLE = 48,
                DISTANCE = 56, SCORE = 64, AIM_POINT = 72;
    }

    public static final class Lock {
        private Lock() {}
        public static final int SIZEOF = 256;
        public static final int ENTITY = 0, LOCK_POINT = 8, CHECKSUM = 12, OPAQUE = 16;
    }

    public static final class LockReport {
        private LockReport() {}
        public static final int SIZEOF = 184;
        public static final int EVENT = 0, REASON = 4, FLAGS = 8, LOCK_POINT = 12, ENTITY = 16, USER_DATA = 24,
                PREVIOUS = 32, PREVIOUS_USER_DATA = 40, POSITION = 48, DISTANCE = 72, HIDDEN_TIME = 80, AIM_POINT = 88,
                BEARING = 112, LOOK_YAW = 120, LOOK_PITCH = 128, PREVIEW = 136, PREVIEW_USER_DATA = 144,
                PREVIEW_POSITION = 152, PREVIEW_LOCK_POINT = 176, ACTION = 180;
    }

    public static final class Marker {
        private Marker() {}
        public static final int SIZEOF = 72;
        public static final int FLAGS = 0, RESERVED = 4, PIXEL = 8, DIRECTION = 24, RADIUS = 40, POSITION = 48;
    }

    public static final class SteerSettings {
        private SteerSettings() {}
        public static final int SIZEOF = 80;
        public static final int STRUCT_SIZE = 0, RESERVED = 4, ANCHOR = 8, BODY_RADIUS = 24, HALF_LIFE = 32,
                MAX_SPEED = 40, MAX_LOOK_UP = 48, MAX_LOOK_DOWN = 56, REST_LOOK_DOWN = 64, DEAD_ZONE = 72;
    }

    public static final class Steering {
        private Steering() {}
        public static final int SIZEOF = 40;
        public static final int MODE = 0, RESERVED = 4, YAW = 8, PITCH = 16, REMAINING = 24, BEARING = 32;
    }

    public static final class RigSettings {
        private RigSettings() {}
        public static final int SIZEOF = 240;
        public static final int STRUCT_SIZE = 0, FLAGS = 4, LENS = 8, COLLISION_LAYERS = 12, PAWN = 16,
                CLEAR_DISTANCE = 24, FOV = 32, ASPECT = 40, BOOM = 48, SHOULDER = 56, PIVOT_HALF_LIFE = 72,
                PAWN_HEIGHT = 80, PAWN_RADIUS = 88, FEET_DEPTH = 96, HALF_LIFE = 104, MAX_SPEED = 112, LOOK_AHEAD = 120,
                SWAY = 128, REST_LOOK_DOWN = 136, MAX_LOOK_UP = 144, MAX_LOOK_DOWN = 152, MAX_TILT = 160,
                MAX_BOOM = 168, DEAD_ZONE = 176, SCREEN_MARGIN = 184, PAWN_WEIGHT = 192, PAWN_CLEARANCE = 200,
                FLOOR_CLEARANCE = 208, COLLISION_RADIUS = 216, RECOVERY_HALF_LIFE = 224, OCCLUSION_TIME = 232;
    }

    public static final class Rig {
        private Rig() {}
        public static final int SIZEOF = 512;
        public static final int OPAQUE = 0;
    }

    public static final class RigView {
        private RigView() {}
        public static final int SIZEOF = 144;
        public static final int MODE = 0, FLAGS = 4, YAW = 8, PITCH = 16, TILT = 24, VIEW_PITCH = 32, BOOM = 40,
                SHOULDER = 48, POSITION = 64, PIVOT = 88, WANTED_BOOM = 112, WANTED_POSITION = 120;
    }

    public static final class AssistSettings {
        private AssistSettings() {}
        public static final int SIZEOF = 152;
        public static final int STRUCT_SIZE = 0, SIGHT_LAYERS = 4, MAX_DISTANCE = 8, INNER_ZONE = 16, OUTER_ZONE = 24,
                SLOWDOWN = 32, PULL = 40, MAX_PULL_SPEED = 48, FLAGS = 56, RESERVED = 60, TRACKING = 64,
                ATTRACTION = 72, STICKINESS = 80, PRIORITY_WEIGHT = 88, RANGE_FADE = 96, RANGE_FOV = 104,
                HIP_STRENGTH = 112, AIMED_STRENGTH = 120, SNAP_ANGLE = 128, SNAP_TIME = 136, BEND_ANGLE = 144;
    }

    public static final class Assist {
        private Assist() {}
        public static final int SIZEOF = 144;
        public static final int ENTITY = 0, USER_DATA = 8, LOOK_YAW = 16, LOOK_PITCH = 24, STRENGTH = 32, SLOWDOWN = 40,
                PULL_YAW = 48, PULL_PITCH = 56, TRACKING_YAW = 64, TRACKING_PITCH = 72, SNAP_YAW = 80, SNAP_PITCH = 88,
                AIM_POINT = 96, AIM_DIRECTION = 120;
    }

    public static final class Bend {
        private Bend() {}
        public static final int SIZEOF = 80;
        public static final int ENTITY = 0, USER_DATA = 8, PART = 16, RESERVED = 20, DIRECTION = 24, POINT = 48,
                ANGLE = 72;
    }

    public static final class LeadDesc {
        private LeadDesc() {}
        public static final int SIZEOF = 160;
        public static final int STRUCT_SIZE = 0, ARC = 4, SPEED = 8, ORIGIN = 16, GRAVITY = 40, INHERITED_VELOCITY = 64,
                MAX_TIME = 88, ENTITY = 96, LOCK_POINT = 104, RESERVED = 108, TARGET_POSITION = 112,
                TARGET_VELOCITY = 136;
    }

    public static final class Lead {
        private Lead() {}
        public static final int SIZEOF = 88;
        public static final int IS_IN_RANGE = 0, RESERVED = 4, DIRECTION = 8, TIME = 32, POINT = 40, VELOCITY = 64;
    }

    public static final class Touch {
        private Touch() {}
        public static final int SIZEOF = 72;
        public static final int ENTITY = 0, USER_DATA = 8, PART = 16, IS_EXACT = 20, POINT = 24, PIXEL = 48,
                PIXEL_DISTANCE = 64;
    }
}
