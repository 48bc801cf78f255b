#pragma once

#include "Components/ActorComponent.h"
#include "CoreMinimal.h"

#include "ViewLockTargetComponent.generated.h"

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

	/** A lock on a point that is disabled moves to another. Returns false if there is no such point. */
	UFUNCTION(BlueprintCallable, Category = "View Lock")
	bool SetLockPointEnabled(int32 Index, bool bEnabled);

	/** Where a point is in the world. A socket that the actor lacks is logged once, and the actor stands in for it. */
	FVector GetLockPointLocation(const FViewLockPoint& Point) const;

private:
	mutable TArray<FName> MissingSockets;
};
