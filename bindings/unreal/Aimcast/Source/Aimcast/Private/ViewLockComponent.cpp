#include "ViewLockComponent.h"

#include "AimcastCameraModifier.h"
#include "AimcastLog.h"
#include "AimcastModule.h"
#include "Camera/PlayerCameraManager.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerController.h"
#include "Misc/App.h"
#include "ViewLockSettings.h"
#include "ViewLockState.h"

UViewLockComponent::UViewLockComponent()
	: State(MakePimpl<FViewLockState>(*this))
{
	// After movement and physics, and before the spring arm: so the view follows in the same frame.
	PrimaryComponentTick.bCanEverTick = true;
	PrimaryComponentTick.TickGroup = TG_PostPhysics;
	bAutoActivate = true;
	SetIsReplicatedByDefault(true);
}

void UViewLockComponent::ApplyPreset(EAimcastPreset InPreset)
{
	AimcastLoader::LoadOnce();
	const EAimcastPreset OldPreset = Preset;
	Preset = InPreset;
	if (!FAimcastLibrary::IsLoaded() || !State->Tracker.GetScene().Succeeded(ViewLockSettings::WritePreset(*this)))
	{
		Preset = OldPreset;
	}
}

#if WITH_EDITOR
void UViewLockComponent::PostEditChangeProperty(FPropertyChangedEvent& PropertyChangedEvent)
{
	// First, since the engine may replace a placed actor's component in the call below.
	if (PropertyChangedEvent.GetPropertyName() == GET_MEMBER_NAME_CHECKED(UViewLockComponent, Preset))
	{
		ApplyPreset(Preset);
	}
	Super::PostEditChangeProperty(PropertyChangedEvent);
}
#endif

void UViewLockComponent::BeginPlay()
{
	if (const APawn* const Pawn = Cast<APawn>(GetOwner()))
	{
		State->Camera.MarkLocation(*Pawn);
		State->Camera.TickBefore(FViewLockMount(*Pawn).Arm);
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
	ReplicatedTarget = nullptr;
	State->ServerTracker.Reset();
	State->Camera.Reset();
	Release(EViewLockReleaseReason::Interrupted);
	State->Tracker.Reset();
}

void UViewLockComponent::SetComponentTickEnabled(bool bEnabled)
{
	// Deactivation comes through here, even when it is the server's and only replicated.
	Super::SetComponentTickEnabled(bEnabled);
	if (!bEnabled)
	{
		State->ServerTracker.Reset();
		State->Camera.Reset();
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
	State->bHasTicked = true;
	ServeDeferred();
	TickClientsPawn(DeltaTime);
	if (Tracker.IsEngaged() || bPreview)
	{
		FViewLockInput Input;
		Input.DeltaTime = DeltaTime;
		Input.RealDeltaTime = FApp::GetDeltaTime();
		Input.Stick = State->Stick;
		Input.Look = bSwitchWithLook || !IsLocked() ? State->Look : FVector2D::ZeroVector;
		Advance(Input);
	}
	// A replicated target may have been destroyed, which no notification reports.
	Commit({});

	if (State->Facing.IsFacing() && IsLocked())
	{
		FViewLockFacing::Turn(*Pawn, Tracker.GetReport().bearing, DeltaTime);
	}
	// The controller is asked for again, since listeners may have changed anything.
	const APlayerController* const Player = Cast<APlayerController>(Tracker.GetController());
	if (Player && bSteerCamera && CanSteer())
	{
		State->Camera.Update(*Pawn, *Player, DeltaTime);
	}
	else
	{
		State->Camera.Reset();
	}
	State->Camera.MarkLocation(*Pawn);
	State->LastController = Tracker.GetController();
	State->LastStick = State->Stick;
	State->Stick = FVector2D::ZeroVector;
	State->Look = FVector2D::ZeroVector;

	if (bDrawDebug)
	{
		Tracker.DrawDebug();
	}
}

bool UViewLockComponent::ProcessInput(FRotator& InOutLook, float DeltaTime)
{
	if (!State->Tracker.IsEngaged() || State->Tracker.HasLostController() || !bSteerCamera || !CanSteer())
	{
		return false;
	}
	State->Look = State->Look + FVector2D(InOutLook.Yaw, InOutLook.Pitch);
	if (State->Tracker.TakesLook())
	{
		return false;
	}

	InOutLook.Yaw = 0.0;
	InOutLook.Pitch = 0.0;
	if (State->Facing.IsFacing() && bCircleTarget && IsLocked())
	{
		FViewLockFacing::Circle(*Cast<APawn>(GetOwner()), GetTargetLocation(), GetOrbitRotation().Yaw, DeltaTime);
	}
	return true;
}

void UViewLockComponent::ModifyView(FMinimalViewInfo& InOutView)
{
	State->Camera.ModifyView(InOutView);
}

void UViewLockComponent::CutCamera()
{
	State->Camera.Reset();
}

bool UViewLockComponent::Lock()
{
	if (Defer(nullptr, INDEX_NONE))
	{
		return false;
	}
	// A lock whose target has just been destroyed has to end first, or the button would be ignored.
	if (!IsLocked() && State->Tracker.GetReport().entity != 0)
	{
		Advance({});
	}
	if (!IsLocked())
	{
		// To the library, the lock action alone is a button that is held down, which fails only once.
		FViewLockInput Input;
		Input.Actions = AIMCAST_ACTION_TOGGLE;
		Advance(Input);
	}
	return IsLocked();
}

void UViewLockComponent::Unlock()
{
	Release(EViewLockReleaseReason::Requested);
}

void UViewLockComponent::Interrupt()
{
	Release(EViewLockReleaseReason::Interrupted);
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
	Input.Actions = AIMCAST_ACTION_LOCK_TO;
	Input.Wanted = Actor;
	Input.WantedPoint = Point;
	return IsValid(Actor) && !Defer(Actor, Point) && Advance(Input) && GetTarget() == Actor;
}

bool UViewLockComponent::SwitchTarget(FVector2D Direction)
{
	// To the library this is a stick that returns to its centre, and is then pushed all the way.
	FViewLockInput Input;
	Input.bIsSwitch = true;
	if (!IsLocked() || Direction.ContainsNaN() || !Advance(Input))
	{
		return false;
	}
	Input.Stick = Direction.GetSafeNormal();
	return Switch(Input);
}

bool UViewLockComponent::SwitchLeft()
{
	return SwitchByAction(AIMCAST_ACTION_SWITCH_LEFT);
}

bool UViewLockComponent::SwitchRight()
{
	return SwitchByAction(AIMCAST_ACTION_SWITCH_RIGHT);
}

bool UViewLockComponent::SwitchUp()
{
	return SwitchByAction(AIMCAST_ACTION_SWITCH_UP);
}

bool UViewLockComponent::SwitchDown()
{
	return SwitchByAction(AIMCAST_ACTION_SWITCH_DOWN);
}

bool UViewLockComponent::NextTarget()
{
	return SwitchByAction(AIMCAST_ACTION_NEXT);
}

bool UViewLockComponent::PreviousTarget()
{
	return SwitchByAction(AIMCAST_ACTION_PREVIOUS);
}

bool UViewLockComponent::SwitchByAction(uint32 Action)
{
	FViewLockInput Input;
	Input.Actions = Action;
	return Switch(Input);
}

bool UViewLockComponent::Switch(const FViewLockInput& Input)
{
	const AActor* const OldTarget = GetTarget();
	const int32 OldPoint = GetTargetPoint();
	return Advance(Input) && IsLocked() && (GetTarget() != OldTarget || GetTargetPoint() != OldPoint);
}

void UViewLockComponent::AddSwitchInput(FVector2D Stick)
{
	if (!Stick.ContainsNaN())
	{
		State->Stick = (State->Stick + Stick).ClampAxes(-1.0, 1.0);
	}
}

bool UViewLockComponent::Defer(AActor* Actor, int32 Point)
{
	const AController* const Controller = State->Tracker.GetController();
	const APlayerController* const Player = Cast<APlayerController>(Controller);
	const bool bHasView = Controller && (!Player || !Player->PlayerCameraManager || Player->PlayerCameraManager->GetCameraCacheTime() > 0.0f);
	const bool bMustWait = !State->bHasTicked && !bHasView && IsActive();
	State->DeferredAction = !bMustWait ? 0 : Actor ? AIMCAST_ACTION_LOCK_TO : AIMCAST_ACTION_LOCK;
	State->Deferred = {Actor, Point};
	return bMustWait;
}

void UViewLockComponent::ServeDeferred()
{
	const uint32 Action = State->DeferredAction;
	if (Action == 0 || !State->LastController.IsValid() || State->LastController.Get() != State->Tracker.GetController())
	{
		return;
	}
	State->DeferredAction = 0;
	if (Action == AIMCAST_ACTION_LOCK)
	{
		Lock();
	}
	else
	{
		LockOnActor(State->Deferred.Actor.Get(), State->Deferred.Point);
	}
}

bool UViewLockComponent::Advance(FViewLockInput Input)
{
	FViewLockTracker& Tracker = State->Tracker;
	if (Tracker.HasLostController())
	{
		Release(EViewLockReleaseReason::Interrupted);
	}
	if (!Tracker.GetController())
	{
		return false;
	}

	// Between ticks the stick stays where it was, so one that is already pushed does not count as a push.
	if (Input.RealDeltaTime == 0.0 && !Input.bIsSwitch)
	{
		Input.Stick = IsLocked() || State->Stick.IsZero() ? State->LastStick : State->Stick;
	}
	Input.bCanRecenter = Input.Actions == AIMCAST_ACTION_TOGGLE && bSteerCamera && !FViewLockMount(*Cast<APawn>(GetOwner())).bIsFirstPerson
		&& CanSteer();

	FViewLockChange Change;
	const bool bIsDone = Tracker.Update(Input, Change);
	Commit(Change);
	return bIsDone;
}

void UViewLockComponent::Release(EViewLockReleaseReason Reason)
{
	State->DeferredAction = 0;
	Commit(State->Tracker.Release(Reason));
}

void UViewLockComponent::Commit(const FViewLockChange& Change)
{
	FViewLockEvents& Events = State->Events;
	Events.Add(Change);
	SyncPawnAndMarker();

	const APawn* const Pawn = Cast<APawn>(GetOwner());
	Events.SetPreview(GetPreviewTarget());
	Events.SetReplicated(GetReplicatedTarget(), GetReplicatedPoint());
	Events.SetTargeted(Pawn && Pawn->IsLocallyControlled() ? GetTarget() : GetReplicatedTarget());
	Events.Flush();
}

void UViewLockComponent::SyncPawnAndMarker()
{
	APlayerController* const Player = Cast<APlayerController>(State->Tracker.GetController());
	if (Player)
	{
		UAimcastCameraModifier::Install(*Player);
	}
	if (Player && bShowMarker && (IsLocked() || GetPreviewTarget()))
	{
		State->Display.Show(*this, *Player);
	}
	else
	{
		State->Display.Hide();
	}
	SyncNetwork(Player && IsLocked() && bFaceTarget);
}
