#pragma once

#include "CoreMinimal.h"
#include "UObject/WeakObjectPtrTemplates.h"

class APlayerController;
class SWidget;
class UClass;
class UGameViewportClient;
class ULocalPlayer;
class UViewLockComponent;
class UWidgetComponent;

/** Keeps one marker on a player's screen: the game's own widget, or else the built-in one. */
class FViewLockDisplay
{
public:
	void Show(UViewLockComponent& Component, APlayerController& Player);
	void Hide();

private:
	void HideBuiltIn();
	void HideCustom();

	TSharedPtr<SWidget> BuiltIn;
	TWeakObjectPtr<UGameViewportClient> ViewportClient;
	TWeakObjectPtr<ULocalPlayer> BuiltInPlayer;

	/** The pawn owns it, and keeps it from being collected. */
	TWeakObjectPtr<UWidgetComponent> Custom;
	TWeakObjectPtr<UClass> CustomClass;
};
