#pragma once

#include "UObject/Object.h"

class SWidget;
class ULocalPlayer;
class FViewport {};

class UGameViewportClient : public UObject
{
public:
	void GetViewportSize(FVector2D& OutSize) const { OutSize = FakeSize; }
	virtual void AddViewportWidgetContent(TSharedRef<SWidget> Widget, const int32) { FakeWidgets[Widget.FakePointer] = nullptr; }
	virtual void RemoveViewportWidgetContent(TSharedRef<SWidget> Widget) { RemoveViewportWidgetForPlayer(nullptr, Widget); }
	virtual void AddViewportWidgetForPlayer(ULocalPlayer* Player, TSharedRef<SWidget> Widget, const int32)
	{
		FakeWidgets[Widget.FakePointer] = Player;
	}
	virtual void RemoveViewportWidgetForPlayer(ULocalPlayer* Player, TSharedRef<SWidget> Widget)
	{
		check(FakeWidgets.at(Widget.FakePointer) == Player);
		FakeWidgets.erase(Widget.FakePointer);
	}

	FViewport FakeViewport;
	FViewport* Viewport = &FakeViewport;
	FVector2D FakeSize = {1920, 1080};

	/** Each widget's layer: a player's, or null for the one that lies over all of those. */
	std::map<std::shared_ptr<SWidget>, ULocalPlayer*> FakeWidgets;
};
