int main(void) {
    AimcastWorld world = new_world();
    Hero hero = {.body = add_target(world, 1, 0, 0)};
    AimcastEntity ahead = add_target(world, 2, 0, 6), right = add_target(world, 3, 4, 8), far = add_target(world, 4, 0, 30);
    AimcastCamera camera = new_camera();
    AimcastLockReport report;
    check(hero_start(world, &hero));
    check(hero_frame(world, &camera, &hero, 1, (AimcastVec2){0, 0}, 0.5, &report));
    assert(report.event == AIMCAST_EVENT_LOCKED && report.entity == ahead);
    check(hero_frame(world, &camera, &hero, 0, (AimcastVec2){1, 0}, 0.5, &report));
    assert(report.event == AIMCAST_EVENT_SWITCHED && report.entity == right);

    AimcastPlayer player = new_player();
    AimcastFilter filter;
    check(aimcast_filter_init(&filter, sizeof filter));
    filter.ignore_group = 1;
    assert(why_not(world, &camera, &player, &filter, &hero.settings, ahead) == AIMCAST_REASON_NONE);
    assert(why_not(world, &camera, &player, &filter, &hero.settings, right) == AIMCAST_REASON_OUTRANKED);
    assert(why_not(world, &camera, &player, &filter, &hero.settings, far) == AIMCAST_REASON_TOO_FAR);

    AimcastLock on_server = {0};
    assert(!accept_lock(world, &camera, &player, &filter, &hero.settings, far, &on_server) && on_server.entity == 0);
    assert(accept_lock(world, &camera, &player, &filter, &hero.settings, right, &on_server) && on_server.entity == right);
    return aimcast_world_destroy(world);
}
