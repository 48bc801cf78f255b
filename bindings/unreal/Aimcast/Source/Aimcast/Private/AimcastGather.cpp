#include "AimcastGather.h"

#include "CollisionQueryParams.h"
#include "CollisionShape.h"
#include "Engine/HitResult.h"
#include "Engine/OverlapResult.h"
#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "GameFramework/Controller.h"
#include "GameFramework/Pawn.h"
#include "ViewLockTargetComponent.h"

namespace AimcastGatherDetail
{
	/** The engine traces a smaller sphere as a line, which could slip past what the library's exact shapes touch. */
	static constexpr double MinSweepRadius = 1.0;

	template <typename ResultType>
	static TArray<AActor*> ListActors(const TArray<ResultType>& Results)
	{
		TArray<AActor*> Actors;
		TSet<AActor*> Seen;
		for (const ResultType& Result : Results)
		{
			AActor* const Actor = Result.GetActor();
			if (IsValid(Actor) && !Seen.Contains(Actor))
			{
				Seen.Add(Actor);
				Actors.Add(Actor);
			}
		}
		return Actors;
	}
}

TArray<AActor*> AimcastGather::InSphere(const UWorld& Level, const FVector& Center, double Radius, const FAimcastObjectTypes& Types)
{
	const FCollisionObjectQueryParams Objects(Types);
	TArray<FOverlapResult> Overlaps;
	if (Objects.IsValid() && FMath::IsFinite(Radius) && Radius > 0.0)
	{
		Level.OverlapMultiByObjectType(Overlaps, Center, FQuat::Identity, Objects, FCollisionShape::MakeSphere(static_cast<float>(Radius)),
			FCollisionQueryParams(SCENE_QUERY_STAT(AimcastGather), /*bTraceComplex*/ false));
	}
	return AimcastGatherDetail::ListActors(Overlaps);
}

TArray<AActor*> AimcastGather::AlongLine(
	const UWorld& Level, const FVector& Start, const FVector& End, double Radius, const FAimcastObjectTypes& Types)
{
	const FCollisionObjectQueryParams Objects(Types);
	TArray<FHitResult> Hits;
	if (Objects.IsValid() && FMath::IsFinite(Radius + (End - Start).Size()))
	{
		const FCollisionShape Sphere = FCollisionShape::MakeSphere(static_cast<float>(FMath::Max(Radius, AimcastGatherDetail::MinSweepRadius)));
		Level.SweepMultiByObjectType(
			Hits, Start, End, FQuat::Identity, Objects, Sphere, FCollisionQueryParams(SCENE_QUERY_STAT(AimcastGather), /*bTraceComplex*/ false));
	}
	return AimcastGatherDetail::ListActors(Hits);
}

TArray<AActor*> AimcastGather::BetweenPixels(
	const UWorld& Level, const AimcastCamera& Camera, const FVector2D& Start, const FVector2D& End, const FAimcastObjectTypes& Types)
{
	const auto GetEnd = [](const AimcastRay& Ray) { return FromAimcast(Ray.origin) + FromAimcast(Ray.direction) * Ray.max_distance; };

	// A pixel that the library refuses gathers nothing. The query that follows is refused too, and logs why.
	AimcastRay Middle = {};
	if (!aimcast::camera_ray(Camera, ToAimcast((Start + End) * 0.5), Middle))
	{
		return {};
	}
	// No ray of the rectangle strays farther from the middle one than a corner's does at its end.
	double Radius = 0.0;
	for (const FVector2D& Corner : {Start, End, FVector2D(Start.X, End.Y), FVector2D(End.X, Start.Y)})
	{
		AimcastRay Ray = {};
		if (!aimcast::camera_ray(Camera, ToAimcast(Corner), Ray))
		{
			return {};
		}
		Radius = FMath::Max(Radius, (GetEnd(Ray) - GetEnd(Middle)).Size());
	}
	return AlongLine(Level, FromAimcast(Middle.origin), GetEnd(Middle), Radius, Types);
}

bool AimcastGather::IsPartOf(const AActor& Actor, const AActor* Viewer)
{
	return Viewer && (&Actor == Viewer || Actor.IsAttachedTo(Viewer) || Viewer->IsAttachedTo(&Actor));
}

bool AimcastGather::IsViewTarget(const APawn& Pawn)
{
	const AController* const Controller = Pawn.GetController();
	const AActor* const Viewed = Controller ? Controller->GetViewTarget() : nullptr;
	return Viewed && IsPartOf(*Viewed, &Pawn);
}

int32 AimcastGather::GetTeam(const AActor& Actor)
{
	const UViewLockTargetComponent* const Target = Actor.FindComponentByClass<UViewLockTargetComponent>();
	return Target ? Target->Team : 0;
}

bool AimcastGather::IsEligible(const AActor& Actor, const AActor& Pawn, FName RequiredTag, EAimcastTeams Teams)
{
	const int32 Team = GetTeam(Actor);
	const bool bIsAlly = Team != 0 && Team == GetTeam(Pawn);
	return (Teams == EAimcastTeams::All || bIsAlly == (Teams == EAimcastTeams::Own)) && !IsPartOf(Actor, &Pawn)
		&& (RequiredTag.IsNone() || Actor.ActorHasTag(RequiredTag));
}
