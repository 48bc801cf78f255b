#include "ViewLockTracker.h"

#include "AimcastView.h"
#include "GameFramework/Controller.h"
#include "GameFramework/Pawn.h"
#include "ViewLockComponent.h"

namespace ViewLockTrackerDetail
{
	/** The pixels between an off-screen marker and the edge of the view. */
	static constexpr double MarkerMargin = 32.0;

	static EViewLockReleaseReason ToReleaseReason(uint32 Reason)
	{
		switch (Reason)
		{
		case AIMCAST_REASON_REQUESTED:
			return EViewLockReleaseReason::Requested;
		case AIMCAST_REASON_TOO_FAR:
			return EViewLockReleaseReason::TooFar;
		case AIMCAST_REASON_HIDDEN:
			return EViewLockReleaseReason::OutOfSight;
		case AIMCAST_REASON_REMOVED:
			return EViewLockReleaseReason::Destroyed;
		default:
			return EViewLockReleaseReason::Untargetable;
		}
	}
}

AController* FViewLockTracker::GetController() const
{
	const APawn* const Pawn = Cast<APawn>(Component.GetOwner());
	const bool bCanLock = FAimcastLibrary::IsLoaded() && Component.HasBegunPlay() && Component.IsComponentTickEnabled()
		&& IsValid(Pawn) && Pawn->IsLocallyControlled();
	return bCanLock ? Pawn->GetController() : nullptr;
}

bool FViewLockTracker::HasLostController() const
{
	const AController* const Controller = GetController();
	return IsEngaged() && (!Controller || Controller != EngagedController.Get());
}

AActor* FViewLockTracker::GetTarget() const
{
	return Target.Get();
}

bool FViewLockTracker::Update(const FViewLockInput& Input, FViewLockChange& OutChange)
{
	if (bIsGathering)
	{
		return false;
	}

	FQuery Query;
	AimcastLockReport NewReport = {};
	const auto Step = [&](AimcastSight& Sight)
	{
		return Scene.GetLibraryWorld().update_lock(Query.Camera, Query.Player, Lock, NewReport, {nullptr, &Query.Settings, &Sight});
	};

	const bool bIsPrepared = Prepare(Component.TraceType, Input.Wanted, Query);
	if (bIsPrepared && Input.Wanted && !MoveLock(Query, *Input.Wanted, Input.WantedPoint))
	{
		return false;
	}
	Query.Player.actions = Input.bLock ? AIMCAST_ACTION_LOCK : 0;
	Query.Player.dt = Input.DeltaTime;
	Query.Player.stick = ToAimcast(Input.Stick);
	Query.Player.mouse = ToAimcast(Input.Look);
	if (!bIsPrepared || !Scene.Ask(Query.SightRules, Step))
	{
		// A lock whose rules cannot be checked would never end.
		OutChange = Release(EViewLockReleaseReason::Interrupted);
		return false;
	}

	Report = NewReport;
	EngagedController = GetController();
	OutChange.OldTarget = Target;
	Target = Report.entity != 0 ? Scene.FindActor(Report.user_data) : nullptr;
	OutChange.NewTarget = Target;
	OutChange.Reason = ViewLockTrackerDetail::ToReleaseReason(Report.reason);
	// A push with nothing to switch to is no event.
	OutChange.Event = Report.event == AIMCAST_EVENT_FAILED && !Input.bLock ? AIMCAST_EVENT_NONE : Report.event;
	return true;
}

bool FViewLockTracker::MoveLock(const FQuery& Query, const AActor& Wanted, int32 Point)
{
	const aimcast::World& LibraryWorld = Scene.GetLibraryWorld();
	const AimcastEntity Entity = Scene.FindEntity(Wanted);
	AimcastCandidate Candidate = {};
	const auto Check = [&](AimcastSight& Sight)
	{
		return LibraryWorld.check_lock(
			Query.Camera, Query.Player, Entity, AIMCAST_CHECK_HOLD, Candidate, {nullptr, &Query.Settings, &Sight});
	};
	return Entity != 0 && Scene.Ask(Query.SightRules, Check) && Candidate.reason == AIMCAST_REASON_NONE
		&& Scene.Succeeded(LibraryWorld.set_lock(Lock, Entity, Point < 0 ? Candidate.lock_point : static_cast<uint32>(Point)));
}

FViewLockChange FViewLockTracker::Release(EViewLockReleaseReason Reason)
{
	FViewLockChange Change;
	Change.Event = Report.entity != 0 ? AIMCAST_EVENT_RELEASED : AIMCAST_EVENT_NONE;
	Change.OldTarget = Target;
	Change.Reason = Reason;

	Lock = {};
	Report = {};
	Target.Reset();
	return Change;
}

AActor* FViewLockTracker::FindBest(ETraceType TraceType)
{
	FQuery Query;
	AimcastCandidate Best = {};
	AimcastCount Count = {};
	const bool bIsFound = Prepare(TraceType, nullptr, Query) && Rank(Query, AIMCAST_LIST_CANDIDATES, {&Best, 1}, Count)
		&& Count.count > 0;
	return bIsFound ? Scene.FindActor(Best.user_data) : nullptr;
}

bool FViewLockTracker::Rank(
	const FQuery& Query, uint32 List, aimcast::Span<AimcastCandidate> Candidates, AimcastCount& OutCount) const
{
	return Scene.Ask(Query.SightRules, [&](AimcastSight& Sight)
	{
		return Scene.GetLibraryWorld().rank_targets(
			Query.Camera, Query.Player, Candidates, OutCount, {nullptr, &Query.Settings, &Sight}, List);
	});
}

bool FViewLockTracker::GetMarker(FViewLockMarker& OutMarker) const
{
	const AController* const Controller = GetController();
	AimcastCamera Camera = {};
	AimcastMarker Marker = {};
	if (!Target.IsValid() || !Controller || !AimcastView::GetScreenCamera(*Controller, Camera)
		|| !Scene.GetLibraryWorld().place_marker(Camera, Lock.entity, Lock.lock_point, ViewLockTrackerDetail::MarkerMargin, Marker))
	{
		return false;
	}

	OutMarker.ScreenPosition = FromAimcast(Marker.pixel);
	OutMarker.Direction = FromAimcast(Marker.direction);
	OutMarker.Radius = static_cast<float>(Marker.radius);
	OutMarker.bOnScreen = (Marker.flags & AIMCAST_PROJECTION_ON_SCREEN) != 0;
	return true;
}

bool FViewLockTracker::Prepare(ETraceType TraceType, AActor* Wanted, FQuery& OutQuery)
{
	const APawn* const Pawn = Cast<APawn>(Component.GetOwner());
	const double Reach = Component.MaxFocusDist + (TraceType == ETraceType::Silhouette ? 0.0f : Component.ViewHalfSize);
	if (bIsGathering || !GetController() || !Gather(*Pawn, Reach, Wanted)
		|| !Scene.Succeeded(Scene.GetLibraryWorld().default_settings(OutQuery.Settings)))
	{
		return false;
	}

	ReadSettings(TraceType, OutQuery.Settings);
	OutQuery.Camera = AimcastView::GetCamera(*GetController());
	OutQuery.Player = aimcast::default_player();
	OutQuery.Player.position = ToAimcast(Pawn->GetActorLocation());
	if (Component.bSteerCamera && Component.bRecenterOnFail)
	{
		OutQuery.Player.facing = ToAimcast(Pawn->GetActorForwardVector());
	}
	OutQuery.SightRules = {Pawn->GetWorld(), Pawn, Component.SightChannel.GetValue()};
	return true;
}

bool FViewLockTracker::Gather(const APawn& Pawn, double Radius, AActor* Wanted)
{
	const TGuardValue<bool> Guard(bIsGathering, true);
	const FCollisionObjectQueryParams Types(Component.ObjectTypes);
	TArray<AActor*> Nearby = FAimcastScene::FindActors(*Pawn.GetWorld(), Pawn.GetActorLocation(), Radius, Types);
	// A lock reaches farther than a capture does.
	for (AActor* Kept : {Target.Get(), Wanted})
	{
		if (Kept && Kept->GetWorld() == Pawn.GetWorld())
		{
			Nearby.AddUnique(Kept);
		}
	}

	TArray<FAimcastSceneActor> Actors;
	Actors.Reserve(Nearby.Num());
	for (AActor* Actor : Nearby)
	{
		if (IsValid(Actor) && Actor != &Pawn)
		{
			const bool bTargetable = !FAimcastScene::IsPartOf(*Actor, &Pawn)
				&& (Component.RequiredTag.IsNone() || Actor->ActorHasTag(Component.RequiredTag)) && Component.CanTarget(Actor);
			Actors.Add(FAimcastSceneActor{Actor, bTargetable});
		}
	}
	// CanTarget is the game's code, and may have destroyed or unpossessed the pawn.
	return GetController() && Scene.Mirror(Actors, Types);
}

void FViewLockTracker::ReadSettings(ETraceType TraceType, AimcastLockSettings& Settings) const
{
	if (TraceType != ETraceType::Silhouette)
	{
		Settings.gather = AIMCAST_GATHER_SWEEP;
		Settings.rank = TraceType == ETraceType::Single ? AIMCAST_RANK_FIRST : AIMCAST_RANK_ORIGIN;
	}
	Settings.flags = (Component.bAllowOffScreen ? AIMCAST_LOCK_ALLOW_OFF_SCREEN : 0)
		| (Component.bAllowBehind ? AIMCAST_LOCK_ALLOW_BEHIND : 0)
		| (Component.bCheckSight ? 0 : AIMCAST_LOCK_IGNORE_SIGHT)
		| (Component.bRetargetWhenGone ? AIMCAST_LOCK_NEXT_WHEN_GONE : 0)
		| (Component.bRetargetWhenLost ? AIMCAST_LOCK_NEXT_WHEN_LOST : 0);
	Settings.capture_distance = Component.MaxFocusDist;
	Settings.break_distance = FMath::Max(Component.BreakDistance, Component.MaxFocusDist);
	Settings.sweep_radius = Component.ViewHalfSize;
	Settings.cone_angle = Component.ConeAngle;
	Settings.distance_weight = Component.DistanceWeight;
	Settings.grace_time = Component.GraceTime;
	Settings.flick_angle = Component.FlickAngle;
	Settings.switch_angle = Component.SwitchAngle;
	Settings.switch_delay = Component.SwitchDelay;
}
