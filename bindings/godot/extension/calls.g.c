// Generated from include/aimcast.json by scripts/header.

#include "marshal.h"

static Field fields_AimcastVec3[] = {
    {"x", &type_double, offsetof(AimcastVec3, x), 0, 0, 0, {0}},
    {"y", &type_double, offsetof(AimcastVec3, y), 0, 0, 0, {0}},
    {"z", &type_double, offsetof(AimcastVec3, z), 0, 0, 0, {0}},
    {0},
};
const Type type_AimcastVec3 = {"AimcastVec3", GDEXTENSION_VARIANT_TYPE_VECTOR3, sizeof(AimcastVec3), NULL, fields_AimcastVec3};

static void init_AimcastWorldDesc(void *to) { *(uint32_t *)to = sizeof(AimcastWorldDesc); }
static Field fields_AimcastWorldDesc[] = {
    {"flags", &type_uint32_t, offsetof(AimcastWorldDesc, flags), 0, 0, 0, {0}},
    {"units_per_meter", &type_double, offsetof(AimcastWorldDesc, units_per_meter), 0, 0, 0, {0}},
    {"right_axis", &type_uint32_t, offsetof(AimcastWorldDesc, right_axis), 0, 0, 0, {0}},
    {"up_axis", &type_uint32_t, offsetof(AimcastWorldDesc, up_axis), 0, 0, 0, {0}},
    {"forward_axis", &type_uint32_t, offsetof(AimcastWorldDesc, forward_axis), 0, 0, 0, {0}},
    {"grid_east_axis", &type_uint32_t, offsetof(AimcastWorldDesc, grid_east_axis), 0, 0, 0, {0}},
    {"grid_up_axis", &type_uint32_t, offsetof(AimcastWorldDesc, grid_up_axis), 0, 0, 0, {0}},
    {"grid_south_axis", &type_uint32_t, offsetof(AimcastWorldDesc, grid_south_axis), 0, 0, 0, {0}},
    {"grid_origin", &type_AimcastVec3, offsetof(AimcastWorldDesc, grid_origin), 0, 0, 0, {0}},
    {"cell_size", &type_double, offsetof(AimcastWorldDesc, cell_size), 0, 0, 0, {0}},
    {0},
};
const Type type_AimcastWorldDesc = {"AimcastWorldDesc", GDEXTENSION_VARIANT_TYPE_DICTIONARY, sizeof(AimcastWorldDesc), init_AimcastWorldDesc, fields_AimcastWorldDesc};

static Field fields_AimcastQuat[] = {
    {"x", &type_double, offsetof(AimcastQuat, x), 0, 0, 0, {0}},
    {"y", &type_double, offsetof(AimcastQuat, y), 0, 0, 0, {0}},
    {"z", &type_double, offsetof(AimcastQuat, z), 0, 0, 0, {0}},
    {"w", &type_double, offsetof(AimcastQuat, w), 0, 0, 0, {0}},
    {0},
};
const Type type_AimcastQuat = {"AimcastQuat", GDEXTENSION_VARIANT_TYPE_QUATERNION, sizeof(AimcastQuat), NULL, fields_AimcastQuat};

static void init_AimcastPart(void *to) { aimcast_part_init(to, sizeof(AimcastPart)); }
static Field fields_AimcastPart[] = {
    {"shape", &type_uint64_t, offsetof(AimcastPart, shape), 0, 0, 0, {0}},
    {"position", &type_AimcastVec3, offsetof(AimcastPart, position), 0, 0, 0, {0}},
    {"rotation", &type_AimcastQuat, offsetof(AimcastPart, rotation), 0, 0, 0, {0}},
    {"scale", &type_AimcastVec3, offsetof(AimcastPart, scale), 0, 0, 0, {0}},
    {"layers", &type_uint32_t, offsetof(AimcastPart, layers), 0, 0, 0, {0}},
    {"flags", &type_uint32_t, offsetof(AimcastPart, flags), 0, 0, 0, {0}},
    {0},
};
const Type type_AimcastPart = {"AimcastPart", GDEXTENSION_VARIANT_TYPE_DICTIONARY, sizeof(AimcastPart), init_AimcastPart, fields_AimcastPart};

static Field fields_AimcastLockPoint[] = {
    {"offset", &type_AimcastVec3, offsetof(AimcastLockPoint, offset), 0, 0, 0, {0}},
    {"priority", &type_double, offsetof(AimcastLockPoint, priority), 0, 0, 0, {0}},
    {"flags", &type_uint32_t, offsetof(AimcastLockPoint, flags), 0, 0, 0, {0}},
    {"part", &type_uint32_t, offsetof(AimcastLockPoint, part), 0, 0, 0, {0}},
    {0},
};
const Type type_AimcastLockPoint = {"AimcastLockPoint", GDEXTENSION_VARIANT_TYPE_DICTIONARY, sizeof(AimcastLockPoint), NULL, fields_AimcastLockPoint};

static void init_AimcastEntityDesc(void *to) { aimcast_entity_desc_init(to, sizeof(AimcastEntityDesc)); }
static Field fields_AimcastEntityDesc[] = {
    {"position", &type_AimcastVec3, offsetof(AimcastEntityDesc, position), 0, 0, 0, {0}},
    {"rotation", &type_AimcastQuat, offsetof(AimcastEntityDesc, rotation), 0, 0, 0, {0}},
    {"user_data", &type_uint64_t, offsetof(AimcastEntityDesc, user_data), 0, 0, 0, {0}},
    {"group", &type_uint64_t, offsetof(AimcastEntityDesc, group), 0, 0, 0, {0}},
    {"layers", &type_uint32_t, offsetof(AimcastEntityDesc, layers), 0, 0, 0, {0}},
    {"flags", &type_uint32_t, offsetof(AimcastEntityDesc, flags), 0, 0, 0, {0}},
    {"pick_radius", &type_double, offsetof(AimcastEntityDesc, pick_radius), 0, 0, 0, {0}},
    {"priority", &type_double, offsetof(AimcastEntityDesc, priority), 0, 0, 0, {0}},
    {"body", &type_uint32_t, offsetof(AimcastEntityDesc, body), 0, 0, 0, {0}},
    {"width", &type_double, offsetof(AimcastEntityDesc, width), 0, 0, 0, {0}},
    {"height", &type_double, offsetof(AimcastEntityDesc, height), 0, 0, 0, {0}},
    {"eye_height", &type_double, offsetof(AimcastEntityDesc, eye_height), 0, 0, 0, {0}},
    {"parts", &type_AimcastPart, offsetof(AimcastEntityDesc, parts), 0, offsetof(AimcastEntityDesc, part_count), offsetof(AimcastEntityDesc, part_size), {0}},
    {"points", &type_AimcastLockPoint, offsetof(AimcastEntityDesc, points), 0, offsetof(AimcastEntityDesc, point_count), offsetof(AimcastEntityDesc, point_size), {0}},
    {"velocity", &type_AimcastVec3, offsetof(AimcastEntityDesc, velocity), 0, 0, 0, {0}},
    {"camera_distance", &type_double, offsetof(AimcastEntityDesc, camera_distance), 0, 0, 0, {0}},
    {0},
};
const Type type_AimcastEntityDesc = {"AimcastEntityDesc", GDEXTENSION_VARIANT_TYPE_DICTIONARY, sizeof(AimcastEntityDesc), init_AimcastEntityDesc, fields_AimcastEntityDesc};

static Field fields_AimcastBox[] = {
    {"min", &type_AimcastVec3, offsetof(AimcastBox, min), 0, 0, 0, {0}},
    {"max", &type_AimcastVec3, offsetof(AimcastBox, max), 0, 0, 0, {0}},
    {0},
};
const Type type_AimcastBox = {"AimcastBox", GDEXTENSION_VARIANT_TYPE_DICTIONARY, sizeof(AimcastBox), NULL, fields_AimcastBox};

static Field fields_AimcastEntityInfo[] = {
    {"position", &type_AimcastVec3, offsetof(AimcastEntityInfo, position), 0, 0, 0, {0}},
    {"rotation", &type_AimcastQuat, offsetof(AimcastEntityInfo, rotation), 0, 0, 0, {0}},
    {"user_data", &type_uint64_t, offsetof(AimcastEntityInfo, user_data), 0, 0, 0, {0}},
    {"group", &type_uint64_t, offsetof(AimcastEntityInfo, group), 0, 0, 0, {0}},
    {"layers", &type_uint32_t, offsetof(AimcastEntityInfo, layers), 0, 0, 0, {0}},
    {"flags", &type_uint32_t, offsetof(AimcastEntityInfo, flags), 0, 0, 0, {0}},
    {"pick_radius", &type_double, offsetof(AimcastEntityInfo, pick_radius), 0, 0, 0, {0}},
    {"priority", &type_double, offsetof(AimcastEntityInfo, priority), 0, 0, 0, {0}},
    {"bounds", &type_AimcastBox, offsetof(AimcastEntityInfo, bounds), 0, 0, 0, {0}},
    {"eye", &type_AimcastVec3, offsetof(AimcastEntityInfo, eye), 0, 0, 0, {0}},
    {"body", &type_uint32_t, offsetof(AimcastEntityInfo, body), 0, 0, 0, {0}},
    {"part_count", &type_uint32_t, offsetof(AimcastEntityInfo, part_count), 0, 0, 0, {0}},
    {"point_count", &type_uint32_t, offsetof(AimcastEntityInfo, point_count), 0, 0, 0, {0}},
    {"velocity", &type_AimcastVec3, offsetof(AimcastEntityInfo, velocity), 0, 0, 0, {0}},
    {"anchor", &type_AimcastVec3, offsetof(AimcastEntityInfo, anchor), 0, 0, 0, {0}},
    {"camera_distance", &type_double, offsetof(AimcastEntityInfo, camera_distance), 0, 0, 0, {0}},
    {0},
};
const Type type_AimcastEntityInfo = {"AimcastEntityInfo", GDEXTENSION_VARIANT_TYPE_DICTIONARY, sizeof(AimcastEntityInfo), NULL, fields_AimcastEntityInfo};

static Field fields_AimcastEntityMove[] = {
    {"entity", &type_uint64_t, offsetof(AimcastEntityMove, entity), 0, 0, 0, {0}},
    {"position", &type_AimcastVec3, offsetof(AimcastEntityMove, position), 0, 0, 0, {0}},
    {"rotation", &type_AimcastQuat, offsetof(AimcastEntityMove, rotation), 0, 0, 0, {0}},
    {"velocity", &type_AimcastVec3, offsetof(AimcastEntityMove, velocity), 0, 0, 0, {0}},
    {0},
};
const Type type_AimcastEntityMove = {"AimcastEntityMove", GDEXTENSION_VARIANT_TYPE_DICTIONARY, sizeof(AimcastEntityMove), NULL, fields_AimcastEntityMove};

static Field fields_AimcastPartMove[] = {
    {"entity", &type_uint64_t, offsetof(AimcastPartMove, entity), 0, 0, 0, {0}},
    {"part", &type_uint32_t, offsetof(AimcastPartMove, part), 0, 0, 0, {0}},
    {"position", &type_AimcastVec3, offsetof(AimcastPartMove, position), 0, 0, 0, {0}},
    {"rotation", &type_AimcastQuat, offsetof(AimcastPartMove, rotation), 0, 0, 0, {0}},
    {"flags", &type_uint32_t, offsetof(AimcastPartMove, flags), 0, 0, 0, {0}},
    {"layers", &type_uint32_t, offsetof(AimcastPartMove, layers), 0, 0, 0, {0}},
    {0},
};
const Type type_AimcastPartMove = {"AimcastPartMove", GDEXTENSION_VARIANT_TYPE_DICTIONARY, sizeof(AimcastPartMove), NULL, fields_AimcastPartMove};

static void init_AimcastLockSettings(void *to) { *(uint32_t *)to = sizeof(AimcastLockSettings); }
static Field fields_AimcastLockSettings[] = {
    {"flags", &type_uint32_t, offsetof(AimcastLockSettings, flags), 0, 0, 0, {0}},
    {"gather", &type_uint32_t, offsetof(AimcastLockSettings, gather), 0, 0, 0, {0}},
    {"rank", &type_uint32_t, offsetof(AimcastLockSettings, rank), 0, 0, 0, {0}},
    {"sight_layers", &type_uint32_t, offsetof(AimcastLockSettings, sight_layers), 0, 0, 0, {0}},
    {"min_distance", &type_double, offsetof(AimcastLockSettings, min_distance), 0, 0, 0, {0}},
    {"capture_distance", &type_double, offsetof(AimcastLockSettings, capture_distance), 0, 0, 0, {0}},
    {"break_distance", &type_double, offsetof(AimcastLockSettings, break_distance), 0, 0, 0, {0}},
    {"cone_angle", &type_double, offsetof(AimcastLockSettings, cone_angle), 0, 0, 0, {0}},
    {"sweep_radius", &type_double, offsetof(AimcastLockSettings, sweep_radius), 0, 0, 0, {0}},
    {"distance_weight", &type_double, offsetof(AimcastLockSettings, distance_weight), 0, 0, 0, {0}},
    {"priority_weight", &type_double, offsetof(AimcastLockSettings, priority_weight), 0, 0, 0, {0}},
    {"stickiness", &type_double, offsetof(AimcastLockSettings, stickiness), 0, 0, 0, {0}},
    {"grace_time", &type_double, offsetof(AimcastLockSettings, grace_time), 0, 0, 0, {0}},
    {"switch_threshold", &type_double, offsetof(AimcastLockSettings, switch_threshold), 0, 0, 0, {0}},
    {"flick_angle", &type_double, offsetof(AimcastLockSettings, flick_angle), 0, 0, 0, {0}},
    {"switch_angle", &type_double, offsetof(AimcastLockSettings, switch_angle), 0, 0, 0, {0}},
    {"switch_delay", &type_double, offsetof(AimcastLockSettings, switch_delay), 0, 0, 0, {0}},
    {"recenter_time", &type_double, offsetof(AimcastLockSettings, recenter_time), 0, 0, 0, {0}},
    {"sight_shape", &type_uint32_t, offsetof(AimcastLockSettings, sight_shape), 0, 0, 0, {0}},
    {"locked_look", &type_uint32_t, offsetof(AimcastLockSettings, locked_look), 0, 0, 0, {0}},
    {"close_distance", &type_double, offsetof(AimcastLockSettings, close_distance), 0, 0, 0, {0}},
    {"nearness_weight", &type_double, offsetof(AimcastLockSettings, nearness_weight), 0, 0, 0, {0}},
    {"pitch_weight", &type_double, offsetof(AimcastLockSettings, pitch_weight), 0, 0, 0, {0}},
    {0},
};
const Type type_AimcastLockSettings = {"AimcastLockSettings", GDEXTENSION_VARIANT_TYPE_DICTIONARY, sizeof(AimcastLockSettings), init_AimcastLockSettings, fields_AimcastLockSettings};

static Field fields_AimcastVec2[] = {
    {"x", &type_double, offsetof(AimcastVec2, x), 0, 0, 0, {0}},
    {"y", &type_double, offsetof(AimcastVec2, y), 0, 0, 0, {0}},
    {0},
};
const Type type_AimcastVec2 = {"AimcastVec2", GDEXTENSION_VARIANT_TYPE_VECTOR2, sizeof(AimcastVec2), NULL, fields_AimcastVec2};

static void init_AimcastCamera(void *to) { *(uint32_t *)to = sizeof(AimcastCamera); }
static Field fields_AimcastCamera[] = {
    {"lens", &type_uint32_t, offsetof(AimcastCamera, lens), 0, 0, 0, {0}},
    {"flags", &type_uint32_t, offsetof(AimcastCamera, flags), 0, 0, 0, {0}},
    {"depth", &type_uint32_t, offsetof(AimcastCamera, depth), 0, 0, 0, {0}},
    {"position", &type_AimcastVec3, offsetof(AimcastCamera, position), 0, 0, 0, {0}},
    {"forward", &type_AimcastVec3, offsetof(AimcastCamera, forward), 0, 0, 0, {0}},
    {"up", &type_AimcastVec3, offsetof(AimcastCamera, up), 0, 0, 0, {0}},
    {"fov", &type_double, offsetof(AimcastCamera, fov), 0, 0, 0, {0}},
    {"ortho_height", &type_double, offsetof(AimcastCamera, ortho_height), 0, 0, 0, {0}},
    {"viewport_origin", &type_AimcastVec2, offsetof(AimcastCamera, viewport_origin), 0, 0, 0, {0}},
    {"viewport_size", &type_AimcastVec2, offsetof(AimcastCamera, viewport_size), 0, 0, 0, {0}},
    {"near_distance", &type_double, offsetof(AimcastCamera, near_distance), 0, 0, 0, {0}},
    {"far_distance", &type_double, offsetof(AimcastCamera, far_distance), 0, 0, 0, {0}},
    {"matrix", &type_double, offsetof(AimcastCamera, matrix), 16, 0, 0, {0}},
    {0},
};
const Type type_AimcastCamera = {"AimcastCamera", GDEXTENSION_VARIANT_TYPE_DICTIONARY, sizeof(AimcastCamera), init_AimcastCamera, fields_AimcastCamera};

static void init_AimcastPlayer(void *to) { aimcast_player_init(to, sizeof(AimcastPlayer)); }
static Field fields_AimcastPlayer[] = {
    {"actions", &type_uint32_t, offsetof(AimcastPlayer, actions), 0, 0, 0, {0}},
    {"position", &type_AimcastVec3, offsetof(AimcastPlayer, position), 0, 0, 0, {0}},
    {"favorite", &type_uint64_t, offsetof(AimcastPlayer, favorite), 0, 0, 0, {0}},
    {"dt", &type_double, offsetof(AimcastPlayer, dt), 0, 0, 0, {0}},
    {"stick", &type_AimcastVec2, offsetof(AimcastPlayer, stick), 0, 0, 0, {0}},
    {"mouse", &type_AimcastVec2, offsetof(AimcastPlayer, mouse), 0, 0, 0, {0}},
    {"facing", &type_AimcastVec3, offsetof(AimcastPlayer, facing), 0, 0, 0, {0}},
    {"pivot_offset", &type_AimcastVec3, offsetof(AimcastPlayer, pivot_offset), 0, 0, 0, {0}},
    {"yaw", &type_double, offsetof(AimcastPlayer, yaw), 0, 0, 0, {0}},
    {"pitch", &type_double, offsetof(AimcastPlayer, pitch), 0, 0, 0, {0}},
    {"look_yaw", &type_double, offsetof(AimcastPlayer, look_yaw), 0, 0, 0, {0}},
    {"look_pitch", &type_double, offsetof(AimcastPlayer, look_pitch), 0, 0, 0, {0}},
    {"movement", &type_double, offsetof(AimcastPlayer, movement), 0, 0, 0, {0}},
    {"aim_direction", &type_AimcastVec3, offsetof(AimcastPlayer, aim_direction), 0, 0, 0, {0}},
    {"aim_offset", &type_AimcastVec3, offsetof(AimcastPlayer, aim_offset), 0, 0, 0, {0}},
    {"plane_normal", &type_AimcastVec3, offsetof(AimcastPlayer, plane_normal), 0, 0, 0, {0}},
    {"velocity", &type_AimcastVec3, offsetof(AimcastPlayer, velocity), 0, 0, 0, {0}},
    {"real_dt", &type_double, offsetof(AimcastPlayer, real_dt), 0, 0, 0, {0}},
    {"aiming", &type_double, offsetof(AimcastPlayer, aiming), 0, 0, 0, {0}},
    {"aiming_time", &type_double, offsetof(AimcastPlayer, aiming_time), 0, 0, 0, {0}},
    {"target", &type_uint64_t, offsetof(AimcastPlayer, target), 0, 0, 0, {0}},
    {"target_lock_point", &type_uint32_t, offsetof(AimcastPlayer, target_lock_point), 0, 0, 0, {0}},
    {0},
};
const Type type_AimcastPlayer = {"AimcastPlayer", GDEXTENSION_VARIANT_TYPE_DICTIONARY, sizeof(AimcastPlayer), init_AimcastPlayer, fields_AimcastPlayer};

static void init_AimcastFilter(void *to) { aimcast_filter_init(to, sizeof(AimcastFilter)); }
static Field fields_AimcastFilter[] = {
    {"flags", &type_uint32_t, offsetof(AimcastFilter, flags), 0, 0, 0, {0}},
    {"block_shape", &type_uint32_t, offsetof(AimcastFilter, block_shape), 0, 0, 0, {0}},
    {"fluids", &type_uint32_t, offsetof(AimcastFilter, fluids), 0, 0, 0, {0}},
    {"layers", &type_uint32_t, offsetof(AimcastFilter, layers), 0, 0, 0, {0}},
    {"asker_traits", &type_uint32_t, offsetof(AimcastFilter, asker_traits), 0, 0, 0, {0}},
    {"ignore_group", &type_uint64_t, offsetof(AimcastFilter, ignore_group), 0, 0, 0, {0}},
    {"ignore", &type_uint64_t, offsetof(AimcastFilter, ignore), 0, offsetof(AimcastFilter, ignore_count), 0, {0}},
    {"asker_feet", &type_double, offsetof(AimcastFilter, asker_feet), 0, 0, 0, {0}},
    {"asker_fall_distance", &type_double, offsetof(AimcastFilter, asker_fall_distance), 0, 0, 0, {0}},
    {"time", &type_double, offsetof(AimcastFilter, time), 0, 0, 0, {0}},
    {"margin", &type_double, offsetof(AimcastFilter, margin), 0, 0, 0, {0}},
    {"ignore_block_layers", &type_uint32_t, offsetof(AimcastFilter, ignore_block_layers), 0, 0, 0, {0}},
    {0},
};
const Type type_AimcastFilter = {"AimcastFilter", GDEXTENSION_VARIANT_TYPE_DICTIONARY, sizeof(AimcastFilter), init_AimcastFilter, fields_AimcastFilter};

static Field fields_AimcastLockReport[] = {
    {"event", &type_uint32_t, offsetof(AimcastLockReport, event), 0, 0, 0, {0}},
    {"reason", &type_uint32_t, offsetof(AimcastLockReport, reason), 0, 0, 0, {0}},
    {"flags", &type_uint32_t, offsetof(AimcastLockReport, flags), 0, 0, 0, {0}},
    {"lock_point", &type_uint32_t, offsetof(AimcastLockReport, lock_point), 0, 0, 0, {0}},
    {"entity", &type_uint64_t, offsetof(AimcastLockReport, entity), 0, 0, 0, {0}},
    {"user_data", &type_uint64_t, offsetof(AimcastLockReport, user_data), 0, 0, 0, {0}},
    {"previous", &type_uint64_t, offsetof(AimcastLockReport, previous), 0, 0, 0, {0}},
    {"previous_user_data", &type_uint64_t, offsetof(AimcastLockReport, previous_user_data), 0, 0, 0, {0}},
    {"position", &type_AimcastVec3, offsetof(AimcastLockReport, position), 0, 0, 0, {0}},
    {"distance", &type_double, offsetof(AimcastLockReport, distance), 0, 0, 0, {0}},
    {"hidden_time", &type_double, offsetof(AimcastLockReport, hidden_time), 0, 0, 0, {0}},
    {"aim_point", &type_AimcastVec3, offsetof(AimcastLockReport, aim_point), 0, 0, 0, {0}},
    {"bearing", &type_double, offsetof(AimcastLockReport, bearing), 0, 0, 0, {0}},
    {"look_yaw", &type_double, offsetof(AimcastLockReport, look_yaw), 0, 0, 0, {0}},
    {"look_pitch", &type_double, offsetof(AimcastLockReport, look_pitch), 0, 0, 0, {0}},
    {"preview", &type_uint64_t, offsetof(AimcastLockReport, preview), 0, 0, 0, {0}},
    {"preview_user_data", &type_uint64_t, offsetof(AimcastLockReport, preview_user_data), 0, 0, 0, {0}},
    {"preview_position", &type_AimcastVec3, offsetof(AimcastLockReport, preview_position), 0, 0, 0, {0}},
    {"preview_lock_point", &type_uint32_t, offsetof(AimcastLockReport, preview_lock_point), 0, 0, 0, {0}},
    {"action", &type_uint32_t, offsetof(AimcastLockReport, action), 0, 0, 0, {0}},
    {0},
};
const Type type_AimcastLockReport = {"AimcastLockReport", GDEXTENSION_VARIANT_TYPE_DICTIONARY, sizeof(AimcastLockReport), NULL, fields_AimcastLockReport};

static Field fields_AimcastMarker[] = {
    {"flags", &type_uint32_t, offsetof(AimcastMarker, flags), 0, 0, 0, {0}},
    {"pixel", &type_AimcastVec2, offsetof(AimcastMarker, pixel), 0, 0, 0, {0}},
    {"direction", &type_AimcastVec2, offsetof(AimcastMarker, direction), 0, 0, 0, {0}},
    {"radius", &type_double, offsetof(AimcastMarker, radius), 0, 0, 0, {0}},
    {"position", &type_AimcastVec3, offsetof(AimcastMarker, position), 0, 0, 0, {0}},
    {0},
};
const Type type_AimcastMarker = {"AimcastMarker", GDEXTENSION_VARIANT_TYPE_DICTIONARY, sizeof(AimcastMarker), NULL, fields_AimcastMarker};

static Field fields_AimcastSightRequest[] = {
    {"ticket", &type_uint32_t, offsetof(AimcastSightRequest, ticket), 0, 0, 0, {0}},
    {"lock_point", &type_uint32_t, offsetof(AimcastSightRequest, lock_point), 0, 0, 0, {0}},
    {"entity", &type_uint64_t, offsetof(AimcastSightRequest, entity), 0, 0, 0, {0}},
    {"user_data", &type_uint64_t, offsetof(AimcastSightRequest, user_data), 0, 0, 0, {0}},
    {"from", &type_AimcastVec3, offsetof(AimcastSightRequest, from), 0, 0, 0, {0}},
    {"to", &type_AimcastVec3, offsetof(AimcastSightRequest, to), 0, 0, 0, {0}},
    {0},
};
const Type type_AimcastSightRequest = {"AimcastSightRequest", GDEXTENSION_VARIANT_TYPE_DICTIONARY, sizeof(AimcastSightRequest), NULL, fields_AimcastSightRequest};

static Field fields_AimcastCount[] = {
    {"count", &type_uint32_t, offsetof(AimcastCount, count), 0, 0, 0, {0}},
    {"more", &type_uint32_t, offsetof(AimcastCount, more), 0, 0, 0, {0}},
    {0},
};
const Type type_AimcastCount = {"AimcastCount", GDEXTENSION_VARIANT_TYPE_DICTIONARY, sizeof(AimcastCount), NULL, fields_AimcastCount};

static void init_AimcastRigSettings(void *to) { *(uint32_t *)to = sizeof(AimcastRigSettings); }
static Field fields_AimcastRigSettings[] = {
    {"flags", &type_uint32_t, offsetof(AimcastRigSettings, flags), 0, 0, 0, {0}},
    {"lens", &type_uint32_t, offsetof(AimcastRigSettings, lens), 0, 0, 0, {0}},
    {"collision_layers", &type_uint32_t, offsetof(AimcastRigSettings, collision_layers), 0, 0, 0, {0}},
    {"pawn", &type_uint64_t, offsetof(AimcastRigSettings, pawn), 0, 0, 0, {0}},
    {"clear_distance", &type_double, offsetof(AimcastRigSettings, clear_distance), 0, 0, 0, {0}},
    {"fov", &type_double, offsetof(AimcastRigSettings, fov), 0, 0, 0, {0}},
    {"aspect", &type_double, offsetof(AimcastRigSettings, aspect), 0, 0, 0, {0}},
    {"boom", &type_double, offsetof(AimcastRigSettings, boom), 0, 0, 0, {0}},
    {"shoulder", &type_AimcastVec2, offsetof(AimcastRigSettings, shoulder), 0, 0, 0, {0}},
    {"pivot_half_life", &type_double, offsetof(AimcastRigSettings, pivot_half_life), 0, 0, 0, {0}},
    {"pawn_height", &type_double, offsetof(AimcastRigSettings, pawn_height), 0, 0, 0, {0}},
    {"pawn_radius", &type_double, offsetof(AimcastRigSettings, pawn_radius), 0, 0, 0, {0}},
    {"feet_depth", &type_double, offsetof(AimcastRigSettings, feet_depth), 0, 0, 0, {0}},
    {"half_life", &type_double, offsetof(AimcastRigSettings, half_life), 0, 0, 0, {0}},
    {"max_speed", &type_double, offsetof(AimcastRigSettings, max_speed), 0, 0, 0, {0}},
    {"look_ahead", &type_double, offsetof(AimcastRigSettings, look_ahead), 0, 0, 0, {0}},
    {"sway", &type_double, offsetof(AimcastRigSettings, sway), 0, 0, 0, {0}},
    {"rest_look_down", &type_double, offsetof(AimcastRigSettings, rest_look_down), 0, 0, 0, {0}},
    {"max_look_up", &type_double, offsetof(AimcastRigSettings, max_look_up), 0, 0, 0, {0}},
    {"max_look_down", &type_double, offsetof(AimcastRigSettings, max_look_down), 0, 0, 0, {0}},
    {"max_tilt", &type_double, offsetof(AimcastRigSettings, max_tilt), 0, 0, 0, {0}},
    {"max_boom", &type_double, offsetof(AimcastRigSettings, max_boom), 0, 0, 0, {0}},
    {"dead_zone", &type_double, offsetof(AimcastRigSettings, dead_zone), 0, 0, 0, {0}},
    {"screen_margin", &type_double, offsetof(AimcastRigSettings, screen_margin), 0, 0, 0, {0}},
    {"pawn_weight", &type_double, offsetof(AimcastRigSettings, pawn_weight), 0, 0, 0, {0}},
    {"pawn_clearance", &type_double, offsetof(AimcastRigSettings, pawn_clearance), 0, 0, 0, {0}},
    {"floor_clearance", &type_double, offsetof(AimcastRigSettings, floor_clearance), 0, 0, 0, {0}},
    {"collision_radius", &type_double, offsetof(AimcastRigSettings, collision_radius), 0, 0, 0, {0}},
    {"recovery_half_life", &type_double, offsetof(AimcastRigSettings, recovery_half_life), 0, 0, 0, {0}},
    {"occlusion_time", &type_double, offsetof(AimcastRigSettings, occlusion_time), 0, 0, 0, {0}},
    {0},
};
const Type type_AimcastRigSettings = {"AimcastRigSettings", GDEXTENSION_VARIANT_TYPE_DICTIONARY, sizeof(AimcastRigSettings), init_AimcastRigSettings, fields_AimcastRigSettings};

static Field fields_AimcastRigView[] = {
    {"mode", &type_uint32_t, offsetof(AimcastRigView, mode), 0, 0, 0, {0}},
    {"flags", &type_uint32_t, offsetof(AimcastRigView, flags), 0, 0, 0, {0}},
    {"yaw", &type_double, offsetof(AimcastRigView, yaw), 0, 0, 0, {0}},
    {"pitch", &type_double, offsetof(AimcastRigView, pitch), 0, 0, 0, {0}},
    {"tilt", &type_double, offsetof(AimcastRigView, tilt), 0, 0, 0, {0}},
    {"view_pitch", &type_double, offsetof(AimcastRigView, view_pitch), 0, 0, 0, {0}},
    {"boom", &type_double, offsetof(AimcastRigView, boom), 0, 0, 0, {0}},
    {"shoulder", &type_AimcastVec2, offsetof(AimcastRigView, shoulder), 0, 0, 0, {0}},
    {"position", &type_AimcastVec3, offsetof(AimcastRigView, position), 0, 0, 0, {0}},
    {"pivot", &type_AimcastVec3, offsetof(AimcastRigView, pivot), 0, 0, 0, {0}},
    {"wanted_boom", &type_double, offsetof(AimcastRigView, wanted_boom), 0, 0, 0, {0}},
    {"wanted_position", &type_AimcastVec3, offsetof(AimcastRigView, wanted_position), 0, 0, 0, {0}},
    {0},
};
const Type type_AimcastRigView = {"AimcastRigView", GDEXTENSION_VARIANT_TYPE_DICTIONARY, sizeof(AimcastRigView), NULL, fields_AimcastRigView};

static void init_AimcastAssistSettings(void *to) { *(uint32_t *)to = sizeof(AimcastAssistSettings); }
static Field fields_AimcastAssistSettings[] = {
    {"sight_layers", &type_uint32_t, offsetof(AimcastAssistSettings, sight_layers), 0, 0, 0, {0}},
    {"max_distance", &type_double, offsetof(AimcastAssistSettings, max_distance), 0, 0, 0, {0}},
    {"inner_zone", &type_double, offsetof(AimcastAssistSettings, inner_zone), 0, 0, 0, {0}},
    {"outer_zone", &type_double, offsetof(AimcastAssistSettings, outer_zone), 0, 0, 0, {0}},
    {"slowdown", &type_double, offsetof(AimcastAssistSettings, slowdown), 0, 0, 0, {0}},
    {"pull", &type_double, offsetof(AimcastAssistSettings, pull), 0, 0, 0, {0}},
    {"max_pull_speed", &type_double, offsetof(AimcastAssistSettings, max_pull_speed), 0, 0, 0, {0}},
    {"flags", &type_uint32_t, offsetof(AimcastAssistSettings, flags), 0, 0, 0, {0}},
    {"tracking", &type_double, offsetof(AimcastAssistSettings, tracking), 0, 0, 0, {0}},
    {"attraction", &type_double, offsetof(AimcastAssistSettings, attraction), 0, 0, 0, {0}},
    {"stickiness", &type_double, offsetof(AimcastAssistSettings, stickiness), 0, 0, 0, {0}},
    {"priority_weight", &type_double, offsetof(AimcastAssistSettings, priority_weight), 0, 0, 0, {0}},
    {"range_fade", &type_double, offsetof(AimcastAssistSettings, range_fade), 0, 0, 0, {0}},
    {"range_fov", &type_double, offsetof(AimcastAssistSettings, range_fov), 0, 0, 0, {0}},
    {"hip_strength", &type_double, offsetof(AimcastAssistSettings, hip_strength), 0, 0, 0, {0}},
    {"aimed_strength", &type_double, offsetof(AimcastAssistSettings, aimed_strength), 0, 0, 0, {0}},
    {"snap_angle", &type_double, offsetof(AimcastAssistSettings, snap_angle), 0, 0, 0, {0}},
    {"snap_time", &type_double, offsetof(AimcastAssistSettings, snap_time), 0, 0, 0, {0}},
    {"bend_angle", &type_double, offsetof(AimcastAssistSettings, bend_angle), 0, 0, 0, {0}},
    {0},
};
const Type type_AimcastAssistSettings = {"AimcastAssistSettings", GDEXTENSION_VARIANT_TYPE_DICTIONARY, sizeof(AimcastAssistSettings), init_AimcastAssistSettings, fields_AimcastAssistSettings};

static Field fields_AimcastAssist[] = {
    {"entity", &type_uint64_t, offsetof(AimcastAssist, entity), 0, 0, 0, {0}},
    {"user_data", &type_uint64_t, offsetof(AimcastAssist, user_data), 0, 0, 0, {0}},
    {"look_yaw", &type_double, offsetof(AimcastAssist, look_yaw), 0, 0, 0, {0}},
    {"look_pitch", &type_double, offsetof(AimcastAssist, look_pitch), 0, 0, 0, {0}},
    {"strength", &type_double, offsetof(AimcastAssist, strength), 0, 0, 0, {0}},
    {"slowdown", &type_double, offsetof(AimcastAssist, slowdown), 0, 0, 0, {0}},
    {"pull_yaw", &type_double, offsetof(AimcastAssist, pull_yaw), 0, 0, 0, {0}},
    {"pull_pitch", &type_double, offsetof(AimcastAssist, pull_pitch), 0, 0, 0, {0}},
    {"tracking_yaw", &type_double, offsetof(AimcastAssist, tracking_yaw), 0, 0, 0, {0}},
    {"tracking_pitch", &type_double, offsetof(AimcastAssist, tracking_pitch), 0, 0, 0, {0}},
    {"snap_yaw", &type_double, offsetof(AimcastAssist, snap_yaw), 0, 0, 0, {0}},
    {"snap_pitch", &type_double, offsetof(AimcastAssist, snap_pitch), 0, 0, 0, {0}},
    {"aim_point", &type_AimcastVec3, offsetof(AimcastAssist, aim_point), 0, 0, 0, {0}},
    {"aim_direction", &type_AimcastVec3, offsetof(AimcastAssist, aim_direction), 0, 0, 0, {0}},
    {0},
};
const Type type_AimcastAssist = {"AimcastAssist", GDEXTENSION_VARIANT_TYPE_DICTIONARY, sizeof(AimcastAssist), NULL, fields_AimcastAssist};

static Field fields_AimcastTouch[] = {
    {"entity", &type_uint64_t, offsetof(AimcastTouch, entity), 0, 0, 0, {0}},
    {"user_data", &type_uint64_t, offsetof(AimcastTouch, user_data), 0, 0, 0, {0}},
    {"part", &type_uint32_t, offsetof(AimcastTouch, part), 0, 0, 0, {0}},
    {"is_exact", &type_uint32_t, offsetof(AimcastTouch, is_exact), 0, 0, 0, {0}},
    {"point", &type_AimcastVec3, offsetof(AimcastTouch, point), 0, 0, 0, {0}},
    {"pixel", &type_AimcastVec2, offsetof(AimcastTouch, pixel), 0, 0, 0, {0}},
    {"pixel_distance", &type_double, offsetof(AimcastTouch, pixel_distance), 0, 0, 0, {0}},
    {0},
};
const Type type_AimcastTouch = {"AimcastTouch", GDEXTENSION_VARIANT_TYPE_DICTIONARY, sizeof(AimcastTouch), NULL, fields_AimcastTouch};

static Field fields_AimcastSelectionRect[] = {
    {"start", &type_AimcastVec2, offsetof(AimcastSelectionRect, start), 0, 0, 0, {0}},
    {"end", &type_AimcastVec2, offsetof(AimcastSelectionRect, end), 0, 0, 0, {0}},
    {0},
};
const Type type_AimcastSelectionRect = {"AimcastSelectionRect", GDEXTENSION_VARIANT_TYPE_DICTIONARY, sizeof(AimcastSelectionRect), NULL, fields_AimcastSelectionRect};

static Field fields_AimcastCell[] = {
    {"x", &type_int32_t, offsetof(AimcastCell, x), 0, 0, 0, {0}},
    {"y", &type_int32_t, offsetof(AimcastCell, y), 0, 0, 0, {0}},
    {"z", &type_int32_t, offsetof(AimcastCell, z), 0, 0, 0, {0}},
    {0},
};
const Type type_AimcastCell = {"AimcastCell", GDEXTENSION_VARIANT_TYPE_DICTIONARY, sizeof(AimcastCell), NULL, fields_AimcastCell};

static Field fields_AimcastHit[] = {
    {"kind", &type_uint32_t, offsetof(AimcastHit, kind), 0, 0, 0, {0}},
    {"status", &type_int32_t, offsetof(AimcastHit, status), 0, 0, 0, {0}},
    {"distance", &type_double, offsetof(AimcastHit, distance), 0, 0, 0, {0}},
    {"point", &type_AimcastVec3, offsetof(AimcastHit, point), 0, 0, 0, {0}},
    {"normal", &type_AimcastVec3, offsetof(AimcastHit, normal), 0, 0, 0, {0}},
    {"entity", &type_uint64_t, offsetof(AimcastHit, entity), 0, 0, 0, {0}},
    {"user_data", &type_uint64_t, offsetof(AimcastHit, user_data), 0, 0, 0, {0}},
    {"cell", &type_AimcastCell, offsetof(AimcastHit, cell), 0, 0, 0, {0}},
    {"block", &type_uint32_t, offsetof(AimcastHit, block), 0, 0, 0, {0}},
    {"face", &type_uint32_t, offsetof(AimcastHit, face), 0, 0, 0, {0}},
    {"flags", &type_uint32_t, offsetof(AimcastHit, flags), 0, 0, 0, {0}},
    {"part", &type_uint32_t, offsetof(AimcastHit, part), 0, 0, 0, {0}},
    {"triangle", &type_uint32_t, offsetof(AimcastHit, triangle), 0, 0, 0, {0}},
    {"barycentric", &type_AimcastVec2, offsetof(AimcastHit, barycentric), 0, 0, 0, {0}},
    {0},
};
const Type type_AimcastHit = {"AimcastHit", GDEXTENSION_VARIANT_TYPE_DICTIONARY, sizeof(AimcastHit), NULL, fields_AimcastHit};

static void call_world_desc_init(Call *call) {
    uint32_t *host = take(call, &type_uint32_t, "host", false);
    AimcastWorldDesc *desc = reserve(call, 1, sizeof *desc);
    if (call->error[0] || !succeeded(call, aimcast_world_desc_init(desc, sizeof(AimcastWorldDesc), *host))) return;
    give(call, &type_AimcastWorldDesc, desc);
}

static void call_world_create(Call *call) {
    AimcastWorldDesc *desc = take(call, &type_AimcastWorldDesc, "desc", true);
    uint64_t *world = reserve(call, 1, sizeof *world);
    if (call->error[0] || !succeeded(call, aimcast_world_create(desc, world))) return;
    give(call, &type_uint64_t, world);
}

static void call_world_destroy(Call *call) {
    uint64_t *world = take(call, &type_uint64_t, "world", false);
    if (call->error[0] || !succeeded(call, aimcast_world_destroy(*world))) return;
}

static void call_shape_create_sphere(Call *call) {
    uint64_t *world = take(call, &type_uint64_t, "world", false);
    AimcastVec3 *center = take(call, &type_AimcastVec3, "center", true);
    double *radius = take(call, &type_double, "radius", false);
    uint64_t *shape = reserve(call, 1, sizeof *shape);
    if (call->error[0] || !succeeded(call, aimcast_shape_create_sphere(*world, center, *radius, shape))) return;
    give(call, &type_uint64_t, shape);
}

static void call_shape_create_capsule(Call *call) {
    uint64_t *world = take(call, &type_uint64_t, "world", false);
    AimcastVec3 *a = take(call, &type_AimcastVec3, "a", true);
    AimcastVec3 *b = take(call, &type_AimcastVec3, "b", true);
    double *radius = take(call, &type_double, "radius", false);
    uint64_t *shape = reserve(call, 1, sizeof *shape);
    if (call->error[0] || !succeeded(call, aimcast_shape_create_capsule(*world, a, b, *radius, shape))) return;
    give(call, &type_uint64_t, shape);
}

static void call_shape_create_box(Call *call) {
    uint64_t *world = take(call, &type_uint64_t, "world", false);
    AimcastVec3 *center = take(call, &type_AimcastVec3, "center", true);
    AimcastVec3 *half_extents = take(call, &type_AimcastVec3, "half_extents", true);
    uint64_t *shape = reserve(call, 1, sizeof *shape);
    if (call->error[0] || !succeeded(call, aimcast_shape_create_box(*world, center, half_extents, shape))) return;
    give(call, &type_uint64_t, shape);
}

static void call_shape_create_hull(Call *call) {
    size_t count = UNCOUNTED;
    uint64_t *world = take(call, &type_uint64_t, "world", false);
    AimcastVec3 *points = take_array(call, &type_AimcastVec3, "points", &count);
    uint64_t *shape = reserve(call, 1, sizeof *shape);
    if (call->error[0] || !succeeded(call, aimcast_shape_create_hull(*world, points, count, shape))) return;
    give(call, &type_uint64_t, shape);
}

static void call_shape_release(Call *call) {
    uint64_t *world = take(call, &type_uint64_t, "world", false);
    uint64_t *shape = take(call, &type_uint64_t, "shape", false);
    if (call->error[0] || !succeeded(call, aimcast_shape_release(*world, *shape))) return;
}

static void call_entity_add(Call *call) {
    size_t count = UNCOUNTED;
    uint64_t *world = take(call, &type_uint64_t, "world", false);
    AimcastEntityDesc *descs = take_array(call, &type_AimcastEntityDesc, "descs", &count);
    uint64_t *entities = reserve(call, count, sizeof *entities);
    if (call->error[0] || !succeeded(call, aimcast_entity_add(*world, descs, count, sizeof(AimcastEntityDesc), entities))) return;
    give_array(call, &type_uint64_t, entities, count);
}

static void call_entity_update(Call *call) {
    size_t count = UNCOUNTED;
    uint64_t *world = take(call, &type_uint64_t, "world", false);
    uint64_t *entities = take_array(call, &type_uint64_t, "entities", &count);
    AimcastEntityDesc *descs = take_array(call, &type_AimcastEntityDesc, "descs", &count);
    uint32_t *fields = take(call, &type_uint32_t, "fields", false);
    if (call->error[0] || !succeeded(call, aimcast_entity_update(*world, entities, descs, count, sizeof(AimcastEntityDesc), *fields))) return;
}

static void call_entity_remove(Call *call) {
    size_t count = UNCOUNTED;
    uint64_t *world = take(call, &type_uint64_t, "world", false);
    uint64_t *entities = take_array(call, &type_uint64_t, "entities", &count);
    if (call->error[0] || !succeeded(call, aimcast_entity_remove(*world, entities, count))) return;
}

static void call_entity_get(Call *call) {
    uint64_t *world = take(call, &type_uint64_t, "world", false);
    uint64_t *entity = take(call, &type_uint64_t, "entity", false);
    AimcastEntityInfo *info = reserve(call, 1, sizeof *info);
    if (call->error[0] || !succeeded(call, aimcast_entity_get(*world, *entity, info, sizeof(AimcastEntityInfo)))) return;
    give(call, &type_AimcastEntityInfo, info);
}

static void call_entity_move(Call *call) {
    size_t count = UNCOUNTED;
    uint64_t *world = take(call, &type_uint64_t, "world", false);
    AimcastEntityMove *moves = take_array(call, &type_AimcastEntityMove, "moves", &count);
    if (call->error[0] || !succeeded(call, aimcast_entity_move(*world, moves, count, sizeof(AimcastEntityMove)))) return;
}

static void call_part_move(Call *call) {
    size_t count = UNCOUNTED;
    uint64_t *world = take(call, &type_uint64_t, "world", false);
    AimcastPartMove *moves = take_array(call, &type_AimcastPartMove, "moves", &count);
    if (call->error[0] || !succeeded(call, aimcast_part_move(*world, moves, count, sizeof(AimcastPartMove)))) return;
}

static void call_lock_settings_preset(Call *call) {
    uint64_t *world = take(call, &type_uint64_t, "world", false);
    uint32_t *preset = take(call, &type_uint32_t, "preset", false);
    AimcastLockSettings *settings = reserve(call, 1, sizeof *settings);
    if (call->error[0] || !succeeded(call, aimcast_lock_settings_preset(*world, *preset, settings, sizeof(AimcastLockSettings)))) return;
    give(call, &type_AimcastLockSettings, settings);
}

static void call_lock_update(Call *call) {
    uint64_t *world = take(call, &type_uint64_t, "world", false);
    AimcastCamera *camera = take(call, &type_AimcastCamera, "camera", true);
    AimcastPlayer *player = take(call, &type_AimcastPlayer, "player", true);
    AimcastFilter *filter = take(call, &type_AimcastFilter, "filter", true);
    AimcastLockSettings *settings = take(call, &type_AimcastLockSettings, "settings", true);
    AimcastSight *sight = take_state(call, sizeof *sight, "sight");
    AimcastLock *lock = take_state(call, sizeof *lock, "lock");
    AimcastLockReport *report = reserve(call, 1, sizeof *report);
    if (call->error[0] || !succeeded(call, aimcast_lock_update(*world, camera, player, filter, settings, sight, lock, report, sizeof(AimcastLockReport)))) return;
    give(call, &type_AimcastLockReport, report);
}

static void call_lock_marker(Call *call) {
    uint64_t *world = take(call, &type_uint64_t, "world", false);
    AimcastCamera *camera = take(call, &type_AimcastCamera, "camera", true);
    uint64_t *entity = take(call, &type_uint64_t, "entity", false);
    uint32_t *lock_point = take(call, &type_uint32_t, "lock_point", false);
    double *margin = take(call, &type_double, "margin", false);
    AimcastMarker *marker = reserve(call, 1, sizeof *marker);
    if (call->error[0] || !succeeded(call, aimcast_lock_marker(*world, camera, *entity, *lock_point, *margin, marker, sizeof(AimcastMarker)))) return;
    give(call, &type_AimcastMarker, marker);
}

static void call_sight_requests(Call *call) {
    AimcastSight *sight = take_state(call, sizeof *sight, "sight");
    size_t capacity = take_count(call, "capacity");
    AimcastSightRequest *requests = reserve(call, capacity, sizeof *requests);
    AimcastCount *count = reserve(call, 1, sizeof *count);
    if (call->error[0] || !succeeded(call, aimcast_sight_requests(sight, requests, capacity, sizeof(AimcastSightRequest), count))) return;
    give_array(call, &type_AimcastSightRequest, requests, count->count);
}

static void call_sight_answer(Call *call) {
    AimcastSight *sight = take_state(call, sizeof *sight, "sight");
    uint32_t *ticket = take(call, &type_uint32_t, "ticket", false);
    uint32_t *is_clear = take(call, &type_uint32_t, "is_clear", false);
    if (call->error[0] || !succeeded(call, aimcast_sight_answer(sight, *ticket, *is_clear))) return;
}

static void call_rig_settings_preset(Call *call) {
    uint64_t *world = take(call, &type_uint64_t, "world", false);
    uint32_t *preset = take(call, &type_uint32_t, "preset", false);
    AimcastRigSettings *settings = reserve(call, 1, sizeof *settings);
    if (call->error[0] || !succeeded(call, aimcast_rig_settings_preset(*world, *preset, settings, sizeof(AimcastRigSettings)))) return;
    give(call, &type_AimcastRigSettings, settings);
}

static void call_rig_update(Call *call) {
    uint64_t *world = take(call, &type_uint64_t, "world", false);
    AimcastPlayer *player = take(call, &type_AimcastPlayer, "player", true);
    AimcastLock *lock = take_state(call, sizeof *lock, "lock");
    AimcastRigSettings *settings = take(call, &type_AimcastRigSettings, "settings", true);
    AimcastRig *rig = take_state(call, sizeof *rig, "rig");
    AimcastRigView *view = reserve(call, 1, sizeof *view);
    if (call->error[0] || !succeeded(call, aimcast_rig_update(*world, player, lock, settings, rig, view, sizeof(AimcastRigView)))) return;
    give(call, &type_AimcastRigView, view);
}

static void call_assist_settings_preset(Call *call) {
    uint64_t *world = take(call, &type_uint64_t, "world", false);
    uint32_t *preset = take(call, &type_uint32_t, "preset", false);
    AimcastAssistSettings *settings = reserve(call, 1, sizeof *settings);
    if (call->error[0] || !succeeded(call, aimcast_assist_settings_preset(*world, *preset, settings, sizeof(AimcastAssistSettings)))) return;
    give(call, &type_AimcastAssistSettings, settings);
}

static void call_assist_aim(Call *call) {
    uint64_t *world = take(call, &type_uint64_t, "world", false);
    AimcastCamera *camera = take(call, &type_AimcastCamera, "camera", true);
    AimcastPlayer *player = take(call, &type_AimcastPlayer, "player", true);
    AimcastFilter *filter = take(call, &type_AimcastFilter, "filter", true);
    AimcastAssistSettings *settings = take(call, &type_AimcastAssistSettings, "settings", true);
    AimcastSight *sight = take_state(call, sizeof *sight, "sight");
    AimcastAssist *assist = reserve(call, 1, sizeof *assist);
    if (call->error[0] || !succeeded(call, aimcast_assist_aim(*world, camera, player, filter, settings, sight, assist, sizeof(AimcastAssist)))) return;
    give(call, &type_AimcastAssist, assist);
}

static void call_touch_pick(Call *call) {
    uint64_t *world = take(call, &type_uint64_t, "world", false);
    AimcastCamera *camera = take(call, &type_AimcastCamera, "camera", true);
    double *x = take(call, &type_double, "x", false);
    double *y = take(call, &type_double, "y", false);
    double *radius = take(call, &type_double, "radius", false);
    AimcastFilter *filter = take(call, &type_AimcastFilter, "filter", true);
    AimcastSight *sight = take_state(call, sizeof *sight, "sight");
    AimcastTouch *touch = reserve(call, 1, sizeof *touch);
    if (call->error[0] || !succeeded(call, aimcast_touch_pick(*world, camera, *x, *y, *radius, filter, sight, touch, sizeof(AimcastTouch)))) return;
    give(call, &type_AimcastTouch, touch);
}

static void call_pixel_select_rect(Call *call) {
    uint64_t *world = take(call, &type_uint64_t, "world", false);
    AimcastCamera *camera = take(call, &type_AimcastCamera, "camera", true);
    AimcastSelectionRect *rect = take(call, &type_AimcastSelectionRect, "rect", true);
    AimcastFilter *filter = take(call, &type_AimcastFilter, "filter", true);
    size_t capacity = take_count(call, "capacity");
    AimcastHit *hits = reserve(call, capacity, sizeof *hits);
    AimcastCount *count = reserve(call, 1, sizeof *count);
    if (call->error[0] || !succeeded(call, aimcast_pixel_select_rect(*world, camera, rect, filter, hits, capacity, sizeof(AimcastHit), count))) return;
    give_array(call, &type_AimcastHit, hits, count->count);
}

const Type *const types[] = {
    &type_AimcastVec3,
    &type_AimcastWorldDesc,
    &type_AimcastQuat,
    &type_AimcastPart,
    &type_AimcastLockPoint,
    &type_AimcastEntityDesc,
    &type_AimcastBox,
    &type_AimcastEntityInfo,
    &type_AimcastEntityMove,
    &type_AimcastPartMove,
    &type_AimcastLockSettings,
    &type_AimcastVec2,
    &type_AimcastCamera,
    &type_AimcastPlayer,
    &type_AimcastFilter,
    &type_AimcastLockReport,
    &type_AimcastMarker,
    &type_AimcastSightRequest,
    &type_AimcastCount,
    &type_AimcastRigSettings,
    &type_AimcastRigView,
    &type_AimcastAssistSettings,
    &type_AimcastAssist,
    &type_AimcastTouch,
    &type_AimcastSelectionRect,
    &type_AimcastCell,
    &type_AimcastHit,
    NULL,
};

const Function functions[] = {
    {"world_desc_init", call_world_desc_init},
    {"world_create", call_world_create},
    {"world_destroy", call_world_destroy},
    {"shape_create_sphere", call_shape_create_sphere},
    {"shape_create_capsule", call_shape_create_capsule},
    {"shape_create_box", call_shape_create_box},
    {"shape_create_hull", call_shape_create_hull},
    {"shape_release", call_shape_release},
    {"entity_add", call_entity_add},
    {"entity_update", call_entity_update},
    {"entity_remove", call_entity_remove},
    {"entity_get", call_entity_get},
    {"entity_move", call_entity_move},
    {"part_move", call_part_move},
    {"lock_settings_preset", call_lock_settings_preset},
    {"lock_update", call_lock_update},
    {"lock_marker", call_lock_marker},
    {"sight_requests", call_sight_requests},
    {"sight_answer", call_sight_answer},
    {"rig_settings_preset", call_rig_settings_preset},
    {"rig_update", call_rig_update},
    {"assist_settings_preset", call_assist_settings_preset},
    {"assist_aim", call_assist_aim},
    {"touch_pick", call_touch_pick},
    {"pixel_select_rect", call_pixel_select_rect},
    {"shape_create_mesh", call_shape_create_mesh},
    {0},
};
