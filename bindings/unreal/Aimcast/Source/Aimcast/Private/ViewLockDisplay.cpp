#include "ViewLockDisplay.h"

#include "Blueprint/UserWidget.h"
#include "Components/WidgetComponent.h"
#include "Engine/GameViewportClient.h"
#include "Engine/LocalPlayer.h"
#include "GameFramework/PlayerController.h"
#include "SViewLockMarker.h"
#include "ViewLockComponent.h"

namespace ViewLockDisplayDetail
{
	/** Under the game's own widgets in the player's layer, which lies under the widgets of the whole viewport. */
	static constexpr int32 ZOrder = -10;
}

void FViewLockDisplay::Show(UViewLockComponent& Component, APlayerController& Player)
{
	ULocalPlayer* const LocalPlayer = Player.GetLocalPlayer();
	if (!LocalPlayer || !LocalPlayer->ViewportClient)
	{
		Hide();
		return;
	}

	if (!Component.MarkerWidgetClass)
	{
		HideCustom();
		if (!BuiltIn.IsValid())
		{
			UGameViewportClient* const Client = LocalPlayer->ViewportClient;
			ViewportClient = Client;
			BuiltInPlayer = LocalPlayer;
			BuiltIn = SNew(SViewLockMarker, &Component);
			Client->AddViewportWidgetForPlayer(LocalPlayer, BuiltIn.ToSharedRef(), ViewLockDisplayDetail::ZOrder);
		}
		return;
	}

	HideBuiltIn();
	if (!Component.IsLocked())
	{
		HideCustom();
		return;
	}
	UWidgetComponent* Widget = Custom.Get();
	if (!Widget)
	{
		Widget = NewObject<UWidgetComponent>(Component.GetOwner(), NAME_None, RF_Transient);
		Custom = Widget;
		CustomClass.Reset();
		Widget->SetWidgetSpace(EWidgetSpace::Screen);
		Widget->SetDrawAtDesiredSize(true);
		Widget->SetCollisionEnabled(ECollisionEnabled::NoCollision);
		Widget->SetOwnerPlayer(LocalPlayer);
		Widget->RegisterComponent();
	}
	Widget->SetWorldLocation(Component.GetTargetLocation());

	// A widget that the component made itself would belong to the first player. This runs the game's code, so it comes last.
	UClass* const Class = Component.MarkerWidgetClass;
	if (CustomClass.Get() != Class)
	{
		CustomClass = Class;
		Widget->SetWidget(CreateWidget<UUserWidget>(&Player, Component.MarkerWidgetClass));
	}
}

void FViewLockDisplay::Hide()
{
	HideBuiltIn();
	HideCustom();
}

void FViewLockDisplay::HideBuiltIn()
{
	if (BuiltIn.IsValid() && ViewportClient.IsValid() && BuiltInPlayer.IsValid())
	{
		ViewportClient->RemoveViewportWidgetForPlayer(BuiltInPlayer.Get(), BuiltIn.ToSharedRef());
	}
	BuiltIn.Reset();
}

void FViewLockDisplay::HideCustom()
{
	CustomClass.Reset();
	if (UWidgetComponent* const Widget = Custom.Get())
	{
		Custom.Reset();
		Widget->DestroyComponent();
	}
}
