#pragma once

#include "CoreMinimal.h"
#include "UObject/WeakObjectPtrTemplates.h"
#include "Widgets/DeclarativeSyntaxSupport.h"
#include "Widgets/SLeafWidget.h"

class UViewLockComponent;

/**
 * Covers a player's view, and draws a diamond on the target or an arrow toward it. It is plain Slate lines, so it needs
 * no assets or HUD. It finds its place as it paints, after the camera has moved, so it does not trail.
 */
class SViewLockMarker : public SLeafWidget
{
public:
	SLATE_BEGIN_ARGS(SViewLockMarker)
	{
		_Visibility = EVisibility::HitTestInvisible;
	}
	SLATE_END_ARGS()

	void Construct(const FArguments& InArgs, UViewLockComponent* InComponent);

	//~ Begin SWidget interface
	virtual int32 OnPaint(const FPaintArgs& Args, const FGeometry& AllottedGeometry, const FSlateRect& MyCullingRect,
		FSlateWindowElementList& OutDrawElements, int32 LayerId, const FWidgetStyle& InWidgetStyle, bool bParentEnabled) const override;
	virtual FVector2D ComputeDesiredSize(float LayoutScaleMultiplier) const override;
	//~ End SWidget interface

private:
	TWeakObjectPtr<UViewLockComponent> Component;
};
