#pragma once

#include "AimcastApi.h"
#include "AimcastBody.h"
#include "CoreMinimal.h"
#include "Engine/EngineTypes.h"
#include "UObject/WeakObjectPtrTemplates.h"

class AActor;
class UWorld;

/** An actor that a query should know of. */
struct FAimcastSceneActor
{
	AActor* Actor = nullptr;
	bool bTargetable = true;
};

/** How the engine is asked whether something is in view. */
struct FAimcastSightRules
{
	const UWorld* World = nullptr;

	/** Hides nothing, and nor does what is attached to it. May be null. */
	const AActor* Viewer = nullptr;

	ECollisionChannel Channel = ECC_Visibility;
};

/**
 * The library's copy of the few actors that one viewer may choose from. The level itself is never copied: the engine
 * finds the actors nearby, and traces the lines of sight.
 */
class FAimcastScene
{
public:
	/** Makes the library's world, unless that has been done. */
	bool Create();

	/** Makes the scene hold just these actors, as they are now. An actor keeps its entity while it stays listed. */
	bool Mirror(const TArray<FAimcastSceneActor>& Actors, const FAimcastObjectTypes& Types);

	/** Runs a query, and repeats it until the engine has traced every line of sight that it asks about. */
	bool Ask(const FAimcastSightRules& Rules, TFunctionRef<aimcast::Status(AimcastSight&)> Query) const;

	/** Whether the engine finds a line clear. The viewer, Seen and what is attached to either hide nothing. Seen may be null. */
	static bool IsClear(const FAimcastSightRules& Rules, const FVector& From, const FVector& To, const AActor* Seen);

	/** The actor with an entity's user data, or null if it is gone. */
	AActor* FindActor(uint64 UserData) const;

	/** Zero if the actor is not in the scene. */
	AimcastEntity FindEntity(const AActor& Actor) const;

	/** Logs a failure, unless it has been logged before. */
	bool Succeeded(aimcast::Status Status) const;

	const aimcast::World& GetLibraryWorld() const
	{
		return LibraryWorld;
	}

	int32 GetActorCount() const
	{
		return Entries.Num();
	}

	void Reset();

private:
	struct FEntry
	{
		TWeakObjectPtr<AActor> Actor;
		aimcast::Entity Entity;

		/** What the entity's parts were made from. */
		FAimcastBody::FSolids Solids;

		bool bIsListed = false;
	};

	void MirrorActor(const FAimcastSceneActor& Listed, const FAimcastObjectTypes& Types);
	bool Build(FEntry& Entry, const FAimcastBody& Body, AimcastEntityDesc Desc);
	bool Pose(const FEntry& Entry, const FAimcastBody& Body, const AimcastEntityDesc& Desc);

	aimcast::World LibraryWorld;

	/** By the actor's unique id, which is also its entity's user data. */
	TMap<uint64, FEntry> Entries;

	mutable TArray<FString> LoggedErrors;
};
