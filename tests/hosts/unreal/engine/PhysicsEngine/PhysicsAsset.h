#pragma once

#include "Misc/EngineVersionComparison.h"
#include "UObject/Object.h"

#if UE_VERSION_OLDER_THAN(5, 5, 0)
#include "Fake/SkeletalBodySetup.h"
#endif

class USkeletalBodySetup;

class UPhysicsAsset : public UObject
{
public:
	TArray<TObjectPtr<USkeletalBodySetup>> SkeletalBodySetups;
};
