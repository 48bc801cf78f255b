//! One entry point for each export. Generated from include/aimcast.json by scripts/header.

use super::call::{counted, entry};
use super::env::Array;
use super::link::{Copied, Link, flat, pin_size};
use super::register::{bind, methods};
use crate::base::error::Result;
use crate::ffi::*;

flat! { u8, u16, i32, u32, i64, u64, usize, f64, AimcastVec2, AimcastVec3, AimcastQuat, AimcastCell, AimcastBox,
        AimcastRay, AimcastCount, AimcastWorldDesc, AimcastWorldStats, AimcastBlockDesc, AimcastBlockInfo, AimcastPart,
        AimcastLockPoint, AimcastEntityInfo, AimcastEntityMove, AimcastPartMove, AimcastCamera, AimcastProjection,
        AimcastHit, AimcastLineOfSight, AimcastPixelRect, AimcastCrosshair, AimcastEdge, AimcastSelectionRect,
        AimcastEyeInfo, AimcastHistorySettings, AimcastHistoryInfo, AimcastClosestPoint, AimcastPlayer, AimcastSight,
        AimcastSightRequest, AimcastLockSettings, AimcastCandidate, AimcastLock, AimcastLockReport, AimcastMarker,
        AimcastSteerSettings, AimcastSteering, AimcastRigSettings, AimcastRig, AimcastRigView, AimcastAssistSettings,
        AimcastAssist, AimcastBend, AimcastLeadDesc, AimcastLead, AimcastTouch }

impl Link for AimcastBlockShape {
    #[inline]
    fn link(&mut self, array: Copied) -> Result<()> {
        array.items(&mut self.boxes, self.box_count, "boxes")?;
        Ok(())
    }
}

impl Link for AimcastMeshDesc {
    #[inline]
    fn link(&mut self, array: Copied) -> Result<()> {
        pin_size::<Self>(&mut self.struct_size);
        let stride = (self.vertex_stride as usize).saturating_mul(1);
        array.strided(&mut self.vertices, self.vertex_count, stride, "vertices")?;
        let stride = (self.index_size as usize).saturating_mul(3);
        array.strided(&mut self.indices, self.triangle_count, stride, "indices")?;
        Ok(())
    }
}

impl Link for AimcastEntityDesc {
    #[inline]
    fn link(&mut self, array: Copied) -> Result<()> {
        self.part_size = size_of::<AimcastPart>();
        array.items(&mut self.parts, self.part_count, "parts")?;
        self.point_size = size_of::<AimcastLockPoint>();
        array.items(&mut self.points, self.point_count, "points")?;
        Ok(())
    }
}

impl Link for AimcastFilter {
    #[inline]
    fn link(&mut self, array: Copied) -> Result<()> {
        pin_size::<Self>(&mut self.struct_size);
        array.items(&mut self.ignore, self.ignore_count, "ignore")?;
        Ok(())
    }
}

entry! { fingerprint(call) -> u32 { (AIMCAST_OK, if size_of::<usize>() == 8 { 0x1161F243 } else { 0 }) } }

entry! { version(call) -> i32 {
    (AIMCAST_OK, aimcast_version() as i32)
} }
entry! { errorMessage(call, buffer: Array<i8>, capacity: i32) -> i32 {
    let capacity = counted(capacity, "capacity")?;
    let buffer = call.output(buffer, capacity, "buffer")?;
    (AIMCAST_OK, aimcast_error_message(buffer, capacity) as i32)
} }
entry! { worldDescInit(call, desc: Array<i8>, host: u32) -> () {
    let desc = call.output(desc, 1, "desc")?;
    (aimcast_world_desc_init(desc, size_of::<AimcastWorldDesc>(), host), ())
} }
entry! { worldCreate(call, desc: Array<i8>) -> u64 {
    let desc = call.input(desc, 1, "desc")?;
    let mut world = Default::default();
    (aimcast_world_create(desc, &mut world), world)
} }
entry! { worldDestroy(call, world: u64) -> () {
    (aimcast_world_destroy(world), ())
} }
entry! { worldClear(call, world: u64, what: u32) -> () {
    (aimcast_world_clear(world, what), ())
} }
entry! { worldStats(call, world: u64, stats: Array<i8>) -> () {
    let stats = call.output(stats, 1, "stats")?;
    (aimcast_world_stats(world, stats, size_of::<AimcastWorldStats>()), ())
} }
entry! { blockDescInit(call, desc: Array<i8>) -> () {
    let desc = call.output(desc, 1, "desc")?;
    (aimcast_block_desc_init(desc, size_of::<AimcastBlockDesc>()), ())
} }
entry! { blockRegister(call, world: u64, id: u32, desc: Array<i8>, shapes: Array<i8>, shape_count: i32) -> () {
    let shape_count = counted(shape_count, "shape_count")?;
    let desc = call.input(desc, 1, "desc")?;
    let shapes = call.input(shapes, shape_count, "shapes")?;
    (aimcast_block_register(world, id, desc, shapes, shape_count, size_of::<AimcastBlockShape>()), ())
} }
entry! { blockBoxes(call, world: u64, id: u32, kind: u32, boxes: Array<f64>, capacity: i32) -> u64 {
    let capacity = counted(capacity, "capacity")?;
    let boxes = call.output(boxes, capacity, "boxes")?;
    let mut count = Default::default();
    (aimcast_block_boxes(world, id, kind, boxes, capacity, &mut count), call.listed(count, boxes.cast()))
} }
entry! { blockSetLayers(call, world: u64, id: u32, layers: u32) -> () {
    (aimcast_block_set_layers(world, id, layers), ())
} }
entry! { blockRegisterVanilla(call, world: u64, id: u32, state: Array<i8>) -> () {
    let state = call.text(state, "state")?;
    (aimcast_block_register_vanilla(world, id, state), ())
} }
entry! { blockGet(call, world: u64, id: u32, info: Array<i8>) -> () {
    let info = call.output(info, 1, "info")?;
    (aimcast_block_get(world, id, info, size_of::<AimcastBlockInfo>()), ())
} }
entry! { blockOcclusion(call, world: u64, id: u32, face: u32, neighbor: u32) -> u32 {
    let mut occlusion = Default::default();
    (aimcast_block_occlusion(world, id, face, neighbor, &mut occlusion), occlusion)
} }
entry! { sectionLoad(call, world: u64, section_x: i32, section_y: i32, section_z: i32, palette: Array<i32>,
        palette_count: i32, indices: Array<i16>) -> () {
    let palette_count = counted(palette_count, "palette_count")?;
    let palette = call.input(palette, palette_count, "palette")?;
    let indices = call.input(indices, 4096, "indices")?;
    (aimcast_section_load(world, &AimcastCell { x: section_x, y: section_y, z: section_z }, palette, palette_count,
            indices), ())
} }
entry! { sectionLoadPacked(call, world: u64, section_x: i32, section_y: i32, section_z: i32, palette: Array<i32>,
        palette_count: i32, bits: u32, words: Array<i64>, word_count: i32) -> () {
    let palette_count = counted(palette_count, "palette_count")?;
    let word_count = counted(word_count, "word_count")?;
    let palette = call.input(palette, palette_count, "palette")?;
    let words = call.input(words, word_count, "words")?;
    (aimcast_section_load_packed(world, &AimcastCell { x: section_x, y: section_y, z: section_z }, palette,
            palette_count, bits, words, word_count), ())
} }
entry! { sectionUnload(call, world: u64, section_x: i32, section_y: i32, section_z: i32) -> () {
    (aimcast_section_unload(world, &AimcastCell { x: section_x, y: section_y, z: section_z }), ())
} }
entry! { columnUnload(call, world: u64, x: i32, z: i32) -> () {
    (aimcast_column_unload(world, x, z), ())
} }
entry! { cellSet(call, world: u64, cell_x: i32, cell_y: i32, cell_z: i32, id: u32) -> () {
    (aimcast_cell_set(world, &AimcastCell { x: cell_x, y: cell_y, z: cell_z }, id), ())
} }
entry! { cellGet(call, world: u64, cell_x: i32, cell_y: i32, cell_z: i32) -> u32 {
    let mut id = Default::default();
    (aimcast_cell_get(world, &AimcastCell { x: cell_x, y: cell_y, z: cell_z }, &mut id), id)
} }
entry! { cellOverride(call, world: u64, cell_x: i32, cell_y: i32, cell_z: i32, shapes: Array<i8>,
        shape_count: i32) -> () {
    let shape_count = counted(shape_count, "shape_count")?;
    let shapes = call.input(shapes, shape_count, "shapes")?;
    (aimcast_cell_override(world, &AimcastCell { x: cell_x, y: cell_y, z: cell_z }, shapes, shape_count,
            size_of::<AimcastBlockShape>()), ())
} }
entry! { cellAt(call, world: u64, point_x: f64, point_y: f64, point_z: f64, cell: Array<i32>) -> () {
    let cell = call.output(cell, 1, "cell")?;
    (aimcast_cell_at(world, &AimcastVec3 { x: point_x, y: point_y, z: point_z }, cell), ())
} }
entry! { shapeCreateSphere(call, world: u64, center_x: f64, center_y: f64, center_z: f64, radius: f64) -> u64 {
    let mut shape = Default::default();
    (aimcast_shape_create_sphere(world, &AimcastVec3 { x: center_x, y: center_y, z: center_z }, radius, &mut shape),
            shape)
} }
entry! { shapeCreateCapsule(call, world: u64, a_x: f64, a_y: f64, a_z: f64, b_x: f64, b_y: f64, b_z: f64,
        radius: f64) -> u64 {
    let mut shape = Default::default();
    (aimcast_shape_create_capsule(world, &AimcastVec3 { x: a_x, y: a_y, z: a_z }, &AimcastVec3 { x: b_x, y: b_y,
            z: b_z }, radius, &mut shape), shape)
} }
entry! { shapeCreateBox(call, world: u64, center_x: f64, center_y: f64, center_z: f64, half_extents_x: f64,
        half_extents_y: f64, half_extents_z: f64) -> u64 {
    let mut shape = Default::default();
    (aimcast_shape_create_box(world, &AimcastVec3 { x: center_x, y: center_y, z: center_z },
            &AimcastVec3 { x: half_extents_x, y: half_extents_y, z: half_extents_z }, &mut shape), shape)
} }
entry! { shapeCreateHull(call, world: u64, points: Array<f64>, count: i32) -> u64 {
    let count = counted(count, "count")?;
    let points = call.input(points, count, "points")?;
    let mut shape = Default::default();
    (aimcast_shape_create_hull(world, points, count, &mut shape), shape)
} }
entry! { meshDescInit(call, desc: Array<i8>) -> () {
    let desc = call.output(desc, 1, "desc")?;
    (aimcast_mesh_desc_init(desc, size_of::<AimcastMeshDesc>()), ())
} }
entry! { shapeCreateMesh(call, world: u64, desc: Array<i8>) -> u64 {
    let desc = call.input(desc, 1, "desc")?;
    let mut shape = Default::default();
    (aimcast_shape_create_mesh(world, desc, &mut shape), shape)
} }
entry! { shapeRelease(call, world: u64, shape: u64) -> () {
    (aimcast_shape_release(world, shape), ())
} }
entry! { partInit(call, part: Array<i8>) -> () {
    let part = call.output(part, 1, "part")?;
    (aimcast_part_init(part, size_of::<AimcastPart>()), ())
} }
entry! { entityDescInit(call, desc: Array<i8>) -> () {
    let desc = call.output(desc, 1, "desc")?;
    (aimcast_entity_desc_init(desc, size_of::<AimcastEntityDesc>()), ())
} }
entry! { entityAdd(call, world: u64, descs: Array<i8>, count: i32, entities: Array<i64>) -> () {
    let count = counted(count, "count")?;
    let descs = call.input(descs, count, "descs")?;
    let entities = call.output(entities, count, "entities")?;
    (aimcast_entity_add(world, descs, count, size_of::<AimcastEntityDesc>(), entities), ())
} }
entry! { entityUpdate(call, world: u64, entities: Array<i64>, descs: Array<i8>, count: i32, fields: u32) -> () {
    let count = counted(count, "count")?;
    let entities = call.input(entities, count, "entities")?;
    let descs = call.input(descs, count, "descs")?;
    (aimcast_entity_update(world, entities, descs, count, size_of::<AimcastEntityDesc>(), fields), ())
} }
entry! { entityRemove(call, world: u64, entities: Array<i64>, count: i32) -> () {
    let count = counted(count, "count")?;
    let entities = call.input(entities, count, "entities")?;
    (aimcast_entity_remove(world, entities, count), ())
} }
entry! { entityGet(call, world: u64, entity: u64, info: Array<i8>) -> () {
    let info = call.output(info, 1, "info")?;
    (aimcast_entity_get(world, entity, info, size_of::<AimcastEntityInfo>()), ())
} }
entry! { entityMove(call, world: u64, moves: Array<i8>, count: i32) -> () {
    let count = counted(count, "count")?;
    let moves = call.input(moves, count, "moves")?;
    (aimcast_entity_move(world, moves, count, size_of::<AimcastEntityMove>()), ())
} }
entry! { partMove(call, world: u64, moves: Array<i8>, count: i32) -> () {
    let count = counted(count, "count")?;
    let moves = call.input(moves, count, "moves")?;
    (aimcast_part_move(world, moves, count, size_of::<AimcastPartMove>()), ())
} }
entry! { cameraInit(call, camera: Array<i8>, host: u32) -> () {
    let camera = call.output(camera, 1, "camera")?;
    (aimcast_camera_init(camera, size_of::<AimcastCamera>(), host), ())
} }
entry! { cameraSetAngles(call, world: u64, camera: Array<i8>, yaw: f64, pitch: f64, roll: f64) -> () {
    let camera = call.update(camera, "camera")?;
    (aimcast_camera_set_angles(world, camera, yaw, pitch, roll), ())
} }
entry! { cameraRay(call, camera: Array<i8>, x: f64, y: f64, ray: Array<f64>) -> () {
    let camera = call.input(camera, 1, "camera")?;
    let ray = call.output(ray, 1, "ray")?;
    (aimcast_camera_ray(camera, x, y, ray), ())
} }
entry! { cameraProject(call, camera: Array<i8>, point_x: f64, point_y: f64, point_z: f64, projection: Array<i8>) -> () {
    let camera = call.input(camera, 1, "camera")?;
    let projection = call.output(projection, 1, "projection")?;
    (aimcast_camera_project(camera, &AimcastVec3 { x: point_x, y: point_y, z: point_z }, projection,
            size_of::<AimcastProjection>()), ())
} }
entry! { filterInit(call, filter: Array<i8>) -> () {
    let filter = call.output(filter, 1, "filter")?;
    (aimcast_filter_init(filter, size_of::<AimcastFilter>()), ())
} }
entry! { rayCast(call, world: u64, ray_origin_x: f64, ray_origin_y: f64, ray_origin_z: f64, ray_direction_x: f64,
        ray_direction_y: f64, ray_direction_z: f64, ray_max_distance: f64, filter: Array<i8>, hit: Array<i8>) -> () {
    let filter = call.input(filter, 1, "filter")?;
    let hit = call.output(hit, 1, "hit")?;
    (aimcast_ray_cast(world, &AimcastRay { origin: AimcastVec3 { x: ray_origin_x, y: ray_origin_y, z: ray_origin_z },
            direction: AimcastVec3 { x: ray_direction_x, y: ray_direction_y, z: ray_direction_z },
            max_distance: ray_max_distance }, filter, hit, size_of::<AimcastHit>()), ())
} }
entry! { rayCastAny(call, world: u64, ray_origin_x: f64, ray_origin_y: f64, ray_origin_z: f64, ray_direction_x: f64,
        ray_direction_y: f64, ray_direction_z: f64, ray_max_distance: f64, filter: Array<i8>) -> u32 {
    let filter = call.input(filter, 1, "filter")?;
    let mut is_blocked = Default::default();
    (aimcast_ray_cast_any(world, &AimcastRay { origin: AimcastVec3 { x: ray_origin_x, y: ray_origin_y,
            z: ray_origin_z }, direction: AimcastVec3 { x: ray_direction_x, y: ray_direction_y, z: ray_direction_z },
            max_distance: ray_max_distance }, filter, &mut is_blocked), is_blocked)
} }
entry! { rayCastAll(call, world: u64, ray_origin_x: f64, ray_origin_y: f64, ray_origin_z: f64, ray_direction_x: f64,
        ray_direction_y: f64, ray_direction_z: f64, ray_max_distance: f64, filter: Array<i8>, hits: Array<i8>,
        capacity: i32) -> u64 {
    let capacity = counted(capacity, "capacity")?;
    let filter = call.input(filter, 1, "filter")?;
    let hits = call.output(hits, capacity, "hits")?;
    let mut count = Default::default();
    (aimcast_ray_cast_all(world, &AimcastRay { origin: AimcastVec3 { x: ray_origin_x, y: ray_origin_y,
            z: ray_origin_z }, direction: AimcastVec3 { x: ray_direction_x, y: ray_direction_y, z: ray_direction_z },
            max_distance: ray_max_distance }, filter, hits, capacity, size_of::<AimcastHit>(), &mut count),
            call.listed(count, hits.cast()))
} }
entry! { rayCastBatch(call, world: u64, rays: Array<f64>, count: i32, filter: Array<i8>, hits: Array<i8>) -> () {
    let count = counted(count, "count")?;
    let rays = call.input(rays, count, "rays")?;
    let filter = call.input(filter, 1, "filter")?;
    let hits = call.output(hits, count, "hits")?;
    (aimcast_ray_cast_batch(world, rays, count, filter, hits, size_of::<AimcastHit>()), ())
} }
entry! { sphereCast(call, world: u64, ray_origin_x: f64, ray_origin_y: f64, ray_origin_z: f64, ray_direction_x: f64,
        ray_direction_y: f64, ray_direction_z: f64, ray_max_distance: f64, radius: f64, filter: Array<i8>,
        hit: Array<i8>) -> () {
    let filter = call.input(filter, 1, "filter")?;
    let hit = call.output(hit, 1, "hit")?;
    (aimcast_sphere_cast(world, &AimcastRay { origin: AimcastVec3 { x: ray_origin_x, y: ray_origin_y, z: ray_origin_z },
            direction: AimcastVec3 { x: ray_direction_x, y: ray_direction_y, z: ray_direction_z },
            max_distance: ray_max_distance }, radius, filter, hit, size_of::<AimcastHit>()), ())
} }
entry! { sphereCastAll(call, world: u64, ray_origin_x: f64, ray_origin_y: f64, ray_origin_z: f64, ray_direction_x: f64,
        ray_direction_y: f64, ray_direction_z: f64, ray_max_distance: f64, radius: f64, filter: Array<i8>,
        hits: Array<i8>, capacity: i32) -> u64 {
    let capacity = counted(capacity, "capacity")?;
    let filter = call.input(filter, 1, "filter")?;
    let hits = call.output(hits, capacity, "hits")?;
    let mut count = Default::default();
    (aimcast_sphere_cast_all(world, &AimcastRay { origin: AimcastVec3 { x: ray_origin_x, y: ray_origin_y,
            z: ray_origin_z }, direction: AimcastVec3 { x: ray_direction_x, y: ray_direction_y, z: ray_direction_z },
            max_distance: ray_max_distance }, radius, filter, hits, capacity, size_of::<AimcastHit>(), &mut count),
            call.listed(count, hits.cast()))
} }
entry! { lineOfSightBatch(call, world: u64, lines: Array<i8>, count: i32, filter: Array<i8>,
        is_blocked: Array<i32>) -> () {
    let count = counted(count, "count")?;
    let lines = call.input(lines, count, "lines")?;
    let filter = call.input(filter, 1, "filter")?;
    let is_blocked = call.output(is_blocked, count, "is_blocked")?;
    (aimcast_line_of_sight_batch(world, lines, count, size_of::<AimcastLineOfSight>(), filter, is_blocked), ())
} }
entry! { cameraBoom(call, world: u64, ray_origin_x: f64, ray_origin_y: f64, ray_origin_z: f64, ray_direction_x: f64,
        ray_direction_y: f64, ray_direction_z: f64, ray_max_distance: f64, method: u32, radius: f64,
        filter: Array<i8>) -> f64 {
    let filter = call.input(filter, 1, "filter")?;
    let mut distance = Default::default();
    (aimcast_camera_boom(world, &AimcastRay { origin: AimcastVec3 { x: ray_origin_x, y: ray_origin_y, z: ray_origin_z },
            direction: AimcastVec3 { x: ray_direction_x, y: ray_direction_y, z: ray_direction_z },
            max_distance: ray_max_distance }, method, radius, filter, &mut distance), distance)
} }
entry! { pixelPick(call, world: u64, camera: Array<i8>, x: f64, y: f64, filter: Array<i8>, hit: Array<i8>) -> () {
    let camera = call.input(camera, 1, "camera")?;
    let filter = call.input(filter, 1, "filter")?;
    let hit = call.output(hit, 1, "hit")?;
    (aimcast_pixel_pick(world, camera, x, y, filter, hit, size_of::<AimcastHit>()), ())
} }
entry! { pixelPickRect(call, world: u64, camera: Array<i8>, rect_first_x: f64, rect_first_y: f64, rect_step_x: f64,
        rect_step_y: f64, rect_columns: u32, rect_rows: u32, filter: Array<i8>, hits: Array<i8>, capacity: i32) -> () {
    let capacity = counted(capacity, "capacity")?;
    let camera = call.input(camera, 1, "camera")?;
    let filter = call.input(filter, 1, "filter")?;
    let hits = call.output(hits, capacity, "hits")?;
    (aimcast_pixel_pick_rect(world, camera, &AimcastPixelRect { first: AimcastVec2 { x: rect_first_x, y: rect_first_y },
            step: AimcastVec2 { x: rect_step_x, y: rect_step_y }, columns: rect_columns, rows: rect_rows }, filter,
            hits, capacity, size_of::<AimcastHit>()), ())
} }
entry! { pixelPickPlanes(call, world: u64, camera: Array<i8>, rect_first_x: f64, rect_first_y: f64, rect_step_x: f64,
        rect_step_y: f64, rect_columns: u32, rect_rows: u32, filter: Array<i8>, distances: Array<f64>,
        blocks: Array<i32>, entities: Array<i64>, capacity: i32) -> () {
    let capacity = counted(capacity, "capacity")?;
    let camera = call.input(camera, 1, "camera")?;
    let filter = call.input(filter, 1, "filter")?;
    let distances = call.output(distances, capacity, "distances")?;
    let blocks = call.output(blocks, capacity, "blocks")?;
    let entities = call.output(entities, capacity, "entities")?;
    (aimcast_pixel_pick_planes(world, camera, &AimcastPixelRect { first: AimcastVec2 { x: rect_first_x,
            y: rect_first_y }, step: AimcastVec2 { x: rect_step_x, y: rect_step_y }, columns: rect_columns,
            rows: rect_rows }, filter, distances, blocks, entities, capacity), ())
} }
entry! { crosshairInit(call, world: u64, crosshair: Array<i8>, reach: u32) -> () {
    let crosshair = call.output(crosshair, 1, "crosshair")?;
    (aimcast_crosshair_init(world, crosshair, size_of::<AimcastCrosshair>(), reach), ())
} }
entry! { crosshairPick(call, world: u64, ray_origin_x: f64, ray_origin_y: f64, ray_origin_z: f64, ray_direction_x: f64,
        ray_direction_y: f64, ray_direction_z: f64, ray_max_distance: f64, crosshair: Array<i8>, filter: Array<i8>,
        hit: Array<i8>) -> () {
    let crosshair = call.input(crosshair, 1, "crosshair")?;
    let filter = call.input(filter, 1, "filter")?;
    let hit = call.output(hit, 1, "hit")?;
    (aimcast_crosshair_pick(world, &AimcastRay { origin: AimcastVec3 { x: ray_origin_x, y: ray_origin_y,
            z: ray_origin_z }, direction: AimcastVec3 { x: ray_direction_x, y: ray_direction_y, z: ray_direction_z },
            max_distance: ray_max_distance }, crosshair, filter, hit, size_of::<AimcastHit>()), ())
} }
entry! { hitOutline(call, world: u64, hit: Array<i8>, filter: Array<i8>, edges: Array<f64>, capacity: i32) -> u64 {
    let capacity = counted(capacity, "capacity")?;
    let hit = call.input(hit, 1, "hit")?;
    let filter = call.input(filter, 1, "filter")?;
    let edges = call.output(edges, capacity, "edges")?;
    let mut count = Default::default();
    (aimcast_hit_outline(world, hit, size_of::<AimcastHit>(), filter, edges, capacity, &mut count), call.listed(count,
            edges.cast()))
} }
entry! { pixelSelectRect(call, world: u64, camera: Array<i8>, rect: Array<f64>, filter: Array<i8>, hits: Array<i8>,
        capacity: i32) -> u64 {
    let capacity = counted(capacity, "capacity")?;
    let camera = call.input(camera, 1, "camera")?;
    let rect = call.input(rect, 1, "rect")?;
    let filter = call.input(filter, 1, "filter")?;
    let hits = call.output(hits, capacity, "hits")?;
    let mut count = Default::default();
    (aimcast_pixel_select_rect(world, camera, rect, filter, hits, capacity, size_of::<AimcastHit>(), &mut count),
            call.listed(count, hits.cast()))
} }
entry! { boxOverlapAny(call, world: u64, bounds_min_x: f64, bounds_min_y: f64, bounds_min_z: f64, bounds_max_x: f64,
        bounds_max_y: f64, bounds_max_z: f64, filter: Array<i8>) -> u32 {
    let filter = call.input(filter, 1, "filter")?;
    let mut is_overlapping = Default::default();
    (aimcast_box_overlap_any(world, &AimcastBox { min: AimcastVec3 { x: bounds_min_x, y: bounds_min_y,
            z: bounds_min_z }, max: AimcastVec3 { x: bounds_max_x, y: bounds_max_y, z: bounds_max_z } }, filter,
            &mut is_overlapping), is_overlapping)
} }
entry! { boxOverlapAll(call, world: u64, bounds_min_x: f64, bounds_min_y: f64, bounds_min_z: f64, bounds_max_x: f64,
        bounds_max_y: f64, bounds_max_z: f64, filter: Array<i8>, hits: Array<i8>, capacity: i32) -> u64 {
    let capacity = counted(capacity, "capacity")?;
    let filter = call.input(filter, 1, "filter")?;
    let hits = call.output(hits, capacity, "hits")?;
    let mut count = Default::default();
    (aimcast_box_overlap_all(world, &AimcastBox { min: AimcastVec3 { x: bounds_min_x, y: bounds_min_y,
            z: bounds_min_z }, max: AimcastVec3 { x: bounds_max_x, y: bounds_max_y, z: bounds_max_z } }, filter, hits,
            capacity, size_of::<AimcastHit>(), &mut count), call.listed(count, hits.cast()))
} }
entry! { eyeProbe(call, world: u64, eye_x: f64, eye_y: f64, eye_z: f64, width: f64, info: Array<i8>) -> () {
    let info = call.output(info, 1, "info")?;
    (aimcast_eye_probe(world, &AimcastVec3 { x: eye_x, y: eye_y, z: eye_z }, width, info, size_of::<AimcastEyeInfo>()),
            ())
} }
entry! { cellBoxes(call, world: u64, cell_x: i32, cell_y: i32, cell_z: i32, filter: Array<i8>, boxes: Array<f64>,
        capacity: i32) -> u64 {
    let capacity = counted(capacity, "capacity")?;
    let filter = call.input(filter, 1, "filter")?;
    let boxes = call.output(boxes, capacity, "boxes")?;
    let mut count = Default::default();
    (aimcast_cell_boxes(world, &AimcastCell { x: cell_x, y: cell_y, z: cell_z }, filter, boxes, capacity, &mut count),
            call.listed(count, boxes.cast()))
} }
entry! { historySettingsInit(call, world: u64, settings: Array<i8>) -> () {
    let settings = call.output(settings, 1, "settings")?;
    (aimcast_history_settings_init(world, settings, size_of::<AimcastHistorySettings>()), ())
} }
entry! { historyConfigure(call, world: u64, settings: Array<i8>) -> () {
    let settings = call.input(settings, 1, "settings")?;
    (aimcast_history_configure(world, settings), ())
} }
entry! { historyRecord(call, world: u64, time: f64) -> () {
    (aimcast_history_record(world, time), ())
} }
entry! { historyGet(call, world: u64, info: Array<i8>) -> () {
    let info = call.output(info, 1, "info")?;
    (aimcast_history_get(world, info, size_of::<AimcastHistoryInfo>()), ())
} }
entry! { entityClosestPoint(call, world: u64, entity: u64, origin_x: f64, origin_y: f64, origin_z: f64, span: f64,
        filter: Array<i8>, closest: Array<i8>) -> () {
    let filter = call.input(filter, 1, "filter")?;
    let closest = call.output(closest, 1, "closest")?;
    (aimcast_entity_closest_point(world, entity, &AimcastVec3 { x: origin_x, y: origin_y, z: origin_z }, span, filter,
            closest, size_of::<AimcastClosestPoint>()), ())
} }
entry! { playerInit(call, player: Array<i8>) -> () {
    let player = call.output(player, 1, "player")?;
    (aimcast_player_init(player, size_of::<AimcastPlayer>()), ())
} }
entry! { sightRequests(call, sight: Array<i8>, requests: Array<i8>, capacity: i32) -> u64 {
    let capacity = counted(capacity, "capacity")?;
    let sight = call.update(sight, "sight")?;
    let requests = call.output(requests, capacity, "requests")?;
    let mut count = Default::default();
    (aimcast_sight_requests(sight, requests, capacity, size_of::<AimcastSightRequest>(), &mut count), call.listed(count,
            requests.cast()))
} }
entry! { sightAnswer(call, sight: Array<i8>, ticket: u32, is_clear: u32) -> () {
    let sight = call.update(sight, "sight")?;
    (aimcast_sight_answer(sight, ticket, is_clear), ())
} }
entry! { lockSettingsPreset(call, world: u64, preset: u32, settings: Array<i8>) -> () {
    let settings = call.output(settings, 1, "settings")?;
    (aimcast_lock_settings_preset(world, preset, settings, size_of::<AimcastLockSettings>()), ())
} }
entry! { lockSettingsInit(call, world: u64, settings: Array<i8>) -> () {
    let settings = call.output(settings, 1, "settings")?;
    (aimcast_lock_settings_init(world, settings, size_of::<AimcastLockSettings>()), ())
} }
entry! { lockRank(call, world: u64, camera: Array<i8>, player: Array<i8>, filter: Array<i8>, settings: Array<i8>,
        sight: Array<i8>, list: u32, candidates: Array<i8>, capacity: i32) -> u64 {
    let capacity = counted(capacity, "capacity")?;
    let camera = call.input(camera, 1, "camera")?;
    let player = call.input(player, 1, "player")?;
    let filter = call.input(filter, 1, "filter")?;
    let settings = call.input(settings, 1, "settings")?;
    let sight = call.update(sight, "sight")?;
    let candidates = call.output(candidates, capacity, "candidates")?;
    let mut count = Default::default();
    (aimcast_lock_rank(world, camera, player, filter, settings, sight, list, candidates, capacity,
            size_of::<AimcastCandidate>(), &mut count), call.listed(count, candidates.cast()))
} }
entry! { lockCheck(call, world: u64, camera: Array<i8>, player: Array<i8>, filter: Array<i8>, settings: Array<i8>,
        sight: Array<i8>, entity: u64, rules: u32, candidate: Array<i8>) -> () {
    let camera = call.input(camera, 1, "camera")?;
    let player = call.input(player, 1, "player")?;
    let filter = call.input(filter, 1, "filter")?;
    let settings = call.input(settings, 1, "settings")?;
    let sight = call.update(sight, "sight")?;
    let candidate = call.output(candidate, 1, "candidate")?;
    (aimcast_lock_check(world, camera, player, filter, settings, sight, entity, rules, candidate,
            size_of::<AimcastCandidate>()), ())
} }
entry! { lockUpdate(call, world: u64, camera: Array<i8>, player: Array<i8>, filter: Array<i8>, settings: Array<i8>,
        sight: Array<i8>, lock: Array<i8>, report: Array<i8>) -> () {
    let camera = call.input(camera, 1, "camera")?;
    let player = call.input(player, 1, "player")?;
    let filter = call.input(filter, 1, "filter")?;
    let settings = call.input(settings, 1, "settings")?;
    let sight = call.update(sight, "sight")?;
    let lock = call.update(lock, "lock")?;
    let report = call.output(report, 1, "report")?;
    (aimcast_lock_update(world, camera, player, filter, settings, sight, lock, report, size_of::<AimcastLockReport>()),
            ())
} }
entry! { lockSet(call, world: u64, lock: Array<i8>, entity: u64, lock_point: u32) -> () {
    let lock = call.update(lock, "lock")?;
    (aimcast_lock_set(world, lock, entity, lock_point), ())
} }
entry! { lockMarker(call, world: u64, camera: Array<i8>, entity: u64, lock_point: u32, margin: f64,
        marker: Array<i8>) -> () {
    let camera = call.input(camera, 1, "camera")?;
    let marker = call.output(marker, 1, "marker")?;
    (aimcast_lock_marker(world, camera, entity, lock_point, margin, marker, size_of::<AimcastMarker>()), ())
} }
entry! { steerSettingsInit(call, world: u64, settings: Array<i8>) -> () {
    let settings = call.output(settings, 1, "settings")?;
    (aimcast_steer_settings_init(world, settings, size_of::<AimcastSteerSettings>()), ())
} }
entry! { lockSteer(call, world: u64, camera: Array<i8>, player: Array<i8>, settings: Array<i8>, lock: Array<i8>,
        steering: Array<i8>) -> () {
    let camera = call.input(camera, 1, "camera")?;
    let player = call.input(player, 1, "player")?;
    let settings = call.input(settings, 1, "settings")?;
    let lock = call.input(lock, 1, "lock")?;
    let steering = call.output(steering, 1, "steering")?;
    (aimcast_lock_steer(world, camera, player, settings, lock, steering, size_of::<AimcastSteering>()), ())
} }
entry! { rigSettingsInit(call, world: u64, settings: Array<i8>) -> () {
    let settings = call.output(settings, 1, "settings")?;
    (aimcast_rig_settings_init(world, settings, size_of::<AimcastRigSettings>()), ())
} }
entry! { rigSettingsPreset(call, world: u64, preset: u32, settings: Array<i8>) -> () {
    let settings = call.output(settings, 1, "settings")?;
    (aimcast_rig_settings_preset(world, preset, settings, size_of::<AimcastRigSettings>()), ())
} }
entry! { rigUpdate(call, world: u64, player: Array<i8>, lock: Array<i8>, settings: Array<i8>, rig: Array<i64>,
        view: Array<i8>) -> () {
    let player = call.input(player, 1, "player")?;
    let lock = call.input(lock, 1, "lock")?;
    let settings = call.input(settings, 1, "settings")?;
    let rig = call.update(rig, "rig")?;
    let view = call.output(view, 1, "view")?;
    (aimcast_rig_update(world, player, lock, settings, rig, view, size_of::<AimcastRigView>()), ())
} }
entry! { assistSettingsInit(call, world: u64, settings: Array<i8>) -> () {
    let settings = call.output(settings, 1, "settings")?;
    (aimcast_assist_settings_init(world, settings, size_of::<AimcastAssistSettings>()), ())
} }
entry! { assistSettingsPreset(call, world: u64, preset: u32, settings: Array<i8>) -> () {
    let settings = call.output(settings, 1, "settings")?;
    (aimcast_assist_settings_preset(world, preset, settings, size_of::<AimcastAssistSettings>()), ())
} }
entry! { assistAim(call, world: u64, camera: Array<i8>, player: Array<i8>, filter: Array<i8>, settings: Array<i8>,
        sight: Array<i8>, assist: Array<i8>) -> () {
    let camera = call.input(camera, 1, "camera")?;
    let player = call.input(player, 1, "player")?;
    let filter = call.input(filter, 1, "filter")?;
    let settings = call.input(settings, 1, "settings")?;
    let sight = call.update(sight, "sight")?;
    let assist = call.output(assist, 1, "assist")?;
    (aimcast_assist_aim(world, camera, player, filter, settings, sight, assist, size_of::<AimcastAssist>()), ())
} }
entry! { assistBend(call, world: u64, ray_origin_x: f64, ray_origin_y: f64, ray_origin_z: f64, ray_direction_x: f64,
        ray_direction_y: f64, ray_direction_z: f64, ray_max_distance: f64, filter: Array<i8>, settings: Array<i8>,
        sight: Array<i8>, bend: Array<i8>) -> () {
    let filter = call.input(filter, 1, "filter")?;
    let settings = call.input(settings, 1, "settings")?;
    let sight = call.update(sight, "sight")?;
    let bend = call.output(bend, 1, "bend")?;
    (aimcast_assist_bend(world, &AimcastRay { origin: AimcastVec3 { x: ray_origin_x, y: ray_origin_y, z: ray_origin_z },
            direction: AimcastVec3 { x: ray_direction_x, y: ray_direction_y, z: ray_direction_z },
            max_distance: ray_max_distance }, filter, settings, sight, bend, size_of::<AimcastBend>()), ())
} }
entry! { leadDescInit(call, world: u64, desc: Array<i8>) -> () {
    let desc = call.output(desc, 1, "desc")?;
    (aimcast_lead_desc_init(world, desc, size_of::<AimcastLeadDesc>()), ())
} }
entry! { leadSolve(call, world: u64, desc: Array<i8>, lead: Array<i8>) -> () {
    let desc = call.input(desc, 1, "desc")?;
    let lead = call.output(lead, 1, "lead")?;
    (aimcast_lead_solve(world, desc, lead, size_of::<AimcastLead>()), ())
} }
entry! { touchPick(call, world: u64, camera: Array<i8>, x: f64, y: f64, radius: f64, filter: Array<i8>,
        sight: Array<i8>, touch: Array<i8>) -> () {
    let camera = call.input(camera, 1, "camera")?;
    let filter = call.input(filter, 1, "filter")?;
    let sight = call.update(sight, "sight")?;
    let touch = call.output(touch, 1, "touch")?;
    (aimcast_touch_pick(world, camera, x, y, radius, filter, sight, touch, size_of::<AimcastTouch>()), ())
} }

methods! {
    fingerprint: c"()I",
    bind: c"()V",
    version: c"()I",
    errorMessage: c"([BI)I",
    worldDescInit: c"([BI)V",
    worldCreate: c"([B)J",
    worldDestroy: c"(J)V",
    worldClear: c"(JI)V",
    worldStats: c"(J[B)V",
    blockDescInit: c"([B)V",
    blockRegister: c"(JI[B[BI)V",
    blockBoxes: c"(JII[DI)J",
    blockSetLayers: c"(JII)V",
    blockRegisterVanilla: c"(JI[B)V",
    blockGet: c"(JI[B)V",
    blockOcclusion: c"(JIII)I",
    sectionLoad: c"(JIII[II[S)V",
    sectionLoadPacked: c"(JIII[III[JI)V",
    sectionUnload: c"(JIII)V",
    columnUnload: c"(JII)V",
    cellSet: c"(JIIII)V",
    cellGet: c"(JIII)I",
    cellOverride: c"(JIII[BI)V",
    cellAt: c"(JDDD[I)V",
    shapeCreateSphere: c"(JDDDD)J",
    shapeCreateCapsule: c"(JDDDDDDD)J",
    shapeCreateBox: c"(JDDDDDD)J",
    shapeCreateHull: c"(J[DI)J",
    meshDescInit: c"([B)V",
    shapeCreateMesh: c"(J[B)J",
    shapeRelease: c"(JJ)V",
    partInit: c"([B)V",
    entityDescInit: c"([B)V",
    entityAdd: c"(J[BI[J)V",
    entityUpdate: c"(J[J[BII)V",
    entityRemove: c"(J[JI)V",
    entityGet: c"(JJ[B)V",
    entityMove: c"(J[BI)V",
    partMove: c"(J[BI)V",
    cameraInit: c"([BI)V",
    cameraSetAngles: c"(J[BDDD)V",
    cameraRay: c"([BDD[D)V",
    cameraProject: c"([BDDD[B)V",
    filterInit: c"([B)V",
    rayCast: c"(JDDDDDDD[B[B)V",
    rayCastAny: c"(JDDDDDDD[B)I",
    rayCastAll: c"(JDDDDDDD[B[BI)J",
    rayCastBatch: c"(J[DI[B[B)V",
    sphereCast: c"(JDDDDDDDD[B[B)V",
    sphereCastAll: c"(JDDDDDDDD[B[BI)J",
    lineOfSightBatch: c"(J[BI[B[I)V",
    cameraBoom: c"(JDDDDDDDID[B)D",
    pixelPick: c"(J[BDD[B[B)V",
    pixelPickRect: c"(J[BDDDDII[B[BI)V",
    pixelPickPlanes: c"(J[BDDDDII[B[D[I[JI)V",
    crosshairInit: c"(J[BI)V",
    crosshairPick: c"(JDDDDDDD[B[B[B)V",
    hitOutline: c"(J[B[B[DI)J",
    pixelSelectRect: c"(J[B[D[B[BI)J",
    boxOverlapAny: c"(JDDDDDD[B)I",
    boxOverlapAll: c"(JDDDDDD[B[BI)J",
    eyeProbe: c"(JDDDD[B)V",
    cellBoxes: c"(JIII[B[DI)J",
    historySettingsInit: c"(J[B)V",
    historyConfigure: c"(J[B)V",
    historyRecord: c"(JD)V",
    historyGet: c"(J[B)V",
    entityClosestPoint: c"(JJDDDD[B[B)V",
    playerInit: c"([B)V",
    sightRequests: c"([B[BI)J",
    sightAnswer: c"([BII)V",
    lockSettingsPreset: c"(JI[B)V",
    lockSettingsInit: c"(J[B)V",
    lockRank: c"(J[B[B[B[B[BI[BI)J",
    lockCheck: c"(J[B[B[B[B[BJI[B)V",
    lockUpdate: c"(J[B[B[B[B[B[B[B)V",
    lockSet: c"(J[BJI)V",
    lockMarker: c"(J[BJID[B)V",
    steerSettingsInit: c"(J[B)V",
    lockSteer: c"(J[B[B[B[B[B)V",
    rigSettingsInit: c"(J[B)V",
    rigSettingsPreset: c"(JI[B)V",
    rigUpdate: c"(J[B[B[B[J[B)V",
    assistSettingsInit: c"(J[B)V",
    assistSettingsPreset: c"(JI[B)V",
    assistAim: c"(J[B[B[B[B[B[B)V",
    assistBend: c"(JDDDDDDD[B[B[B[B)V",
    leadDescInit: c"(J[B)V",
    leadSolve: c"(J[B[B)V",
    touchPick: c"(J[BDDD[B[B[B)V",
}
