#pragma once

#include "AimcastScene.h"
#include "CoreMinimal.h"
#include "UObject/WeakObjectPtrTemplates.h"
#include "ViewLockTypes.h"

class AActor;
class AController;
class APawn;
class UViewLockComponent;

/** What the player does in one update. */
struct FViewLockInput
{
	float DeltaTime = 0.0f;
	bool bLock = false;

	/** Both have X right and Y up. Look is in degrees. */
	FVector2D Stick = FVector2D::ZeroVector;
	FVector2D Look = FVector2D::ZeroVector;

	/** Unless null, the actor and the point to move the lock to. */
	AActor* Wanted = nullptr;
	int32 WantedPoint = INDEX_NONE;
};

/** What one update did. */
struct FViewLockChange
{
	/** An AIMCAST_EVENT_*. */
	uint32 Event = AIMCAST_EVENT_NONE;
	TWeakObjectPtr<AActor> NewTarget;
	TWeakObjectPtr<AActor> OldTarget;
	EViewLockReleaseReason Reason = EViewLockReleaseReason::Requested;
};

/** Puts a component's settings and surroundings to the library, and keeps the lock that comes back. */
class FViewLockTracker
{
public:
	explicit FViewLockTracker(const UViewLockComponent& InComponent)
		: Component(InComponent)
	{
	}

	/** The pawn's controller, if the component is ticking and this is where the pawn is controlled. */
	AController* GetController() const;

	/** False if the input could not be acted on. OutChange is to be announced in either case. */
	bool Update(const FViewLockInput& Input, FViewLockChange& OutChange);

	FViewLockChange Release(EViewLockReleaseReason Reason);
	AActor* FindBest(ETraceType TraceType);
	bool GetMarker(FViewLockMarker& OutMarker) const;

	/** In ViewLockDebug.cpp. */
	void DrawDebug();

	/** Whether there is a lock or a recentring, and so work for each tick. */
	bool IsEngaged() const
	{
		return Lock.entity != 0 || (Report.flags & AIMCAST_REPORT_RECENTERING) != 0;
	}

	/** Whether the controller that engaged it has let go of the pawn. */
	bool HasLostController() const;

	AActor* GetTarget() const;

	const AimcastLock& GetLock() const
	{
		return Lock;
	}

	const AimcastLockReport& GetReport() const
	{
		return Report;
	}

	FAimcastScene& GetScene()
	{
		return Scene;
	}

private:
	/** The arguments that the library's lock-on calls share. */
	struct FQuery
	{
		AimcastCamera Camera = {};
		AimcastPlayer Player = {};
		AimcastLockSettings Settings = {};
		FAimcastSightRules SightRules;
	};

	bool Prepare(ETraceType TraceType, AActor* Wanted, FQuery& OutQuery);
	bool Gather(const APawn& Pawn, double Radius, AActor* Wanted);
	void ReadSettings(ETraceType TraceType, AimcastLockSettings& Settings) const;
	bool Rank(const FQuery& Query, uint32 List, aimcast::Span<AimcastCandidate> Candidates, AimcastCount& OutCount) const;
	bool MoveLock(const FQuery& Query, const AActor& Wanted, int32 Point);

	const UViewLockComponent& Component;
	FAimcastScene Scene;
	AimcastLock Lock = {};
	AimcastLockReport Report = {};
	TWeakObjectPtr<AActor> Target;
	TWeakObjectPtr<AController> EngagedController;

	/** Set while the game's CanTarget runs, which may call back. */
	bool bIsGathering = false;
};
