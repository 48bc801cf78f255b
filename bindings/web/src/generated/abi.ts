// Generated from include/aimcast.json by scripts/header.

/** A buffer of this many bytes holds any error message. */
export const MESSAGE_SIZE = 256;

/** The module's C functions. A pointer is an offset into its memory. */
export interface Functions {
    aimcast_version(): number;
    aimcast_error_message(buffer: number, capacity: number): number;
    aimcast_world_desc_init(desc: number, size: number, host: number): number;
    aimcast_world_create(desc: number, world: number): number;
    aimcast_world_destroy(world: bigint): number;
    aimcast_world_clear(world: bigint, what: number): number;
    aimcast_world_stats(world: bigint, stats: number, stats_size: number): number;
    aimcast_block_desc_init(desc: number, size: number): number;
    aimcast_block_register(world: bigint, id: number, desc: number, shapes: number, shape_count: number, shape_size: number): number;
    aimcast_block_boxes(world: bigint, id: number, kind: number, boxes: number, capacity: number, count: number): number;
    aimcast_block_set_layers(world: bigint, id: number, layers: number): number;
    aimcast_block_register_vanilla(world: bigint, id: number, state: number): number;
    aimcast_block_get(world: bigint, id: number, info: number, info_size: number): number;
    aimcast_block_occlusion(world: bigint, id: number, face: number, neighbor: number, occlusion: number): number;
    aimcast_section_load(world: bigint, section: number, palette: number, palette_count: number, indices: number): number;
    aimcast_section_load_packed(world: bigint, section: number, palette: number, palette_count: number, bits: number, words: number, word_count: number): number;
    aimcast_section_unload(world: bigint, section: number): number;
    aimcast_column_unload(world: bigint, x: number, z: number): number;
    aimcast_cell_set(world: bigint, cell: number, id: number): number;
    aimcast_cell_get(world: bigint, cell: number, id: number): number;
    aimcast_cell_override(world: bigint, cell: number, shapes: number, shape_count: number, shape_size: number): number;
    aimcast_cell_at(world: bigint, point: number, cell: number): number;
    aimcast_shape_create_sphere(world: bigint, center: number, radius: number, shape: number): number;
    aimcast_shape_create_capsule(world: bigint, a: number, b: number, radius: number, shape: number): number;
    aimcast_shape_create_box(world: bigint, center: number, half_extents: number, shape: number): number;
    aimcast_shape_create_hull(world: bigint, points: number, count: number, shape: number): number;
    aimcast_mesh_desc_init(desc: number, size: number): number;
    aimcast_shape_create_mesh(world: bigint, desc: number, shape: number): number;
    aimcast_shape_release(world: bigint, shape: bigint): number;
    aimcast_part_init(part: number, size: number): number;
    aimcast_entity_desc_init(desc: number, size: number): number;
    aimcast_entity_add(world: bigint, descs: number, count: number, size: number, entities: number): number;
    aimcast_entity_update(world: bigint, entities: number, descs: number, count: number, size: number, fields: number): number;
    aimcast_entity_remove(world: bigint, entities: number, count: number): number;
    aimcast_entity_get(world: bigint, entity: bigint, info: number, size: number): number;
    aimcast_entity_move(world: bigint, moves: number, count: number, size: number): number;
    aimcast_part_move(world: bigint, moves: number, count: number, size: number): number;
    aimcast_camera_init(camera: number, size: number, host: number): number;
    aimcast_camera_set_angles(world: bigint, camera: number, yaw: number, pitch: number, roll: number): number;
    aimcast_camera_ray(camera: number, x: number, y: number, ray: number): number;
    aimcast_camera_project(camera: number, point: number, projection: number, projection_size: number): number;
    aimcast_filter_init(filter: number, size: number): number;
    aimcast_ray_cast(world: bigint, ray: number, filter: number, hit: number, hit_size: number): number;
    aimcast_ray_cast_any(world: bigint, ray: number, filter: number, is_blocked: number): number;
    aimcast_ray_cast_all(world: bigint, ray: number, filter: number, hits: number, capacity: number, hit_size: number, count: number): number;
    aimcast_ray_cast_batch(world: bigint, rays: number, count: number, filter: number, hits: number, hit_size: number): number;
    aimcast_sphere_cast(world: bigint, ray: number, radius: number, filter: number, hit: number, hit_size: number): number;
    aimcast_sphere_cast_all(world: bigint, ray: number, radius: number, filter: number, hits: number, capacity: number, hit_size: number, count: number): number;
    aimcast_line_of_sight_batch(world: bigint, lines: number, count: number, line_size: number, filter: number, is_blocked: number): number;
    aimcast_camera_boom(world: bigint, ray: number, method: number, radius: number, filter: number, distance: number): number;
    aimcast_pixel_pick(world: bigint, camera: number, x: number, y: number, filter: number, hit: number, hit_size: number): number;
    aimcast_pixel_pick_rect(world: bigint, camera: number, rect: number, filter: number, hits: number, capacity: number, hit_size: number): number;
    aimcast_pixel_pick_planes(world: bigint, camera: number, rect: number, filter: number, distances: number, blocks: number, entities: number, capacity: number): number;
    aimcast_crosshair_init(world: bigint, crosshair: number, size: number, reach: number): number;
    aimcast_crosshair_pick(world: bigint, ray: number, crosshair: number, filter: number, hit: number, hit_size: number): number;
    aimcast_hit_outline(world: bigint, hit: number, hit_size: number, filter: number, edges: number, capacity: number, count: number): number;
    aimcast_pixel_select_rect(world: bigint, camera: number, rect: number, filter: number, hits: number, capacity: number, hit_size: number, count: number): number;
    aimcast_box_overlap_any(world: bigint, bounds: number, filter: number, is_overlapping: number): number;
    aimcast_box_overlap_all(world: bigint, bounds: number, filter: number, hits: number, capacity: number, hit_size: number, count: number): number;
    aimcast_eye_probe(world: bigint, eye: number, width: number, info: number, info_size: number): number;
    aimcast_cell_boxes(world: bigint, cell: number, filter: number, boxes: number, capacity: number, count: number): number;
    aimcast_history_settings_init(world: bigint, settings: number, size: number): number;
    aimcast_history_configure(world: bigint, settings: number): number;
    aimcast_history_record(world: bigint, time: number): number;
    aimcast_history_get(world: bigint, info: number, size: number): number;
    aimcast_entity_closest_point(world: bigint, entity: bigint, origin: number, span: number, filter: number, closest: number, size: number): number;
    aimcast_player_init(player: number, size: number): number;
    aimcast_sight_requests(sight: number, requests: number, capacity: number, request_size: number, count: number): number;
    aimcast_sight_answer(sight: number, ticket: number, is_clear: number): number;
    aimcast_lock_settings_preset(world: bigint, preset: number, settings: number, size: number): number;
    aimcast_lock_settings_init(world: bigint, settings: number, size: number): number;
    aimcast_lock_rank(world: bigint, camera: number, player: number, filter: number, settings: number, sight: number, list: number, candidates: number, capacity: number, candidate_size: number, count: number): number;
    aimcast_lock_check(world: bigint, camera: number, player: number, filter: number, settings: number, sight: number, entity: bigint, rules: number, candidate: number, candidate_size: number): number;
    aimcast_lock_update(world: bigint, camera: number, player: number, filter: number, settings: number, sight: number, lock: number, report: number, report_size: number): number;
    aimcast_lock_set(world: bigint, lock: number, entity: bigint, lock_point: number): number;
    aimcast_lock_marker(world: bigint, camera: number, entity: bigint, lock_point: number, margin: number, marker: number, marker_size: number): number;
    aimcast_steer_settings_init(world: bigint, settings: number, size: number): number;
    aimcast_lock_steer(world: bigint, camera: number, player: number, settings: number, lock: number, steering: number, steering_size: number): number;
    aimcast_rig_settings_init(world: bigint, settings: number, size: number): number;
    aimcast_rig_settings_preset(world: bigint, preset: number, settings: number, size: number): number;
    aimcast_rig_update(world: bigint, player: number, lock: number, settings: number, rig: number, view: number, view_size: number): number;
    aimcast_assist_settings_init(world: bigint, settings: number, size: number): number;
    aimcast_assist_settings_preset(world: bigint, preset: number, settings: number, size: number): number;
    aimcast_assist_aim(world: bigint, camera: number, player: number, filter: number, settings: number, sight: number, assist: number, assist_size: number): number;
    aimcast_assist_bend(world: bigint, ray: number, filter: number, settings: number, sight: number, bend: number, bend_size: number): number;
    aimcast_lead_desc_init(world: bigint, desc: number, size: number): number;
    aimcast_lead_solve(world: bigint, desc: number, lead: number, lead_size: number): number;
    aimcast_touch_pick(world: bigint, camera: number, x: number, y: number, radius: number, filter: number, sight: number, touch: number, touch_size: number): number;
}

/** Each struct's size and the offsets of its fields, in bytes. */
export const layouts = {
    Vec2: { size: 16, offsets: { x: 0, y: 8 } },
    Vec3: { size: 24, offsets: { x: 0, y: 8, z: 16 } },
    Quat: { size: 32, offsets: { x: 0, y: 8, z: 16, w: 24 } },
    Cell: { size: 12, offsets: { x: 0, y: 4, z: 8 } },
    Box: { size: 48, offsets: { min: 0, max: 24 } },
    Ray: { size: 56, offsets: { origin: 0, direction: 24, maxDistance: 48 } },
    Count: { size: 8, offsets: { count: 0, more: 4 } },
    WorldDesc: { size: 72, offsets: { structSize: 0, flags: 4, unitsPerMeter: 8, rightAxis: 16, upAxis: 20, forwardAxis: 24, gridEastAxis: 28, gridUpAxis: 32, gridSouthAxis: 36, gridOrigin: 40, cellSize: 64 } },
    WorldStats: { size: 56, offsets: { bytes: 0, blockBytes: 8, entities: 16, shapes: 24, sections: 32, blocks: 40, blockShapes: 48 } },
    BlockShape: { size: 40, offsets: { boxes: 0, boxCount: 4, kind: 8, when: 12, withTraits: 16, withoutTraits: 20, feetHeight: 24, fallDistance: 32 } },
    BlockDesc: { size: 48, offsets: { structSize: 0, flags: 4, fluid: 8, fluidAmount: 12, cullGroup: 16, offsetShapes: 20, offsetHorizontal: 24, offsetVertical: 32, layers: 40, reserved: 44 } },
    BlockInfo: { size: 64, offsets: { fullFaces: 0, centerFaces: 4, rigidFaces: 8, isFullCube: 12, shapes: 16, flags: 20, fluid: 24, fluidAmount: 28, cullGroup: 32, offsetShapes: 36, offsetHorizontal: 40, offsetVertical: 48, layers: 56, reserved: 60 } },
    MeshDesc: { size: 32, offsets: { structSize: 0, flags: 4, vertices: 8, vertexCount: 12, indices: 16, triangleCount: 20, vertexStride: 24, indexSize: 28 } },
    Part: { size: 96, offsets: { shape: 0, position: 8, rotation: 32, scale: 64, layers: 88, flags: 92 } },
    LockPoint: { size: 40, offsets: { offset: 0, priority: 24, flags: 32, part: 36 } },
    EntityDesc: { size: 184, offsets: { position: 0, rotation: 24, userData: 56, group: 64, layers: 72, flags: 76, pickRadius: 80, priority: 88, body: 96, reserved: 100, width: 104, height: 112, eyeHeight: 120, parts: 128, partCount: 132, partSize: 136, points: 140, pointCount: 144, pointSize: 148, velocity: 152, cameraDistance: 176 } },
    EntityInfo: { size: 240, offsets: { position: 0, rotation: 24, userData: 56, group: 64, layers: 72, flags: 76, pickRadius: 80, priority: 88, bounds: 96, eye: 144, body: 168, partCount: 172, pointCount: 176, reserved: 180, velocity: 184, anchor: 208, cameraDistance: 232 } },
    EntityMove: { size: 88, offsets: { entity: 0, position: 8, rotation: 32, velocity: 64 } },
    PartMove: { size: 80, offsets: { entity: 0, part: 8, reserved: 12, position: 16, rotation: 40, flags: 72, layers: 76 } },
    Camera: { size: 280, offsets: { structSize: 0, lens: 4, flags: 8, depth: 12, position: 16, forward: 40, up: 64, fov: 88, orthoHeight: 96, viewportOrigin: 104, viewportSize: 120, nearDistance: 136, farDistance: 144, matrix: 152 } },
    Projection: { size: 32, offsets: { pixel: 0, depth: 16, flags: 24, reserved: 28 } },
    Filter: { size: 80, offsets: { structSize: 0, flags: 4, blockShape: 8, fluids: 12, layers: 16, askerTraits: 20, ignoreGroup: 24, ignore: 32, ignoreCount: 36, askerFeet: 40, askerFallDistance: 48, time: 56, margin: 64, ignoreBlockLayers: 72, reserved: 76 } },
    Hit: { size: 128, offsets: { kind: 0, status: 4, distance: 8, point: 16, normal: 40, entity: 64, userData: 72, cell: 80, block: 92, face: 96, flags: 100, part: 104, triangle: 108, barycentric: 112 } },
    LineOfSight: { size: 64, offsets: { from: 0, to: 24, viewer: 48, target: 56 } },
    PixelRect: { size: 40, offsets: { first: 0, step: 16, columns: 32, rows: 36 } },
    Crosshair: { size: 32, offsets: { structSize: 0, flags: 4, blockReach: 8, entityReach: 16, viewer: 24 } },
    Edge: { size: 48, offsets: { a: 0, b: 24 } },
    SelectionRect: { size: 32, offsets: { start: 0, end: 16 } },
    EyeInfo: { size: 8, offsets: { isSuffocating: 0, fluid: 4 } },
    HistorySettings: { size: 24, offsets: { structSize: 0, maxRecords: 4, duration: 8, teleportSpeed: 16 } },
    HistoryInfo: { size: 32, offsets: { oldestTime: 0, newestTime: 8, bytes: 16, recordCount: 24, isEnabled: 28 } },
    ClosestPoint: { size: 48, offsets: { distance: 0, point: 8, time: 32, part: 40, reserved: 44 } },
    Player: { size: 304, offsets: { structSize: 0, actions: 4, position: 8, favorite: 32, dt: 40, stick: 48, mouse: 64, facing: 80, pivotOffset: 104, yaw: 128, pitch: 136, lookYaw: 144, lookPitch: 152, movement: 160, aimDirection: 168, aimOffset: 192, planeNormal: 216, velocity: 240, realDt: 264, aiming: 272, aimingTime: 280, target: 288, targetLockPoint: 296, reserved: 300 } },
    Sight: { size: 12288, offsets: { time: 0, maxAge: 8, isWaiting: 16, reserved: 20, opaque: 24 } },
    SightRequest: { size: 72, offsets: { ticket: 0, lockPoint: 4, entity: 8, userData: 16, from: 24, to: 48 } },
    LockSettings: { size: 168, offsets: { structSize: 0, flags: 4, gather: 8, rank: 12, sightLayers: 16, reserved: 20, minDistance: 24, captureDistance: 32, breakDistance: 40, coneAngle: 48, sweepRadius: 56, distanceWeight: 64, priorityWeight: 72, stickiness: 80, graceTime: 88, switchThreshold: 96, flickAngle: 104, switchAngle: 112, switchDelay: 120, recenterTime: 128, sightShape: 136, lockedLook: 140, closeDistance: 144, nearnessWeight: 152, pitchWeight: 160 } },
    Candidate: { size: 96, offsets: { entity: 0, userData: 8, lockPoint: 16, reason: 20, position: 24, angle: 48, distance: 56, score: 64, aimPoint: 72 } },
    Lock: { size: 256, offsets: { entity: 0, lockPoint: 8, checksum: 12, opaque: 16 } },
    LockReport: { size: 184, offsets: { event: 0, reason: 4, flags: 8, lockPoint: 12, entity: 16, userData: 24, previous: 32, previousUserData: 40, position: 48, distance: 72, hiddenTime: 80, aimPoint: 88, bearing: 112, lookYaw: 120, lookPitch: 128, preview: 136, previewUserData: 144, previewPosition: 152, previewLockPoint: 176, action: 180 } },
    Marker: { size: 72, offsets: { flags: 0, reserved: 4, pixel: 8, direction: 24, radius: 40, position: 48 } },
    SteerSettings: { size: 80, offsets: { structSize: 0, reserved: 4, anchor: 8, bodyRadius: 24, halfLife: 32, maxSpeed: 40, maxLookUp: 48, maxLookDown: 56, restLookDown: 64, deadZone: 72 } },
    Steering: { size: 40, offsets: { mode: 0, reserved: 4, yaw: 8, pitch: 16, remaining: 24, bearing: 32 } },
    RigSettings: { size: 240, offsets: { structSize: 0, flags: 4, lens: 8, collisionLayers: 12, pawn: 16, clearDistance: 24, fov: 32, aspect: 40, boom: 48, shoulder: 56, pivotHalfLife: 72, pawnHeight: 80, pawnRadius: 88, feetDepth: 96, halfLife: 104, maxSpeed: 112, lookAhead: 120, sway: 128, restLookDown: 136, maxLookUp: 144, maxLookDown: 152, maxTilt: 160, maxBoom: 168, deadZone: 176, screenMargin: 184, pawnWeight: 192, pawnClearance: 200, floorClearance: 208, collisionRadius: 216, recoveryHalfLife: 224, occlusionTime: 232 } },
    Rig: { size: 512, offsets: { opaque: 0 } },
    RigView: { size: 144, offsets: { mode: 0, flags: 4, yaw: 8, pitch: 16, tilt: 24, viewPitch: 32, boom: 40, shoulder: 48, position: 64, pivot: 88, wantedBoom: 112, wantedPosition: 120 } },
    AssistSettings: { size: 152, offsets: { structSize: 0, sightLayers: 4, maxDistance: 8, innerZone: 16, outerZone: 24, slowdown: 32, pull: 40, maxPullSpeed: 48, flags: 56, reserved: 60, tracking: 64, attraction: 72, stickiness: 80, priorityWeight: 88, rangeFade: 96, rangeFov: 104, hipStrength: 112, aimedStrength: 120, snapAngle: 128, snapTime: 136, bendAngle: 144 } },
    Assist: { size: 144, offsets: { entity: 0, userData: 8, lookYaw: 16, lookPitch: 24, strength: 32, slowdown: 40, pullYaw: 48, pullPitch: 56, trackingYaw: 64, trackingPitch: 72, snapYaw: 80, snapPitch: 88, aimPoint: 96, aimDirection: 120 } },
    Bend: { size: 80, offsets: { entity: 0, userData: 8, part: 16, reserved: 20, direction: 24, point: 48, angle: 72 } },
    LeadDesc: { size: 160, offsets: { structSize: 0, arc: 4, speed: 8, origin: 16, gravity: 40, inheritedVelocity: 64, maxTime: 88, entity: 96, lockPoint: 104, reserved: 108, targetPosition: 112, targetVelocity: 136 } },
    Lead: { size: 88, offsets: { isInRange: 0, reserved: 4, direction: 8, time: 32, point: 40, velocity: 64 } },
    Touch: { size: 72, offsets: { entity: 0, userData: 8, part: 16, isExact: 20, point: 24, pixel: 48, pixelDistance: 64 } },
} as const;
