// A program written against the second release. It prints the name of each function that it calls.
// It stands for programs that have shipped: if a change needs an edit in this folder, the change is wrong.
//
// Each answer is worked out from the scene. The settings start from the defaults, which never change, and no
// expectation rests on a preset's values, on the last bits of a number or on the words of a message.

#include "../v1/tour.h"
#include "assist.h"
#include "lock.h"
#include "rig.h"
#include "world.h"

int main(void) {
    call_log = stdout;
    tour_v1();
    tour_v2_world();
    tour_v2_lock();
    tour_v2_rig();
    tour_v2_assist();
    return 0;
}
