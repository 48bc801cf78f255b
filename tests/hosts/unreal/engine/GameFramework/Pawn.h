#pragma once

#include "GameFramework/Actor.h"

class AController;

class APawn : public AActor
{
public:
	AController* GetController() const { return FakeController; }
	FRotator GetControlRotation() const;
	virtual bool IsLocallyControlled() const;
	virtual FVector GetPawnViewLocation() const { return GetActorLocation() + FVector(0, 0, 64); }
	virtual void FaceRotation(FRotator Rotation, float) { if (bUseControllerRotationYaw) SetActorRotation({0, Rotation.Yaw, 0}); }
	FVector GetPendingMovementInputVector() const { return FakeInput; }
	virtual FVector ConsumeMovementInputVector() { return std::exchange(FakeInput, FVector::ZeroVector); }
	virtual void AddMovementInput(FVector Direction, float Scale = 1, bool = false) { FakeInput = FakeInput + Direction * Scale; }

	uint32 bUseControllerRotationYaw = false;
	FVector FakeInput = {0, 0, 0};
	AController* FakeController = nullptr;
};
