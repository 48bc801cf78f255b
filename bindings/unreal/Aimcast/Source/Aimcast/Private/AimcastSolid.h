#pragma once

#include "AimcastApi.h"
#include "CoreMinimal.h"

/** One shape of a body, and its pose. */
struct FAimcastSolid
{
	enum class EKind
	{
		Box,
		Capsule,
		Hull,
	};

	static FAimcastSolid MakeBox(const FVector& HalfExtents);

	/** A capsule along Z, which tapers if its radii differ. HalfLength leaves the caps out, and is 0 for a sphere. */
	static FAimcastSolid MakeCapsule(double TopRadius, double BottomRadius, double HalfLength);

	static FAimcastSolid MakeHull(TArray<FVector> InVertices);

	/** Whether the two differ in nothing but their poses. */
	bool HasSameShape(const FAimcastSolid& Other) const;

	aimcast::Status CreateShape(aimcast::World& LibraryWorld, aimcast::Shape& OutShape) const;

	EKind Kind = EKind::Box;

	/** A box's half extents, or a capsule's top radius, bottom radius and half length. */
	FVector Size = FVector::ZeroVector;

	/** A hull's. */
	TArray<FVector> Vertices;

	/** In the actor's space, without its scale. */
	FVector Location = FVector::ZeroVector;
	FQuat Rotation = FQuat::Identity;
};
