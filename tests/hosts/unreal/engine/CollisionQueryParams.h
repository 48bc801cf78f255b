#pragma once

#include "Engine/EngineTypes.h"

class AActor;

#define ECC_TO_BITFIELD(Channel) (1 << (Channel))
#define SCENE_QUERY_STAT(Name) FName(TEXT(#Name))

struct FCollisionQueryParams
{
	FCollisionQueryParams(FName, bool) {}
	void AddIgnoredActor(const AActor* Actor) { FakeIgnored.Add(Actor); }
	void AddIgnoredActors(const TArray<AActor*>& Actors) { for (const AActor* Actor : Actors) AddIgnoredActor(Actor); }

	TArray<const AActor*> FakeIgnored;
};

struct FCollisionObjectQueryParams
{
	FCollisionObjectQueryParams(const TArray<TEnumAsByte<EObjectTypeQuery>>& ObjectTypes)
	{
		for (const auto& Type : ObjectTypes) ObjectTypesToQuery |= 1 << Type.GetValue();
	}
	bool IsValid() const { return ObjectTypesToQuery != 0; }
	int32 GetQueryBitfield() const { return ObjectTypesToQuery; }

	int32 ObjectTypesToQuery = 0;
};
