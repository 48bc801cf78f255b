#pragma once

#include "CoreMinimal.h"

class FSlateWindowElementList;
class FPaintArgs {};
class FSlateRect {};
class FWidgetStyle {};
struct FPaintGeometry {};

struct FGeometry
{
	FVector2D GetLocalSize() const { return FakeSize; }
	FPaintGeometry ToPaintGeometry() const { return {}; }
	FVector2D FakeSize;
};

class SWidget
{
public:
	virtual ~SWidget() = default;
	void ForceVolatile(bool bForce) { bFakeIsVolatile = bForce; }
	virtual int32 OnPaint(const FPaintArgs&, const FGeometry&, const FSlateRect&, FSlateWindowElementList&, int32,
		const FWidgetStyle&, bool) const = 0;
	virtual FVector2D ComputeDesiredSize(float) const = 0;

	bool bFakeIsVolatile = false;
	bool bFakeTakesClicks = true;
};

class SLeafWidget : public SWidget {};
