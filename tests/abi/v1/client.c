// A program written against the first release. It prints the name of each function that it calls.

#include "tour.h"

int main(void) {
    call_log = stdout;
    tour_v1();
    return 0;
}
