int main(void) {
    enum { POST = 1, LEAVES, GLASS, WOOL, STONE };
    const char *const states[] = {"oak_leaves", "glass", "white_wool", "stone"};
    AimcastWorld world = new_world();

    check(register_post(world, POST));
    check(aimcast_cell_set(world, &(AimcastCell){5, 0, 0}, POST));
    assert(!can_stand(world, (AimcastVec3){5.5, 1, 0.5}));
    assert(can_stand(world, (AimcastVec3){5.5, 1.5, 0.5}));

    for (int id = LEAVES; id <= STONE; id++) {
        check(aimcast_block_register_vanilla(world, id, states[id - LEAVES]));
        check(aimcast_cell_set(world, &(AimcastCell){0, 0, id}, id));
    }
    AimcastHit hit;
    check(shoot(world, WOOL, (AimcastRay){{0.5, 0.5, 0}, {0, 0, 1}, 100}, &hit));
    assert(hit.block == STONE);
    return aimcast_world_destroy(world);
}
