#include "ViewLockEvents.h"

#include "GameFramework/Actor.h"
#include "ViewLockComponent.h"
#include "ViewLockTargetComponent.h"
#include "ViewLockTracker.h"

void FViewLockEvents::Add(const FViewLockChange& Change)
{
	switch (Change.Event)
	{
	case AIMCAST_EVENT_LOCKED:
		Queue.Add([this, Change] { Component.OnTargetLocked.Broadcast(Change.NewTarget.Get()); });
		break;
	case AIMCAST_EVENT_SWITCHED:
		Queue.Add([this, Change] { Component.OnTargetSwitched.Broadcast(Change.NewTarget.Get(), Change.OldTarget.Get()); });
		break;
	case AIMCAST_EVENT_RELEASED:
		Queue.Add([this, Change] { Component.OnTargetReleased.Broadcast(Change.OldTarget.Get(), Change.Reason); });
		break;
	case AIMCAST_EVENT_FAILED:
		if (Change.Action == AIMCAST_ACTION_LOCK)
		{
			Queue.Add([this] { Component.OnLockFailed.Broadcast(); });
		}
		Queue.Add([this, Change] { Component.OnRequestFailed.Broadcast(Change.Failure); });
		break;
	default:
		break;
	}
}

void FViewLockEvents::SetPreview(AActor* Actor)
{
	if (!Preview.Is(Actor))
	{
		const FAnnounced New = {Actor, Actor != nullptr};
		Queue.Add([this, New, Old = Preview] { Component.OnPreviewChanged.Broadcast(New.Actor.Get(), Old.Actor.Get()); });
		Preview = New;
	}
}

void FViewLockEvents::SetReplicated(AActor* Actor, int32 Point)
{
	if (!Replicated.Is(Actor) || Point != ReplicatedPoint)
	{
		const FAnnounced New = {Actor, Actor != nullptr};
		Queue.Add([this, New, Old = Replicated] { Component.OnReplicatedTargetChanged.Broadcast(New.Actor.Get(), Old.Actor.Get()); });
		Replicated = New;
		ReplicatedPoint = Point;
	}
}

void FViewLockEvents::SetTargeted(const AActor* Actor)
{
	const TWeakObjectPtr<UViewLockTargetComponent> Old = Targeted;
	Targeted = Actor ? Actor->FindComponentByClass<UViewLockTargetComponent>() : nullptr;
	if (Targeted.Get() == Old.Get())
	{
		return;
	}
	Queue.Add([this, Old, New = Targeted]
	{
		if (Old.IsValid())
		{
			--Old->LockCount;
			Old->OnUntargeted.Broadcast(Component.GetOwner());
		}
		if (New.IsValid())
		{
			++New->LockCount;
			New->OnTargeted.Broadcast(Component.GetOwner());
		}
	});
}

void FViewLockEvents::Flush()
{
	if (bIsFlushing)
	{
		return;
	}
	const TGuardValue<bool> Guard(bIsFlushing, true);
	while (Queue.Num() > 0)
	{
		const TFunction<void()> Broadcast = MoveTemp(Queue[0]);
		Queue.RemoveAt(0);
		Broadcast();
	}
}
