#pragma once

#include "CoreMinimal.h"

struct FSceneViewProjectionData
{
	bool IsValidViewRectangle() const { return FakeRect.Width() > 0 && FakeRect.Height() > 0; }
	const FIntRect& GetConstrainedViewRect() const { return FakeRect; }

	FVector ViewOrigin = {0, 0, 0};
	FMatrix ViewRotationMatrix = {};
	FMatrix ProjectionMatrix = {};
	FIntRect FakeRect = {};
};
