#include "AimcastCameraModifier.h"

#include "AimcastAssistComponent.h"
#include "Camera/PlayerCameraManager.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerController.h"
#include "ViewLockComponent.h"

void UAimcastCameraModifier::Install(const APlayerController& Player)
{
	APlayerCameraManager* const Manager = Player.PlayerCameraManager;
	if (Manager && !Manager->FindCameraModifierByClass(StaticClass()))
	{
		Manager->AddNewCameraModifier(StaticClass());
	}
}

bool UAimcastCameraModifier::ProcessViewRotation(AActor* ViewTarget, float DeltaTime, FRotator& OutViewRotation, FRotator& OutDeltaRot)
{
	if (const APawn* const Pawn = GetPawn())
	{
		bool bIsFree = true;
		for (UViewLockComponent* Lock : TInlineComponentArray<UViewLockComponent*>(Pawn))
		{
			bIsFree &= !Lock->ProcessInput(OutDeltaRot, DeltaTime);
		}
		for (UAimcastAssistComponent* Assist : TInlineComponentArray<UAimcastAssistComponent*>(Pawn))
		{
			Assist->ProcessInput(OutDeltaRot, bIsFree, DeltaTime);
		}
	}
	return false;
}

bool UAimcastCameraModifier::ModifyCamera(float DeltaTime, FMinimalViewInfo& InOutPOV)
{
	if (const APawn* const Pawn = GetPawn())
	{
		for (UViewLockComponent* Lock : TInlineComponentArray<UViewLockComponent*>(Pawn))
		{
			Lock->ModifyView(InOutPOV);
		}
	}
	return false;
}

APawn* UAimcastCameraModifier::GetPawn() const
{
	const APlayerController* const Player = CameraOwner ? CameraOwner->GetOwningPlayerController() : nullptr;
	return Player ? Player->GetPawn() : nullptr;
}
