#pragma once

#include "AimcastTypes.h"
#include "Components/ActorComponent.h"
#include "CoreMinimal.h"
#include "Engine/EngineTypes.h"
#include "Templates/PimplPtr.h"

#include "AimcastAssistComponent.generated.h"

class AActor;
struct AimcastAssistSettings;
struct FAimcastAssistState;

/** Aim assist for a pawn: add it, and choose a preset. It adjusts the game's own look input, where the pawn is controlled. */
UCLASS(Blueprintable, ClassGroup = (Aimcast), meta = (BlueprintSpawnableComponent))
class AIMCAST_API UAimcastAssistComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	UAimcastAssistComponent();

	/** Overwrites the settings that a preset covers with its values. Change any of them afterward. */
	UFUNCTION(BlueprintCallable, Category = "Aim Assist")
	void ApplyPreset(EAimcastPreset InPreset);

	/** Call this as the sights come up and go down. The view snaps to a target as they come up. */
	UFUNCTION(BlueprintCallable, Category = "Aim Assist")
	void SetAiming(bool bAiming);

	/** For a stick that sets a direction, as in a twin-stick game: call it once a frame, and aim along the result. */
	UFUNCTION(BlueprintCallable, Category = "Aim Assist")
	FVector AssistAim(FVector Origin, FVector Direction);

	/** Bends a shot by at most Bend Angle, on to a target within Range. Returns the target that it then hits, or null. */
	UFUNCTION(BlueprintCallable, Category = "Aim Assist")
	AActor* BendShot(FVector Origin, FVector Direction, FVector& OutDirection, float Range = 10000.0f);

	/** The actor that the aim was last helped toward, or null. */
	UFUNCTION(BlueprintPure, Category = "Aim Assist")
	AActor* GetAssistTarget() const;

	/** From 0 to 1: how fully the aim is on the assist's target, as for colouring a crosshair. */
	UFUNCTION(BlueprintPure, Category = "Aim Assist")
	float GetStrength() const;

	/** A point of the assist's target that is in view. Zero with none. */
	UFUNCTION(BlueprintPure, Category = "Aim Assist")
	FVector GetAimPoint() const;

	/** Override this to leave out actors. It is asked about each one near the aim in each frame. */
	UFUNCTION(BlueprintNativeEvent, Category = "Aim Assist")
	bool CanTarget(AActor* Actor) const;
	virtual bool CanTarget_Implementation(AActor* Actor) const;

	/** Override this to change a setting of the library that has no property. */
	virtual void AdjustAssistSettings(AimcastAssistSettings& Settings) const {}

	/** Choosing one overwrites the settings that it covers, so choose it first. During play, call Apply Preset. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Aim Assist")
	EAimcastPreset Preset = EAimcastPreset::Default;

	/** Actors with collision of these types are targets. The default is Pawn. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aim Assist|Targets")
	TArray<TEnumAsByte<EObjectTypeQuery>> ObjectTypes = {ObjectTypeQuery3};

	/** Unless this is None, only actors with this tag are targets. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aim Assist|Targets")
	FName RequiredTag;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aim Assist|Targets")
	EAimcastTeams Teams = EAimcastTeams::Others;

	/** Whatever blocks this channel hides a target. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aim Assist|Targets")
	TEnumAsByte<ECollisionChannel> SightChannel = ECC_Visibility;

	/** The range of the assist, from the pawn. Under the shooter preset it grows as the view zooms in. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aim Assist|Targets", meta = (ClampMin = 0, ForceUnits = "cm"))
	float MaxDistance = 6000.0f;

	/** The last target counts as nearer by this share of Outer Zone, so that a passer-by does not steal the assist. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aim Assist|Targets", meta = (ClampMin = 0, ClampMax = 1))
	float Stickiness = 0.25f;

	/** Adjusts the player's look input. Clear it while they use a mouse. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aim Assist|Look")
	bool bAssistLook = true;

	/** Leaves look input alone while the view target is neither the pawn nor attached to it. Clear it for a separate camera actor. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aim Assist|Look")
	bool bPauseForOtherViewTargets = true;

	/** Aim is in the horizontal plane, by Assist Aim. Look input is then left alone. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aim Assist|Look")
	bool bPlanarAim = false;

	/** The pull stops while the crosshair is on the body, and lock points play no part. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aim Assist|Look")
	bool bFreeOnBody = false;

	/** The assist is at full strength this close to a target, in heights of the view. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aim Assist|Look", meta = (ClampMin = 0, ClampMax = 1))
	float InnerZone = 0.01f;

	/** The assist fades to nothing at this distance, in heights of the view. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aim Assist|Look", meta = (ClampMin = 0, ClampMax = 1))
	float OuterZone = 0.06f;

	/** The share of the player's turn that is taken away at full strength. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aim Assist|Look", meta = (ClampMin = 0, ClampMax = 1))
	float Slowdown = 0.4f;

	/** The share of the target's motion across the view that is followed for the player. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aim Assist|Look", meta = (ClampMin = 0, ClampMax = 1))
	float Tracking = 0.0f;

	/** The pull's speed for each unit of the gap to the target, per second. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aim Assist|Look", meta = (ClampMin = 0))
	float Pull = 4.0f;

	/** The most that the pull turns, in heights of the view a second. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aim Assist|Look", meta = (ClampMin = 0))
	float MaxPullSpeed = 0.2f;

	/** The share of the gap that Assist Aim closes at once. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aim Assist|Look", meta = (ClampMin = 0, ClampMax = 1))
	float Attraction = 0.0f;

	/** Scales the strength while the sights are down. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aim Assist|Look", meta = (ClampMin = 0, ClampMax = 1))
	float HipStrength = 1.0f;

	/** Scales the strength while the sights are up. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aim Assist|Look", meta = (ClampMin = 0, ClampMax = 1))
	float AimedStrength = 1.0f;

	/** As the sights come up, the view snaps to a target within this angle. At 0 it does not. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aim Assist|Shots", meta = (ClampMin = 0, ClampMax = 45, ForceUnits = "deg"))
	float SnapAngle = 0.0f;

	/** The time that the snap takes. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aim Assist|Shots", meta = (ClampMin = 0, ForceUnits = "s"))
	float SnapTime = 0.15f;

	/** The least time from one snap to the next, so that pumping the button does not aim for the player. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aim Assist|Shots", meta = (ClampMin = 0, ForceUnits = "s"))
	float SnapCooldown = 0.5f;

	/** The most by which Bend Shot bends a shot. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aim Assist|Shots", meta = (ClampMin = 0, ClampMax = 45, ForceUnits = "deg"))
	float BendAngle = 1.0f;

	//~ Begin UActorComponent interface
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;
	virtual void TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override;
#if WITH_EDITOR
	virtual void PostEditChangeProperty(FPropertyChangedEvent& PropertyChangedEvent) override;
#endif
	//~ End UActorComponent interface

private:
	friend class UAimcastCameraModifier;

	/** The camera modifier calls this before the view turns. bIsFree is false while a lock has taken the look input. */
	void ProcessInput(FRotator& InOutLook, bool bIsFree, float DeltaTime);

	bool ReadSettings(AimcastAssistSettings& OutSettings);
	bool Mirror(TArray<AActor*> Nearby);

	TPimplPtr<FAimcastAssistState> State;
};
