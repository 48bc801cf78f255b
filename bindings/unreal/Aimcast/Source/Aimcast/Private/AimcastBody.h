#pragma once

#include "AimcastApi.h"
#include "AimcastGather.h"
#include "AimcastSolid.h"
#include "CoreMinimal.h"

class AActor;
class UPrimitiveComponent;
class USceneComponent;
class USkinnedMeshComponent;
class UViewLockTargetComponent;
struct FKAggregateGeom;

/** An actor's collision and lock points at one moment, in the library's terms. */
class FAimcastBody
{
public:
	using FSolids = TArray<FAimcastSolid, TInlineAllocator<4>>;

	/** Reads the actor's components of these types. */
	FAimcastBody(const AActor& Actor, const FAimcastObjectTypes& Types);

	/**
	 * From where a component of an actor is to where it is seen to be. A remote character's capsule jumps with each
	 * network update, and only its mesh is smoothed. A null component stands for the actor itself.
	 */
	static FVector GetSmoothing(const AActor& Actor, const USceneComponent* Component);

	const FSolids& GetSolids() const
	{
		return Solids;
	}

	/** Whether the solids differ from Others in nothing but their poses. */
	bool HasSameShapes(const FSolids& Others) const;

	/** Everything but the parts. The result points into this body. */
	AimcastEntityDesc ToDesc() const;

private:
	void AddComponent(const UPrimitiveComponent& Component, const FVector& Smoothing);
	void AddPhysicsAsset(const USkinnedMeshComponent& Mesh, const UViewLockTargetComponent& Target);
	void AddBone(const FKAggregateGeom& Shapes, const FTransform& Bone);
	void AddSolid(FAimcastSolid Solid, const FVector& WorldLocation, const FQuat& WorldRotation);

	FVector Origin;
	FQuat Rotation;
	FVector Velocity;
	double Priority = 0.0;
	double CameraDistance = 0.0;
	bool bTargetable = true;
	FSolids Solids;
	TArray<AimcastLockPoint, TInlineAllocator<4>> Points;
};
