#include "ViewLockFacing.h"

#include "GameFramework/Character.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "GameFramework/Controller.h"
#include "GameFramework/Pawn.h"

namespace ViewLockFacingDetail
{
	/** Within this many centimetres of being right under or over the target, a pawn has no circle to follow. */
	static constexpr double MinCircleRadius = 30.0;

	/** The sine of the most that movement input is turned into the circle. */
	static constexpr double MaxLead = 0.5;
}

void FViewLockFacing::Set(APawn& Pawn, bool bFace)
{
	if (bFace == bIsFacing)
	{
		return;
	}
	bIsFacing = bFace;
	Controller = Pawn.GetController();

	if (bFace)
	{
		bSavedUseControllerYaw = Pawn.bUseControllerRotationYaw;
	}
	Pawn.bUseControllerRotationYaw = !bFace && bSavedUseControllerYaw;
	if (UCharacterMovementComponent* const Movement = Pawn.FindComponentByClass<UCharacterMovementComponent>())
	{
		if (bFace)
		{
			bSavedOrientToMovement = Movement->bOrientRotationToMovement;
			bSavedUseDesiredRotation = Movement->bUseControllerDesiredRotation;
		}
		Movement->bOrientRotationToMovement = !bFace && bSavedOrientToMovement;
		Movement->bUseControllerDesiredRotation = !bFace && bSavedUseDesiredRotation;
	}
}

bool FViewLockFacing::HasLostController(const APawn& Pawn) const
{
	return bIsFacing && (!Controller.IsValid() || Controller.Get() != Pawn.GetController());
}

void FViewLockFacing::Turn(APawn& Pawn, double Yaw, float DeltaTime)
{
	FRotator Rotation = Pawn.GetActorRotation();
	double Step = FRotator::NormalizeAxis(Yaw - Rotation.Yaw);
	const ACharacter* const Character = Cast<ACharacter>(&Pawn);
	if (const UCharacterMovementComponent* const Movement = Character ? Character->GetCharacterMovement() : nullptr)
	{
		// The movement component leaves the turning to root motion by the same rule.
		if (Character->IsPlayingRootMotion() && !Movement->bAllowPhysicsRotationDuringAnimRootMotion)
		{
			return;
		}
		const double MaxStep = Movement->GetDeltaRotation(DeltaTime).Yaw;
		Step = FMath::Clamp(Step, -MaxStep, MaxStep);
	}
	Rotation.Yaw += Step;
	Pawn.SetActorRotation(Rotation);
}

void FViewLockFacing::Circle(APawn& Pawn, const FVector& Target, double ViewYaw, float DeltaTime)
{
	using namespace ViewLockFacingDetail;

	const FVector Offset = Target - Pawn.GetActorLocation();
	const FVector Velocity = Pawn.GetVelocity();
	if (Offset.Size2D() < MinCircleRadius || Pawn.GetPendingMovementInputVector().IsZero())
	{
		return;
	}

	// Velocity trails the input, which would carry the pawn outward, so the input leads by as much. A character's
	// friction and acceleration both turn its velocity. Any other pawn is taken to follow the input within the frame.
	double Delay = 0.5 * DeltaTime;
	const UCharacterMovementComponent* const Movement = Pawn.FindComponentByClass<UCharacterMovementComponent>();
	const double Grip = Movement ? Movement->GroundFriction * Velocity.Size2D() + Movement->GetMaxAcceleration() : 0.0;
	if (Grip > 0.0)
	{
		Delay = Velocity.Size2D() / Grip;
	}
	const double Bearing = Offset.Rotation().Yaw;
	const double RadiansPerSecond = (Velocity | FRotator(0.0, Bearing, 0.0).RotateVector(FVector::RightVector)) / Offset.Size2D();
	const double Lead = FMath::RadiansToDegrees(FMath::Asin(FMath::Clamp(RadiansPerSecond * Delay, -MaxLead, MaxLead)));

	const FVector Input = FRotator(0.0, Bearing - Lead - ViewYaw, 0.0).RotateVector(Pawn.ConsumeMovementInputVector());
	Pawn.AddMovementInput(Input, 1.0f, /*bForce*/ true);
}
