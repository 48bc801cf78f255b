#pragma once

#include "GameFramework/Pawn.h"

class UCharacterMovementComponent;
class USkeletalMeshComponent;

/** As the third-person template sets it up: a capsule of radius 42 and half height 96, with the mesh at its foot. */
class ACharacter : public APawn
{
public:
	USkeletalMeshComponent* GetMesh() const;
	UCharacterMovementComponent* GetCharacterMovement() const;
	FVector GetBaseTranslationOffset() const { return {0, 0, -96}; }
	bool IsPlayingRootMotion() const { return bFakeHasRootMotion; }
	virtual FVector GetVelocity() const override;
	virtual void FakeConstruct() override;

	bool bFakeHasRootMotion = false;
};
