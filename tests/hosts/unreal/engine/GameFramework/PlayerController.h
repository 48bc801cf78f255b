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
	virtual AActor* GetViewTarget() const override;
	void SetViewTarget(AActor* Actor) { FakeViewTarget = Actor; }

	virtual void FakeConstruct() override;
	void FakePlayerTick(float DeltaTime);
	void FakeUpdateCamera(float DeltaTime);

	TObjectPtr<APlayerCameraManager> PlayerCameraManager;
	FRotator RotationInput = {0, 0, 0};
	ULocalPlayer* FakeLocalPlayer = nullptr;
	AActor* FakeViewTarget = nullptr;

	/** The movement stick, with X right and Y ahead. As in the template, it goes by the control yaw. */
	FVector2D FakeMove = {0, 0};

	/** Negative for no mouse. */
	FVector2D FakeMouse = {-1, -1};
};
