#pragma once

// A stand-in for the parts of Unreal that the plugin uses, with the engine's own include paths and signatures.
// Whatever the real engine lacks has "Fake" in its name, and is for the tests alone.

#include "Fake/Containers.h"
#include "Fake/Math.h"
#include "Fake/Platform.h"
