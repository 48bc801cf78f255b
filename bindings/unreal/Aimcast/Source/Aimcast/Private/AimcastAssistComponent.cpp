#include "AimcastAssistComponent.h"

#include "AimcastCameraModifier.h"
#include "AimcastGather.h"
#include "AimcastLens.h"
#include "AimcastModule.h"
#include "AimcastScene.h"
#include "AimcastView.h"
#include "Engine/World.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerController.h"

struct FAimcastAssistState
{
	FAimcastScene Scene;
	AimcastAssist Result = {};
	TWeakObjectPtr<AActor> Target;

	bool bIsAiming = false;
	double AimingTime = 0.0;
	double CooldownLeft = 0.0;

	/** Set while the game's CanTarget runs, which may call back. */
	bool bIsGathering = false;

	void Forget()
	{
		Result = {};
		Target.Reset();
	}

	/** Puts one frame to the library, and keeps the result. Camera is null for an aim of the player's own. */
	bool Assist(const UAimcastAssistComponent& Component, const AimcastCamera* Camera, AimcastPlayer Player, const AimcastAssistSettings& Settings)
	{
		const AActor* const Pawn = Component.GetOwner();
		Player.position = ToAimcast(Pawn->GetActorLocation());
		Player.velocity = ToAimcast(Pawn->GetVelocity());
		Player.favorite = Result.entity;
		Player.aiming = bIsAiming ? 1.0 : 0.0;
		const bool bIsDone = Scene.Ask({Pawn->GetWorld(), Pawn, Component.SightChannel.GetValue()}, [&](AimcastSight& Sight)
		{
			return Camera ? Scene.GetLibraryWorld().assist_aim(*Camera, Player, Result, &Settings, nullptr, &Sight)
				: Scene.GetLibraryWorld().assist_aim(Player, Result, &Settings, nullptr, &Sight);
		});
		Target = bIsDone && Result.entity != 0 ? Scene.FindActor(Result.user_data) : nullptr;
		return bIsDone;
	}
};

namespace AimcastAssistDetail
{
	static const struct
	{
		float UAimcastAssistComponent::* Property;
		double AimcastAssistSettings::* Setting;
	} AssistNumbers[] = {
		{&UAimcastAssistComponent::MaxDistance, &AimcastAssistSettings::max_distance},
		{&UAimcastAssistComponent::Stickiness, &AimcastAssistSettings::stickiness},
		{&UAimcastAssistComponent::InnerZone, &AimcastAssistSettings::inner_zone},
		{&UAimcastAssistComponent::OuterZone, &AimcastAssistSettings::outer_zone},
		{&UAimcastAssistComponent::Slowdown, &AimcastAssistSettings::slowdown},
		{&UAimcastAssistComponent::Tracking, &AimcastAssistSettings::tracking},
		{&UAimcastAssistComponent::Pull, &AimcastAssistSettings::pull},
		{&UAimcastAssistComponent::MaxPullSpeed, &AimcastAssistSettings::max_pull_speed},
		{&UAimcastAssistComponent::Attraction, &AimcastAssistSettings::attraction},
		{&UAimcastAssistComponent::HipStrength, &AimcastAssistSettings::hip_strength},
		{&UAimcastAssistComponent::AimedStrength, &AimcastAssistSettings::aimed_strength},
		{&UAimcastAssistComponent::SnapAngle, &AimcastAssistSettings::snap_angle},
		{&UAimcastAssistComponent::SnapTime, &AimcastAssistSettings::snap_time},
		{&UAimcastAssistComponent::BendAngle, &AimcastAssistSettings::bend_angle},
	};

	static bool GetAssistPreset(FAimcastScene& Scene, EAimcastPreset Preset, AimcastAssistSettings& Out)
	{
		return FAimcastLibrary::IsLoaded() && Scene.Create()
			&& Scene.Succeeded(Scene.GetLibraryWorld().preset_settings(static_cast<uint32>(Preset), Out));
	}

	static double GetTangent(double Degrees)
	{
		return FMath::Tan(FMath::DegreesToRadians(Degrees));
	}
}

UAimcastAssistComponent::UAimcastAssistComponent()
	: State(MakePimpl<FAimcastAssistState>())
{
	PrimaryComponentTick.bCanEverTick = true;
	bAutoActivate = true;
}

void UAimcastAssistComponent::ApplyPreset(EAimcastPreset InPreset)
{
	AimcastLoader::LoadOnce();
	// The component may be a template, which should keep no library world.
	FAimcastScene Scratch;
	AimcastAssistSettings Settings = {};
	if (!AimcastAssistDetail::GetAssistPreset(Scratch, InPreset, Settings))
	{
		return;
	}
	Preset = InPreset;
	for (const auto& Number : AimcastAssistDetail::AssistNumbers)
	{
		this->*Number.Property = static_cast<float>(Settings.*Number.Setting);
	}
	bFreeOnBody = (Settings.flags & AIMCAST_ASSIST_FREE_ON_BODY) != 0;
	bPlanarAim = (Settings.flags & AIMCAST_ASSIST_PLANAR) != 0;
}

#if WITH_EDITOR
void UAimcastAssistComponent::PostEditChangeProperty(FPropertyChangedEvent& PropertyChangedEvent)
{
	// First, since the engine may replace a placed actor's component in the call below.
	if (PropertyChangedEvent.GetPropertyName() == GET_MEMBER_NAME_CHECKED(UAimcastAssistComponent, Preset))
	{
		ApplyPreset(Preset);
	}
	Super::PostEditChangeProperty(PropertyChangedEvent);
}
#endif

void UAimcastAssistComponent::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	Super::EndPlay(EndPlayReason);
	State->Forget();
	State->Scene.Reset();
}

void UAimcastAssistComponent::TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction)
{
	Super::TickComponent(DeltaTime, TickType, ThisTickFunction);
	State->CooldownLeft = FMath::Max(State->CooldownLeft - DeltaTime, 0.0);
	const APawn* const Pawn = Cast<APawn>(GetOwner());
	if (!Pawn || !Pawn->IsLocallyControlled())
	{
		State->Forget();
	}
	else if (const APlayerController* const Player = Cast<APlayerController>(Pawn->GetController()))
	{
		UAimcastCameraModifier::Install(*Player);
	}
}

void UAimcastAssistComponent::SetAiming(bool bAiming)
{
	if (bAiming && !State->bIsAiming)
	{
		// The library snaps during the first Snap Time of aiming, so starting after that skips the snap.
		const bool bSnaps = State->CooldownLeft == 0.0;
		State->AimingTime = bSnaps ? 0.0 : SnapTime + 1.0;
		State->CooldownLeft = bSnaps ? SnapCooldown : State->CooldownLeft;
	}
	State->bIsAiming = bAiming;
}

void UAimcastAssistComponent::ProcessInput(FRotator& InOutLook, bool bIsFree, float DeltaTime)
{
	using namespace AimcastAssistDetail;

	State->AimingTime = State->bIsAiming ? State->AimingTime + DeltaTime : 0.0;
	if (bPlanarAim)
	{
		return;
	}
	const APawn& Pawn = *Cast<APawn>(GetOwner());
	const AController* const Controller = Pawn.GetController();
	const bool bIsPaused = bPauseForOtherViewTargets && !AimcastGather::IsViewTarget(Pawn);
	AimcastAssistSettings Settings = {};
	if (!bIsFree || !bAssistLook || !Controller || bIsPaused || !ReadSettings(Settings))
	{
		State->Forget();
		return;
	}

	// The camera and the actors are still as the player last saw them. The sweep covers the outer zone and the snap.
	const AimcastCamera Camera = AimcastView::GetCamera(*Controller);
	const double HalfHeight = GetTangent(0.5 * AimcastLens::GetVerticalFov(Camera));
	AimcastRay Aim = {};
	const FVector2D Middle = FromAimcast(Camera.viewport_origin) + FromAimcast(Camera.viewport_size) * 0.5;
	if (HalfHeight <= 0.0 || !aimcast::camera_ray(Camera, ToAimcast(Middle), Aim))
	{
		State->Forget();
		return;
	}
	const FVector Start = FromAimcast(Aim.origin);
	const double Zoom = FMath::Max(GetTangent(0.5 * Settings.range_fov) / HalfHeight, 1.0);
	const double Reach = Settings.max_distance * Zoom + (Start - Pawn.GetActorLocation()).Size();
	const double Radius = Reach * FMath::Max(2.0 * HalfHeight * Settings.outer_zone, GetTangent(Settings.snap_angle));

	AimcastPlayer Player = aimcast::default_player();
	Player.dt = DeltaTime;
	Player.look_yaw = InOutLook.Yaw;
	Player.look_pitch = InOutLook.Pitch;
	Player.movement = FMath::Min(Pawn.GetPendingMovementInputVector().Size(), 1.0);
	Player.aiming_time = State->AimingTime;
	if (Mirror(AimcastGather::AlongLine(*GetWorld(), Start, Start + FromAimcast(Aim.direction) * Reach, Radius, ObjectTypes))
		&& State->Assist(*this, &Camera, Player, Settings))
	{
		InOutLook.Yaw = State->Result.look_yaw;
		InOutLook.Pitch = State->Result.look_pitch;
	}
}

FVector UAimcastAssistComponent::AssistAim(FVector Origin, FVector Direction)
{
	AimcastAssistSettings Settings = {};
	// A stick at rest gives no direction.
	if (Direction.IsZero() || !ReadSettings(Settings))
	{
		State->Forget();
		return Direction.GetSafeNormal();
	}

	const FVector Location = GetOwner()->GetActorLocation();
	AimcastPlayer Player = aimcast::default_player();
	Player.aim_direction = ToAimcast(Direction);
	Player.aim_offset = ToAimcast(Origin - Location);
	const bool bIsDone = Mirror(AimcastGather::InSphere(*GetWorld(), Location, Settings.max_distance, ObjectTypes))
		&& State->Assist(*this, nullptr, Player, Settings);
	return bIsDone ? FromAimcast(State->Result.aim_direction) : Direction.GetSafeNormal();
}

AActor* UAimcastAssistComponent::BendShot(FVector Origin, FVector Direction, FVector& OutDirection, float Range)
{
	OutDirection = Direction.GetSafeNormal();
	AimcastAssistSettings Settings = {};
	if (!ReadSettings(Settings))
	{
		return nullptr;
	}

	const FAimcastScene& Scene = State->Scene;
	const AimcastRay Ray = {ToAimcast(Origin), ToAimcast(Direction), Range};
	const double Radius = Range * AimcastAssistDetail::GetTangent(Settings.bend_angle);
	AimcastBend Bend = {};
	const auto Query = [&](AimcastSight& Sight)
	{
		return Scene.GetLibraryWorld().assist_bend(Ray, Bend, &Settings, nullptr, &Sight);
	};
	if (!Mirror(AimcastGather::AlongLine(*GetWorld(), Origin, Origin + OutDirection * Range, Radius, ObjectTypes))
		|| !Scene.Ask({GetWorld(), GetOwner(), SightChannel.GetValue()}, Query) || Bend.entity == 0)
	{
		return nullptr;
	}
	OutDirection = FromAimcast(Bend.direction);
	return Scene.FindActor(Bend.user_data);
}

AActor* UAimcastAssistComponent::GetAssistTarget() const
{
	return IsActive() ? State->Target.Get() : nullptr;
}

float UAimcastAssistComponent::GetStrength() const
{
	return GetAssistTarget() ? static_cast<float>(State->Result.strength) : 0.0f;
}

FVector UAimcastAssistComponent::GetAimPoint() const
{
	return GetAssistTarget() ? FromAimcast(State->Result.aim_point) : FVector::ZeroVector;
}

bool UAimcastAssistComponent::CanTarget_Implementation(AActor* Actor) const
{
	return true;
}

bool UAimcastAssistComponent::ReadSettings(AimcastAssistSettings& OutSettings)
{
	if (State->bIsGathering || !HasBegunPlay() || !IsActive() || !AimcastAssistDetail::GetAssistPreset(State->Scene, Preset, OutSettings))
	{
		return false;
	}
	for (const auto& Number : AimcastAssistDetail::AssistNumbers)
	{
		OutSettings.*Number.Setting = this->*Number.Property;
	}
	OutSettings.flags = (bFreeOnBody ? AIMCAST_ASSIST_FREE_ON_BODY : 0) | (bPlanarAim ? AIMCAST_ASSIST_PLANAR : 0);
	AdjustAssistSettings(OutSettings);
	return true;
}

bool UAimcastAssistComponent::Mirror(TArray<AActor*> Nearby)
{
	const TGuardValue<bool> Guard(State->bIsGathering, true);
	// The last target keeps its entity, and so its head start, through a shot in another direction.
	if (AActor* const Kept = State->Target.Get())
	{
		Nearby.AddUnique(Kept);
	}

	// An ally is no target, but still stops a shot that would be bent through it.
	TArray<FAimcastSceneActor> Actors;
	for (AActor* Actor : Nearby)
	{
		if (IsValid(Actor) && !AimcastGather::IsPartOf(*Actor, GetOwner()))
		{
			Actors.Add(FAimcastSceneActor{Actor, AimcastGather::IsEligible(*Actor, *GetOwner(), RequiredTag, Teams) && CanTarget(Actor)});
		}
	}
	// CanTarget is the game's code, and may have ended play.
	return HasBegunPlay() && State->Scene.Mirror(Actors, ObjectTypes);
}
