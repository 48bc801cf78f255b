#pragma once

#include "Components/ActorComponent.h"

/** Walks with the template's speed and the engine's inertia. It never brakes, so a test can set Velocity. */
class UCharacterMovementComponent : public UActorComponent
{
public:
	UCharacterMovementComponent();
	virtual void TickComponent(float DeltaTime, ELevelTick, FActorComponentTickFunction*) override;
	virtual float GetMaxAcceleration() const { return 2048; }
	virtual FRotator GetDeltaRotation(float DeltaTime) const { return {0, RotationRate.Yaw < 0 ? 360 : RotationRate.Yaw * DeltaTime, 0}; }

	FVector Velocity = {0, 0, 0};
	FRotator RotationRate = {0, 500, 0};
	float MaxWalkSpeed = 500;
	float GroundFriction = 8;
	float GravityScale = 1;
	uint8 bOrientRotationToMovement : 1;
	uint8 bUseControllerDesiredRotation : 1;
	uint8 bAllowPhysicsRotationDuringAnimRootMotion : 1;

	/** The control yaw that the last move was made with, and that a client would have sent. */
	double FakeMoveYaw = 0;
};
