#include "AimcastScene.h"

#include "AimcastLog.h"
#include "CollisionQueryParams.h"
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

bool FAimcastScene::Create()
{
	return LibraryWorld || Succeeded(LibraryWorld.create(aimcast::default_world_desc(AIMCAST_HOST_UNREAL)));
}

bool FAimcastScene::Mirror(const TArray<FAimcastSceneActor>& Actors, const FAimcastObjectTypes& Types)
{
	if (!Create())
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

void FAimcastScene::MirrorActor(const FAimcastSceneActor& Listed, const FAimcastObjectTypes& Types)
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

	const FAimcastBody Body(*Listed.Actor, Types);
	if (!Listed.Actor->IsHidden() && Body.GetSolids().Num() > 0)
	{
		AimcastEntityDesc Desc = Body.ToDesc();
		Desc.user_data = UserData;
		if (!Listed.bTargetable)
		{
			Desc.flags &= ~static_cast<uint32>(AIMCAST_ENTITY_TARGETABLE);
		}
		// Posing makes no shapes, and keeps the entity's anchor out of its animation.
		if (Entry.Entity && Body.HasSameShapes(Entry.Solids) ? Pose(Entry, Body, Desc) : Build(Entry, Body, Desc))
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

bool FAimcastScene::Build(FEntry& Entry, const FAimcastBody& Body, AimcastEntityDesc Desc)
{
	TArray<aimcast::Shape, TInlineAllocator<4>> Shapes;
	TArray<AimcastPart, TInlineAllocator<4>> Parts;
	for (const FAimcastSolid& Solid : Body.GetSolids())
	{
		aimcast::Shape Shape;
		if (!Succeeded(Solid.CreateShape(LibraryWorld, Shape)))
		{
			return false;
		}
		AimcastPart Part = aimcast::default_part(Shape.id());
		Part.position = ToAimcast(Solid.Location);
		Part.rotation = ToAimcast(Solid.Rotation);
		Parts.Add(Part);
		Shapes.Add(MoveTemp(Shape));
	}

	Desc.parts = Parts.GetData();
	Desc.part_count = Parts.Num();
	if (!Succeeded(Entry.Entity ? LibraryWorld.update_entity(Entry.Entity.id(), Desc, AIMCAST_UPDATE_ALL)
			: LibraryWorld.add_entity(Desc, Entry.Entity)))
	{
		return false;
	}
	Entry.Solids = Body.GetSolids();
	return true;
}

bool FAimcastScene::Pose(const FEntry& Entry, const FAimcastBody& Body, const AimcastEntityDesc& Desc)
{
	TArray<AimcastPartMove, TInlineAllocator<32>> Moves;
	for (const FAimcastSolid& Solid : Body.GetSolids())
	{
		AimcastPartMove Move = {};
		Move.entity = Entry.Entity.id();
		Move.part = Moves.Num();
		Move.position = ToAimcast(Solid.Location);
		Move.rotation = ToAimcast(Solid.Rotation);
		Moves.Add(Move);
	}
	return Succeeded(LibraryWorld.update_entity(Entry.Entity.id(), Desc, AIMCAST_UPDATE_ALL & ~AIMCAST_UPDATE_BODY))
		&& Succeeded(LibraryWorld.move_parts({Moves.GetData(), static_cast<size_t>(Moves.Num())}));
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
			const AimcastSightRequest& Request = Requests[Index];
			const bool bIsClear = IsClear(Rules, FromAimcast(Request.from), FromAimcast(Request.to), FindActor(Request.user_data));
			if (!Succeeded(aimcast::sight_answer(Sight, Request.ticket, bIsClear)))
			{
				return false;
			}
		}
	}
	while (Count.count > 0);
	return true;
}

bool FAimcastScene::IsClear(const FAimcastSightRules& Rules, const FVector& From, const FVector& To, const AActor* Seen)
{
	FCollisionQueryParams Params(SCENE_QUERY_STAT(AimcastSight), /*bTraceComplex*/ false);
	AimcastSceneDetail::IgnoreWithAttachments(Rules.Viewer, Params);
	AimcastSceneDetail::IgnoreWithAttachments(Seen, Params);
	return !Rules.World->LineTraceTestByChannel(From, To, Rules.Channel, Params);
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
