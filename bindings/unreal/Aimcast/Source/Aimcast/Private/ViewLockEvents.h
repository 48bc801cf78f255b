#pragma once

#include "CoreMinimal.h"
#include "UObject/WeakObjectPtrTemplates.h"

class AActor;
class UViewLockComponent;
class UViewLockTargetComponent;
struct FViewLockChange;

/** Queues a component's events. A listener's own changes wait behind the event that it heard, so all hear them in order. */
class FViewLockEvents
{
public:
	explicit FViewLockEvents(UViewLockComponent& InComponent)
		: Component(InComponent)
	{
	}

	void Add(const FViewLockChange& Change);

	/** Each of these queues events only if it is given something other than last time. The actor may be null. */
	void SetPreview(AActor* Actor);
	void SetReplicated(AActor* Actor, int32 Point);
	void SetTargeted(const AActor* Actor);

	/** Broadcasts what is queued, unless a listener of an earlier event is the caller. */
	void Flush();

private:
	/** The last actor that an event named. It tells one that has been destroyed since from none. */
	struct FAnnounced
	{
		TWeakObjectPtr<AActor> Actor;
		bool bIsSet = false;

		bool Is(const AActor* Other) const
		{
			return Actor.Get() == Other && bIsSet == (Other != nullptr);
		}
	};

	UViewLockComponent& Component;
	TArray<TFunction<void()>> Queue;
	bool bIsFlushing = false;

	FAnnounced Preview;
	FAnnounced Replicated;
	int32 ReplicatedPoint = INDEX_NONE;
	TWeakObjectPtr<UViewLockTargetComponent> Targeted;
};
