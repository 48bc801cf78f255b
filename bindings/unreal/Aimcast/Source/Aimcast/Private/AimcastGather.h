#pragma once

#include "AimcastApi.h"
#include "AimcastTypes.h"
#include "CoreMinimal.h"
#include "Engine/EngineTypes.h"

class AActor;
class APawn;
class UWorld;

using FAimcastObjectTypes = TArray<TEnumAsByte<EObjectTypeQuery>>;

/** Asks the engine for the actors that a query may concern. Each function lists an actor once. */
namespace AimcastGather
{
	TArray<AActor*> InSphere(const UWorld& Level, const FVector& Center, double Radius, const FAimcastObjectTypes& Types);

	/** Those that a sphere touches as it moves from Start to End. */
	TArray<AActor*> AlongLine(const UWorld& Level, const FVector& Start, const FVector& End, double Radius, const FAimcastObjectTypes& Types);

	/** At least those that reach into the rectangle between two pixels, out to the camera's far distance. */
	TArray<AActor*> BetweenPixels(
		const UWorld& Level, const AimcastCamera& Camera, const FVector2D& Start, const FVector2D& End, const FAimcastObjectTypes& Types);

	/** Whether one actor is the other, carries it or rides on it. Viewer may be null. */
	bool IsPartOf(const AActor& Actor, const AActor* Viewer);

	/** Whether a pawn's controller looks through that pawn, or through an actor that is a part of it. */
	bool IsViewTarget(const APawn& Pawn);

	/** Zero for an actor that has no team. */
	int32 GetTeam(const AActor& Actor);

	/** Whether the tag and the teams let a pawn aim at an actor. It never aims at a part of itself. */
	bool IsEligible(const AActor& Actor, const AActor& Pawn, FName RequiredTag, EAimcastTeams Teams);
}
