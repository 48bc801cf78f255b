#pragma once

#include "Components/SceneComponent.h"

class USpringArmComponent : public USceneComponent
{
public:
	USpringArmComponent();
	virtual void TickComponent(float, ELevelTick, FActorComponentTickFunction*) override;

	float TargetArmLength = 400.0f;
	FVector TargetOffset = {0, 0, 0};
	FVector SocketOffset = {0, 0, 0};
	FVector FakeEnd = {0, 0, 0};
	FRotator FakeRotation = {0, 0, 0};
};
