static AimcastEntity add_knight(AimcastWorld world) {
    AimcastPart parts[2]; // A body, and a spear in front of it.
    for (int i = 0; i < 2; i++) {
        check(aimcast_part_init(&parts[i], sizeof parts[i]));
        check(aimcast_shape_create_sphere(world, &(AimcastVec3){0, 1, 4 - 2 * i}, 0.5, &parts[i].shape));
    }
    AimcastEntityDesc desc;
    AimcastEntity knight;
    check(aimcast_entity_desc_init(&desc, sizeof desc));
    desc.parts = parts;
    desc.part_count = 2;
    desc.part_size = sizeof *parts;
    check(aimcast_entity_add(world, &desc, 1, sizeof desc, &knight));
    return knight;
}

int main(void) {
    AimcastWorld world = new_world();
    AimcastEntity zombie = spawn_zombie(world, (AimcastVec3){0, 0, 8}, 7);
    AimcastHit hit = cast(world, ray_ahead(), NULL);
    assert(hit.entity == zombie && hit.user_data == 7 && is_near(hit.distance, 7.7));

    AimcastCamera camera = new_camera();
    AimcastPlayer player = new_player();
    AimcastLock lock = {0};
    AimcastLockReport report;
    check(aimcast_lock_set(world, &lock, zombie, AIMCAST_NO_LOCK_POINT));
    check(aimcast_lock_update(world, &camera, &player, NULL, NULL, NULL, &lock, &report, sizeof report));
    assert(report.entity == zombie);
    check(mark_dead(world, zombie));
    check(aimcast_lock_update(world, &camera, &player, NULL, NULL, NULL, &lock, &report, sizeof report));
    assert(report.event == AIMCAST_EVENT_RELEASED && cast(world, ray_ahead(), NULL).entity == zombie);

    AimcastEntity knight = add_knight(world);
    assert(cast(world, ray_ahead(), NULL).part == 1);
    check(sheathe(world, knight, 1));
    hit = cast(world, ray_ahead(), NULL);
    assert(hit.entity == knight && hit.part == 0);
    return aimcast_world_destroy(world);
}
