#pragma once

#include "Components/PrimitiveComponent.h"

class UPhysicsAsset;

class USkinnedMeshComponent : public UPrimitiveComponent
{
public:
	UPhysicsAsset* GetPhysicsAsset() const { return FakePhysicsAsset; }
	UPhysicsAsset* FakePhysicsAsset = nullptr;
};
