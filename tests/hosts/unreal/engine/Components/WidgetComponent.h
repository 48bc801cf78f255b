#pragma once

#include "Components/PrimitiveComponent.h"
#include "Templates/SubclassOf.h"

class ULocalPlayer;
class UUserWidget;

enum class EWidgetSpace : uint8 { World, Screen };

class UWidgetComponent : public UPrimitiveComponent
{
public:
	void SetWidgetSpace(EWidgetSpace Space) { FakeSpace = Space; }
	void SetDrawAtDesiredSize(bool) {}
	void SetOwnerPlayer(ULocalPlayer* Player) { FakePlayer = Player; }
	virtual void SetWidget(UUserWidget* Widget) { FakeWidget = Widget; }

	/** Makes a widget that the world's first player owns, whoever the component's owner is. */
	void SetWidgetClass(TSubclassOf<UUserWidget> Class);

	EWidgetSpace FakeSpace = EWidgetSpace::World;
	ULocalPlayer* FakePlayer = nullptr;
	UUserWidget* FakeWidget = nullptr;
};
