#include "AimcastBody.h"

#include "CollisionQueryParams.h"
#include "Components/BoxComponent.h"
#include "Components/CapsuleComponent.h"
#include "Components/PrimitiveComponent.h"
#include "Components/SkinnedMeshComponent.h"
#include "Components/SphereComponent.h"
#include "GameFramework/Actor.h"
#include "ViewLockTargetComponent.h"

namespace AimcastBodyDetail
{
	static bool Matches(const UPrimitiveComponent& Component, const FCollisionObjectQueryParams& Types)
	{
		return Component.IsRegistered() && Component.IsQueryCollisionEnabled()
			&& (Types.GetQueryBitfield() & ECC_TO_BITFIELD(Component.GetCollisionObjectType())) != 0;
	}

	/** Triggers are larger than the actor looks, and so are a skinned mesh's bounds, which also sway as it animates. */
	static bool IsSolid(const UPrimitiveComponent& Component)
	{
		const bool bBlocks = Component.GetCollisionResponseToChannel(ECC_Pawn) == ECR_Block
			|| Component.GetCollisionResponseToChannel(ECC_Visibility) == ECR_Block;
		return bBlocks && !Component.IsA<USkinnedMeshComponent>();
	}
}

aimcast::Status FAimcastBody::Describe(
	const AActor& Actor, const FCollisionObjectQueryParams& Types, aimcast::World& LibraryWorld)
{
	using namespace AimcastBodyDetail;

	Origin = Actor.GetActorLocation();
	ReadTargetComponent(Actor);

	const TInlineComponentArray<UPrimitiveComponent*> Components(&Actor);
	const bool bHasSolid = Components.ContainsByPredicate([&Types](const UPrimitiveComponent* Component)
	{
		return Matches(*Component, Types) && IsSolid(*Component);
	});
	for (const UPrimitiveComponent* Component : Components)
	{
		if (Matches(*Component, Types) && (!bHasSolid || IsSolid(*Component)))
		{
			const aimcast::Status Status = AddPart(*Component, LibraryWorld);
			if (!Status)
			{
				return Status;
			}
		}
	}
	return AIMCAST_OK;
}

aimcast::Status FAimcastBody::AddPart(const UPrimitiveComponent& Component, aimcast::World& LibraryWorld)
{
	const FTransform& Transform = Component.GetComponentTransform();
	const AimcastVec3 Zero = {};
	aimcast::Shape Shape;
	aimcast::Status Status = AIMCAST_OK;

	// The engine has its own rule for scaling each kind of shape, so each is asked for its scaled size.
	if (const UCapsuleComponent* const Capsule = Cast<UCapsuleComponent>(&Component))
	{
		// The engine's half height includes the cap.
		const double Radius = FMath::Abs(Capsule->GetScaledCapsuleRadius());
		const double Reach = FMath::Max(0.0, FMath::Abs(Capsule->GetScaledCapsuleHalfHeight()) - Radius);
		Status = LibraryWorld.create_capsule({0.0, 0.0, -Reach}, {0.0, 0.0, Reach}, Radius, Shape);
	}
	else if (const USphereComponent* const Sphere = Cast<USphereComponent>(&Component))
	{
		Status = LibraryWorld.create_sphere(Zero, FMath::Abs(Sphere->GetScaledSphereRadius()), Shape);
	}
	else if (const UBoxComponent* const Box = Cast<UBoxComponent>(&Component))
	{
		Status = LibraryWorld.create_box(Zero, ToAimcast(Box->GetScaledBoxExtent().GetAbs()), Shape);
	}
	else
	{
		const FBoxSphereBounds Bounds = Component.CalcLocalBounds();
		const FVector Scale = Transform.GetScale3D();
		Status = LibraryWorld.create_box(
			ToAimcast(Bounds.Origin * Scale), ToAimcast((Bounds.BoxExtent * Scale).GetAbs()), Shape);
	}

	if (Status)
	{
		AimcastPart Part = aimcast::default_part(Shape.id());
		Part.position = ToAimcast(Transform.GetLocation() - Origin);
		Part.rotation = ToAimcast(Transform.GetRotation());
		Parts.Add(Part);
		Shapes.Add(MoveTemp(Shape));
	}
	return Status;
}

void FAimcastBody::ReadTargetComponent(const AActor& Actor)
{
	const UViewLockTargetComponent* const Target = Actor.FindComponentByClass<UViewLockTargetComponent>();
	if (!Target)
	{
		return;
	}

	bTargetable = Target->bTargetable;
	Priority = Target->Priority;
	for (const FViewLockPoint& Source : Target->LockPoints)
	{
		AimcastLockPoint Point = {};
		Point.offset = ToAimcast(Target->GetLockPointLocation(Source) - Origin);
		Point.priority = Source.Priority;
		Point.flags = Source.bEnabled ? 0 : AIMCAST_POINT_DISABLED;
		Points.Add(Point);
	}
}

AimcastEntityDesc FAimcastBody::ToDesc() const
{
	AimcastEntityDesc Desc = aimcast::default_entity_desc(
		{Parts.GetData(), static_cast<size_t>(Parts.Num())}, {Points.GetData(), static_cast<size_t>(Points.Num())});
	Desc.position = ToAimcast(Origin);
	Desc.priority = Priority;
	Desc.flags = AIMCAST_ENTITY_PICKABLE | (bTargetable ? AIMCAST_ENTITY_TARGETABLE : 0);
	return Desc;
}
