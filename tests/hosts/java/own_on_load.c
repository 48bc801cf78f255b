// A game that links the static library, and has a JNI_OnLoad of its own, as Android games do.
#include "aimcast.h"

int JNI_OnLoad(void *vm, void *reserved) { return vm == reserved ? 0x10006 : -1; }

int main(void) { return JNI_OnLoad(0, 0) != 0x10006 || aimcast_version() < AIMCAST_VERSION; }
