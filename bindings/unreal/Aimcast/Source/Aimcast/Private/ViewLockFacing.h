#pragma once

#include "CoreMinimal.h"
#include "UObject/WeakObjectPtrTemplates.h"

class AController;
class APawn;

/** Has a pawn turn with its control rotation for a while, and then gives it back its own settings. */
class FViewLockFacing
{
public:
	/** Returns whether that changed anything. */
	bool Set(APawn& Pawn, bool bFace);

	/** Whether the controller that asked for it has let go of the pawn. */
	bool HasLostController(const APawn& Pawn) const;

private:
	TWeakObjectPtr<AController> Controller;
	bool bIsFacing = false;
	bool bSavedOrientToMovement = false;
	bool bSavedUseDesiredRotation = false;
	bool bSavedUseControllerYaw = false;
};
