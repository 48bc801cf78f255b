#include "SViewLockMarker.h"

#include "Engine/GameViewportClient.h"
#include "Rendering/DrawElements.h"
#include "ViewLockComponent.h"

void SViewLockMarker::Construct(const FArguments& InArgs, UViewLockComponent* InComponent, UGameViewportClient* InViewportClient)
{
	Component = InComponent;
	ViewportClient = InViewportClient;
	// Nothing tells Slate when the target moves, so it must not cache this widget.
	ForceVolatile(true);
}

int32 SViewLockMarker::OnPaint(const FPaintArgs& Args, const FGeometry& AllottedGeometry, const FSlateRect& MyCullingRect,
	FSlateWindowElementList& OutDrawElements, int32 LayerId, const FWidgetStyle& InWidgetStyle, bool bParentEnabled) const
{
	FViewLockMarker Marker;
	if (!Component.IsValid() || !ViewportClient.IsValid() || !Component->GetMarker(Marker))
	{
		return LayerId;
	}

	FVector2D ViewportSize = FVector2D::ZeroVector;
	ViewportClient->GetViewportSize(ViewportSize);
	const FVector2D LocalSize = AllottedGeometry.GetLocalSize();
	const FVector2D Center = Marker.ScreenPosition * LocalSize / ViewportSize;

	const FVector2D Ahead = (Marker.bOnScreen ? FVector2D(0.0, 1.0) : Marker.Direction) * (0.5 * Component->MarkerSize);
	const FVector2D Side(-Ahead.Y, Ahead.X);
	TArray<FVector2f> Points = {FVector2f(Center - Side), FVector2f(Center + Ahead), FVector2f(Center + Side)};
	if (Marker.bOnScreen)
	{
		Points.Add(FVector2f(Center - Ahead));
		Points.Add(FVector2f(Center - Side));
	}

	// A dark edge keeps it clear against a bright scene.
	const FLinearColor Edge(0.0f, 0.0f, 0.0f, 0.6f * Component->MarkerColor.A);
	FSlateDrawElement::MakeLines(OutDrawElements, LayerId, AllottedGeometry.ToPaintGeometry(), Points,
		ESlateDrawEffect::None, Edge, /*bAntialias*/ true, /*Thickness*/ 4.0f);
	FSlateDrawElement::MakeLines(OutDrawElements, LayerId + 1, AllottedGeometry.ToPaintGeometry(), Points,
		ESlateDrawEffect::None, Component->MarkerColor, /*bAntialias*/ true, /*Thickness*/ 2.0f);
	return LayerId + 1;
}

FVector2D SViewLockMarker::ComputeDesiredSize(float LayoutScaleMultiplier) const
{
	return FVector2D::ZeroVector;
}
