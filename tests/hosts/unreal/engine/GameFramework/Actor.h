#pragma once

#include "Engine/EngineTypes.h"

class UActorComponent;
class USceneComponent;

class AActor : public UObject
{
public:
	FTransform GetActorTransform() const;
	FVector GetActorLocation() const { return GetActorTransform().GetLocation(); }
	FVector GetActorForwardVector() const { return GetActorTransform().GetRotation().RotateVector({1, 0, 0}); }
	FQuat GetActorQuat() const { return GetActorTransform().GetRotation(); }
	FRotator GetActorRotation() const { return GetActorQuat().Rotator(); }
	USceneComponent* GetRootComponent() const { return FakeRoot; }
	virtual FVector GetVelocity() const { return FakeVelocity; }
	virtual void GetSimpleCollisionCylinder(float& OutRadius, float& OutHalfHeight) const;
	void SetActorLocation(const FVector& Location);
	void SetActorRotation(FRotator Rotation);
	bool IsHidden() const { return bFakeIsHidden; }
	bool HasAuthority() const { return FakeRole == ROLE_Authority; }
	ENetRole GetLocalRole() const { return FakeRole; }
	ENetRole GetRemoteRole() const { return FakeRemoteRole; }
	bool IsNetMode(ENetMode Mode) const;
	bool ActorHasTag(FName Tag) const { return Tags.Contains(Tag); }
	virtual bool IsAttachedTo(const AActor* Other) const { return FakeParent && (FakeParent == Other || FakeParent->IsAttachedTo(Other)); }
	void GetAttachedActors(TArray<AActor*>& OutActors, bool bResetArray, bool bRecursivelyIncludeAttachedActors) const;
	void Destroy() { FakeEndPlay(EEndPlayReason::Destroyed); }

	template <typename T>
	T* FindComponentByClass() const
	{
		for (UActorComponent* Component : FakeComponents)
		{
			if (T* const Found = dynamic_cast<T*>(Component)) return Found;
		}
		return nullptr;
	}

	/** Makes the actors and components that the class comes with. */
	virtual void FakeConstruct() {}
	void FakeEndPlay(EEndPlayReason::Type Reason);

	TArray<FName> Tags;
	std::vector<UActorComponent*> FakeComponents;
	USceneComponent* FakeRoot = nullptr;
	AActor* FakeParent = nullptr;
	bool bFakeIsHidden = false;
	FVector FakeVelocity = {0, 0, 0};
	ENetRole FakeRole = ROLE_Authority;
	ENetRole FakeRemoteRole = ROLE_SimulatedProxy;
};

template <typename T>
class TInlineComponentArray : public TArray<T>
{
public:
	TInlineComponentArray(const AActor* Actor)
	{
		for (UActorComponent* Component : Actor->FakeComponents)
		{
			if (const T Found = dynamic_cast<T>(Component)) this->Add(Found);
		}
	}
};
