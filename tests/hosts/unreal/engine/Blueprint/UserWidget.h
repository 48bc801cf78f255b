#pragma once

#include "Templates/SubclassOf.h"
#include "UObject/Object.h"

class APlayerController;

class UUserWidget : public UObject
{
public:
	APlayerController* FakeOwner = nullptr;
	UClass* FakeClass = nullptr;
};

template <typename T = UUserWidget>
T* CreateWidget(APlayerController* Owner, TSubclassOf<UUserWidget> Class)
{
	T* const Widget = NewObject<T>(nullptr);
	Widget->FakeOwner = Owner;
	Widget->FakeClass = Class;
	return Widget;
}
