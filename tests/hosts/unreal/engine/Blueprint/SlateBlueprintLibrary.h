#pragma once

#include "UObject/Object.h"
#include "Widgets/SLeafWidget.h"

struct USlateBlueprintLibrary
{
	static void ScreenToWidgetLocal(const UObject*, const FGeometry& Geometry, FVector2D Pixel, FVector2D& OutLocal, bool = false)
	{
		OutLocal = (Pixel - Geometry.FakeOrigin) * (1 / Geometry.FakeScale);
	}
};
