#include "AimcastBody.h"

#include "AimcastLog.h"
#include "Components/BoxComponent.h"
#include "Components/CapsuleComponent.h"
#include "Components/PrimitiveComponent.h"
#include "Components/SkeletalMeshComponent.h"
#include "Components/SkinnedMeshComponent.h"
#include "Components/SphereComponent.h"
#include "GameFramework/Character.h"
#include "Misc/EngineVersionComparison.h"
#include "PhysicsEngine/AggregateGeom.h"
#include "PhysicsEngine/PhysicsAsset.h"
#include "ViewLockTargetComponent.h"

#if !UE_VERSION_OLDER_THAN(5, 5, 0)
#include "PhysicsEngine/SkeletalBodySetup.h"
#endif

namespace AimcastBodyDetail
{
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
				AddPhysicsAsset(*Mesh, *Target);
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
		AddSolid(FAimcastSolid::MakeCapsule(Radius, Radius, Reach), Location, Transform.GetRotation());
	}
	else if (const USphereComponent* const Sphere = Cast<USphereComponent>(&Component))
	{
		const double Radius = Sphere->GetScaledSphereRadius();
		AddSolid(FAimcastSolid::MakeCapsule(Radius, Radius, 0.0), Location, Transform.GetRotation());
	}
	else if (const UBoxComponent* const Box = Cast<UBoxComponent>(&Component))
	{
		AddSolid(FAimcastSolid::MakeBox(Box->GetScaledBoxExtent()), Location, Transform.GetRotation());
	}
	else
	{
		const FBoxSphereBounds Bounds = Component.CalcLocalBounds();
		AddSolid(FAimcastSolid::MakeBox(Bounds.BoxExtent * Transform.GetScale3D()), Transform.TransformPosition(Bounds.Origin) + Smoothing,
			Transform.GetRotation());
	}
}

void FAimcastBody::AddPhysicsAsset(const USkinnedMeshComponent& Mesh, const UViewLockTargetComponent& Target)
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
		// A bone that is scaled to nothing, such as a severed limb's, has no body.
		const FTransform Bone = Mesh.GetSocketTransform(Setup->BoneName);
		if (Bone.GetScale3D().GetAbs().GetMin() == 0.0)
		{
			continue;
		}

		const int32 OldCount = Solids.Num();
		AddBone(Setup->AggGeom, Bone);
		if (Solids.Num() - OldCount < Setup->AggGeom.GetElementCount() && !Target.bHasWarnedOfShapes)
		{
			Target.bHasWarnedOfShapes = true;
			UE_LOG(LogAimcast, Warning, TEXT("The body of %s leaves out a shape on the bone %s, such as a level set or an empty convex hull."),
				*GetNameSafe(Target.GetOwner()), *Setup->BoneName.ToString());
		}
	}
}

void FAimcastBody::AddBone(const FKAggregateGeom& Shapes, const FTransform& Bone)
{
	const double Scale = Bone.GetScale3D().GetAbs().GetMin();
	// A physics asset's length leaves the caps out, and its boxes have whole sides.
	const auto AddCapsule = [&](double TopRadius, double BottomRadius, double Length, const FVector& Center, const FQuat& Turn)
	{
		AddSolid(FAimcastSolid::MakeCapsule(TopRadius * Scale, BottomRadius * Scale, 0.5 * Length * Scale), Bone.TransformPosition(Center),
			Bone.GetRotation() * Turn);
	};
	for (const FKSphylElem& Capsule : Shapes.SphylElems)
	{
		AddCapsule(Capsule.Radius, Capsule.Radius, Capsule.Length, Capsule.Center, Capsule.Rotation.Quaternion());
	}
	for (const FKTaperedCapsuleElem& Capsule : Shapes.TaperedCapsuleElems)
	{
		AddCapsule(Capsule.Radius0, Capsule.Radius1, Capsule.Length, Capsule.Center, Capsule.Rotation.Quaternion());
	}
	for (const FKSphereElem& Sphere : Shapes.SphereElems)
	{
		AddCapsule(Sphere.Radius, Sphere.Radius, 0.0, Sphere.Center, FQuat::Identity);
	}
	for (const FKBoxElem& Box : Shapes.BoxElems)
	{
		AddSolid(FAimcastSolid::MakeBox(FVector(Box.X, Box.Y, Box.Z) * (0.5 * Scale)), Bone.TransformPosition(Box.Center),
			Bone.GetRotation() * Box.Rotation.Quaternion());
	}
	for (const FKConvexElem& Convex : Shapes.ConvexElems)
	{
		// The library would refuse fewer points, and with them the whole body.
		if (Convex.VertexData.Num() < 3)
		{
			continue;
		}
		const FTransform Placement = Convex.GetTransform();
		TArray<FVector> Vertices;
		Vertices.Reserve(Convex.VertexData.Num());
		for (const FVector& Vertex : Convex.VertexData)
		{
			Vertices.Add(Placement.TransformPosition(Vertex) * Bone.GetScale3D());
		}
		AddSolid(FAimcastSolid::MakeHull(MoveTemp(Vertices)), Bone.GetLocation(), Bone.GetRotation());
	}
}

void FAimcastBody::AddSolid(FAimcastSolid Solid, const FVector& WorldLocation, const FQuat& WorldRotation)
{
	Solid.Location = Rotation.UnrotateVector(WorldLocation - Origin);
	Solid.Rotation = Rotation.Inverse() * WorldRotation;
	Solids.Add(MoveTemp(Solid));
}

bool FAimcastBody::HasSameShapes(const FSolids& Others) const
{
	bool bIsSame = Solids.Num() == Others.Num();
	for (int32 Index = 0; bIsSame && Index < Solids.Num(); ++Index)
	{
		bIsSame = Solids[Index].HasSameShape(Others[Index]);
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
