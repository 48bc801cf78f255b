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
	FVector2D FakeSize = {0, 0};

	/** The corner in pixels of the viewport, and the pixels in a Slate unit. */
	FVector2D FakeOrigin = {0, 0};
	double FakeScale = 1;
};

class SWidget
{
public:
	virtual ~SWidget() = default;
	void ForceVolatile(bool bForce) { bFakeIsVolatile = bForce; }
	const FGeometry& GetTickSpaceGeometry() const { return FakeGeometry; }
	virtual int32 OnPaint(const FPaintArgs&, const FGeometry&, const FSlateRect&, FSlateWindowElementList&, int32,
		const FWidgetStyle&, bool) const = 0;
	virtual FVector2D ComputeDesiredSize(float) const = 0;

	FGeometry FakeGeometry;
	bool bFakeIsVolatile = false;
	bool bFakeTakesClicks = true;
};

class SLeafWidget : public SWidget {};
