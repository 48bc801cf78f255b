#include "Camera/CameraComponent.h"
#include "Camera/PlayerCameraManager.h"
#include "CollisionShape.h"
#include "Components/PrimitiveComponent.h"
#include "Engine/LocalPlayer.h"
#include "Engine/OverlapResult.h"
#include "Engine/World.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/SpringArmComponent.h"
#include "SceneView.h"
#include "Subsystems/WorldSubsystem.h"

namespace
{
	template <typename T>
	void Erase(std::vector<T*>& Items, T* Item) { Items.erase(std::remove(Items.begin(), Items.end(), Item), Items.end()); }

	/** The fake's physics knows each component by its bounding box, in whose frame this gives a point. */
	FVector ToBox(const UPrimitiveComponent& Component, const FVector& Point, FVector& OutExtent)
	{
		const FTransform Transform = Component.GetComponentTransform();
		OutExtent = (Component.FakeBounds.BoxExtent * Transform.FakeScale).GetAbs();
		return Transform.FakeRotation.Inverse().RotateVector(Point - Transform.TransformPosition(Component.FakeBounds.Origin));
	}

	std::vector<UPrimitiveComponent*> Colliders(const UWorld& World, const FCollisionQueryParams& Params)
	{
		++World.FakeQueryCount;
		std::vector<UPrimitiveComponent*> Found;
		for (const AActor* Actor : World.FakeActors)
		{
			for (UPrimitiveComponent* Component : TInlineComponentArray<UPrimitiveComponent*>(Actor))
			{
				if (Component->IsRegistered() && Component->IsQueryCollisionEnabled() && !Params.FakeIgnored.Contains(Actor))
				{
					Found.push_back(Component);
				}
			}
		}
		return Found;
	}
}

bool UWorld::OverlapMultiByObjectType(TArray<FOverlapResult>& OutOverlaps, const FVector& Pos, const FQuat&,
	const FCollisionObjectQueryParams& ObjectQueryParams, const FCollisionShape& Shape, const FCollisionQueryParams& Params) const
{
	check(ObjectQueryParams.IsValid() && std::isfinite(Shape.FakeRadius) && Shape.FakeRadius > 0);
	for (const UPrimitiveComponent* Component : Colliders(*this, Params))
	{
		FVector Extent = FVector::ZeroVector;
		const FVector Local = ToBox(*Component, Pos, Extent), Gap = Local.GetAbs() - Extent;
		if ((ObjectQueryParams.GetQueryBitfield() & (1 << Component->FakeObjectType))
			&& ((Gap + Gap.GetAbs()) * 0.5).Size() <= Shape.FakeRadius)
		{
			OutOverlaps.Add({Component->GetOwner()});
		}
	}
	return OutOverlaps.Num() > 0;
}

bool UWorld::LineTraceTestByChannel(
	const FVector& Start, const FVector& End, ECollisionChannel Channel, const FCollisionQueryParams& Params) const
{
	for (const UPrimitiveComponent* Component : Colliders(*this, Params))
	{
		FVector Extent = FVector::ZeroVector;
		const FVector From = ToBox(*Component, Start, Extent), Step = ToBox(*Component, End, Extent) - From;
		double Enter = 0, Leave = 1;
		for (int32 Axis = 0; Axis < 3; ++Axis)
		{
			const double A = (-Extent[Axis] - From[Axis]) / Step[Axis], B = (Extent[Axis] - From[Axis]) / Step[Axis];
			Enter = std::fmax(Enter, std::fmin(A, B));
			Leave = std::fmin(Leave, std::fmax(A, B));
		}
		if (Enter <= Leave && Component->GetCollisionResponseToChannel(Channel) == ECR_Block) return true;
	}
	return false;
}

void UWorld::FakeTick(float DeltaTime)
{
	for (const ETickingGroup Group : {TG_PrePhysics, TG_DuringPhysics, TG_PostPhysics, TG_PostUpdateWork})
	{
		for (AActor* Actor : FakeActors)
		{
			APlayerController* const Player = Cast<APlayerController>(Actor);
			if (Player && Group == TG_PrePhysics) Player->FakeUpdateRotation(DeltaTime);
			if (Player && Group == TG_PostUpdateWork) Player->FakeUpdateCamera();
		}
		for (const AActor* Actor : std::vector(FakeActors))
		{
			for (UActorComponent* Component : std::vector(Actor->FakeComponents))
			{
				if (Component->IsRegistered() && Component->IsComponentTickEnabled() && Component->PrimaryComponentTick.TickGroup == Group)
				{
					Component->TickComponent(DeltaTime, LEVELTICK_All, &Component->PrimaryComponentTick);
				}
			}
		}
	}
}

void UWorld::FakeTearDown()
{
	while (!FakeActors.empty()) FakeActors.front()->FakeEndPlay(EEndPlayReason::LevelTransition);
	FakeSubsystem->Deinitialize();
	bFakeIsGarbage = FakeSubsystem->bFakeIsGarbage = true;
}

AActor* UActorComponent::GetOwner() const { return Cast<AActor>(FakeOuter); }

void UActorComponent::RegisterComponent()
{
	GetOwner()->FakeComponents.push_back(this);
	bFakeIsRegistered = true;
	if (bAutoActivate) Activate();
	BeginPlay();
}

void UActorComponent::DestroyComponent()
{
	if (HasBegunPlay()) EndPlay(EEndPlayReason::Destroyed);
	Erase(GetOwner()->FakeComponents, this);
	bFakeIsRegistered = false;
	bFakeIsGarbage = true;
}

UActorComponent* UActorComponent::FakeCallServer()
{
	check(bFakeReplicates && Cast<APawn>(GetOwner())->IsLocallyControlled());
	++FakeServerCalls;
	return GetOwner()->HasAuthority() ? this : FakeServerCopy;
}

FTransform AActor::GetActorTransform() const { return FakeRoot ? FakeRoot->FakeRelative : FTransform(); }
void AActor::SetActorLocation(const FVector& Location) { FakeRoot->FakeRelative.FakeLocation = Location; }
void AActor::SetActorRotation(FRotator Rotation) { FakeRoot->FakeRelative.FakeRotation = Rotation.Quaternion(); }

void AActor::GetAttachedActors(TArray<AActor*>& OutActors, bool bResetArray, bool bRecursivelyIncludeAttachedActors) const
{
	if (bResetArray) OutActors = {};
	for (AActor* Actor : GetWorld()->FakeActors)
	{
		if (bRecursivelyIncludeAttachedActors ? Actor->IsAttachedTo(this) : Actor->FakeParent == this) OutActors.Add(Actor);
	}
}

void AActor::FakeEndPlay(EEndPlayReason::Type Reason)
{
	Erase(GetWorld()->FakeActors, this);
	if (APawn* const Pawn = Cast<APawn>(this); Pawn && Pawn->GetController()) Pawn->GetController()->UnPossess();
	if (AController* const Controller = Cast<AController>(this)) Controller->UnPossess();
	for (UActorComponent* Component : std::vector(FakeComponents))
	{
		if (Component->HasBegunPlay()) Component->EndPlay(Reason);
	}
	while (!FakeComponents.empty()) FakeComponents.back()->DestroyComponent();
	FakeRoot = nullptr;
	bFakeIsGarbage = true;
}

FRotator APawn::GetControlRotation() const { return FakeController ? FakeController->GetControlRotation() : FRotator::ZeroRotator; }
bool APawn::IsLocallyControlled() const { return FakeController && FakeController->bFakeIsLocal; }

void AController::Possess(APawn* InPawn)
{
	UnPossess();
	if (InPawn->FakeController) InPawn->FakeController->UnPossess();
	FakePawn = InPawn;
	InPawn->FakeController = this;
}

void AController::UnPossess()
{
	if (FakePawn) std::exchange(FakePawn, nullptr)->FakeController = nullptr;
}

void AController::GetPlayerViewPoint(FVector& Location, FRotator& Rotation) const
{
	Location = FakePawn->GetPawnViewLocation();
	Rotation = GetControlRotation();
}

void APlayerController::GetPlayerViewPoint(FVector& Location, FRotator& Rotation) const
{
	Location = PlayerCameraManager->FakeLocation;
	Rotation = PlayerCameraManager->FakeRotation;
}

bool APlayerController::GetMousePosition(float& LocationX, float& LocationY) const
{
	LocationX = static_cast<float>(FakeMouse.X);
	LocationY = static_cast<float>(FakeMouse.Y);
	return FakeMouse.X >= 0;
}

void APlayerController::FakeUpdateRotation(float DeltaTime)
{
	const FRotator Old = GetControlRotation().GetNormalized(), Input = std::exchange(RotationInput, FRotator::ZeroRotator);
	const double Pitch = std::clamp<double>(Old.Pitch + Input.Pitch, PlayerCameraManager->ViewPitchMin, PlayerCameraManager->ViewPitchMax);
	SetControlRotation({FRotator::ClampAxis(Pitch), FRotator::ClampAxis(Old.Yaw + Input.Yaw), 0});
	if (FakePawn) FakePawn->FaceRotation(GetControlRotation(), DeltaTime);
}

void APlayerController::FakeUpdateCamera()
{
	if (!FakePawn) return;
	const UCameraComponent* const Camera = FakePawn->FindComponentByClass<UCameraComponent>();
	const USpringArmComponent* const Arm = Camera ? Cast<USpringArmComponent>(Camera->GetAttachParent()) : nullptr;
	PlayerCameraManager->FakeLocation = Arm ? Arm->FakeEnd : Camera ? Camera->GetComponentLocation() : FakePawn->GetPawnViewLocation();
	PlayerCameraManager->FakeRotation = Arm ? Arm->FakeRotation : GetControlRotation();
}

USpringArmComponent::USpringArmComponent()
{
	bAutoActivate = true;
	PrimaryComponentTick = {true, TG_PostPhysics};
}

void USpringArmComponent::TickComponent(float, ELevelTick, FActorComponentTickFunction*)
{
	FakeRotation = Cast<APawn>(GetOwner())->GetControlRotation();
	FakeEnd = GetComponentLocation() + TargetOffset + FakeRotation.RotateVector(SocketOffset - FVector(TargetArmLength, 0, 0));
}

UCharacterMovementComponent::UCharacterMovementComponent() : bOrientRotationToMovement(true), bUseControllerDesiredRotation(false)
{
	bAutoActivate = true;
	PrimaryComponentTick = {true, TG_PrePhysics};
}

void UCharacterMovementComponent::TickComponent(float DeltaTime, ELevelTick, FActorComponentTickFunction*)
{
	APawn* const Pawn = Cast<APawn>(GetOwner());
	Pawn->SetActorLocation(Pawn->GetActorLocation() + Velocity * DeltaTime);
	if (bOrientRotationToMovement)
	{
		if (Velocity.Size() > 0) Pawn->SetActorRotation({0, std::atan2(Velocity.Y, Velocity.X) / FakeRadians, 0});
	}
	else if (bUseControllerDesiredRotation)
	{
		Pawn->SetActorRotation({0, Pawn->GetControlRotation().Yaw, 0});
	}
}

bool ULocalPlayer::GetProjectionData(FViewport* Viewport, FSceneViewProjectionData& Data, int32) const
{
	if (!Viewport || FakeRect.Width() == 0) return false;
	FRotator Rotation = FRotator::ZeroRotator;
	FakeController->GetPlayerViewPoint(Data.ViewOrigin, Rotation);
	Data.FakeRect = FakeRect;

	// View space has X right, Y up and Z ahead. Depth is 1 at the near plane, and 0 at the far one.
	const FVector R = Rotation.RotateVector({0, 1, 0}), U = Rotation.RotateVector({0, 0, 1}), F = Rotation.Vector();
	Data.ViewRotationMatrix = {{{R.X, U.X, F.X, 0}, {R.Y, U.Y, F.Y, 0}, {R.Z, U.Z, F.Z, 0}, {0, 0, 0, 1}}};
	const double Aspect = static_cast<double>(FakeRect.Width()) / FakeRect.Height();
	const double X = FakeOrthoWidth > 0 ? 2 / FakeOrthoWidth : bFakeMaintainYFov ? 16.0 / 9.0 / Aspect : 1.0;
	Data.ProjectionMatrix = FakeOrthoWidth > 0
		? FMatrix{{{X, 0, 0, 0}, {0, X * Aspect, 0, 0}, {0, 0, -1 / 2097152.0, 0}, {0, 0, 1, 1}}}
		: FMatrix{{{X, 0, 0, 0}, {0, X * Aspect, 0, 0}, {0, 0, 0, 1}, {0, 0, 10, 0}}};
	return true;
}
