#pragma once

#include "AimcastTypes.h"
#include "Components/ActorComponent.h"
#include "CoreMinimal.h"
#include "Engine/EngineTypes.h"
#include "Templates/PimplPtr.h"
#include "Templates/SubclassOf.h"
#include "ViewLockTypes.h"

#include "ViewLockComponent.generated.h"

class AActor;
class UUserWidget;
struct AimcastLockSettings;
struct AimcastRigSettings;
struct FMinimalViewInfo;
struct FViewLockChange;
struct FViewLockInput;
struct FViewLockState;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FViewLockLockedSignature, AActor*, NewTarget);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FViewLockSwitchedSignature, AActor*, NewTarget, AActor*, OldTarget);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FViewLockReleasedSignature, AActor*, OldTarget, EViewLockReleaseReason, Reason);
DECLARE_DYNAMIC_MULTICAST_DELEGATE(FViewLockFailedSignature);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FViewLockRequestFailedSignature, EViewLockFailure, Reason);

/** Lock-on for a pawn: add it, choose a preset, and call Toggle Lock from a button. It acts where the pawn is controlled. */
UCLASS(Blueprintable, ClassGroup = (Aimcast), meta = (BlueprintSpawnableComponent))
class AIMCAST_API UViewLockComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	UViewLockComponent();

	/** Overwrites the settings that a preset covers with its values. Change any of them afterward. */
	UFUNCTION(BlueprintCallable, Category = "View Lock")
	void ApplyPreset(EAimcastPreset InPreset);

	/** Locks on to the best target, unless something is locked already. Returns whether there is now a lock. */
	UFUNCTION(BlueprintCallable, Category = "View Lock")
	bool Lock();

	UFUNCTION(BlueprintCallable, Category = "View Lock")
	void Unlock();

	/** Ends the lock for the game's own reasons, such as a death or a cutscene. The reason is Interrupted. */
	UFUNCTION(BlueprintCallable, Category = "View Lock")
	void Interrupt();

	/** The usual lock-on button. Returns whether there is now a lock. */
	UFUNCTION(BlueprintCallable, Category = "View Lock")
	bool ToggleLock();

	/** Locks on to a target that is in sight and within Break Distance, wherever the camera points. Point -1 is the best. */
	UFUNCTION(BlueprintCallable, Category = "View Lock")
	bool LockOnActor(AActor* Actor, int32 Point = -1);

	/** Moves the lock to the next target or point on the screen, with X right and Y up. Returns whether it moved. */
	UFUNCTION(BlueprintCallable, Category = "View Lock")
	bool SwitchTarget(FVector2D Direction);

	/** For a button: moves the lock left, however soon after the last switch. Returns whether it moved. */
	UFUNCTION(BlueprintCallable, Category = "View Lock")
	bool SwitchLeft();

	/** For a button: moves the lock right, however soon after the last switch. Returns whether it moved. */
	UFUNCTION(BlueprintCallable, Category = "View Lock")
	bool SwitchRight();

	/** For a button: moves the lock up, however soon after the last switch. Returns whether it moved. */
	UFUNCTION(BlueprintCallable, Category = "View Lock")
	bool SwitchUp();

	/** For a button: moves the lock down, however soon after the last switch. Returns whether it moved. */
	UFUNCTION(BlueprintCallable, Category = "View Lock")
	bool SwitchDown();

	/** Moves the lock to the next target clockwise about the pawn, or with no lock takes the best. Returns whether it moved. */
	UFUNCTION(BlueprintCallable, Category = "View Lock")
	bool NextTarget();

	/** Moves the lock to the next target anticlockwise about the pawn, or with no lock takes the best. Returns whether it moved. */
	UFUNCTION(BlueprintCallable, Category = "View Lock")
	bool PreviousTarget();

	/** Call this in each frame with a stick's position, with X right and Y up. Each push switches once. */
	UFUNCTION(BlueprintCallable, Category = "View Lock")
	void AddSwitchInput(FVector2D Stick);

	/** The actor that a lock of this type would choose now. It changes nothing, so it serves as a preview. */
	UFUNCTION(BlueprintCallable, Category = "View Lock")
	AActor* GetNearestFocusActor(EViewLockTraceType InTraceType = EViewLockTraceType::Silhouette);

	/** The actors in view that a lock could capture now, best first. */
	UFUNCTION(BlueprintCallable, Category = "View Lock")
	TArray<FViewLockCandidate> GetCandidates(int32 MaxCount = 8);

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

	/** A point of the target that was in view in the last update, to shoot at. Zero with no lock. */
	UFUNCTION(BlueprintPure, Category = "View Lock")
	FVector GetAimPoint() const;

	/** The yaw from the pawn to the target, from -180 to 180. Zero with no lock. */
	UFUNCTION(BlueprintPure, Category = "View Lock")
	float GetBearing() const;

	/** Whether the target is out of sight, so that Grace Time is running. */
	UFUNCTION(BlueprintPure, Category = "View Lock")
	bool IsTargetHidden() const;

	/** With Preview, while nothing is locked: the actor that Lock would capture. */
	UFUNCTION(BlueprintPure, Category = "View Lock")
	AActor* GetPreviewTarget() const;

	/** With Replicate Target: the target that the server has accepted, on every machine. */
	UFUNCTION(BlueprintPure, Category = "View Lock")
	AActor* GetReplicatedTarget() const;

	/** The index of the replicated target's locked point, or -1. */
	UFUNCTION(BlueprintPure, Category = "View Lock")
	int32 GetReplicatedPoint() const;

	/** For drawing a marker of your own. False with no lock or no viewport. */
	UFUNCTION(BlueprintPure, Category = "View Lock")
	bool GetMarker(FViewLockMarker& OutMarker) const;

	/** For drawing a marker of your own on the preview's target. False with no preview or no viewport. */
	UFUNCTION(BlueprintPure, Category = "View Lock")
	bool GetPreviewMarker(FViewLockMarker& OutMarker) const;

	/** Override this to leave out allies or the dead. It is asked about each nearby actor in each update. */
	UFUNCTION(BlueprintNativeEvent, Category = "View Lock")
	bool CanTarget(AActor* Actor) const;
	virtual bool CanTarget_Implementation(AActor* Actor) const;

	/** Drops the framing's tilt, arm length and momentum at once. Call it when the pawn teleports or the camera cuts. */
	UFUNCTION(BlueprintCallable, Category = "View Lock|Camera")
	void CutCamera();

	/** Steering pauses while this is false. By default it is true, unless Pause For Other View Targets applies. */
	UFUNCTION(BlueprintNativeEvent, Category = "View Lock|Camera")
	bool CanSteer() const;
	virtual bool CanSteer_Implementation() const;

	/** The point that the camera turns about, before any lag. By default, the root of the spring arm or the eye. */
	UFUNCTION(BlueprintNativeEvent, Category = "View Lock|Camera")
	FVector GetCameraPivot() const;
	virtual FVector GetCameraPivot_Implementation() const;

	/** The angles that steering starts from. By default, the control rotation. */
	UFUNCTION(BlueprintNativeEvent, Category = "View Lock|Camera")
	FRotator GetOrbitRotation() const;
	virtual FRotator GetOrbitRotation_Implementation() const;

	/** Applies the steered angles. By default, it sets the control rotation. */
	UFUNCTION(BlueprintNativeEvent, Category = "View Lock|Camera")
	void ApplyOrbitRotation(FRotator Rotation, float DeltaTime);
	virtual void ApplyOrbitRotation_Implementation(FRotator Rotation, float DeltaTime);

	/** Override these to change a setting of the library that has no property. Each runs before every call that takes its settings. */
	virtual void AdjustLockSettings(AimcastLockSettings& Settings) const {}
	virtual void AdjustRigSettings(AimcastRigSettings& Settings) const {}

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

	/** Any request to lock or to switch came to nothing, and the lock is as it was. */
	UPROPERTY(BlueprintAssignable, Category = "View Lock")
	FViewLockRequestFailedSignature OnRequestFailed;

	/** The preview moved to another actor. Either may be null. */
	UPROPERTY(BlueprintAssignable, Category = "View Lock")
	FViewLockSwitchedSignature OnPreviewChanged;

	/** On every machine: the replicated target or its point changed. Either actor may be null. */
	UPROPERTY(BlueprintAssignable, Category = "View Lock")
	FViewLockSwitchedSignature OnReplicatedTargetChanged;

	/** Choosing one overwrites the settings that it covers, so choose it first. During play, call Apply Preset. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "View Lock")
	EAimcastPreset Preset = EAimcastPreset::Default;

	/** Actors with collision of these types are targets. The default is Pawn. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Targets")
	TArray<TEnumAsByte<EObjectTypeQuery>> ObjectTypes = {ObjectTypeQuery3};

	/** Unless this is None, only actors with this tag are targets. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Targets")
	FName RequiredTag;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Targets")
	EAimcastTeams Teams = EAimcastTeams::Others;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Targets")
	EViewLockTraceType TraceType = EViewLockTraceType::Silhouette;

	/** From the pawn to the nearest point of a target. Nothing farther is captured. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Targets", meta = (ClampMin = 0, ForceUnits = "cm"))
	float MaxFocusDist = 2000.0f;

	/** A lock breaks past this, or past Max Focus Dist if that is more. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Targets", meta = (ClampMin = 0, ForceUnits = "cm"))
	float BreakDistance = 2500.0f;

	/** The radius of the sphere that Single and Multi sweep. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Targets", meta = (ClampMin = 0, ForceUnits = "cm"))
	float ViewHalfSize = 200.0f;

	/** For all but Single and Multi: how far from the crosshair a target may be. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Targets", meta = (ClampMin = 0, ClampMax = 180, ForceUnits = "deg"))
	float ConeAngle = 45.0f;

	/** The degrees of aim that each metre of distance costs a target. Raise it to prefer near ones. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Targets", meta = (ClampMin = 0))
	float DistanceWeight = 0.0f;

	/** A target this near is never behind, off screen or outside the cone. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Targets", meta = (ClampMin = 0, ForceUnits = "cm"))
	float CloseDistance = 0.0f;

	/** A lock on an actor without lock points sits on its main body, and not at the middle of its swaying bounds. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Targets")
	bool bSteadyAnchor = false;

	/** While nothing is locked, finds what Lock would capture in each frame. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Targets")
	bool bPreview = false;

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

	/** The pawn aims in the horizontal plane, along Aim Direction or else the way that it faces. Sight starts at the pawn. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Aim")
	bool bPlanarAim = false;

	/** Unless it is zero, the pawn aims along this and not along the camera. Set it from a twin-stick game's aim. */
	UPROPERTY(Transient, BlueprintReadWrite, Category = "View Lock|Aim")
	FVector AimDirection = FVector::ZeroVector;

	/** Where the pawn's own aim starts, in the pawn's space. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Aim")
	FVector AimOffset = FVector::ZeroVector;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Sight")
	bool bCheckSight = true;

	/** Whatever blocks this channel hides a target. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Sight", meta = (EditCondition = "bCheckSight"))
	TEnumAsByte<ECollisionChannel> SightChannel = ECC_Visibility;

	/** For how long the target may stay out of sight. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Sight", meta = (EditCondition = "bCheckSight", ClampMin = 0, ForceUnits = "s"))
	float GraceTime = 1.5f;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Switching")
	EViewLockLook LockedLook = EViewLockLook::Switches;

	/** Sideways switches go round the pawn, and vertical ones among the target's lock points. The opposite switch comes back. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Switching")
	bool bSwitchByBearing = false;

	/** While the camera is steered, a flick of the game's own look input switches target. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Switching")
	bool bSwitchWithLook = true;

	/** How much quick look input is a flick. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Switching", meta = (EditCondition = "bSwitchWithLook", ClampMin = 0.1, ForceUnits = "deg"))
	float FlickAngle = 8.0f;

	/** How far on the screen the next target may lie from the direction of the push. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Switching", meta = (ClampMin = 0, ClampMax = 90, ForceUnits = "deg"))
	float SwitchAngle = 60.0f;

	/** The least time from a lock or a switch to the next switch, except by Switch Left and the other functions for buttons. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Switching", meta = (ClampMin = 0, ForceUnits = "s"))
	float SwitchDelay = 0.2f;

	/** Turns a player's control rotation to follow the target, in place of their look input. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Camera")
	bool bSteerCamera = true;

	/** Pauses steering while the view target is neither the pawn nor attached to it, as in a cutscene. The lock holds meanwhile. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Camera", meta = (EditCondition = "bSteerCamera"))
	bool bPauseForOtherViewTargets = false;

	/** Frames both fighters by the angles, the spring arm's length and a tilt of the view. It has no effect in first person. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Camera", meta = (EditCondition = "bSteerCamera"))
	bool bFrameFight = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Camera", meta = (EditCondition = "bFrameFight"))
	FViewLockFraming Framing;

	/** Without Frame Fight: where on the screen the target is brought, from -1 to 1 with X right and Y up. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Camera", meta = (EditCondition = "bSteerCamera", ClampMin = -1, ClampMax = 1))
	FVector2D ScreenAnchor = FVector2D::ZeroVector;

	/** Without Frame Fight: the time in which the angle that is left halves. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Camera", meta = (EditCondition = "bSteerCamera", ClampMin = 0, ForceUnits = "s"))
	float SteerHalfLife = 0.07f;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Camera", meta = (EditCondition = "bSteerCamera", ClampMin = 1, ForceUnits = "deg/s"))
	float MaxSteerSpeed = 540.0f;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Camera", meta = (EditCondition = "bSteerCamera", ClampMin = 0, ClampMax = 90, ForceUnits = "deg"))
	float MaxLookUp = 50.0f;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Camera", meta = (EditCondition = "bSteerCamera", ClampMin = 0, ClampMax = 90, ForceUnits = "deg"))
	float MaxLookDown = 60.0f;

	/** A lock that finds nothing swings a third-person camera round behind the pawn. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Camera", meta = (EditCondition = "bSteerCamera"))
	bool bRecenterOnFail = true;

	/** A player's pawn turns to face the target while locked, and so strafes. Its own settings return afterward. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Pawn")
	bool bFaceTarget = false;

	/** Under a steered camera, movement input is turned so that forward is toward the target and sideways circles it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Pawn", meta = (EditCondition = "bFaceTarget"))
	bool bCircleTarget = false;

	/** Sends the target to the server, which checks it in each frame and replicates it to every machine. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Network")
	bool bReplicateTarget = false;

	/** How far past Break Distance the server lets a target be, to allow for latency. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Network", meta = (EditCondition = "bReplicateTarget", ClampMin = 0, ForceUnits = "cm"))
	float ServerDistanceSlack = 200.0f;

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

	/** How strongly the built-in marker shows the preview's target. At 0 it does not. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Marker", meta = (EditCondition = "bShowMarker", ClampMin = 0, ClampMax = 1))
	float PreviewOpacity = 0.35f;

	/** Outlines each nearby actor as the lock sees it, with its score or what rules it out. Not in Shipping builds. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "View Lock|Debug")
	bool bDrawDebug = false;

	//~ Begin UActorComponent interface
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;
	virtual void SetComponentTickEnabled(bool bEnabled) override;
	virtual void TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override;
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
#if WITH_EDITOR
	virtual void PostEditChangeProperty(FPropertyChangedEvent& PropertyChangedEvent) override;
#endif
	//~ End UActorComponent interface

private:
	friend class UAimcastCameraModifier;

	/** The server turns its own copy of the pawn, and checks the target if it replicates it. */
	UFUNCTION(Server, Reliable)
	void ServerSetTarget(AActor* Actor, int32 Point, bool bFace);
	void ServerSetTarget_Implementation(AActor* Actor, int32 Point, bool bFace);

	UFUNCTION(Client, Reliable)
	void ClientRejectTarget(AActor* Actor);
	void ClientRejectTarget_Implementation(AActor* Actor);

	UFUNCTION()
	void OnRep_Target();

	UPROPERTY(Transient, ReplicatedUsing = OnRep_Target)
	TObjectPtr<AActor> ReplicatedTarget = nullptr;

	UPROPERTY(Transient, ReplicatedUsing = OnRep_Target)
	int32 ReplicatedPoint = -1;

	/** The camera modifier calls this before the view turns or the pawn moves. Returns whether it took the look input. */
	bool ProcessInput(FRotator& InOutLook, float DeltaTime);

	/** The camera modifier calls this after the spring arm has moved. */
	void ModifyView(FMinimalViewInfo& InOutView);

	bool Defer(AActor* Actor, int32 Point);
	void ServeDeferred();
	bool SwitchByAction(uint32 Action);
	bool Switch(const FViewLockInput& Input);
	bool Advance(FViewLockInput Input);
	void Release(EViewLockReleaseReason Reason);
	void Commit(const FViewLockChange& Change);
	void SyncPawnAndMarker();
	void SyncNetwork(bool bFace);
	void TickClientsPawn(float DeltaTime);

	TPimplPtr<FViewLockState> State;
};
