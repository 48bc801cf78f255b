#pragma once

#include "UObject/Object.h"

class SWidget;
class FViewport {};

class UGameViewportClient : public UObject
{
public:
	void GetViewportSize(FVector2D& OutSize) const { OutSize = FakeSize; }
	virtual void AddViewportWidgetContent(TSharedRef<SWidget> Widget, const int32) { FakeWidgets.insert(Widget.FakePointer); }
	virtual void RemoveViewportWidgetContent(TSharedRef<SWidget> Widget) { FakeWidgets.erase(Widget.FakePointer); }

	FViewport FakeViewport;
	FViewport* Viewport = &FakeViewport;
	FVector2D FakeSize = {1920, 1080};
	std::set<std::shared_ptr<SWidget>> FakeWidgets;
};
