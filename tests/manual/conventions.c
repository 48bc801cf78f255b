int main(void) {
    AimcastWorld world;
    AimcastCell cell;
    assert(succeeded(create_world(&world)));
    check(aimcast_cell_at(world, &(AimcastVec3){1.2, 2.2, 3.2}, &cell));
    assert(cell.x == 2 && cell.y == 6 && cell.z == -5);
    assert(succeeded(aimcast_world_destroy(world)));
    assert(!succeeded(aimcast_world_destroy(world)));

    world = new_world();
    add_target(world, 1, 0, 0);
    add_target(world, 2, 0, 5);
    AimcastRay look = ray_ahead();
    assert(can_see(world, 1, look.origin, look.direction, 4));
    assert(!can_see(world, 1, look.origin, look.direction, 6));
    assert(!can_see(world, 0, look.origin, look.direction, 4));
    return aimcast_world_destroy(world);
}
