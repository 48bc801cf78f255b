#pragma once

#include "CollisionQueryParams.h"

class AWorldSettings;
class UWorldSubsystem;
struct FCollisionShape;
struct FHitResult;
struct FOverlapResult;
struct FURL {};

class UWorld : public UObject
{
public:
	UWorld() { FakeWorld = this; }
	static UWorld* CreateWorld(EWorldType::Type, bool) { return NewObject<UWorld>(nullptr); }
	void InitializeActorsForPlay(const FURL&) {}
	bool EndPlay(EEndPlayReason::Type) { return true; }
	void DestroyWorld(bool) { FakeTearDown(); }
	AWorldSettings* GetWorldSettings();
	void Tick(ELevelTick, float DeltaTime) { FakeTick(DeltaTime); }

	bool OverlapMultiByObjectType(TArray<FOverlapResult>& OutOverlaps, const FVector& Pos, const FQuat& Rot,
		const FCollisionObjectQueryParams& ObjectQueryParams, const FCollisionShape& Shape, const FCollisionQueryParams& Params) const;
	bool SweepMultiByObjectType(TArray<FHitResult>& OutHits, const FVector& Start, const FVector& End, const FQuat& Rot,
		const FCollisionObjectQueryParams& ObjectQueryParams, const FCollisionShape& Shape, const FCollisionQueryParams& Params) const;
	bool SweepSingleByChannel(FHitResult& OutHit, const FVector& Start, const FVector& End, const FQuat& Rot,
		ECollisionChannel Channel, const FCollisionShape& Shape, const FCollisionQueryParams& Params) const;
	bool LineTraceTestByChannel(
		const FVector& Start, const FVector& End, ECollisionChannel Channel, const FCollisionQueryParams& Params) const;
	template <typename T> T* GetSubsystem() const { return Cast<T>(FakeSubsystem); }
	float GetGravityZ() const { return -980; }

	template <typename T>
	T* SpawnActor()
	{
		T* const Actor = NewObject<T>(this);
		FakeActors.push_back(Actor);
		Actor->FakeConstruct();
		return Actor;
	}

	/** Controllers, then each tick group. Physics ends before TG_PostPhysics, and the cameras come after it. */
	void FakeTick(float RealTime);
	void FakeTearDown();

	std::vector<AActor*> FakeActors;
	UWorldSubsystem* FakeSubsystem = nullptr;
	ENetMode FakeNetMode = NM_Standalone;
	float FakeTimeDilation = 1;
	std::function<void()> FakePhysics;

	/** The queries made by anything but a spring arm, and the components that overlaps and sweeps by type have found. */
	mutable int32 FakeQueryCount = 0;
	mutable int32 FakeFoundCount = 0;
};
