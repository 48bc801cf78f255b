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
	/** Under the game's own widgets. */
	static constexpr int32 ZOrder = -10;
}

void FViewLockDisplay::Show(UViewLockComponent& Component, const APlayerController& Player)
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
			BuiltIn = SNew(SViewLockMarker, &Component, Client);
			Client->AddViewportWidgetContent(BuiltIn.ToSharedRef(), ViewLockDisplayDetail::ZOrder);
		}
		return;
	}

	HideBuiltIn();
	UWidgetComponent* Widget = Custom.Get();
	if (!Widget)
	{
		Widget = NewObject<UWidgetComponent>(Component.GetOwner(), NAME_None, RF_Transient);
		Custom = Widget;
		Widget->SetWidgetSpace(EWidgetSpace::Screen);
		Widget->SetDrawAtDesiredSize(true);
		Widget->SetCollisionEnabled(ECollisionEnabled::NoCollision);
		Widget->SetOwnerPlayer(LocalPlayer);
		Widget->RegisterComponent();
	}
	Widget->SetWorldLocation(Component.GetTargetLocation());
	// This does nothing if the class is the same. Otherwise it runs the game's code, so it comes last.
	Widget->SetWidgetClass(Component.MarkerWidgetClass);
}

void FViewLockDisplay::Hide()
{
	HideBuiltIn();
	HideCustom();
}

void FViewLockDisplay::HideBuiltIn()
{
	if (BuiltIn.IsValid() && ViewportClient.IsValid())
	{
		ViewportClient->RemoveViewportWidgetContent(BuiltIn.ToSharedRef());
	}
	BuiltIn.Reset();
}

void FViewLockDisplay::HideCustom()
{
	if (UWidgetComponent* const Widget = Custom.Get())
	{
		Custom.Reset();
		Widget->DestroyComponent();
	}
}
