#include "ViewLockSteering.h"

#include "AimcastView.h"
#include "Camera/CameraComponent.h"
#include "Camera/PlayerCameraManager.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/SpringArmComponent.h"
#include "ViewLockComponent.h"
#include "ViewLockTracker.h"

namespace ViewLockSteeringDetail
{
	/** The point that the camera turns about. */
	struct FPivot
	{
		FVector Location = FVector::ZeroVector;
		bool bIsFirstPerson = false;
	};

	static FPivot FindPivot(const APawn& Pawn)
	{
		// The engine looks through a pawn's first active camera.
		const TInlineComponentArray<UCameraComponent*> Cameras(&Pawn);
		for (const UCameraComponent* Camera : Cameras)
		{
			if (!Camera->IsActive())
			{
				continue;
			}
			for (const USceneComponent* Parent = Camera->GetAttachParent(); Parent; Parent = Parent->GetAttachParent())
			{
				if (const USpringArmComponent* const Arm = Cast<USpringArmComponent>(Parent))
				{
					return {Arm->GetComponentLocation() + Arm->TargetOffset, Arm->TargetArmLength <= 0.0f};
				}
			}
			if (Camera->bUsePawnControlRotation)
			{
				return {Camera->GetComponentLocation(), true};
			}
			break;
		}
		return {Pawn.GetPawnViewLocation(), Cameras.Num() == 0};
	}
}

void FViewLockSteering::MarkRotation(const APawn& Pawn)
{
	MarkedRotation = Pawn.GetControlRotation();
}

void FViewLockSteering::MarkLocation(const APawn& Pawn)
{
	MarkedLocation = Pawn.GetActorLocation();
}

FVector2D FViewLockSteering::GetLookInput(const APlayerController& Player) const
{
	const FRotator Turn = (Player.GetControlRotation() - MarkedRotation).GetNormalized();
	return FVector2D(Turn.Yaw, Turn.Pitch);
}

void FViewLockSteering::Steer(
	const UViewLockComponent& Component, FViewLockTracker& Tracker, APlayerController& Player, float DeltaTime) const
{
	const FAimcastScene& Scene = Tracker.GetScene();
	APawn* const Pawn = Player.GetPawn();
	AimcastSteerSettings Settings = {};
	if (!Pawn || !Scene.Succeeded(Scene.GetLibraryWorld().default_settings(Settings)))
	{
		return;
	}

	const ViewLockSteeringDetail::FPivot Pivot = ViewLockSteeringDetail::FindPivot(*Pawn);
	Settings.anchor = ToAimcast(Component.ScreenAnchor);
	Settings.half_life = Component.SteerHalfLife;
	Settings.max_speed = Component.MaxSteerSpeed;
	Settings.max_look_up = Component.MaxLookUp;
	Settings.max_look_down = Component.MaxLookDown;
	if (Pivot.bIsFirstPerson)
	{
		Settings.body_radius = 0.0;
	}
	// The camera manager would pull a steeper view back in each frame, which would read as look input.
	if (const APlayerCameraManager* const Manager = Player.PlayerCameraManager)
	{
		Settings.max_look_up = FMath::Min(Component.MaxLookUp, FMath::Max(Manager->ViewPitchMax, 0.0f));
		Settings.max_look_down = FMath::Min(Component.MaxLookDown, FMath::Max(-Manager->ViewPitchMin, 0.0f));
	}

	// The camera is the last frame's. Left behind, it would seem to sit off to one side of a running pawn.
	const FVector Location = Pawn->GetActorLocation();
	AimcastCamera Camera = AimcastView::GetCamera(Player);
	Camera.position = ToAimcast(FromAimcast(Camera.position) + Location - MarkedLocation);

	// Recentring leaves the player their look input.
	const FRotator From = (Tracker.GetLock().entity != 0 ? MarkedRotation : Player.GetControlRotation()).GetNormalized();
	AimcastPlayer Input = aimcast::default_player();
	Input.position = ToAimcast(Location);
	Input.pivot_offset = ToAimcast(Pivot.Location - Location);
	Input.dt = DeltaTime;
	Input.yaw = From.Yaw;
	Input.pitch = From.Pitch;

	AimcastSteering Steering = {};
	if (Scene.Succeeded(Scene.GetLibraryWorld().steer(Camera, Input, Tracker.GetLock(), Steering, &Settings))
		&& Steering.mode != AIMCAST_STEER_IDLE)
	{
		// From 0 to 360, as the controller keeps its own.
		const FRotator Rotation(FRotator::ClampAxis(Steering.pitch), FRotator::ClampAxis(Steering.yaw), Player.GetControlRotation().Roll);
		Player.SetControlRotation(Rotation);
		// A pawn that uses the controller's rotation has already been turned by the input that was just undone.
		Pawn->FaceRotation(Rotation, DeltaTime);
	}
}
