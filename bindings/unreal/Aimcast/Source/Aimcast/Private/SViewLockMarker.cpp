#include "SViewLockMarker.h"

#include "Blueprint/SlateBlueprintLibrary.h"
#include "Rendering/DrawElements.h"
#include "ViewLockComponent.h"

void SViewLockMarker::Construct(const FArguments& InArgs, UViewLockComponent* InComponent)
{
	Component = InComponent;
	// Nothing tells Slate when the target moves, so it must not cache this widget.
	ForceVolatile(true);
}

int32 SViewLockMarker::OnPaint(const FPaintArgs& Args, const FGeometry& AllottedGeometry, const FSlateRect& MyCullingRect,
	FSlateWindowElementList& OutDrawElements, int32 LayerId, const FWidgetStyle& InWidgetStyle, bool bParentEnabled) const
{
	FViewLockMarker Marker;
	const bool bIsLocked = Component.IsValid() && Component->GetMarker(Marker);
	if (!bIsLocked && !(Component.IsValid() && Component->PreviewOpacity > 0.0f && Component->GetPreviewMarker(Marker)))
	{
		return LayerId;
	}
	FLinearColor Color = Component->MarkerColor;
	Color.A *= bIsLocked ? 1.0f : Component->PreviewOpacity;

	// The engine's conversion is in desktop space, and the geometry that is being painted is in the window's.
	FVector2D Center = FVector2D::ZeroVector;
	USlateBlueprintLibrary::ScreenToWidgetLocal(Component.Get(), GetTickSpaceGeometry(), Marker.ScreenPosition, Center);

	const FVector2D Ahead = (Marker.bOnScreen ? FVector2D(0.0, 1.0) : Marker.Direction) * (0.5 * Component->MarkerSize);
	const FVector2D Side(-Ahead.Y, Ahead.X);
	TArray<FVector2f> Points = {FVector2f(Center - Side), FVector2f(Center + Ahead), FVector2f(Center + Side)};
	if (Marker.bOnScreen)
	{
		Points.Add(FVector2f(Center - Ahead));
		Points.Add(FVector2f(Center - Side));
	}

	// A dark edge keeps it clear against a bright scene.
	const FLinearColor Edge(0.0f, 0.0f, 0.0f, 0.6f * Color.A);
	FSlateDrawElement::MakeLines(OutDrawElements, LayerId, AllottedGeometry.ToPaintGeometry(), Points,
		ESlateDrawEffect::None, Edge, /*bAntialias*/ true, /*Thickness*/ 4.0f);
	FSlateDrawElement::MakeLines(OutDrawElements, LayerId + 1, AllottedGeometry.ToPaintGeometry(), Points,
		ESlateDrawEffect::None, Color, /*bAntialias*/ true, /*Thickness*/ 2.0f);
	return LayerId + 1;
}

FVector2D SViewLockMarker::ComputeDesiredSize(float LayoutScaleMultiplier) const
{
	return FVector2D::ZeroVector;
}
