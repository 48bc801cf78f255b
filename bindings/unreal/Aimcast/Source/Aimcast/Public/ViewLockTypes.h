#pragma once

#include "CoreMinimal.h"
#include "UObject/ObjectMacros.h"
#include "UObject/ObjectPtr.h"

#include "ViewLockTypes.generated.h"

class AActor;

/** How a target is chosen. */
UENUM(BlueprintType)
enum class EViewLockTraceType : uint8
{
	/** The first actor touched by a sphere of View Half Size, swept from the pawn along the view. */
	Single = 0,

	/** Of all the actors that the sphere touches, the one whose origin is nearest the crosshair. */
	Multi = 1,

	/** Of the actors within Cone Angle, the one whose outline is nearest the crosshair. */
	Silhouette = 2,

	/** Of the actors within Cone Angle, the one that is best by its yaw from the crosshair and its nearness together. */
	Melee = 3,

	/** Of the actors within Cone Angle, the one whose middle is nearest in yaw to the player's aim. */
	TopDown = 4,
};

// The enum's former name. Define AIMCAST_NO_TRACE_TYPE_ALIAS if your project or another plugin has an ETraceType.
#ifndef AIMCAST_NO_TRACE_TYPE_ALIAS
using ETraceType = EViewLockTraceType;
#endif

/** What look input does during a lock. The values are the library's AIMCAST_LOOK_*. */
UENUM(BlueprintType)
enum class EViewLockLook : uint8
{
	/** A flick, or a push of the switching stick, switches targets. The view does not take the input. */
	Switches = 0,

	/** The view takes the input. Only calls such as Switch Target and Switch Left switch targets. */
	Free = 1,

	/** A flick or a push ends the lock. */
	Releases = 2,

	/** Look input neither turns the view nor switches targets. */
	Ignored = 3,
};

/** Why a request to lock or to switch came to nothing. */
UENUM(BlueprintType)
enum class EViewLockFailure : uint8
{
	/** There was nothing to lock on to, or to switch to. */
	NoTarget = 0,

	/** The actor that Lock On Actor was given is past Break Distance. */
	TooFar = 1,

	/** The actor that Lock On Actor was given is out of sight. */
	OutOfSight = 2,

	/** The actor that Lock On Actor was given is not a target. */
	Untargetable = 3,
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

	/** The pawn changed controller or left play, the component was deactivated, a setting was refused, or Interrupt was called. */
	Interrupted = 5,

	/** The server found the target out of range or out of sight, or would not take it. */
	Rejected = 6,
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

/** An actor that a lock could capture. */
USTRUCT(BlueprintType)
struct FViewLockCandidate
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "View Lock")
	TObjectPtr<AActor> Actor = nullptr;

	/** The index of the lock point that would be taken, or -1. */
	UPROPERTY(BlueprintReadOnly, Category = "View Lock")
	int32 Point = -1;

	/** Where the lock would sit. */
	UPROPERTY(BlueprintReadOnly, Category = "View Lock")
	FVector Location = FVector::ZeroVector;

	/** A point of the actor that is in view, to shoot at. */
	UPROPERTY(BlueprintReadOnly, Category = "View Lock")
	FVector AimPoint = FVector::ZeroVector;

	/** The degrees from the aim to the actor. */
	UPROPERTY(BlueprintReadOnly, Category = "View Lock")
	float Angle = 0.0f;

	/** From the pawn to the actor's nearest point. */
	UPROPERTY(BlueprintReadOnly, Category = "View Lock")
	float Distance = 0.0f;

	/** The least score wins. */
	UPROPERTY(BlueprintReadOnly, Category = "View Lock")
	float Score = 0.0f;
};

/** How the camera frames a fight. The lens, the arm and the pawn's size are read from the pawn. */
USTRUCT(BlueprintType)
struct FViewLockFraming
{
	GENERATED_BODY()

	/** The time in which the camera covers half of a small turn, from rest. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock", meta = (ClampMin = 0, ForceUnits = "s"))
	float HalfLife = 0.14f;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock", meta = (ClampMin = 0, ForceUnits = "deg/s"))
	float MaxSpeed = 450.0f;

	/** At 0 the camera trails a moving target, at 1 it keeps up, and above that it leaves room in front. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock", meta = (ClampMin = 0, ClampMax = 4))
	float LookAhead = 1.0f;

	/** How far a lock point may sway about its actor without moving the camera. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock", meta = (ClampMin = 0, ForceUnits = "cm"))
	float Sway = 35.0f;

	/** How far below the horizontal the arm looks when nothing needs another pitch. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock", meta = (ClampMin = -90, ClampMax = 90, ForceUnits = "deg"))
	float RestLookDown = 16.0f;

	/** The most that the view tilts away from the arm. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock", meta = (ClampMin = 0, ClampMax = 90, ForceUnits = "deg"))
	float MaxTilt = 40.0f;

	/** The longest that the arm grows to fit a high target. At 0 it never grows. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock", meta = (ClampMin = 0, ForceUnits = "cm"))
	float MaxBoom = 1800.0f;

	/** How far the target may be above or below the crosshair before the pitch changes, in half screens. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock", meta = (ClampMin = 0, ClampMax = 1))
	float DeadZone = 0.7f;

	/** How far the arm and the tilt go to keep the pawn on screen. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock", meta = (ClampMin = 0, ClampMax = 1))
	float PawnWeight = 1.0f;

	/** The line of sight to the target passes this many pawn radii from the pawn's axis. At 0 the camera never swings aside. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock", meta = (ClampMin = 0))
	float PawnClearance = 1.5f;

	/** The camera is not taken lower than this above the pawn's feet. Make it negative for a pawn that flies. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock", meta = (ForceUnits = "cm"))
	float FloorClearance = 35.0f;

	/** The time in which the arm gets halfway back after a collision, or after growing. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock", meta = (ClampMin = 0, ForceUnits = "s"))
	float RecoveryHalfLife = 0.35f;
};
