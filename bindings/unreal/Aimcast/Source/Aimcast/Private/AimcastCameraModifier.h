#pragma once

#include "Camera/CameraModifier.h"
#include "CoreMinimal.h"

#include "AimcastCameraModifier.generated.h"

class APawn;
class APlayerController;

/**
 * Lets the components of a player's pawn take look input before anything has used it, and tilt the finished view.
 * It has no state, so it stays with the camera manager from one pawn to the next.
 */
UCLASS()
class UAimcastCameraModifier : public UCameraModifier
{
	GENERATED_BODY()

public:
	/** Adds one to the player's camera manager, unless it has one. */
	static void Install(const APlayerController& Player);

	//~ Begin UCameraModifier interface
	virtual bool ProcessViewRotation(AActor* ViewTarget, float DeltaTime, FRotator& OutViewRotation, FRotator& OutDeltaRot) override;
	virtual bool ModifyCamera(float DeltaTime, FMinimalViewInfo& InOutPOV) override;
	//~ End UCameraModifier interface

private:
	APawn* GetPawn() const;
};
