#pragma once

#include "CoreMinimal.h"

class AActor;
class UWorld;

#define ENABLE_DRAW_DEBUG (!UE_BUILD_SHIPPING)

inline int32 GFakeDebugLines = 0;
inline std::multiset<std::string> GFakeDebugStrings;

#if ENABLE_DRAW_DEBUG
inline void DrawDebugLine(const UWorld*, const FVector&, const FVector&, const FColor&) { ++GFakeDebugLines; }
inline void DrawDebugString(const UWorld*, const FVector&, const FString& Text, AActor*, const FColor&, float)
{
	GFakeDebugStrings.insert(FakeNarrow(Text.FakeText));
}
#endif
