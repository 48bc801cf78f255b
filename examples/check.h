// The error handling of the manual's guides: a call that fails ends the program with the library's message.
// A game would log the message and carry on, since a call that fails changes nothing.

#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>

#include "aimcast.h"

static inline void check(AimcastStatus status) {
    char message[AIMCAST_MESSAGE_SIZE];
    if (status == AIMCAST_OK) return;
    aimcast_error_message(message, sizeof message);
    fprintf(stderr, "aimcast: %s\n", message);
    exit(1);
}

#endif
