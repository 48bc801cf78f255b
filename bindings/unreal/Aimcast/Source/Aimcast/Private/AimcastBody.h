#pragma once

#include "AimcastApi.h"
#include "CoreMinimal.h"

class AActor;
class UPrimitiveComponent;
struct FCollisionObjectQueryParams;

/** An actor's collision and lock points at one moment, in the library's terms. */
class FAimcastBody
{
public:
	/** Reads the actor's components of these types, and makes their shapes in LibraryWorld. */
	aimcast::Status Describe(const AActor& Actor, const FCollisionObjectQueryParams& Types, aimcast::World& LibraryWorld);

	bool IsEmpty() const
	{
		return Parts.Num() == 0;
	}

	/** The result points into this body. */
	AimcastEntityDesc ToDesc() const;

private:
	aimcast::Status AddPart(const UPrimitiveComponent& Component, aimcast::World& LibraryWorld);
	void ReadTargetComponent(const AActor& Actor);

	/** The entity is never turned: its parts and points are offsets from here along the world's axes. */
	FVector Origin = FVector::ZeroVector;

	double Priority = 0.0;
	bool bTargetable = true;
	TArray<aimcast::Shape, TInlineAllocator<4>> Shapes;
	TArray<AimcastPart, TInlineAllocator<4>> Parts;
	TArray<AimcastLockPoint, TInlineAllocator<4>> Points;
};
