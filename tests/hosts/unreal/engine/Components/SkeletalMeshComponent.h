#pragma once

#include "Components/SkinnedMeshComponent.h"

class USkeletalMeshComponent : public USkinnedMeshComponent
{
public:
	bool IsSimulatingPhysics() const { return bFakeIsRagdoll; }
	bool bFakeIsRagdoll = false;
};
