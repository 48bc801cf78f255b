#include "ViewLockTracker.h"

#include "AimcastGather.h"
#include "AimcastView.h"
#include "GameFramework/Controller.h"
#include "GameFramework/Pawn.h"
#include "ViewLockComponent.h"
#include "ViewLockSettings.h"

namespace ViewLockTrackerDetail
{
	/** The pixels between an off-screen marker and the edge of the view. */
	static constexpr double MarkerMargin = 32.0;

	/** The library judges no more candidates than this. */
	static constexpr int32 MaxCandidates = 1024;

	/** The server believes a client's camera to be at most this many centimetres from its pawn. */
	static constexpr double MaxCameraReach = 2500.0;

	/** The seconds that the server adds to the grace time, so that an honest client lets go first. */
	static constexpr double ServerGraceSlack = 0.5;

	static uint32 ToLockPoint(int32 Point)
	{
		return Point < 0 ? AIMCAST_NO_LOCK_POINT : static_cast<uint32>(Point);
	}

	static int32 FromLockPoint(uint32 Point)
	{
		const bool bIsNone = Point == AIMCAST_NO_LOCK_POINT || Point == AIMCAST_ANCHOR_POINT;
		return bIsNone ? static_cast<int32>(INDEX_NONE) : static_cast<int32>(Point);
	}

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

	static EViewLockFailure ToFailure(uint32 Reason)
	{
		switch (Reason)
		{
		case AIMCAST_REASON_NO_TARGET:
			return EViewLockFailure::NoTarget;
		case AIMCAST_REASON_TOO_FAR:
			return EViewLockFailure::TooFar;
		case AIMCAST_REASON_HIDDEN:
			return EViewLockFailure::OutOfSight;
		default:
			return EViewLockFailure::Untargetable;
		}
	}
}

AController* FViewLockTracker::GetController() const
{
	const APawn* const Pawn = Cast<APawn>(Component.GetOwner());
	if (!FAimcastLibrary::IsLoaded() || !Component.HasBegunPlay() || !Component.IsActive() || !Component.IsComponentTickEnabled()
		|| !IsValid(Pawn))
	{
		return nullptr;
	}
	const bool bHasRole = Role == ERole::Owner ? Pawn->IsLocallyControlled() : Pawn->HasAuthority() && !Pawn->IsLocallyControlled();
	return bHasRole ? Pawn->GetController() : nullptr;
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

AActor* FViewLockTracker::GetPreview() const
{
	return Preview.Get();
}

int32 FViewLockTracker::GetPoint() const
{
	return ViewLockTrackerDetail::FromLockPoint(Target.IsValid() ? Report.lock_point : AIMCAST_NO_LOCK_POINT);
}

bool FViewLockTracker::Update(const FViewLockInput& Input, FViewLockChange& OutChange)
{
	if (bIsGathering)
	{
		return false;
	}

	FQuery Query;
	const bool bIsPrepared = Prepare(Component.TraceType, Input.Wanted, Query);
	AimcastPlayer& Player = Query.Player;
	Player.actions = Input.Actions;
	Player.dt = Input.DeltaTime;
	Player.real_dt = Input.RealDeltaTime;
	Player.stick = ToAimcast(Input.Stick);
	Player.mouse = ToAimcast(Input.Look);
	// Look input arrives before the frame's update, so this only asks whether the view would take some.
	Player.look_yaw = 1.0;
	Player.target = Input.Wanted ? Scene.FindEntity(*Input.Wanted) : 0;
	Player.target_lock_point = ViewLockTrackerDetail::ToLockPoint(Input.WantedPoint);
	Query.Settings.recenter_time = Input.bCanRecenter ? Query.Settings.recenter_time : 0.0;
	Query.Settings.locked_look = Input.bIsSwitch ? AIMCAST_LOOK_SWITCHES : Query.Settings.locked_look;

	AimcastLockReport NewReport = {};
	const auto Step = [&](AimcastSight& Sight)
	{
		return Scene.GetLibraryWorld().update_lock(Query.Camera, Player, Lock, NewReport, {nullptr, &Query.Settings, &Sight});
	};
	if (bIsPrepared && Scene.Ask(Query.SightRules, Step))
	{
		// Switch Target borrows another rule for look input, which must not cost a free view a frame of it.
		NewReport.look_yaw = Input.bIsSwitch ? Report.look_yaw : NewReport.look_yaw;
		EngagedController = GetController();
		OutChange = Accept(NewReport);
		return true;
	}

	// A lock whose rules cannot be checked would never end. A lock point that does not exist only spoils its request.
	if (!bIsPrepared || !Input.Wanted)
	{
		OutChange = Release(EViewLockReleaseReason::Interrupted);
	}
	return false;
}

FViewLockChange FViewLockTracker::Release(EViewLockReleaseReason Reason)
{
	AimcastLockReport NewReport = {};
	if (IsEngaged())
	{
		AimcastPlayer Player = aimcast::default_player();
		Player.actions = AIMCAST_ACTION_INTERRUPT;
		Scene.Succeeded(Scene.GetLibraryWorld().update_lock(Player, Lock, NewReport));
	}
	FViewLockChange Change = Accept(NewReport);
	Change.Reason = Reason;
	return Change;
}

FViewLockChange FViewLockTracker::Accept(const AimcastLockReport& NewReport)
{
	FViewLockChange Change;
	Change.Event = NewReport.event;
	Change.Action = NewReport.action;
	Change.Reason = ViewLockTrackerDetail::ToReleaseReason(NewReport.reason);
	Change.Failure = ViewLockTrackerDetail::ToFailure(NewReport.reason);
	Change.OldTarget = Target;

	if (NewReport.entity != Report.entity)
	{
		Previous = NewReport.entity != 0 ? Target.Get() : nullptr;
	}
	Report = NewReport;
	Target = Report.entity != 0 ? Scene.FindActor(Report.user_data) : nullptr;
	Preview = Report.preview != 0 ? Scene.FindActor(Report.preview_user_data) : nullptr;
	Change.NewTarget = Target;
	return Change;
}

void FViewLockTracker::Reset()
{
	Lock = {};
	Accept({});
	Scene.Reset();
}

TArray<FViewLockCandidate> FViewLockTracker::FindCandidates(EViewLockTraceType TraceType, int32 MaxCount)
{
	TArray<AimcastCandidate, TInlineAllocator<8>> Ranked;
	Ranked.SetNumZeroed(FMath::Clamp(MaxCount, 0, ViewLockTrackerDetail::MaxCandidates));
	TArray<FViewLockCandidate> Candidates;
	FQuery Query;
	AimcastCount Count = {};
	if (!Prepare(TraceType, nullptr, Query))
	{
		return Candidates;
	}
	// The preview's head start counts here too, so that the first candidate is what the button would capture.
	Query.Player.favorite = Report.preview;
	if (!Rank(Query, AIMCAST_LIST_CANDIDATES, {Ranked.GetData(), static_cast<size_t>(Ranked.Num())}, Count))
	{
		return Candidates;
	}

	for (int32 Index = 0; Index < static_cast<int32>(Count.count); ++Index)
	{
		const AimcastCandidate& Source = Ranked[Index];
		FViewLockCandidate Candidate;
		Candidate.Actor = Scene.FindActor(Source.user_data);
		Candidate.Point = ViewLockTrackerDetail::FromLockPoint(Source.lock_point);
		Candidate.Location = FromAimcast(Source.position);
		Candidate.AimPoint = FromAimcast(Source.aim_point);
		Candidate.Angle = static_cast<float>(Source.angle);
		Candidate.Distance = static_cast<float>(Source.distance);
		Candidate.Score = static_cast<float>(Source.score);
		Candidates.Add(Candidate);
	}
	return Candidates;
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

bool FViewLockTracker::GetMarker(bool bOfPreview, FViewLockMarker& OutMarker) const
{
	OutMarker = FViewLockMarker();
	const AController* const Controller = GetController();
	const AimcastEntity Entity = bOfPreview ? Report.preview : Report.entity;
	const uint32 Point = bOfPreview ? Report.preview_lock_point : Report.lock_point;
	AimcastCamera Camera = {};
	AimcastMarker Marker = {};
	if (!(bOfPreview ? Preview : Target).IsValid() || !Controller || !AimcastView::GetScreenCamera(*Controller, Camera)
		|| !Scene.GetLibraryWorld().place_marker(Camera, Entity, Point, ViewLockTrackerDetail::MarkerMargin, Marker))
	{
		return false;
	}

	OutMarker.ScreenPosition = FromAimcast(Marker.pixel);
	OutMarker.Direction = FromAimcast(Marker.direction);
	OutMarker.Radius = static_cast<float>(Marker.radius);
	OutMarker.bOnScreen = (Marker.flags & AIMCAST_PROJECTION_ON_SCREEN) != 0;
	return true;
}

bool FViewLockTracker::Prepare(EViewLockTraceType TraceType, AActor* Wanted, FQuery& OutQuery)
{
	AimcastLockSettings& Settings = OutQuery.Settings;
	if (bIsGathering || !GetController() || !Scene.Create()
		|| !Scene.Succeeded(ViewLockSettings::ReadLock(Component, TraceType, Scene.GetLibraryWorld(), Settings)))
	{
		return false;
	}
	Component.AdjustLockSettings(Settings);

	const APawn& Pawn = *Cast<APawn>(Component.GetOwner());
	const double Reach = Settings.capture_distance + (Settings.gather == AIMCAST_GATHER_SWEEP ? Settings.sweep_radius : 0.0);
	if (!Gather(Pawn, Role == ERole::Owner ? Reach : 0.0, Wanted))
	{
		return false;
	}

	OutQuery.Camera = AimcastView::GetCamera(*GetController());
	OutQuery.Player = aimcast::default_player();
	OutQuery.Player.position = ToAimcast(Pawn.GetActorLocation());
	OutQuery.Player.facing = ToAimcast(Pawn.GetActorForwardVector());
	OutQuery.Player.aim_direction = ToAimcast(Component.AimDirection);
	OutQuery.Player.aim_offset = ToAimcast(Pawn.GetActorQuat().RotateVector(Component.AimOffset));
	OutQuery.SightRules = {Pawn.GetWorld(), &Pawn, Component.SightChannel.GetValue()};
	if (Role == ERole::Server)
	{
		PrepareForServer(Pawn, OutQuery);
	}
	return true;
}

void FViewLockTracker::PrepareForServer(const APawn& Pawn, FQuery& Query) const
{
	using namespace ViewLockTrackerDetail;

	Query.Settings.flags &= ~static_cast<uint32>(AIMCAST_LOCK_NEXT_WHEN_GONE | AIMCAST_LOCK_NEXT_WHEN_LOST | AIMCAST_LOCK_PREVIEW);
	Query.Settings.break_distance += Component.ServerDistanceSlack;
	Query.Settings.grace_time += ServerGraceSlack;

	// The client reports where its camera is. Sight starts there only if a spring arm could have put it there.
	const FVector Eyes = Pawn.GetPawnViewLocation();
	const FVector Reported = FromAimcast(Query.Camera.position);
	if (!((Reported - Eyes).Size() <= MaxCameraReach) || !FAimcastScene::IsClear(Query.SightRules, Eyes, Reported, nullptr))
	{
		Query.Camera.position = ToAimcast(Eyes);
	}
}

bool FViewLockTracker::Gather(const APawn& Pawn, double Radius, AActor* Wanted)
{
	const TGuardValue<bool> Guard(bIsGathering, true);
	TArray<AActor*> Nearby = AimcastGather::InSphere(*Pawn.GetWorld(), Pawn.GetActorLocation(), Radius, Component.ObjectTypes);
	// These stay in range as far as a lock does, which is farther than a capture reaches.
	for (AActor* Kept : {Target.Get(), Preview.Get(), Previous.Get(), Wanted})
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
			const bool bIsEligible = AimcastGather::IsEligible(*Actor, Pawn, Component.RequiredTag, Component.Teams);
			Actors.Add(FAimcastSceneActor{Actor, bIsEligible && Component.CanTarget(Actor)});
		}
	}
	// CanTarget is the game's code, and may have destroyed or unpossessed the pawn.
	return GetController() && Scene.Mirror(Actors, Component.ObjectTypes);
}
