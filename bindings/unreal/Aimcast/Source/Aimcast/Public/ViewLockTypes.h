#pragma once

#include "CoreMinimal.h"
#include "UObject/ObjectMacros.h"

#include "ViewLockTypes.generated.h"

/** How a target is chosen. */
UENUM(BlueprintType)
enum class ETraceType : uint8
{
	/** The first actor touched by a sphere of View Half Size, swept from the pawn along the view. */
	Single = 0,

	/** Of all the actors that the sphere touches, the one whose origin is nearest the crosshair. */
	Multi = 1,

	/** Of the actors within Cone Angle, the one whose outline is nearest the crosshair. */
	Silhouette = 2,
};

/** Why a lock ended. */
UENUM(BlueprintType)
enum class EViewLockReleaseReason : uint8
{
	/** Unlock or Toggle Lock was called. */
	Requested = 0,

	/** The target went past Break Distance. */
	TooFar = 1,

	/** The target was out of sight for the whole Grace Time. */
	OutOfSight = 2,

	/** The target was hidden, lost its collision or its tag, or was refused by Can Target or its own component. */
	Untargetable = 3,

	/** The target was destroyed. */
	Destroyed = 4,

	/** The pawn changed controller or left play, the component was deactivated, or a setting was refused. */
	Interrupted = 5,
};

/** Where to draw the marker of a lock. */
USTRUCT(BlueprintType)
struct FViewLockMarker
{
	GENERATED_BODY()

	/** In pixels of the whole viewport. For a target that is off screen, at the edge of the player's view. */
	UPROPERTY(BlueprintReadOnly, Category = "View Lock")
	FVector2D ScreenPosition = FVector2D::ZeroVector;

	/** The unit direction from the middle of the player's view toward the target, with Y down. */
	UPROPERTY(BlueprintReadOnly, Category = "View Lock")
	FVector2D Direction = FVector2D::ZeroVector;

	/** Half the target's size on screen, in pixels. */
	UPROPERTY(BlueprintReadOnly, Category = "View Lock")
	float Radius = 0.0f;

	UPROPERTY(BlueprintReadOnly, Category = "View Lock")
	bool bOnScreen = false;
};
