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
		for (const auto& Type : ObjectTypes) FakeChannels |= 1 << UEngineTypes::ConvertToCollisionChannel(Type);
	}
	bool IsValid() const { return FakeChannels != 0; }
	[[deprecated("since 5.8")]] int32 GetQueryBitfield() const { return FakeChannels; }

	int32 FakeChannels = 0;
};
