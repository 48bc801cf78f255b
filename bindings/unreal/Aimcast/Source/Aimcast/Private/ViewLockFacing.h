#pragma once

#include "CoreMinimal.h"
#include "UObject/WeakObjectPtrTemplates.h"

class AController;
class APawn;

/** Takes over a pawn's turning for a while, and then gives it back its own settings. */
class FViewLockFacing
{
public:
	void Set(APawn& Pawn, bool bFace);

	bool IsFacing() const
	{
		return bIsFacing;
	}

	/** Whether the controller that asked for it has let go of the pawn. */
	bool HasLostController(const APawn& Pawn) const;

	/** Turns a character toward Yaw at its own rotation rate, and any other pawn at once. */
	static void Turn(APawn& Pawn, double Yaw, float DeltaTime);

	/** Turns this frame's movement input from the view's yaw to the target's, so that sideways input circles the target. */
	static void Circle(APawn& Pawn, const FVector& Target, double ViewYaw, float DeltaTime);

private:
	TWeakObjectPtr<AController> Controller;
	bool bIsFacing = false;
	bool bSavedOrientToMovement = false;
	bool bSavedUseDesiredRotation = false;
	bool bSavedUseControllerYaw = false;
};
