// The View Lock component across the network: what a client tells the server, and what the server makes of it.

#include "GameFramework/Controller.h"
#include "GameFramework/Pawn.h"
#include "Net/UnrealNetwork.h"
#include "ViewLockComponent.h"
#include "ViewLockState.h"
#include "ViewLockTargetComponent.h"

namespace ViewLockNetworkDetail
{
	/** Where the point that a client named is, unless the server's copy of the actor lacks it or has switched it off. */
	static bool FindToldPoint(const FViewLockPlace& Told, FVector& OutLocation)
	{
		const UViewLockTargetComponent* const Target = Told.Actor.IsValid() ? Told.Actor->FindComponentByClass<UViewLockTargetComponent>() : nullptr;
		if (!Target || !Target->LockPoints.IsValidIndex(Told.Point) || !Target->LockPoints[Told.Point].bEnabled)
		{
			return false;
		}
		OutLocation = Target->GetLockPointLocation(Target->LockPoints[Told.Point]);
		return true;
	}

	/** Where the server's copy of a pawn faces. A target that does not replicate arrives as null, and the view stands in. */
	static double GetToldYaw(const APawn& Pawn, const FViewLockPlace& Told)
	{
		const AActor* const Actor = Told.Actor.Get();
		if (!Actor)
		{
			return Pawn.GetControlRotation().Yaw;
		}
		FVector Location = Actor->GetActorLocation();
		FindToldPoint(Told, Location);
		return (Location - Pawn.GetActorLocation()).Rotation().Yaw;
	}
}

void UViewLockComponent::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(UViewLockComponent, ReplicatedTarget);
	DOREPLIFETIME(UViewLockComponent, ReplicatedPoint);
}

AActor* UViewLockComponent::GetReplicatedTarget() const
{
	return IsValid(ReplicatedTarget.Get()) ? ReplicatedTarget.Get() : nullptr;
}

int32 UViewLockComponent::GetReplicatedPoint() const
{
	return GetReplicatedTarget() ? ReplicatedPoint : static_cast<int32>(INDEX_NONE);
}

void UViewLockComponent::OnRep_Target()
{
	Commit({});
}

void UViewLockComponent::SyncNetwork(bool bFace)
{
	APawn* const Pawn = Cast<APawn>(GetOwner());
	if (!Pawn)
	{
		return;
	}

	// The server's copy of a client's pawn has no lock of its own, and faces as it is told.
	const bool bIsTold = State->ServerTracker.GetController() && !State->Facing.HasLostController(*Pawn);
	if (!bIsTold)
	{
		State->Facing.Set(*Pawn, bFace);
	}

	if (Pawn->HasAuthority())
	{
		const FViewLockTracker& Source = Pawn->IsLocallyControlled() ? State->Tracker : State->ServerTracker;
		ReplicatedTarget = bReplicateTarget ? Source.GetTarget() : nullptr;
		FVector Location = FVector::ZeroVector;
		const bool bHasToldPoint = bIsTold && bReplicateTarget && ViewLockNetworkDetail::FindToldPoint(State->Told, Location);
		ReplicatedPoint = !GetReplicatedTarget() ? static_cast<int32>(INDEX_NONE) : bHasToldPoint ? State->Told.Point : Source.GetPoint();
		return;
	}

	AActor* const Actor = bFace || bReplicateTarget ? GetTarget() : nullptr;
	const int32 Point = Actor ? GetTargetPoint() : static_cast<int32>(INDEX_NONE);
	if (Actor != State->Told.Actor.Get() || Point != State->Told.Point || bFace != State->bToldToFace)
	{
		State->Told = {Actor, Point};
		State->bToldToFace = bFace;
		// A client that has lost the pawn can no longer tell the server, which notices by itself.
		if (Pawn->IsLocallyControlled())
		{
			ServerSetTarget(Actor, Point, bFace);
		}
	}
}

void UViewLockComponent::ServerSetTarget_Implementation(AActor* Actor, int32 Point, bool bFace)
{
	FViewLockTracker& Tracker = State->ServerTracker;
	if (!Tracker.GetController())
	{
		return;
	}
	State->Told = {Actor, Point};
	State->Facing.Set(*Cast<APawn>(GetOwner()), bFace);

	// A move among the points of a held target is no new request: it needs no sight, and does not restart the grace time.
	const bool bIsWanted = bReplicateTarget && IsValid(Actor);
	if (!bIsWanted || Actor != Tracker.GetTarget())
	{
		Tracker.Release(EViewLockReleaseReason::Requested);
		FViewLockInput Input;
		Input.Actions = AIMCAST_ACTION_LOCK_TO;
		Input.Wanted = Actor;
		FViewLockChange Change;
		if (bIsWanted && (!Tracker.Update(Input, Change) || Tracker.GetTarget() != Actor))
		{
			ClientRejectTarget(Actor);
		}
	}
	Commit({});
}

void UViewLockComponent::TickClientsPawn(float DeltaTime)
{
	APawn& Pawn = *Cast<APawn>(GetOwner());
	FViewLockTracker& Tracker = State->ServerTracker;
	FViewLockChange Change;
	if (Tracker.HasLostController())
	{
		Tracker.Release(EViewLockReleaseReason::Interrupted);
	}
	else if (Tracker.IsEngaged())
	{
		FViewLockInput Input;
		Input.DeltaTime = DeltaTime;
		Tracker.Update(Input, Change);
	}

	// The client learns of a target's death by itself, and may then move on to another.
	const bool bIsLost = Change.Reason == EViewLockReleaseReason::TooFar || Change.Reason == EViewLockReleaseReason::OutOfSight;
	if (Change.Event == AIMCAST_EVENT_RELEASED && bIsLost)
	{
		ClientRejectTarget(Change.OldTarget.Get());
	}
	if (Tracker.GetController() && State->Facing.IsFacing() && !State->Facing.HasLostController(Pawn))
	{
		FViewLockFacing::Turn(Pawn, ViewLockNetworkDetail::GetToldYaw(Pawn, State->Told), DeltaTime);
	}
}

void UViewLockComponent::ClientRejectTarget_Implementation(AActor* Actor)
{
	// The player may have moved on while the answer was on its way.
	if (Actor && Actor == GetTarget())
	{
		Release(EViewLockReleaseReason::Rejected);
	}
}
