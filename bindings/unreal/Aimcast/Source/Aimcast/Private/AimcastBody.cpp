#include "AimcastBody.h"

#include "Components/BoxComponent.h"
#include "Components/CapsuleComponent.h"
#include "Components/PrimitiveComponent.h"
#include "Components/SkeletalMeshComponent.h"
#include "Components/SkinnedMeshComponent.h"
#include "Components/SphereComponent.h"
#include "GameFramework/Character.h"
#include "Misc/EngineVersionComparison.h"
#include "PhysicsEngine/PhysicsAsset.h"
#include "ViewLockTargetComponent.h"

#if !UE_VERSION_OLDER_THAN(5, 5, 0)
#include "PhysicsEngine/SkeletalBodySetup.h"
#endif

namespace AimcastBodyDetail
{
	/** Sizes that differ by less than this many centimetres are the same. A bone's scale is rounded anew in each frame. */
	static constexpr double SizeTolerance = 0.01;

	static bool Matches(const UPrimitiveComponent& Component, const FAimcastObjectTypes& Types)
	{
		const auto IsOfType = [&Component](const TEnumAsByte<EObjectTypeQuery>& Type)
		{
			return UEngineTypes::ConvertToCollisionChannel(Type.GetValue()) == Component.GetCollisionObjectType();
		};
		return Component.IsRegistered() && Component.IsQueryCollisionEnabled() && Types.ContainsByPredicate(IsOfType);
	}

	/** Triggers are larger than the actor looks, and so are a skinned mesh's bounds, which also sway as it animates. */
	static bool IsSolid(const UPrimitiveComponent& Component)
	{
		const bool bBlocks = Component.GetCollisionResponseToChannel(ECC_Pawn) == ECR_Block
			|| Component.GetCollisionResponseToChannel(ECC_Visibility) == ECR_Block;
		return bBlocks && !Component.IsA<USkinnedMeshComponent>();
	}
}

FAimcastBody::FAimcastBody(const AActor& Actor, const FAimcastObjectTypes& Types)
	: Origin(Actor.GetActorLocation() + GetSmoothing(Actor, nullptr))
	, Rotation(Actor.GetActorQuat())
	, Velocity(Actor.GetVelocity())
{
	using namespace AimcastBodyDetail;

	const TInlineComponentArray<UPrimitiveComponent*> Components(&Actor);
	bool bHasCollision = false;
	bool bHasSolid = false;
	for (const UPrimitiveComponent* Component : Components)
	{
		const bool bMatches = Matches(*Component, Types);
		bHasCollision |= bMatches;
		bHasSolid |= bMatches && IsSolid(*Component);
	}

	if (const UViewLockTargetComponent* const Target = Actor.FindComponentByClass<UViewLockTargetComponent>())
	{
		bTargetable = Target->bTargetable;
		Priority = Target->Priority;
		CameraDistance = Target->CameraDistance;
		for (const FViewLockPoint& Source : Target->LockPoints)
		{
			AimcastLockPoint Point = {};
			Point.offset = ToAimcast(Rotation.UnrotateVector(Target->GetLockPointLocation(Source) - Origin));
			Point.priority = Source.Priority;
			Point.flags = Source.bEnabled ? 0 : AIMCAST_POINT_DISABLED;
			Points.Add(Point);
		}
		for (const UPrimitiveComponent* Component : Components)
		{
			const USkinnedMeshComponent* const Mesh = Cast<USkinnedMeshComponent>(Component);
			if (Mesh && Mesh->IsRegistered() && Target->bUsePhysicsAsset && bHasCollision)
			{
				AddPhysicsAsset(*Mesh);
			}
		}
	}
	if (Solids.Num() > 0)
	{
		return;
	}

	for (const UPrimitiveComponent* Component : Components)
	{
		if (Matches(*Component, Types) && (!bHasSolid || IsSolid(*Component)))
		{
			AddComponent(*Component, GetSmoothing(Actor, Component));
		}
	}
}

FVector FAimcastBody::GetSmoothing(const AActor& Actor, const USceneComponent* Component)
{
	const ACharacter* const Character = Cast<ACharacter>(&Actor);
	const USkeletalMeshComponent* const Mesh = Character ? Character->GetMesh() : nullptr;
	if (!Mesh || Mesh->IsSimulatingPhysics() || (Component && (Component == Mesh || Component->IsAttachedTo(Mesh))))
	{
		return FVector::ZeroVector;
	}
	const bool bIsSmoothed = Actor.GetLocalRole() == ROLE_SimulatedProxy
		|| (Actor.IsNetMode(NM_ListenServer) && Actor.GetRemoteRole() == ROLE_AutonomousProxy && !Character->IsLocallyControlled());
	return bIsSmoothed ? Mesh->GetComponentLocation() - Actor.GetActorTransform().TransformPosition(Character->GetBaseTranslationOffset())
		: FVector::ZeroVector;
}

void FAimcastBody::AddComponent(const UPrimitiveComponent& Component, const FVector& Smoothing)
{
	const FTransform& Transform = Component.GetComponentTransform();
	const FVector Location = Transform.GetLocation() + Smoothing;

	// The engine has its own rule for scaling each kind of shape, so each is asked for its scaled size.
	if (const UCapsuleComponent* const Capsule = Cast<UCapsuleComponent>(&Component))
	{
		// A component's half height includes the cap.
		const double Radius = FMath::Abs(Capsule->GetScaledCapsuleRadius());
		const double Reach = FMath::Max(0.0, FMath::Abs(Capsule->GetScaledCapsuleHalfHeight()) - Radius);
		AddSolid(/*bIsBox*/ false, FVector(Radius, 0.0, Reach), Location, Transform.GetRotation());
	}
	else if (const USphereComponent* const Sphere = Cast<USphereComponent>(&Component))
	{
		AddSolid(/*bIsBox*/ false, FVector(Sphere->GetScaledSphereRadius(), 0.0, 0.0), Location, Transform.GetRotation());
	}
	else if (const UBoxComponent* const Box = Cast<UBoxComponent>(&Component))
	{
		AddSolid(/*bIsBox*/ true, Box->GetScaledBoxExtent(), Location, Transform.GetRotation());
	}
	else
	{
		const FBoxSphereBounds Bounds = Component.CalcLocalBounds();
		AddSolid(/*bIsBox*/ true, Bounds.BoxExtent * Transform.GetScale3D(), Transform.TransformPosition(Bounds.Origin) + Smoothing,
			Transform.GetRotation());
	}
}

void FAimcastBody::AddPhysicsAsset(const USkinnedMeshComponent& Mesh)
{
	const UPhysicsAsset* const Asset = Mesh.GetPhysicsAsset();
	if (!Asset)
	{
		return;
	}

	for (const USkeletalBodySetup* Setup : Asset->SkeletalBodySetups)
	{
		if (!Setup || !Mesh.DoesSocketExist(Setup->BoneName))
		{
			continue;
		}
		const FTransform Bone = Mesh.GetSocketTransform(Setup->BoneName);
		const double Scale = Bone.GetScale3D().GetAbs().GetMin();
		const auto Add = [&](bool bIsBox, const FVector& Size, const FVector& Center, const FQuat& Turn)
		{
			// A bone that is scaled to nothing, such as a severed limb's, has no body.
			if (Scale > 0.0)
			{
				AddSolid(bIsBox, Size * Scale, Bone.TransformPosition(Center), Bone.GetRotation() * Turn);
			}
		};
		// A physics asset's length leaves the caps out, and its boxes have whole sides.
		for (const FKSphylElem& Capsule : Setup->AggGeom.SphylElems)
		{
			Add(/*bIsBox*/ false, FVector(Capsule.Radius, 0.0, 0.5 * Capsule.Length), Capsule.Center, Capsule.Rotation.Quaternion());
		}
		for (const FKSphereElem& Sphere : Setup->AggGeom.SphereElems)
		{
			Add(/*bIsBox*/ false, FVector(Sphere.Radius, 0.0, 0.0), Sphere.Center, FQuat::Identity);
		}
		for (const FKBoxElem& Box : Setup->AggGeom.BoxElems)
		{
			Add(/*bIsBox*/ true, FVector(Box.X, Box.Y, Box.Z) * 0.5, Box.Center, Box.Rotation.Quaternion());
		}
	}
}

void FAimcastBody::AddSolid(bool bIsBox, const FVector& Size, const FVector& WorldLocation, const FQuat& WorldRotation)
{
	Solids.Add(FAimcastSolid{Size.GetAbs(), bIsBox, Rotation.UnrotateVector(WorldLocation - Origin), Rotation.Inverse() * WorldRotation});
}

bool FAimcastBody::HasSameShapes(const FSolids& Others) const
{
	bool bIsSame = Solids.Num() == Others.Num();
	for (int32 Index = 0; bIsSame && Index < Solids.Num(); ++Index)
	{
		bIsSame = Solids[Index].bIsBox == Others[Index].bIsBox
			&& Solids[Index].Size.Equals(Others[Index].Size, AimcastBodyDetail::SizeTolerance);
	}
	return bIsSame;
}

AimcastEntityDesc FAimcastBody::ToDesc() const
{
	AimcastEntityDesc Desc = aimcast::default_entity_desc({}, {Points.GetData(), static_cast<size_t>(Points.Num())});
	Desc.position = ToAimcast(Origin);
	Desc.rotation = ToAimcast(Rotation);
	Desc.velocity = ToAimcast(Velocity);
	Desc.priority = Priority;
	Desc.camera_distance = CameraDistance;
	Desc.flags = AIMCAST_ENTITY_PICKABLE | (bTargetable ? AIMCAST_ENTITY_TARGETABLE : 0);
	return Desc;
}
