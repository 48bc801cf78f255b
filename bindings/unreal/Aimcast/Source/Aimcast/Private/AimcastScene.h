#pragma once

#include "AimcastApi.h"
#include "CollisionQueryParams.h"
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
	/** The actors with collision of these types in a sphere, each once. */
	static TArray<AActor*> FindActors(
		const UWorld& Level, const FVector& Center, double Radius, const FCollisionObjectQueryParams& Types);

	/** Whether one actor is the other, carries it or rides on it. Viewer may be null. */
	static bool IsPartOf(const AActor& Actor, const AActor* Viewer);

	/** Makes the scene hold just these actors, as they are now. An actor keeps its entity while it stays listed. */
	bool Mirror(const TArray<FAimcastSceneActor>& Actors, const FCollisionObjectQueryParams& Types);

	/** Runs a query, and repeats it until the engine has traced every line of sight that it asks about. */
	bool Ask(const FAimcastSightRules& Rules, TFunctionRef<aimcast::Status(AimcastSight&)> Query) const;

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

	void Reset();

private:
	struct FEntry
	{
		TWeakObjectPtr<AActor> Actor;
		aimcast::Entity Entity;
		bool bIsListed = false;
	};

	void MirrorActor(const FAimcastSceneActor& Listed, const FCollisionObjectQueryParams& Types);
	bool IsClear(const FAimcastSightRules& Rules, const AimcastSightRequest& Request) const;

	aimcast::World LibraryWorld;

	/** By the actor's unique id, which is also its entity's user data. */
	TMap<uint64, FEntry> Entries;

	mutable TArray<FString> LoggedErrors;
};
