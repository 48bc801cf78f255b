#pragma once

#include "Misc/EngineVersionComparison.h"

#if UE_VERSION_OLDER_THAN(5, 5, 0)
#error "This header is new in 5.5."
#endif

#include "Fake/SkeletalBodySetup.h"
