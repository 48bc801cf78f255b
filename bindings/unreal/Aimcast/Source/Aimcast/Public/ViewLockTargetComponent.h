#pragma once

#include "Components/ActorComponent.h"
#include "CoreMinimal.h"

#include "ViewLockTargetComponent.generated.h"

class AActor;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FViewLockTargetedSignature, AActor*, Pawn);

/** A place on an actor to lock on to, such as its head. */
USTRUCT(BlueprintType)
struct FViewLockPoint
{
	GENERATED_BODY()

	/** A socket, a bone, or the name of a scene component. None is the actor itself. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock")
	FName Socket;

	/** In the socket's space. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock")
	FVector Offset = FVector::ZeroVector;

	/** Against the actor's other points. Each unit is worth 10 degrees of aim. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock")
	float Priority = 0.0f;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock")
	bool bEnabled = true;
};

/** Refines how its actor is locked on to. An actor does not need one to be a target. */
UCLASS(Blueprintable, ClassGroup = (Aimcast), meta = (BlueprintSpawnableComponent))
class AIMCAST_API UViewLockTargetComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	/** Clear this when the actor dies. Locks on it end in the next tick. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock")
	bool bTargetable = true;

	/** Against other actors. Each unit is worth 10 degrees of aim. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock")
	float Priority = 0.0f;

	/** Up to 64. With none, the lock is on the middle of the actor's collision. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock")
	TArray<FViewLockPoint> LockPoints;

	/** Pawns do not lock on to their own team, nor get aim assist toward it, unless their Teams setting says so. 0 is no team. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock")
	int32 Team = 0;

	/** The body is the shapes of the skinned meshes' physics assets, which follow the bones. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock")
	bool bUsePhysicsAsset = false;

	/** Unless it is 0, the length of the spring arm of a camera that frames a fight with this actor. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock", meta = (ClampMin = 0, ForceUnits = "cm"))
	float CameraDistance = 0.0f;

	/** A pawn has locked on to this actor. It fires where the pawn is controlled, and everywhere if the pawn replicates its target. */
	UPROPERTY(BlueprintAssignable, Category = "View Lock")
	FViewLockTargetedSignature OnTargeted;

	/** Follows every On Targeted, unless this actor is destroyed first. */
	UPROPERTY(BlueprintAssignable, Category = "View Lock")
	FViewLockTargetedSignature OnUntargeted;

	/** Whether any pawn is locked on to this actor, as far as this machine knows. */
	UFUNCTION(BlueprintPure, Category = "View Lock")
	bool IsTargeted() const;

	/** A lock on a point that is disabled moves to another. Returns false if there is no such point. */
	UFUNCTION(BlueprintCallable, Category = "View Lock")
	bool SetLockPointEnabled(int32 Index, bool bEnabled);

	/** Where a point is in the world. A socket that the actor lacks is logged once, and the actor stands in for it. */
	FVector GetLockPointLocation(const FViewLockPoint& Point) const;

private:
	friend class FAimcastBody;
	friend class FViewLockEvents;

	int32 LockCount = 0;
	mutable TArray<FName> MissingSockets;
	mutable bool bHasWarnedOfShapes = false;
};
