// Instrumented, unoptimised code needs far more stack than the 128 KB that some clients ask for. scripts/test-sanitizers
// links this file with --wrap, so that their threads keep the default size.

#include <pthread.h>

int __wrap_pthread_attr_setstacksize(pthread_attr_t *attributes, size_t bytes) {
    (void)attributes, (void)bytes;
    return 0;
}
