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
	void SetActorLocation(const FVector& Location);
	void SetActorRotation(FRotator Rotation);
	bool IsHidden() const { return bFakeIsHidden; }
	bool HasAuthority() const { return bFakeHasAuthority; }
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

	void FakeEndPlay(EEndPlayReason::Type Reason);

	TArray<FName> Tags;
	std::vector<UActorComponent*> FakeComponents;
	USceneComponent* FakeRoot = nullptr;
	AActor* FakeParent = nullptr;
	bool bFakeIsHidden = false;
	bool bFakeHasAuthority = true;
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
