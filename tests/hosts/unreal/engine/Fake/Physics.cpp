// The fake's physics knows each component by its bounding box, and a swept sphere as a cube.

#include "CollisionShape.h"
#include "Components/PrimitiveComponent.h"
#include "Engine/HitResult.h"
#include "Engine/OverlapResult.h"
#include "Engine/World.h"
#include "GameFramework/Actor.h"

namespace
{
	/** A point in the frame of a component's box. */
	FVector ToBox(const UPrimitiveComponent& Component, const FVector& Point, FVector& OutExtent)
	{
		const FTransform Transform = Component.GetComponentTransform();
		OutExtent = (Component.FakeBounds.BoxExtent * Transform.FakeScale).GetAbs();
		return Transform.FakeRotation.UnrotateVector(Point - Transform.TransformPosition(Component.FakeBounds.Origin));
	}

	/** The fraction of the way at which a sweep meets a component, or more than 1. */
	double Meet(const UPrimitiveComponent& Component, const FVector& Start, const FVector& End, double Radius)
	{
		FVector Extent = FVector::ZeroVector;
		const FVector From = ToBox(Component, Start, Extent), Step = ToBox(Component, End, Extent) - From;
		check(std::isfinite(Step.Size() + Radius));
		double Enter = 0, Leave = 1;
		for (int32 Axis = 0; Axis < 3; ++Axis)
		{
			const double Reach = Extent[Axis] + Radius, A = (-Reach - From[Axis]) / Step[Axis], B = (Reach - From[Axis]) / Step[Axis];
			Enter = std::fmax(Enter, std::fmin(A, B));
			Leave = std::fmin(Leave, std::fmax(A, B));
		}
		return Enter <= Leave ? Enter : 2;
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
		if ((ObjectQueryParams.FakeChannels & (1 << Component->FakeObjectType)) && ((Gap + Gap.GetAbs()) * 0.5).Size() <= Shape.FakeRadius)
		{
			OutOverlaps.Add({Component->GetOwner()});
		}
	}
	FakeFoundCount += OutOverlaps.Num();
	return OutOverlaps.Num() > 0;
}

bool UWorld::SweepMultiByObjectType(TArray<FHitResult>& OutHits, const FVector& Start, const FVector& End, const FQuat&,
	const FCollisionObjectQueryParams& ObjectQueryParams, const FCollisionShape& Shape, const FCollisionQueryParams& Params) const
{
	check(ObjectQueryParams.IsValid());
	for (const UPrimitiveComponent* Component : Colliders(*this, Params))
	{
		if ((ObjectQueryParams.FakeChannels & (1 << Component->FakeObjectType)) && Meet(*Component, Start, End, Shape.FakeRadius) <= 1)
		{
			OutHits.Add({0, Component->GetOwner()});
		}
	}
	FakeFoundCount += OutHits.Num();
	return OutHits.Num() > 0;
}

bool UWorld::SweepSingleByChannel(FHitResult& OutHit, const FVector& Start, const FVector& End, const FQuat&,
	ECollisionChannel Channel, const FCollisionShape& Shape, const FCollisionQueryParams& Params) const
{
	double First = 2;
	for (const UPrimitiveComponent* Component : Colliders(*this, Params))
	{
		if (Component->GetCollisionResponseToChannel(Channel) == ECR_Block)
		{
			First = std::fmin(First, Meet(*Component, Start, End, Shape.FakeRadius));
		}
	}
	OutHit.Distance = First <= 1 ? static_cast<float>(First * (End - Start).Size()) : 0;
	OutHit.bStartPenetrating = First == 0;
	return First <= 1;
}

bool UWorld::LineTraceTestByChannel(
	const FVector& Start, const FVector& End, ECollisionChannel Channel, const FCollisionQueryParams& Params) const
{
	FHitResult Hit;
	return SweepSingleByChannel(Hit, Start, End, FQuat::Identity, Channel, {0}, Params);
}
