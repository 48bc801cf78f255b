int main(void) {
    AimcastWorld world = new_world();
    AimcastVec3 eye = {0, 1, 0};
    AimcastCamera camera;
    AimcastVec2 pixel;
    check(make_camera(world, eye, 90, 0, &camera));
    assert(label_position(&camera, (AimcastVec3){5, 1, 0}, &pixel) && is_near(pixel.x, 1280) && is_near(pixel.y, 720));
    assert(!label_position(&camera, (AimcastVec3){-5, 1, 0}, &pixel));

    AimcastRay ray;
    check(ray_under_mouse(&camera, 100, 200, &ray));
    AimcastVec3 along = {eye.x + ray.direction.x, eye.y + ray.direction.y, eye.z + ray.direction.z};
    assert(label_position(&camera, along, &pixel) && is_near(pixel.x, 100.5) && is_near(pixel.y, 200.5));

    // A view of 90 by 90 degrees along +z, with its near plane at 0.5 and no far one.
    const float matrix[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, -1, 0};
    camera = new_camera();
    use_matrix(&camera, eye, matrix);
    assert(label_position(&camera, (AimcastVec3){2, 1, 4}, &pixel) && is_near(pixel.x, 1440) && is_near(pixel.y, 540));

    // The near face covers just under 240 by 270 pixels, which hold 8 columns and 8 rows of samples.
    assert(samples_showing(world, &camera, add_target(world, 1, 0, 4.51)) == 8 * 8);
    return aimcast_world_destroy(world);
}
