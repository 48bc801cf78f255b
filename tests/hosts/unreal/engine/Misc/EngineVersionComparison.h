#pragma once

// The Shipping build stands for 5.4, and the other for 5.8.
#define UE_VERSION_OLDER_THAN(Major, Minor, Patch) ((UE_BUILD_SHIPPING ? 504 : 508) < (Major) * 100 + (Minor))
