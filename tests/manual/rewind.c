int main(void) {
    // The victim runs away at 10 m/s. Its near face is 2 m from the eye at time 0, and 7 m at time 0.5.
    AimcastWorld world = new_world();
    AimcastEntity victim = add_target(world, 1, 0, 2.5);
    check(aimcast_history_configure(world, NULL));
    check(aimcast_history_record(world, 0));
    move_to(world, victim, 0, 7.5);
    check(aimcast_history_record(world, 0.5));

    AimcastVec3 eye = ray_ahead().origin;
    assert(is_in_reach(world, eye, victim, 0.5, 0.45));
    assert(!is_in_reach(world, eye, victim, 0.5, 0.35));
    return aimcast_world_destroy(world);
}
