#pragma once

#include "Components/ActorComponent.h"

class UCharacterMovementComponent : public UActorComponent
{
public:
	UCharacterMovementComponent();
	virtual void TickComponent(float DeltaTime, ELevelTick, FActorComponentTickFunction*) override;

	FVector Velocity = {0, 0, 0};
	uint8 bOrientRotationToMovement : 1;
	uint8 bUseControllerDesiredRotation : 1;
};
