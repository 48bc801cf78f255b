#pragma once

#include "AimcastApi.h"
#include "CoreMinimal.h"
#include "UObject/WeakObjectPtrTemplates.h"

class APawn;
class APlayerController;
class FViewLockTracker;
class USpringArmComponent;
class UViewLockComponent;
struct FMinimalViewInfo;

/** How a pawn carries its camera. */
struct FViewLockMount
{
	explicit FViewLockMount(const APawn& Pawn);

	/** The spring arm that holds the active camera, or null. */
	USpringArmComponent* Arm = nullptr;

	/** The point that the camera turns about, before any lag. */
	FVector Pivot;

	bool bIsFirstPerson = false;
};

/** Describes a pawn's camera to the library, and applies what comes back: by plain steering, or by framing the fight. */
class FViewLockCamera
{
public:
	FViewLockCamera(UViewLockComponent& InComponent, FViewLockTracker& InTracker)
		: Component(InComponent)
		, Tracker(InTracker)
	{
	}

	/** Has the spring arm tick after the component, so that the view follows in the same frame. */
	void TickBefore(USpringArmComponent* Arm);

	/** Notes where the pawn is. The engine is about to place the camera for that spot. */
	void MarkLocation(const APawn& Pawn);

	void Update(APawn& Pawn, const APlayerController& Player, float DeltaTime);

	/** Tilts the finished view, and gives the spring arm its own length back. */
	void ModifyView(FMinimalViewInfo& InOutView);

	/** Cuts to the pawn's own camera. */
	void Reset();

private:
	/** What steering and framing share. */
	struct FShot
	{
		const APawn& Pawn;
		FViewLockMount Mount;
		AimcastCamera Camera;
		AimcastPlayer Input;
		double MaxLookUp;
		double MaxLookDown;
	};

	/** Each gives the orbit's next angles, or returns false to leave them alone. */
	bool Steer(FShot& Shot, FRotator& InOutRotation) const;
	bool FrameFight(const FShot& Shot, FRotator& InOutRotation);

	void DescribeArm(const FShot& Shot, AimcastRigSettings& Settings) const;
	void RestoreArm();

	UViewLockComponent& Component;
	FViewLockTracker& Tracker;
	FVector MarkedLocation = FVector::ZeroVector;
	AimcastRig Rig = {};
	AimcastRigView View = {};
	TWeakObjectPtr<USpringArmComponent> OrderedArm;

	/** The arm has the framing's length only from the component's tick to the camera's, so the game never sees it. */
	TWeakObjectPtr<USpringArmComponent> BorrowedArm;
	float OwnArmLength = 0.0f;
};
