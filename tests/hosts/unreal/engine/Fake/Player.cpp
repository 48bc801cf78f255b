// What the third-person template is made of: the controller, the character's movement, the spring arm and the view.

#include "Camera/CameraComponent.h"
#include "Camera/CameraModifier.h"
#include "Camera/PlayerCameraManager.h"
#include "CollisionShape.h"
#include "Components/CapsuleComponent.h"
#include "Components/SkeletalMeshComponent.h"
#include "Engine/HitResult.h"
#include "Engine/LocalPlayer.h"
#include "Engine/World.h"
#include "GameFramework/Character.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/SpringArmComponent.h"
#include "SceneView.h"

UCameraModifier* APlayerCameraManager::AddNewCameraModifier(TSubclassOf<UCameraModifier> Class)
{
	UCameraModifier* const Modifier = Cast<UCameraModifier>(static_cast<UClass*>(Class)->FakeNew(this));
	Modifier->CameraOwner = this;
	FakeModifiers.emplace_back(Class, Modifier);
	return Modifier;
}

UCameraModifier* APlayerCameraManager::FindCameraModifierByClass(TSubclassOf<UCameraModifier> Class)
{
	for (const auto& Entry : FakeModifiers)
	{
		if (Entry.first == Class) return Entry.second;
	}
	return nullptr;
}

void APlayerController::FakeConstruct()
{
	PlayerCameraManager = GetWorld()->SpawnActor<APlayerCameraManager>();
	PlayerCameraManager->FakeController = this;
}

AActor* APlayerController::GetViewTarget() const { return FakeViewTarget ? FakeViewTarget : FakePawn; }

void APlayerController::GetPlayerViewPoint(FVector& Location, FRotator& Rotation) const
{
	Location = PlayerCameraManager->FakeView.Location;
	Rotation = PlayerCameraManager->FakeView.Rotation;
}

bool APlayerController::GetMousePosition(float& LocationX, float& LocationY) const
{
	LocationX = static_cast<float>(FakeMouse.X);
	LocationY = static_cast<float>(FakeMouse.Y);
	return FakeMouse.X >= 0;
}

void APlayerController::FakePlayerTick(float DeltaTime)
{
	FRotator View = GetControlRotation(), Input = std::exchange(RotationInput, FRotator::ZeroRotator);
	if (FakePawn) FakePawn->AddMovementInput(FRotator(0, View.Yaw, 0).RotateVector({FakeMove.Y, FakeMove.X, 0}));
	for (const auto& Entry : PlayerCameraManager->FakeModifiers)
	{
		if (Entry.second->ProcessViewRotation(GetViewTarget(), DeltaTime, View, Input)) break;
	}
	View = (View + Input).GetNormalized();
	const double Pitch = std::clamp<double>(View.Pitch, PlayerCameraManager->ViewPitchMin, PlayerCameraManager->ViewPitchMax);
	SetControlRotation({FRotator::ClampAxis(Pitch), FRotator::ClampAxis(View.Yaw), 0});
	if (FakePawn) FakePawn->FaceRotation(GetControlRotation(), DeltaTime);
}

void APlayerController::FakeUpdateCamera(float DeltaTime)
{
	const AActor* const Viewed = GetViewTarget();
	if (!Viewed) return;
	FMinimalViewInfo View = {Viewed->GetActorLocation(), Viewed->GetActorRotation()};
	if (const UCameraComponent* const Camera = Viewed->FindComponentByClass<UCameraComponent>())
	{
		const FTransform Pose = Camera->GetComponentTransform();
		View = {Pose.GetLocation(), Camera->bUsePawnControlRotation ? GetControlRotation() : Pose.GetRotation().Rotator()};
	}
	else if (Viewed == FakePawn)
	{
		View = {FakePawn->GetPawnViewLocation() - GetControlRotation().Vector() * PlayerCameraManager->FakeOrbitDistance, GetControlRotation()};
	}
	for (const auto& Entry : PlayerCameraManager->FakeModifiers)
	{
		if (Entry.second->ModifyCamera(DeltaTime, View)) break;
	}
	PlayerCameraManager->FakeView = View;
	PlayerCameraManager->FakeTime += DeltaTime;
}

USpringArmComponent::USpringArmComponent()
{
	bAutoActivate = true;
	PrimaryComponentTick = {true, TG_PostPhysics};
}

void USpringArmComponent::TickComponent(float DeltaTime, ELevelTick, FActorComponentTickFunction*)
{
	const FRotator Rotation = bUsePawnControlRotation ? Cast<APawn>(GetOwner())->GetControlRotation() : FakeFixedRotation;
	const FVector Origin = GetComponentLocation() + TargetOffset, Start = FakePivot;
	// The lag is stepped at most 1/60 s at a time, toward a goal that moves evenly from the old pivot.
	for (float Done = 0; bEnableCameraLag && Done < DeltaTime;)
	{
		const float Step = std::min(1 / 60.0f, DeltaTime - Done);
		Done += Step + 1e-7f;
		FakePivot = FakePivot + (Start + (Origin - Start) * (Done / DeltaTime) - FakePivot) * std::min(1.0f, Step * CameraLagSpeed);
	}
	if (!bEnableCameraLag) FakePivot = Origin;
	FakeLength = TargetArmLength;
	FVector End = FakePivot + Rotation.RotateVector(SocketOffset - FVector(TargetArmLength, 0, 0));

	FCollisionQueryParams Params(NAME_None, false);
	Params.AddIgnoredActor(GetOwner());
	FHitResult Hit;
	const TGuardValue<int32> Uncounted(GetWorld()->FakeQueryCount, 0);
	if (bDoCollisionTest && TargetArmLength != 0 && GetWorld()->SweepSingleByChannel(Hit, Origin, End, FQuat::Identity, ProbeChannel, {ProbeSize}, Params))
	{
		End = Origin + (End - Origin).GetSafeNormal() * Hit.Distance;
	}
	FakeEnd = {End, Rotation.Quaternion()};
}

USkeletalMeshComponent* ACharacter::GetMesh() const { return FindComponentByClass<USkeletalMeshComponent>(); }
UCharacterMovementComponent* ACharacter::GetCharacterMovement() const { return FindComponentByClass<UCharacterMovementComponent>(); }
FVector ACharacter::GetVelocity() const { return GetCharacterMovement() ? GetCharacterMovement()->Velocity : FVector::ZeroVector; }

void ACharacter::FakeConstruct()
{
	FakeRoot = NewObject<UCapsuleComponent>(this);
	FakeRoot->FakeBounds.BoxExtent = {42, 42, 96};
	FakeRoot->RegisterComponent();
	USkeletalMeshComponent* const Mesh = NewObject<USkeletalMeshComponent>(this);
	Mesh->FakeParent = FakeRoot;
	Mesh->FakeRelative.FakeLocation = GetBaseTranslationOffset();
	Mesh->FakeBounds = {{0, 0, 90}, {40, 40, 90}};
	Mesh->FakeBlocks = 0;
	Mesh->RegisterComponent();
	NewObject<UCharacterMovementComponent>(this)->RegisterComponent();
}

UCharacterMovementComponent::UCharacterMovementComponent()
	: bOrientRotationToMovement(true), bUseControllerDesiredRotation(false), bAllowPhysicsRotationDuringAnimRootMotion(false)
{
	bAutoActivate = true;
	PrimaryComponentTick = {true, TG_PrePhysics};
}

void UCharacterMovementComponent::TickComponent(float DeltaTime, ELevelTick, FActorComponentTickFunction*)
{
	APawn* const Pawn = Cast<APawn>(GetOwner());
	const FVector Input = Pawn->ConsumeMovementInputVector().GetSafeNormal();
	if (!Input.IsZero())
	{
		// Friction turns the velocity toward the input, and the acceleration adds to it.
		Velocity = Velocity + (Input * Velocity.Size() - Velocity) * std::min(1.0f, DeltaTime * GroundFriction);
		Velocity = Velocity + Input * (GetMaxAcceleration() * DeltaTime);
		Velocity = Velocity * std::fmin(1, MaxWalkSpeed / Velocity.Size());
	}
	Pawn->SetActorLocation(Pawn->GetActorLocation() + Velocity * DeltaTime);
	FakeMoveYaw = Pawn->GetControlRotation().GetNormalized().Yaw;

	if (bOrientRotationToMovement ? Velocity.IsZero() : !bUseControllerDesiredRotation) return;
	const double Yaw = Pawn->GetActorRotation().Yaw, Most = GetDeltaRotation(DeltaTime).Yaw;
	const double Goal = bOrientRotationToMovement ? Velocity.Rotation().Yaw : FakeMoveYaw;
	Pawn->SetActorRotation({0, Yaw + std::clamp(FRotator::NormalizeAxis(Goal - Yaw), -Most, Most), 0});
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
	const double X = FakeOrthoWidth > 0 ? 2 / FakeOrthoWidth : (bFakeMaintainYFov ? 16.0 / 9.0 / Aspect : 1.0) / std::tan(FakeFov * FakeRadians / 2);
	Data.ProjectionMatrix = FakeOrthoWidth > 0
		? FMatrix{{{X, 0, 0, 0}, {0, X * Aspect, 0, 0}, {0, 0, -1 / 2097152.0, 0}, {0, 0, 1, 1}}}
		: FMatrix{{{X, 0, 0, 0}, {0, X * Aspect, 0, 0}, {0, 0, 0, 1}, {0, 0, 10, 0}}};
	return true;
}
