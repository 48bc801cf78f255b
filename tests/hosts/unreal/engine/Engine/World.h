#pragma once

#include "CollisionQueryParams.h"

class UWorldSubsystem;
struct FCollisionShape;
struct FOverlapResult;

class UWorld : public UObject
{
public:
	UWorld() { FakeWorld = this; }

	bool OverlapMultiByObjectType(TArray<FOverlapResult>& OutOverlaps, const FVector& Pos, const FQuat& Rot,
		const FCollisionObjectQueryParams& ObjectQueryParams, const FCollisionShape& Shape, const FCollisionQueryParams& Params) const;
	bool LineTraceTestByChannel(
		const FVector& Start, const FVector& End, ECollisionChannel Channel, const FCollisionQueryParams& Params) const;
	template <typename T> T* GetSubsystem() const { return Cast<T>(FakeSubsystem); }

	/** Controllers, then each tick group, with the cameras after TG_PostPhysics. */
	void FakeTick(float DeltaTime);
	void FakeTearDown();

	std::vector<AActor*> FakeActors;
	UWorldSubsystem* FakeSubsystem = nullptr;
	mutable int32 FakeQueryCount = 0;
};
