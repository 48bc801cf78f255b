#pragma once

#include "GameFramework/Controller.h"

class APlayerCameraManager;
class ULocalPlayer;

class APlayerController : public AController
{
public:
	ULocalPlayer* GetLocalPlayer() const { return FakeLocalPlayer; }
	void AddYawInput(float Degrees) { RotationInput.Yaw += Degrees; }
	void AddPitchInput(float Degrees) { RotationInput.Pitch += Degrees; }
	bool GetMousePosition(float& LocationX, float& LocationY) const;
	virtual void GetPlayerViewPoint(FVector& Location, FRotator& Rotation) const override;

	void FakeUpdateRotation(float DeltaTime);
	void FakeUpdateCamera();

	TObjectPtr<APlayerCameraManager> PlayerCameraManager;
	FRotator RotationInput = {0, 0, 0};
	ULocalPlayer* FakeLocalPlayer = nullptr;

	/** Negative for no mouse. */
	FVector2D FakeMouse = {-1, -1};
};
