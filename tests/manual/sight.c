// The engine has a wall in front of the target that is under the crosshair.
enum { HIDDEN = 1, IN_THE_OPEN };

static int trace_now(AimcastVec3 from, AimcastVec3 to, uint64_t user_data) {
    assert(from.z < to.z);
    return user_data != HIDDEN;
}

static struct {
    uint32_t ticket;
    int is_clear;
} traces[32];
static int trace_count;

static void trace_later(AimcastVec3 from, AimcastVec3 to, uint64_t user_data, uint32_t ticket) {
    traces[trace_count].ticket = ticket;
    traces[trace_count++].is_clear = trace_now(from, to, user_data);
}

int main(void) {
    AimcastWorld world = new_world();
    add_target(world, HIDDEN, 0, 6);
    add_target(world, IN_THE_OPEN, 3, 8);
    AimcastCamera camera = new_camera();
    AimcastPlayer player = new_player();
    AimcastLockReport report;
    player.actions = AIMCAST_ACTION_TOGGLE;

    AimcastSight sight = {0};
    AimcastLock lock = {0};
    check(update_with_traces(world, &camera, &player, NULL, NULL, &sight, trace_now, &lock, &report));
    assert(report.event == AIMCAST_EVENT_LOCKED && report.user_data == IN_THE_OPEN);

    // Each trace ends a frame later, and the button goes down only in the first frame.
    sight = (AimcastSight){0};
    lock = (AimcastLock){0};
    for (int frame = 0; frame < 10 && lock.entity == 0; frame++) {
        check(update_with_late_traces(world, &camera, &player, NULL, NULL, frame * player.dt, &sight, trace_later, &lock, &report));
        assert(frame > 0 || (report.flags & AIMCAST_REPORT_WAITING));
        player.actions = 0;
        for (int i = 0; i < trace_count; i++) on_trace_done(&sight, traces[i].ticket, !traces[i].is_clear);
        trace_count = 0;
    }
    assert(report.event == AIMCAST_EVENT_LOCKED && report.user_data == IN_THE_OPEN);
    return aimcast_world_destroy(world);
}
