#pragma once

#include "GameFramework/Actor.h"

class APawn;

class AController : public AActor
{
public:
	APawn* GetPawn() const { return FakePawn; }
	void Possess(APawn* InPawn);
	void UnPossess();
	virtual FRotator GetControlRotation() const { return ControlRotation; }
	virtual void SetControlRotation(const FRotator& Rotation) { ControlRotation = Rotation; }
	virtual void GetPlayerViewPoint(FVector& Location, FRotator& Rotation) const;
	virtual AActor* GetViewTarget() const;

	APawn* FakePawn = nullptr;
	bool bFakeIsLocal = true;

private:
	FRotator ControlRotation = {0, 0, 0};
};
