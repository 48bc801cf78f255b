#pragma once

#include "Components/PrimitiveComponent.h"

class USphereComponent : public UPrimitiveComponent
{
public:
	float GetScaledSphereRadius() const
	{
		const FVector Scale = GetComponentTransform().GetScale3D().GetAbs();
		return static_cast<float>(FakeBounds.BoxExtent.X * std::min({Scale.X, Scale.Y, Scale.Z}));
	}
};
