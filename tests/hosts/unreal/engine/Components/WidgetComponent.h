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
	void SetWidgetClass(TSubclassOf<UUserWidget> Class) { FakeClass = Class; }

	EWidgetSpace FakeSpace = EWidgetSpace::World;
	ULocalPlayer* FakePlayer = nullptr;
	TSubclassOf<UUserWidget> FakeClass;
};
