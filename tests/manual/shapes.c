int main(void) {
    AimcastWorld world = new_world();
    AimcastEntity crate, wall;
    check(add_crate(world, (AimcastVec3){0, 0.5, 5}, &crate));
    AimcastHit hit = cast(world, ray_ahead(), NULL);
    assert(hit.entity == crate && is_near(hit.distance, 4.5));

    const Vertex corners[] = {{.position = {-3, 0, 2}}, {.position = {-3, 4, 2}}, {.position = {1, 4, 2}}, {.position = {1, 0, 2}}};
    const uint16_t indices[] = {0, 1, 2, 0, 2, 3};
    AimcastPart part;
    AimcastEntityDesc desc;
    check(aimcast_part_init(&part, sizeof part));
    check(make_mesh(world, corners, 4, indices, 6, &part.shape));
    check(aimcast_entity_desc_init(&desc, sizeof desc));
    desc.parts = &part;
    desc.part_count = 1;
    desc.part_size = sizeof part;
    check(aimcast_entity_add(world, &desc, 1, sizeof desc, &wall));
    hit = cast(world, ray_ahead(), NULL);
    assert(hit.entity == wall && hit.triangle == 1 && is_near(hit.distance, 2));
    return aimcast_world_destroy(world);
}
