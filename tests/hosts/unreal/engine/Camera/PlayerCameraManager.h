#pragma once

#include "Camera/CameraTypes.h"
#include "GameFramework/Actor.h"
#include "Templates/SubclassOf.h"

class APlayerController;
class UCameraModifier;

class APlayerCameraManager : public AActor
{
public:
	virtual APlayerController* GetOwningPlayerController() const { return FakeController; }
	virtual UCameraModifier* AddNewCameraModifier(TSubclassOf<UCameraModifier> Class);
	virtual UCameraModifier* FindCameraModifierByClass(TSubclassOf<UCameraModifier> Class);
	float GetCameraCacheTime() const { return FakeTime; }

	float ViewPitchMin = -89.9f;
	float ViewPitchMax = 89.9f;
	bool bUseClientSideCameraUpdates = true;

	/** The view as of the last camera update. */
	FMinimalViewInfo FakeView;

	/** Stands for a game's own Calc Camera: how far behind its eyes a pawn with no camera component is seen from. */
	double FakeOrbitDistance = 0;

	float FakeTime = 0;
	APlayerController* FakeController = nullptr;
	std::vector<std::pair<UClass*, UCameraModifier*>> FakeModifiers;
};
