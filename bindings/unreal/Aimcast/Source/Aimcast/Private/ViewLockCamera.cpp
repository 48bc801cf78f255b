#include "ViewLockCamera.h"

#include "AimcastLens.h"
#include "AimcastView.h"
#include "Camera/CameraComponent.h"
#include "Camera/CameraTypes.h"
#include "Camera/PlayerCameraManager.h"
#include "CollisionQueryParams.h"
#include "CollisionShape.h"
#include "Engine/HitResult.h"
#include "Engine/World.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/SpringArmComponent.h"
#include "Misc/App.h"
#include "ViewLockComponent.h"
#include "ViewLockSettings.h"
#include "ViewLockTracker.h"

namespace ViewLockCameraDetail
{
	/** A spring arm's lag halves in this many seconds, divided by its lag speed: the natural logarithm of 2. */
	static constexpr double LagHalfLife = 0.6931471805599453;

	/** A view within this many centimetres of a pawn's eyes is first person. */
	static constexpr double FirstPersonReach = 100.0;

	/** A pawn with no camera component is seen from its eyes, unless Calc Camera or the camera manager places the view. */
	static bool IsSeenFromEyes(const APawn& Pawn)
	{
		const APlayerController* const Player = Cast<APlayerController>(Pawn.GetController());
		if (!Player)
		{
			return true;
		}
		FVector Location = FVector::ZeroVector;
		FRotator Rotation = FRotator::ZeroRotator;
		Player->GetPlayerViewPoint(Location, Rotation);
		// The view is a frame old, so it trails a moving pawn.
		return (Location - Pawn.GetPawnViewLocation()).Size() < FirstPersonReach + Pawn.GetVelocity().Size() * FApp::GetDeltaTime();
	}
}

FViewLockMount::FViewLockMount(const APawn& Pawn)
	: Pivot(Pawn.GetPawnViewLocation())
{
	// The engine looks through a pawn's first active camera.
	const TInlineComponentArray<UCameraComponent*> Cameras(&Pawn);
	bIsFirstPerson = Cameras.Num() == 0 && ViewLockCameraDetail::IsSeenFromEyes(Pawn);
	for (const UCameraComponent* Camera : Cameras)
	{
		if (!Camera->IsActive())
		{
			continue;
		}
		for (USceneComponent* Parent = Camera->GetAttachParent(); Parent && !Arm; Parent = Parent->GetAttachParent())
		{
			Arm = Cast<USpringArmComponent>(Parent);
		}
		if (Arm)
		{
			Pivot = Arm->GetComponentLocation() + Arm->TargetOffset;
			bIsFirstPerson = Arm->TargetArmLength <= 0.0f;
		}
		else if (Camera->bUsePawnControlRotation)
		{
			Pivot = Camera->GetComponentLocation();
			bIsFirstPerson = true;
		}
		break;
	}
}

void FViewLockCamera::TickBefore(USpringArmComponent* Arm)
{
	if (Arm && Arm != OrderedArm.Get())
	{
		OrderedArm = Arm;
		Arm->AddTickPrerequisiteComponent(&Component);
	}
}

void FViewLockCamera::MarkLocation(const APawn& Pawn)
{
	MarkedLocation = Pawn.GetActorLocation();
}

void FViewLockCamera::Update(APawn& Pawn, const APlayerController& Player, float DeltaTime)
{
	RestoreArm();
	FShot Shot = {Pawn, FViewLockMount(Pawn), AimcastView::GetCamera(Player), aimcast::default_player(), Component.MaxLookUp, Component.MaxLookDown};
	TickBefore(Shot.Mount.Arm);
	// The camera manager would pull a steeper view back in each frame.
	if (const APlayerCameraManager* const Manager = Player.PlayerCameraManager)
	{
		Shot.MaxLookUp = FMath::Min(Component.MaxLookUp, FMath::Max(Manager->ViewPitchMax, 0.0f));
		Shot.MaxLookDown = FMath::Min(Component.MaxLookDown, FMath::Max(-Manager->ViewPitchMin, 0.0f));
	}

	FRotator Rotation = Component.GetOrbitRotation().GetNormalized();
	Shot.Input.position = ToAimcast(Pawn.GetActorLocation());
	Shot.Input.pivot_offset = ToAimcast(Component.GetCameraPivot() - Pawn.GetActorLocation());
	Shot.Input.velocity = ToAimcast(Pawn.GetVelocity());
	Shot.Input.dt = DeltaTime;
	Shot.Input.yaw = Rotation.Yaw;
	Shot.Input.pitch = Rotation.Pitch;

	const bool bFrames = Component.bFrameFight && !Shot.Mount.bIsFirstPerson && AimcastLens::GetVerticalFov(Shot.Camera) > 0.0;
	if (!bFrames)
	{
		Reset();
	}
	// The two calls above run the game's code, which may have ended play.
	if (Tracker.GetController() && (bFrames ? FrameFight(Shot, Rotation) : Steer(Shot, Rotation)))
	{
		// From 0 to 360, as a controller keeps its own.
		Component.ApplyOrbitRotation(FRotator(FRotator::ClampAxis(Rotation.Pitch), FRotator::ClampAxis(Rotation.Yaw), Rotation.Roll), DeltaTime);
	}
}

bool FViewLockCamera::Steer(FShot& Shot, FRotator& InOutRotation) const
{
	const FAimcastScene& Scene = Tracker.GetScene();
	AimcastSteerSettings Settings = {};
	if (!Tracker.IsEngaged() || !Scene.Succeeded(Scene.GetLibraryWorld().default_settings(Settings)))
	{
		return false;
	}
	Settings.anchor = ToAimcast(Component.ScreenAnchor);
	Settings.half_life = Component.SteerHalfLife;
	Settings.max_speed = Component.MaxSteerSpeed;
	Settings.max_look_up = Shot.MaxLookUp;
	Settings.max_look_down = Shot.MaxLookDown;

	const USpringArmComponent* const Arm = Shot.Mount.Arm;
	const FVector PivotOffset = FromAimcast(Shot.Input.pivot_offset);
	float Radius = 0.0f;
	float HalfHeight = 0.0f;
	Shot.Pawn.GetSimpleCollisionCylinder(Radius, HalfHeight);
	if (Shot.Mount.bIsFirstPerson)
	{
		Settings.body_radius = 0.0;
	}
	else if (Arm && FMath::Abs(Arm->SocketOffset.Y) < Radius)
	{
		// A camera right behind the pawn has to show the target above its head, which may be far above the pivot.
		Settings.body_radius = FMath::Max(Settings.body_radius, HalfHeight - PivotOffset.Z);
	}

	// The camera is the last frame's. Left behind by that frame or by lag, it would seem to sit off to one side.
	const FVector Location = Shot.Pawn.GetActorLocation();
	FVector Shift = Location - MarkedLocation;
	if (Arm && Arm->bEnableCameraLag)
	{
		const FTransform End = Arm->GetSocketTransform(USpringArmComponent::SocketName);
		const FVector Reach = Arm->SocketOffset - FVector(Arm->TargetArmLength, 0.0, 0.0);
		Shift = Location + PivotOffset + End.GetRotation().RotateVector(Reach) - End.GetLocation();
	}
	Shot.Camera.position = ToAimcast(FromAimcast(Shot.Camera.position) + Shift);

	AimcastSteering Steering = {};
	if (!Scene.Succeeded(Scene.GetLibraryWorld().steer(Shot.Camera, Shot.Input, Tracker.GetLock(), Steering, &Settings)))
	{
		return false;
	}
	InOutRotation.Yaw = Steering.yaw;
	InOutRotation.Pitch = Steering.pitch;
	return Steering.mode != AIMCAST_STEER_IDLE;
}

bool FViewLockCamera::FrameFight(const FShot& Shot, FRotator& InOutRotation)
{
	FAimcastScene& Scene = Tracker.GetScene();
	AimcastRigSettings Settings = {};
	if (!Scene.Create() || !Scene.Succeeded(ViewLockSettings::ReadRig(Component, Scene.GetLibraryWorld(), Settings)))
	{
		return false;
	}
	Settings.lens = AIMCAST_LENS_VERTICAL_FOV;
	Settings.fov = AimcastLens::GetVerticalFov(Shot.Camera);
	Settings.aspect = Shot.Camera.viewport_size.x / Shot.Camera.viewport_size.y;
	Settings.max_look_up = Shot.MaxLookUp;
	Settings.max_look_down = Shot.MaxLookDown;
	float Radius = 0.0f;
	float HalfHeight = 0.0f;
	Shot.Pawn.GetSimpleCollisionCylinder(Radius, HalfHeight);
	if (HalfHeight > 0.0f)
	{
		Settings.pawn_radius = Radius;
		Settings.pawn_height = 2.0 * HalfHeight;
		Settings.feet_depth = HalfHeight;
	}
	DescribeArm(Shot, Settings);
	Component.AdjustRigSettings(Settings);

	// The last frame of a blend has no flag, and still has to be applied.
	const bool bWasBlending = (View.flags & AIMCAST_VIEW_BLENDING) != 0;
	if (!Scene.Succeeded(Scene.GetLibraryWorld().update_rig(Shot.Input, Tracker.GetLock(), Rig, View, &Settings)))
	{
		Reset();
		return false;
	}
	if (View.mode == AIMCAST_STEER_IDLE && View.flags == 0 && !bWasBlending)
	{
		return false;
	}

	if (USpringArmComponent* const Arm = Shot.Mount.Arm)
	{
		BorrowedArm = Arm;
		OwnArmLength = Arm->TargetArmLength;
		Arm->TargetArmLength = static_cast<float>(View.boom);
	}
	InOutRotation.Yaw = View.yaw;
	InOutRotation.Pitch = View.pitch;
	return true;
}

void FViewLockCamera::DescribeArm(const FShot& Shot, AimcastRigSettings& Settings) const
{
	const USpringArmComponent* const Arm = Shot.Mount.Arm;
	if (!Arm)
	{
		Settings.flags = AIMCAST_RIG_ANGLES_ONLY;
		Settings.boom = (FromAimcast(Shot.Camera.position) - MarkedLocation - FromAimcast(Shot.Input.pivot_offset)).Size();
		Settings.shoulder = {};
		return;
	}

	Settings.flags = 0;
	Settings.boom = Arm->TargetArmLength;
	Settings.shoulder = {Arm->SocketOffset.Y, Arm->SocketOffset.Z};
	const bool bLags = Arm->bEnableCameraLag && Arm->CameraLagSpeed > 0.0f;
	Settings.pivot_half_life = bLags ? ViewLockCameraDetail::LagHalfLife / Arm->CameraLagSpeed : 0.0;

	// The arm's own test pulls the camera in, but would let it out at once. The library brings it back smoothly.
	if (Arm->bDoCollisionTest && (View.mode != AIMCAST_STEER_IDLE || View.flags != 0))
	{
		FCollisionQueryParams Params(SCENE_QUERY_STAT(AimcastBoom), /*bTraceComplex*/ false);
		Params.AddIgnoredActor(&Shot.Pawn);
		FHitResult Hit;
		// A pivot that lags may be inside a corner or an enemy, which does not stop the arm.
		if (Shot.Pawn.GetWorld()->SweepSingleByChannel(Hit, FromAimcast(View.pivot), FromAimcast(View.wanted_position), FQuat::Identity,
				Arm->ProbeChannel.GetValue(), FCollisionShape::MakeSphere(Arm->ProbeSize), Params) && !Hit.bStartPenetrating)
		{
			Settings.clear_distance = Hit.Distance;
		}
	}
}

void FViewLockCamera::ModifyView(FMinimalViewInfo& InOutView)
{
	InOutView.Rotation.Pitch += View.tilt;
	RestoreArm();
}

void FViewLockCamera::RestoreArm()
{
	// A length that the game has set in the meantime stays.
	if (BorrowedArm.IsValid() && BorrowedArm->TargetArmLength == static_cast<float>(View.boom))
	{
		BorrowedArm->TargetArmLength = OwnArmLength;
	}
	BorrowedArm.Reset();
}

void FViewLockCamera::Reset()
{
	RestoreArm();
	Rig = {};
	View = {};
}
