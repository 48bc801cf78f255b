// The View Lock component's functions that change nothing, and the defaults of those that a game may override.

#include "AimcastGather.h"
#include "GameFramework/Controller.h"
#include "GameFramework/Pawn.h"
#include "ViewLockComponent.h"
#include "ViewLockState.h"

AActor* UViewLockComponent::GetNearestFocusActor(EViewLockTraceType InTraceType)
{
	const TArray<FViewLockCandidate> Best = State->Tracker.FindCandidates(InTraceType, 1);
	return Best.Num() > 0 ? Best[0].Actor.Get() : nullptr;
}

TArray<FViewLockCandidate> UViewLockComponent::GetCandidates(int32 MaxCount)
{
	return State->Tracker.FindCandidates(TraceType, MaxCount);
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
	return State->Tracker.GetPoint();
}

FVector UViewLockComponent::GetTargetLocation() const
{
	return IsLocked() ? FromAimcast(State->Tracker.GetReport().position) : FVector::ZeroVector;
}

FVector UViewLockComponent::GetAimPoint() const
{
	return IsLocked() ? FromAimcast(State->Tracker.GetReport().aim_point) : FVector::ZeroVector;
}

float UViewLockComponent::GetBearing() const
{
	return IsLocked() ? static_cast<float>(State->Tracker.GetReport().bearing) : 0.0f;
}

bool UViewLockComponent::IsTargetHidden() const
{
	return IsLocked() && (State->Tracker.GetReport().flags & AIMCAST_REPORT_HIDDEN) != 0;
}

AActor* UViewLockComponent::GetPreviewTarget() const
{
	return State->Tracker.GetPreview();
}

bool UViewLockComponent::GetMarker(FViewLockMarker& OutMarker) const
{
	return State->Tracker.GetMarker(/*bOfPreview*/ false, OutMarker);
}

bool UViewLockComponent::GetPreviewMarker(FViewLockMarker& OutMarker) const
{
	return State->Tracker.GetMarker(/*bOfPreview*/ true, OutMarker);
}

bool UViewLockComponent::CanTarget_Implementation(AActor* Actor) const
{
	return true;
}

bool UViewLockComponent::CanSteer_Implementation() const
{
	const APawn* const Pawn = Cast<APawn>(GetOwner());
	return !bPauseForOtherViewTargets || (Pawn && AimcastGather::IsViewTarget(*Pawn));
}

FVector UViewLockComponent::GetCameraPivot_Implementation() const
{
	const APawn* const Pawn = Cast<APawn>(GetOwner());
	return Pawn ? FViewLockMount(*Pawn).Pivot : FVector::ZeroVector;
}

FRotator UViewLockComponent::GetOrbitRotation_Implementation() const
{
	const APawn* const Pawn = Cast<APawn>(GetOwner());
	return Pawn ? Pawn->GetControlRotation() : FRotator::ZeroRotator;
}

void UViewLockComponent::ApplyOrbitRotation_Implementation(FRotator Rotation, float DeltaTime)
{
	if (AController* const Controller = State->Tracker.GetController())
	{
		Controller->SetControlRotation(Rotation);
		// A pawn that uses the controller's rotation would otherwise follow a frame late.
		Cast<APawn>(GetOwner())->FaceRotation(Rotation, DeltaTime);
	}
}
