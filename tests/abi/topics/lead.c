// The exports and structs that lead a shot.

#include "../topic.h"

static AimcastLeadDesc at_the_first_entity(void) {
    AimcastLeadDesc desc;
    OK(aimcast_lead_desc_init(scene.world, &desc, sizeof desc));
    desc.gravity.y = -9.81;
    desc.entity = scene.entities[0];
    return desc;
}

static AimcastStatus solve(void *lead, size_t size) {
    const AimcastLeadDesc desc = at_the_first_entity();
    return LOGGED(aimcast_lead_solve(scene.world, &desc, lead, size));
}

static void try_calls(void) {
    const AimcastLeadDesc desc = at_the_first_entity();
    AimcastLead lead;
    OK(aimcast_lead_solve(scene.world, &desc, &lead, sizeof lead));
    EXPECT(lead.is_in_range && lead.time > 0);
}

WRITER(write_desc, aimcast_lead_desc_init(scene.world, out, size))
READER(read_desc, AimcastLead, aimcast_lead_solve(scene.world, in, result, sizeof *result))

static void try_sizes(void) {
    try_output((Output)INITIALIZED(AimcastLeadDesc, write_desc));
    try_output((Output)RESULTS(AimcastLead, 1, solve));
    OPTIONS(AimcastLeadDesc, STEP, read_desc, aimcast_lead_desc_init(scene.world, OUT), sample.speed = 20,
            sample.target_position.z = 30, sample.target_velocity.z = 4);
}

static void try_memory(void) {
    AimcastLead lead;
    WITH_NO_MEMORY(solve(&lead, sizeof lead));
}
