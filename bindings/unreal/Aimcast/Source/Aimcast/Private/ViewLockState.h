#pragma once

#include "CoreMinimal.h"
#include "UObject/WeakObjectPtrTemplates.h"
#include "ViewLockCamera.h"
#include "ViewLockDisplay.h"
#include "ViewLockEvents.h"
#include "ViewLockFacing.h"
#include "ViewLockTracker.h"

/** An actor and one of its lock points. */
struct FViewLockPlace
{
	TWeakObjectPtr<AActor> Actor;
	int32 Point = INDEX_NONE;
};

/** What a View Lock component keeps from one frame to the next. */
struct FViewLockState
{
	explicit FViewLockState(UViewLockComponent& Component)
		: Tracker(Component, FViewLockTracker::ERole::Owner)
		, ServerTracker(Component, FViewLockTracker::ERole::Server)
		, Camera(Component, Tracker)
		, Events(Component)
	{
	}

	FViewLockTracker Tracker;
	FViewLockTracker ServerTracker;
	FViewLockCamera Camera;
	FViewLockEvents Events;
	FViewLockFacing Facing;
	FViewLockDisplay Display;

	/** The switching stick and the look input since the last tick, and the stick as of that tick. */
	FVector2D Stick = FVector2D::ZeroVector;
	FVector2D Look = FVector2D::ZeroVector;
	FVector2D LastStick = FVector2D::ZeroVector;

	/** A request that came before the pawn had a view: an AIMCAST_ACTION_* or 0, and the target of a Lock On Actor. */
	uint32 DeferredAction = 0;
	FViewLockPlace Deferred;

	/** The controller as of the last tick, whose camera has been placed since. */
	TWeakObjectPtr<AController> LastController;
	bool bHasTicked = false;

	/** What the client last told the server. Both keep it. */
	FViewLockPlace Told;
	bool bToldToFace = false;
};
