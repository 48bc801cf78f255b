#include "DrawDebugHelpers.h"
#include "ViewLockComponent.h"
#include "ViewLockTracker.h"

#if ENABLE_DRAW_DEBUG
namespace ViewLockDebug
{
	static constexpr int32 MaxActors = 64;
	static constexpr int32 MaxEdges = 512;

	static FString Describe(const AimcastCandidate& Candidate)
	{
		switch (Candidate.reason)
		{
		case AIMCAST_REASON_NONE:
			return FString::Printf(TEXT("best %.1f"), Candidate.score);
		case AIMCAST_REASON_OUTRANKED:
			return FString::Printf(TEXT("outranked %.1f"), Candidate.score);
		case AIMCAST_REASON_TOO_FAR:
			return TEXT("too far");
		case AIMCAST_REASON_OUTSIDE:
			return TEXT("outside the cone or sweep");
		case AIMCAST_REASON_OFF_SCREEN:
			return TEXT("off screen");
		case AIMCAST_REASON_BEHIND:
			return TEXT("behind the pawn");
		case AIMCAST_REASON_HIDDEN:
			return TEXT("out of sight");
		default:
			return TEXT("untargetable");
		}
	}

	static void DrawOutline(const UWorld* Level, const aimcast::World& LibraryWorld, AimcastEntity Entity, const FColor& Color)
	{
		AimcastHit Hit = {};
		Hit.kind = AIMCAST_HIT_ENTITY;
		Hit.entity = Entity;
		TArray<AimcastEdge> Edges;
		Edges.SetNumZeroed(MaxEdges);
		AimcastCount Count = {};
		AIMCAST_FUNCTION(aimcast_hit_outline)(LibraryWorld.handle(), &Hit, sizeof(Hit), nullptr, Edges.GetData(), MaxEdges, &Count);
		for (int32 Index = 0; Index < static_cast<int32>(Count.count); ++Index)
		{
			DrawDebugLine(Level, FromAimcast(Edges[Index].a), FromAimcast(Edges[Index].b), Color);
		}
	}
}
#endif

void FViewLockTracker::DrawDebug()
{
#if ENABLE_DRAW_DEBUG
	FQuery Query;
	AimcastCandidate Candidates[ViewLockDebug::MaxActors] = {};
	AimcastCount Count = {};
	if (!Prepare(Component.TraceType, nullptr, Query) || !Rank(Query, AIMCAST_LIST_NEARBY, Candidates, Count))
	{
		return;
	}

	for (uint32 Index = 0; Index < Count.count; ++Index)
	{
		const AimcastCandidate& Candidate = Candidates[Index];
		const bool bIsCandidate = Candidate.reason == AIMCAST_REASON_NONE || Candidate.reason == AIMCAST_REASON_OUTRANKED;
		const FColor Color = Candidate.entity == Lock.entity ? FColor::Green : bIsCandidate ? FColor::Yellow : FColor::Red;
		ViewLockDebug::DrawOutline(Query.SightRules.World, Scene.GetLibraryWorld(), Candidate.entity, Color);
		DrawDebugString(
			Query.SightRules.World, FromAimcast(Candidate.position), ViewLockDebug::Describe(Candidate), nullptr, Color, /*Duration*/ 0.0f);
	}
#endif
}
