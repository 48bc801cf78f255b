// Runs a function on a thread with the smallest stack that the library supports.

#ifndef STACK_H
#define STACK_H

#include <pthread.h>

#include "check.h"

enum { STACK_BYTES = 128 * 1024 };

static inline void run_on_small_stack(void *(*function)(void *), void *argument) {
    pthread_attr_t attributes;
    pthread_t thread;
    EXPECT(pthread_attr_init(&attributes) == 0 && pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0);
    EXPECT(pthread_create(&thread, &attributes, function, argument) == 0);
    EXPECT(pthread_join(thread, NULL) == 0 && pthread_attr_destroy(&attributes) == 0);
}

#endif
