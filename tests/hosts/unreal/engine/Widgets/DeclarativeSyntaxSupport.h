#pragma once

#include "CoreMinimal.h"

enum class EVisibility { Visible, HitTestInvisible };

#define SLATE_BEGIN_ARGS(Widget) public: struct FArguments { EVisibility _Visibility = EVisibility::Visible; FArguments()
#define SLATE_END_ARGS() };
#define SNew(Widget, ...) FakeMakeWidget<Widget>(__VA_ARGS__)

template <typename T, typename... Types>
TSharedRef<T> FakeMakeWidget(Types... Args)
{
	const typename T::FArguments Named;
	const auto Widget = std::make_shared<T>();
	Widget->bFakeTakesClicks = Named._Visibility == EVisibility::Visible;
	Widget->Construct(Named, Args...);
	return {Widget};
}
