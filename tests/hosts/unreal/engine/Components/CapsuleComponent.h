#pragma once

#include "Components/PrimitiveComponent.h"

class UCapsuleComponent : public UPrimitiveComponent
{
public:
	float GetScaledCapsuleRadius() const
	{
		const FVector Scale = GetComponentTransform().GetScale3D();
		return static_cast<float>(FakeBounds.BoxExtent.X * std::min(Scale.X, Scale.Y));
	}
	float GetScaledCapsuleHalfHeight() const
	{
		return static_cast<float>(FakeBounds.BoxExtent.Z * GetComponentTransform().GetScale3D().Z);
	}
};
