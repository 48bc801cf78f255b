#include "ViewLockComponent.h"

#include "AimcastLog.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerController.h"
#include "ViewLockDisplay.h"
#include "ViewLockFacing.h"
#include "ViewLockSteering.h"
#include "ViewLockTracker.h"

struct FViewLockState
{
	explicit FViewLockState(const UViewLockComponent& Component)
		: Tracker(Component)
	{
	}

	FViewLockTracker Tracker;
	FViewLockSteering Steering;
	FViewLockFacing Facing;
	FViewLockDisplay Display;

	/** What AddSwitchInput has given since the last tick. */
	FVector2D Stick = FVector2D::ZeroVector;

	/** The first is being announced. A listener's own changes wait behind it, so that all hear them in order. */
	TArray<FViewLockChange> Changes;
};

UViewLockComponent::UViewLockComponent()
	: State(MakePimpl<FViewLockState>(*this))
{
	// After controllers and movement, and before spring arms and cameras: so the view follows in the same frame.
	PrimaryComponentTick.bCanEverTick = true;
	PrimaryComponentTick.TickGroup = TG_DuringPhysics;
	bAutoActivate = true;
	SetIsReplicatedByDefault(true);
}

void UViewLockComponent::BeginPlay()
{
	if (const APawn* const Pawn = Cast<APawn>(GetOwner()))
	{
		State->Steering.MarkLocation(*Pawn);
	}
	else
	{
		UE_LOG(LogAimcast, Warning, TEXT("%s is not a pawn, so its View Lock component does nothing."), *GetNameSafe(GetOwner()));
	}
	Super::BeginPlay();
}

void UViewLockComponent::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	// First, so that a listener cannot lock again.
	Super::EndPlay(EndPlayReason);
	Release(EViewLockReleaseReason::Interrupted);
	State->Tracker.GetScene().Reset();
}

void UViewLockComponent::SetComponentTickEnabled(bool bEnabled)
{
	// Deactivation comes through here, even when it is the server's and only replicated.
	Super::SetComponentTickEnabled(bEnabled);
	if (!bEnabled)
	{
		Release(EViewLockReleaseReason::Interrupted);
	}
}

void UViewLockComponent::TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction)
{
	Super::TickComponent(DeltaTime, TickType, ThisTickFunction);
	APawn* const Pawn = Cast<APawn>(GetOwner());
	if (!Pawn)
	{
		return;
	}

	FViewLockTracker& Tracker = State->Tracker;
	// A client that has lost the pawn can no longer tell the server.
	if (State->Facing.HasLostController(*Pawn))
	{
		State->Facing.Set(*Pawn, false);
	}

	if (Tracker.IsEngaged())
	{
		FViewLockInput Input;
		Input.DeltaTime = DeltaTime;
		Input.Stick = State->Stick;
		const APlayerController* const Looker = Cast<APlayerController>(Tracker.GetController());
		if (Looker && bSteerCamera && (bSwitchWithLook || !IsLocked()))
		{
			Input.Look = State->Steering.GetLookInput(*Looker);
		}
		Advance(Input);
	}

	// Asked again, since listeners may have changed anything.
	APlayerController* const Player = Cast<APlayerController>(Tracker.GetController());
	if (Player && bSteerCamera && Tracker.IsEngaged())
	{
		State->Steering.Steer(*this, Tracker, *Player, DeltaTime);
	}
	State->Steering.MarkRotation(*Pawn);
	State->Steering.MarkLocation(*Pawn);
	State->Stick = FVector2D::ZeroVector;

	if (bDrawDebug)
	{
		Tracker.DrawDebug();
	}
}

bool UViewLockComponent::Lock()
{
	FViewLockInput Input;
	// A stick that is already pushed must not count as a push.
	Input.Stick = State->Stick;
	// A lock whose target has just been destroyed has to end first, or the button would be ignored.
	if (!IsLocked() && State->Tracker.GetLock().entity != 0)
	{
		Advance(Input);
	}
	if (!IsLocked())
	{
		Input.bLock = true;
		Advance(Input);
	}
	return IsLocked();
}

void UViewLockComponent::Unlock()
{
	Release(EViewLockReleaseReason::Requested);
}

bool UViewLockComponent::ToggleLock()
{
	if (!IsLocked())
	{
		return Lock();
	}
	Unlock();
	return IsLocked();
}

bool UViewLockComponent::LockOnActor(AActor* Actor, int32 Point)
{
	FViewLockInput Input;
	Input.Wanted = Actor;
	Input.WantedPoint = Point;
	return IsValid(Actor) && Advance(Input) && GetTarget() == Actor;
}

bool UViewLockComponent::SwitchTarget(FVector2D Direction)
{
	// To the library this is a stick that returns to its centre, and is then pushed all the way.
	if (!IsLocked() || Direction.ContainsNaN() || !Advance(FViewLockInput()))
	{
		return false;
	}
	const AActor* const OldTarget = GetTarget();
	const int32 OldPoint = GetTargetPoint();
	FViewLockInput Input;
	Input.Stick = Direction.GetSafeNormal();
	return Advance(Input) && IsLocked() && (GetTarget() != OldTarget || GetTargetPoint() != OldPoint);
}

void UViewLockComponent::AddSwitchInput(FVector2D Stick)
{
	if (!Stick.ContainsNaN())
	{
		State->Stick = (State->Stick + Stick).ClampAxes(-1.0, 1.0);
	}
}

AActor* UViewLockComponent::GetNearestFocusActor(ETraceType InTraceType)
{
	return State->Tracker.FindBest(InTraceType);
}

bool UViewLockComponent::IsLocked() const
{
	return GetTarget() != nullptr;
}

AActor* UViewLockComponent::GetTarget() const
{
	return State->Tracker.GetTarget();
}

int32 UViewLockComponent::GetTargetPoint() const
{
	const uint32 Point = State->Tracker.GetReport().lock_point;
	return IsLocked() && Point != AIMCAST_NO_LOCK_POINT ? static_cast<int32>(Point) : static_cast<int32>(INDEX_NONE);
}

FVector UViewLockComponent::GetTargetLocation() const
{
	return IsLocked() ? FromAimcast(State->Tracker.GetReport().position) : FVector::ZeroVector;
}

bool UViewLockComponent::GetMarker(FViewLockMarker& OutMarker) const
{
	OutMarker = FViewLockMarker();
	return State->Tracker.GetMarker(OutMarker);
}

bool UViewLockComponent::CanTarget_Implementation(AActor* Actor) const
{
	return true;
}

void UViewLockComponent::ServerSetFacing_Implementation(bool bFace)
{
	if (APawn* const Pawn = Cast<APawn>(GetOwner()))
	{
		State->Facing.Set(*Pawn, bFace);
	}
}

bool UViewLockComponent::Advance(const FViewLockInput& Input)
{
	FViewLockTracker& Tracker = State->Tracker;
	if (Tracker.HasLostController())
	{
		Release(EViewLockReleaseReason::Interrupted);
	}
	const APawn* const Pawn = Cast<APawn>(GetOwner());
	if (!Pawn || !Tracker.GetController())
	{
		return false;
	}
	if (!Tracker.IsEngaged())
	{
		State->Steering.MarkRotation(*Pawn);
	}

	FViewLockChange Change;
	const bool bIsDone = Tracker.Update(Input, Change);
	Commit(Change);
	return bIsDone;
}

void UViewLockComponent::Release(EViewLockReleaseReason Reason)
{
	Commit(State->Tracker.Release(Reason));
}

void UViewLockComponent::Commit(const FViewLockChange& Change)
{
	TArray<FViewLockChange>& Changes = State->Changes;
	const bool bIsAnnouncing = Changes.Num() > 0;
	if (Change.Event != AIMCAST_EVENT_NONE)
	{
		Changes.Add(Change);
	}
	SyncPawnAndMarker();

	while (!bIsAnnouncing && Changes.Num() > 0)
	{
		const FViewLockChange Next = Changes[0];
		switch (Next.Event)
		{
		case AIMCAST_EVENT_LOCKED:
			OnTargetLocked.Broadcast(Next.NewTarget.Get());
			break;
		case AIMCAST_EVENT_SWITCHED:
			OnTargetSwitched.Broadcast(Next.NewTarget.Get(), Next.OldTarget.Get());
			break;
		case AIMCAST_EVENT_RELEASED:
			OnTargetReleased.Broadcast(Next.OldTarget.Get(), Next.Reason);
			break;
		default:
			OnLockFailed.Broadcast();
			break;
		}
		Changes.RemoveAt(0);
	}
}

void UViewLockComponent::SyncPawnAndMarker()
{
	APawn* const Pawn = Cast<APawn>(GetOwner());
	const APlayerController* const Player = IsLocked() ? Cast<APlayerController>(State->Tracker.GetController()) : nullptr;
	const bool bFace = Player && bSteerCamera && bFaceTarget;
	// The server's copy of a client's pawn has no lock of its own, and faces as it is told.
	const bool bIsTold = Pawn && Pawn->HasAuthority() && !Pawn->IsLocallyControlled() && !State->Facing.HasLostController(*Pawn);
	if (Pawn && !bIsTold && State->Facing.Set(*Pawn, bFace) && Pawn->IsLocallyControlled() && !Pawn->HasAuthority())
	{
		ServerSetFacing(bFace);
	}

	if (Player && bShowMarker)
	{
		State->Display.Show(*this, *Player);
	}
	else
	{
		State->Display.Hide();
	}
}
