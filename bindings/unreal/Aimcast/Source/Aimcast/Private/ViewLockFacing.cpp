#include "ViewLockFacing.h"

#include "GameFramework/CharacterMovementComponent.h"
#include "GameFramework/Controller.h"
#include "GameFramework/Pawn.h"

bool FViewLockFacing::Set(APawn& Pawn, bool bFace)
{
	if (bFace == bIsFacing)
	{
		return false;
	}
	bIsFacing = bFace;
	Controller = Pawn.GetController();

	// A character turns at its own rotation rate. Other pawns have no such thing, and follow the camera exactly.
	if (UCharacterMovementComponent* const Movement = Pawn.FindComponentByClass<UCharacterMovementComponent>())
	{
		if (bFace)
		{
			bSavedOrientToMovement = Movement->bOrientRotationToMovement;
			bSavedUseDesiredRotation = Movement->bUseControllerDesiredRotation;
		}
		Movement->bOrientRotationToMovement = !bFace && bSavedOrientToMovement;
		Movement->bUseControllerDesiredRotation = bFace || bSavedUseDesiredRotation;
	}
	else
	{
		if (bFace)
		{
			bSavedUseControllerYaw = Pawn.bUseControllerRotationYaw;
		}
		Pawn.bUseControllerRotationYaw = bFace || bSavedUseControllerYaw;
	}
	return true;
}

bool FViewLockFacing::HasLostController(const APawn& Pawn) const
{
	return bIsFacing && (!Controller.IsValid() || Controller.Get() != Pawn.GetController());
}
