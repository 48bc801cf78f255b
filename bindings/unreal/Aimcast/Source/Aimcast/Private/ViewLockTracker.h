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
	/** AIMCAST_ACTION_* bits. */
	uint32 Actions = 0;

	/** Both are zero for a request that is served between ticks. */
	float DeltaTime = 0.0f;
	double RealDeltaTime = 0.0;

	/** Both have X right and Y up. Look is in degrees. */
	FVector2D Stick = FVector2D::ZeroVector;
	FVector2D Look = FVector2D::ZeroVector;

	/** The stick stands for Switch Target, which switches whatever Locked Look says. */
	bool bIsSwitch = false;

	bool bCanRecenter = false;

	/** For AIMCAST_ACTION_LOCK_TO. */
	AActor* Wanted = nullptr;
	int32 WantedPoint = INDEX_NONE;
};

/** The library's report of one update, in terms of actors. */
struct FViewLockChange
{
	/** An AIMCAST_EVENT_*, and the AIMCAST_ACTION_* that it answers. */
	uint32 Event = AIMCAST_EVENT_NONE;
	uint32 Action = 0;

	TWeakObjectPtr<AActor> NewTarget;
	TWeakObjectPtr<AActor> OldTarget;
	EViewLockReleaseReason Reason = EViewLockReleaseReason::Requested;
	EViewLockFailure Failure = EViewLockFailure::NoTarget;
};

/** Puts a component's settings and surroundings to the library's controller, which makes every decision about the lock. */
class FViewLockTracker
{
public:
	enum class ERole
	{
		/** Chooses and holds a target, where the pawn is controlled. */
		Owner,

		/** Holds the target that a client names, on the server and by looser rules. It never chooses one. */
		Server,
	};

	FViewLockTracker(const UViewLockComponent& InComponent, ERole InRole)
		: Component(InComponent)
		, Role(InRole)
	{
	}

	/** The pawn's controller, if the component is active and this machine has the tracker's role. */
	AController* GetController() const;

	/** False if the input could not be acted on. OutChange is to be announced in either case. */
	bool Update(const FViewLockInput& Input, FViewLockChange& OutChange);

	/** Ends the lock, the preview and any recentring, with no query. */
	FViewLockChange Release(EViewLockReleaseReason Reason);

	/** Frees the library's world. */
	void Reset();

	TArray<FViewLockCandidate> FindCandidates(EViewLockTraceType TraceType, int32 MaxCount);
	bool GetMarker(bool bOfPreview, FViewLockMarker& OutMarker) const;

	/** In ViewLockDebug.cpp. */
	void DrawDebug();

	/** Whether there is a lock, a preview or a recentring, and so work for each tick. */
	bool IsEngaged() const
	{
		return Report.entity != 0 || Report.preview != 0 || (Report.flags & AIMCAST_REPORT_RECENTERING) != 0;
	}

	/** Whether the last update would have let the view take look input. */
	bool TakesLook() const
	{
		return Report.entity == 0 || Report.look_yaw != 0.0;
	}

	/** Whether the controller that engaged it has let go of the pawn. */
	bool HasLostController() const;

	AActor* GetTarget() const;
	AActor* GetPreview() const;

	/** The index of the locked point, or INDEX_NONE. */
	int32 GetPoint() const;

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

	bool Prepare(EViewLockTraceType TraceType, AActor* Wanted, FQuery& OutQuery);
	void PrepareForServer(const APawn& Pawn, FQuery& Query) const;
	bool Gather(const APawn& Pawn, double Radius, AActor* Wanted);
	bool Rank(const FQuery& Query, uint32 List, aimcast::Span<AimcastCandidate> Candidates, AimcastCount& OutCount) const;
	FViewLockChange Accept(const AimcastLockReport& NewReport);

	const UViewLockComponent& Component;
	const ERole Role;
	FAimcastScene Scene;
	AimcastLock Lock = {};
	AimcastLockReport Report = {};
	TWeakObjectPtr<AActor> Target;
	TWeakObjectPtr<AActor> Preview;

	/** The actor that the last switch left, to which the opposite switch returns. */
	TWeakObjectPtr<AActor> Previous;

	TWeakObjectPtr<AController> EngagedController;

	/** Set while the game's CanTarget runs, which may call back. */
	bool bIsGathering = false;
};
