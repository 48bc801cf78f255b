#pragma once

#include "Components/SceneComponent.h"

/** Its end moves only when it ticks. It lags as the engine's does, and a collision pulls it in and lets it out at once. */
class USpringArmComponent : public USceneComponent
{
public:
	USpringArmComponent();
	virtual void TickComponent(float DeltaTime, ELevelTick, FActorComponentTickFunction*) override;
	virtual FTransform GetSocketTransform(FName) const override { return FakeEnd; }
	virtual FTransform FakeGetEnd() const override { return FakeEnd; }

	static inline const FName SocketName = TEXT("SpringEndpoint");

	float TargetArmLength = 400.0f;
	FVector TargetOffset = {0, 0, 0};
	FVector SocketOffset = {0, 0, 0};
	uint32 bUsePawnControlRotation = true;
	uint32 bEnableCameraLag = false;
	float CameraLagSpeed = 10.0f;
	uint32 bDoCollisionTest = true;
	float ProbeSize = 12.0f;
	TEnumAsByte<ECollisionChannel> ProbeChannel = ECC_Camera;

	FTransform FakeEnd;
	FVector FakePivot = {0, 0, 0};
	FRotator FakeFixedRotation = {0, 0, 0};

	/** The length that the last tick went by. */
	float FakeLength = 0;
};
