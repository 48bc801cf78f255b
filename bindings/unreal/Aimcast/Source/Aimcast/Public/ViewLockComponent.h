#pragma once

#include "Components/ActorComponent.h"
#include "CoreMinimal.h"
#include "Engine/EngineTypes.h"
#include "Templates/PimplPtr.h"
#include "Templates/SubclassOf.h"
#include "ViewLockTypes.h"

#include "ViewLockComponent.generated.h"

class AActor;
class UUserWidget;
struct FViewLockChange;
struct FViewLockInput;
struct FViewLockState;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FViewLockLockedSignature, AActor*, NewTarget);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FViewLockSwitchedSignature, AActor*, NewTarget, AActor*, OldTarget);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FViewLockReleasedSignature, AActor*, OldTarget, EViewLockReleaseReason, Reason);
DECLARE_DYNAMIC_MULTICAST_DELEGATE(FViewLockFailedSignature);

/** Lock-on for a pawn: add it, and call Toggle Lock from a button. It acts where the pawn is controlled. */
UCLASS(Blueprintable, ClassGroup = (Aimcast), meta = (BlueprintSpawnableComponent))
class AIMCAST_API UViewLockComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	UViewLockComponent();

	/** Locks on to the best target, unless something is locked already. Returns whether there is now a lock. */
	UFUNCTION(BlueprintCallable, Category = "View Lock")
	bool Lock();

	UFUNCTION(BlueprintCallable, Category = "View Lock")
	void Unlock();

	/** The usual lock-on button. Returns whether there is now a lock. */
	UFUNCTION(BlueprintCallable, Category = "View Lock")
	bool ToggleLock();

	/** Locks on to a target that is in sight and within Break Distance, wherever the camera points. Point -1 is the best. */
	UFUNCTION(BlueprintCallable, Category = "View Lock")
	bool LockOnActor(AActor* Actor, int32 Point = -1);

	/** Moves the lock to the next target or point on the screen, with X right and Y up. Returns whether it moved. */
	UFUNCTION(BlueprintCallable, Category = "View Lock")
	bool SwitchTarget(FVector2D Direction);

	/** Call this in each frame with a stick's position, with X right and Y up. Each push switches once. */
	UFUNCTION(BlueprintCallable, Category = "View Lock")
	void AddSwitchInput(FVector2D Stick);

	/** The actor that a lock of this type would choose now. It changes nothing, so it serves as a preview. */
	UFUNCTION(BlueprintCallable, Category = "View Lock")
	AActor* GetNearestFocusActor(ETraceType InTraceType = ETraceType::Silhouette);

	UFUNCTION(BlueprintPure, Category = "View Lock")
	bool IsLocked() const;

	UFUNCTION(BlueprintPure, Category = "View Lock")
	AActor* GetTarget() const;

	/** The index of the locked point in the target's Lock Points, or -1. */
	UFUNCTION(BlueprintPure, Category = "View Lock")
	int32 GetTargetPoint() const;

	/** Where the locked point, or else the target's middle, was in the last update. Zero with no lock. */
	UFUNCTION(BlueprintPure, Category = "View Lock")
	FVector GetTargetLocation() const;

	/** For drawing a marker of your own. False with no lock or no viewport. */
	UFUNCTION(BlueprintPure, Category = "View Lock")
	bool GetMarker(FViewLockMarker& OutMarker) const;

	/** Override this to leave out allies or the dead. It is asked about each nearby actor in each update. */
	UFUNCTION(BlueprintNativeEvent, Category = "View Lock")
	bool CanTarget(AActor* Actor) const;
	virtual bool CanTarget_Implementation(AActor* Actor) const;

	UPROPERTY(BlueprintAssignable, Category = "View Lock")
	FViewLockLockedSignature OnTargetLocked;

	/** The lock moved to another actor, or to another point of the same one. A destroyed Old Target is null. */
	UPROPERTY(BlueprintAssignable, Category = "View Lock")
	FViewLockSwitchedSignature OnTargetSwitched;

	/** Follows every On Target Locked, once. A destroyed Old Target is null. */
	UPROPERTY(BlueprintAssignable, Category = "View Lock")
	FViewLockReleasedSignature OnTargetReleased;

	/** Lock or Toggle Lock found no target. */
	UPROPERTY(BlueprintAssignable, Category = "View Lock")
	FViewLockFailedSignature OnLockFailed;

	/** Actors with collision of these types are targets. The default is Pawn. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Targets")
	TArray<TEnumAsByte<EObjectTypeQuery>> ObjectTypes = {ObjectTypeQuery3};

	/** Unless this is None, only actors with this tag are targets. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Targets")
	FName RequiredTag;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Targets")
	ETraceType TraceType = ETraceType::Silhouette;

	/** From the pawn to the nearest point of a target. Nothing farther is captured. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Targets", meta = (ClampMin = 0, ForceUnits = "cm"))
	float MaxFocusDist = 2000.0f;

	/** A lock breaks past this, or past Max Focus Dist if that is more. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Targets", meta = (ClampMin = 0, ForceUnits = "cm"))
	float BreakDistance = 2500.0f;

	/** The radius of the sphere that Single and Multi sweep. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Targets", meta = (ClampMin = 0, ForceUnits = "cm"))
	float ViewHalfSize = 200.0f;

	/** For Silhouette: how far from the crosshair a target may be. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Targets", meta = (ClampMin = 0, ClampMax = 180, ForceUnits = "deg"))
	float ConeAngle = 45.0f;

	/** The degrees of aim that each metre of distance costs a target. Raise it to prefer near ones. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Targets", meta = (ClampMin = 0))
	float DistanceWeight = 0.0f;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Targets")
	bool bAllowOffScreen = false;

	/** Allows targets that are behind the pawn, as the camera sees it. Set this for a view from above. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Targets")
	bool bAllowBehind = false;

	/** Moves on to the best target when this one is destroyed or becomes untargetable. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Targets")
	bool bRetargetWhenGone = false;

	/** Moves on to the best target when this one gets too far away or stays out of sight. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Targets")
	bool bRetargetWhenLost = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Sight")
	bool bCheckSight = true;

	/** Whatever blocks this channel hides a target. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Sight", meta = (EditCondition = "bCheckSight"))
	TEnumAsByte<ECollisionChannel> SightChannel = ECC_Visibility;

	/** For how long the target may stay out of sight. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Sight", meta = (EditCondition = "bCheckSight", ClampMin = 0, ForceUnits = "s"))
	float GraceTime = 1.5f;

	/** While the camera is steered, a flick of the game's own look input switches target. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Switching")
	bool bSwitchWithLook = true;

	/** How much quick look input is a flick. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Switching", meta = (EditCondition = "bSwitchWithLook", ClampMin = 0.1, ForceUnits = "deg"))
	float FlickAngle = 8.0f;

	/** How far on the screen the next target may lie from the direction of the push. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Switching", meta = (ClampMin = 0, ClampMax = 90, ForceUnits = "deg"))
	float SwitchAngle = 60.0f;

	/** The least time from a lock or a switch to the next switch. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Switching", meta = (ClampMin = 0, ForceUnits = "s"))
	float SwitchDelay = 0.2f;

	/** Turns a player's control rotation to follow the target, in place of their look input. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Camera")
	bool bSteerCamera = true;

	/** Where on the screen the target is brought, from -1 to 1 with X right and Y up. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Camera", meta = (EditCondition = "bSteerCamera", ClampMin = -1, ClampMax = 1))
	FVector2D ScreenAnchor = FVector2D::ZeroVector;

	/** The time in which the angle that is left halves. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Camera", meta = (EditCondition = "bSteerCamera", ClampMin = 0, ForceUnits = "s"))
	float SteerHalfLife = 0.07f;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Camera", meta = (EditCondition = "bSteerCamera", ClampMin = 1, ForceUnits = "deg/s"))
	float MaxSteerSpeed = 540.0f;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Camera", meta = (EditCondition = "bSteerCamera", ClampMin = 0, ClampMax = 90, ForceUnits = "deg"))
	float MaxLookUp = 50.0f;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Camera", meta = (EditCondition = "bSteerCamera", ClampMin = 0, ClampMax = 90, ForceUnits = "deg"))
	float MaxLookDown = 60.0f;

	/** A lock that finds nothing swings the camera round behind the pawn. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Camera", meta = (EditCondition = "bSteerCamera"))
	bool bRecenterOnFail = true;

	/** The pawn turns with the steered camera while locked, and so strafes. Its own settings return afterward. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Camera", meta = (EditCondition = "bSteerCamera"))
	bool bFaceTarget = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Marker")
	bool bShowMarker = true;

	/** A widget to show on the target in place of the built-in marker. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Marker", meta = (EditCondition = "bShowMarker"))
	TSubclassOf<UUserWidget> MarkerWidgetClass;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Marker", meta = (EditCondition = "bShowMarker"))
	FLinearColor MarkerColor = FLinearColor::White;

	/** The built-in marker's width, in Slate units. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Marker", meta = (EditCondition = "bShowMarker", ClampMin = 1))
	float MarkerSize = 24.0f;

	/** Outlines each nearby actor as the lock sees it, with its score or what rules it out. Not in Shipping builds. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Debug")
	bool bDrawDebug = false;

	//~ Begin UActorComponent interface
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;
	virtual void SetComponentTickEnabled(bool bEnabled) override;
	virtual void TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override;
	//~ End UActorComponent interface

private:
	/** The server turns its own copy of the pawn, so it needs the same settings as the client. */
	UFUNCTION(Server, Reliable)
	void ServerSetFacing(bool bFace);
	void ServerSetFacing_Implementation(bool bFace);

	bool Advance(const FViewLockInput& Input);
	void Release(EViewLockReleaseReason Reason);
	void Commit(const FViewLockChange& Change);
	void SyncPawnAndMarker();

	TPimplPtr<FViewLockState> State;
};
