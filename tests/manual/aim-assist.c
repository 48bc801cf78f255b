int main(void) {
    AimcastWorld world = new_world();
    AimcastEntity runner = add_target(world, 1, 0, 40);
    AimcastEntityMove run = {.entity = runner, .position = {0, 0, 40}, .rotation = {0, 0, 0, 1}, .velocity = {5, 0, 0}};
    check(aimcast_entity_move(world, &run, 1, sizeof run));

    // When the arrow has flown 40 m, it is level with the runner's middle, and as far to the side.
    AimcastVec3 bow = {0, 1, 0}, velocity;
    assert(aim_arrow(world, bow, runner, &velocity));
    double time = 40 / velocity.z;
    assert(is_near(velocity.x, 5) && is_near(velocity.y, 9.81 * time / 2));

    move_to(world, runner, 0, 400);
    assert(!aim_arrow(world, bow, runner, &velocity));
    return aimcast_world_destroy(world);
}
