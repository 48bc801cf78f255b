#include "AimcastScene.h"

#include "AimcastBody.h"
#include "AimcastLog.h"
#include "CollisionShape.h"
#include "Engine/OverlapResult.h"
#include "Engine/World.h"
#include "GameFramework/Actor.h"

namespace AimcastSceneDetail
{
	/** The most that the library asks for at a time. */
	static constexpr int32 MaxTracesPerRound = 32;

	/** A message may hold a value that changes each frame, so the log needs a limit as well as a memory. */
	static constexpr int32 MaxLoggedErrors = 16;

	static void IgnoreWithAttachments(const AActor* Actor, FCollisionQueryParams& Params)
	{
		if (Actor)
		{
			TArray<AActor*> Attached;
			Actor->GetAttachedActors(Attached, /*bResetArray*/ true, /*bRecursivelyIncludeAttachedActors*/ true);
			Params.AddIgnoredActor(Actor);
			Params.AddIgnoredActors(Attached);
		}
	}
}

TArray<AActor*> FAimcastScene::FindActors(
	const UWorld& Level, const FVector& Center, double Radius, const FCollisionObjectQueryParams& Types)
{
	TArray<AActor*> Actors;
	if (!Types.IsValid() || !FMath::IsFinite(Radius) || Radius <= 0.0)
	{
		return Actors;
	}

	TArray<FOverlapResult> Overlaps;
	const FCollisionQueryParams Params(SCENE_QUERY_STAT(AimcastGather), /*bTraceComplex*/ false);
	Level.OverlapMultiByObjectType(
		Overlaps, Center, FQuat::Identity, Types, FCollisionShape::MakeSphere(static_cast<float>(Radius)), Params);

	TSet<AActor*> Seen;
	for (const FOverlapResult& Overlap : Overlaps)
	{
		AActor* const Actor = Overlap.GetActor();
		if (IsValid(Actor) && !Seen.Contains(Actor))
		{
			Seen.Add(Actor);
			Actors.Add(Actor);
		}
	}
	return Actors;
}

bool FAimcastScene::IsPartOf(const AActor& Actor, const AActor* Viewer)
{
	return Viewer && (&Actor == Viewer || Actor.IsAttachedTo(Viewer) || Viewer->IsAttachedTo(&Actor));
}

bool FAimcastScene::Mirror(const TArray<FAimcastSceneActor>& Actors, const FCollisionObjectQueryParams& Types)
{
	if (!LibraryWorld && !Succeeded(LibraryWorld.create(aimcast::default_world_desc(AIMCAST_HOST_UNREAL))))
	{
		return false;
	}

	for (const FAimcastSceneActor& Listed : Actors)
	{
		if (IsValid(Listed.Actor))
		{
			MirrorActor(Listed, Types);
		}
	}
	for (auto It = Entries.CreateIterator(); It; ++It)
	{
		if (It.Value().bIsListed)
		{
			It.Value().bIsListed = false;
		}
		else
		{
			It.RemoveCurrent();
		}
	}
	return true;
}

void FAimcastScene::MirrorActor(const FAimcastSceneActor& Listed, const FCollisionObjectQueryParams& Types)
{
	const uint64 UserData = Listed.Actor->GetUniqueID();
	FEntry& Entry = Entries.FindOrAdd(UserData);
	Entry.bIsListed = true;
	// The engine gives a collected actor's id to a new one, which must not inherit its lock.
	if (Entry.Actor.Get() != Listed.Actor)
	{
		Entry.Actor = Listed.Actor;
		Entry.Entity.reset();
	}

	FAimcastBody Body;
	if (!Listed.Actor->IsHidden() && Succeeded(Body.Describe(*Listed.Actor, Types, LibraryWorld)) && !Body.IsEmpty())
	{
		AimcastEntityDesc Desc = Body.ToDesc();
		Desc.user_data = UserData;
		if (!Listed.bTargetable)
		{
			Desc.flags &= ~static_cast<uint32>(AIMCAST_ENTITY_TARGETABLE);
		}
		const aimcast::Status Status = Entry.Entity
			? LibraryWorld.update_entity(Entry.Entity.id(), Desc, AIMCAST_UPDATE_ALL)
			: LibraryWorld.add_entity(Desc, Entry.Entity);
		if (Succeeded(Status))
		{
			return;
		}
	}

	// Disabled rather than removed, so that a lock on it does not report it as destroyed.
	if (Entry.Entity)
	{
		AimcastEntityDesc Desc = aimcast::default_entity_desc();
		Desc.flags = AIMCAST_ENTITY_DISABLED;
		Succeeded(LibraryWorld.update_entity(Entry.Entity.id(), Desc, AIMCAST_UPDATE_FLAGS));
	}
}

bool FAimcastScene::Ask(const FAimcastSightRules& Rules, TFunctionRef<aimcast::Status(AimcastSight&)> Query) const
{
	AimcastSight Sight = {};
	AimcastSightRequest Requests[AimcastSceneDetail::MaxTracesPerRound] = {};
	AimcastCount Count = {};
	do
	{
		if (!Succeeded(Query(Sight)) || !Succeeded(aimcast::sight_requests(Sight, Requests, Count)))
		{
			return false;
		}
		for (uint32 Index = 0; Index < Count.count; ++Index)
		{
			if (!Succeeded(aimcast::sight_answer(Sight, Requests[Index].ticket, IsClear(Rules, Requests[Index]))))
			{
				return false;
			}
		}
	}
	while (Count.count > 0);
	return true;
}

bool FAimcastScene::IsClear(const FAimcastSightRules& Rules, const AimcastSightRequest& Request) const
{
	FCollisionQueryParams Params(SCENE_QUERY_STAT(AimcastSight), /*bTraceComplex*/ false);
	AimcastSceneDetail::IgnoreWithAttachments(Rules.Viewer, Params);
	AimcastSceneDetail::IgnoreWithAttachments(FindActor(Request.user_data), Params);
	return !Rules.World->LineTraceTestByChannel(FromAimcast(Request.from), FromAimcast(Request.to), Rules.Channel, Params);
}

AActor* FAimcastScene::FindActor(uint64 UserData) const
{
	const FEntry* const Entry = Entries.Find(UserData);
	return Entry ? Entry->Actor.Get() : nullptr;
}

AimcastEntity FAimcastScene::FindEntity(const AActor& Actor) const
{
	const FEntry* const Entry = Entries.Find(Actor.GetUniqueID());
	return Entry && Entry->Actor.Get() == &Actor ? Entry->Entity.id() : 0;
}

bool FAimcastScene::Succeeded(aimcast::Status Status) const
{
	if (Status)
	{
		return true;
	}
	const aimcast::Message Error = aimcast::last_error();
	const FString Message = UTF8_TO_TCHAR(Error.text);
	if (LoggedErrors.Num() < AimcastSceneDetail::MaxLoggedErrors && !LoggedErrors.Contains(Message))
	{
		LoggedErrors.Add(Message);
		UE_LOG(LogAimcast, Error, TEXT("The library refused a call: %s"), *Message);
	}
	return false;
}

void FAimcastScene::Reset()
{
	Entries.Empty();
	LibraryWorld.reset();
}
