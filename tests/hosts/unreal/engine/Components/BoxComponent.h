#pragma once

#include "Components/PrimitiveComponent.h"

class UBoxComponent : public UPrimitiveComponent
{
public:
	FVector GetScaledBoxExtent() const { return FakeBounds.BoxExtent * GetComponentTransform().GetScale3D(); }
};
