#pragma once

#include "CoreMinimal.h"

class APawn;
class APlayerController;
class FViewLockTracker;
class UViewLockComponent;

/**
 * Steers a player's control rotation. Whatever else has turned it since the last tick is taken for the player's look
 * input, and undone. So the game's input needs no rewiring, and no setting of the controller has to be put back.
 */
class FViewLockSteering
{
public:
	/** Takes the present control rotation as the one to measure look input from. */
	void MarkRotation(const APawn& Pawn);

	/** Notes where the pawn is. The engine is about to place the camera for that spot. */
	void MarkLocation(const APawn& Pawn);

	/** The degrees turned since the mark, with X right and Y up. */
	FVector2D GetLookInput(const APlayerController& Player) const;

	void Steer(const UViewLockComponent& Component, FViewLockTracker& Tracker, APlayerController& Player, float DeltaTime) const;

private:
	FRotator MarkedRotation = FRotator::ZeroRotator;
	FVector MarkedLocation = FVector::ZeroVector;
};
