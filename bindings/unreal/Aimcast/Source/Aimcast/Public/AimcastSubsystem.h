#pragma once

#include "AimcastApi.h"
#include "CoreMinimal.h"
#include "Engine/EngineTypes.h"
#include "Subsystems/WorldSubsystem.h"
#include "Templates/PimplPtr.h"

#include "AimcastSubsystem.generated.h"

class AActor;
class APlayerController;
class FAimcastScene;

/** What a pick can find. */
USTRUCT(BlueprintType)
struct FAimcastPickSettings
{
	GENERATED_BODY()

	/** Actors with collision of these types can be picked. The default is Pawn. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aimcast")
	TArray<TEnumAsByte<EObjectTypeQuery>> ObjectTypes = {ObjectTypeQuery3};

	/** By how many pixels a pick may miss an actor's outline. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aimcast", meta = (ClampMin = 0))
	float Radius = 16.0f;

	/** From the camera. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aimcast", meta = (ClampMin = 0, ForceUnits = "cm"))
	float MaxDistance = 10000.0f;

	/** Whatever blocks this channel hides what is behind it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aimcast")
	TEnumAsByte<ECollisionChannel> SightChannel = ECC_Visibility;

	/** Unless it is 0, only actors whose View Lock Target component has this team are found. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Aimcast")
	int32 Team = 0;
};

/** What a pick found. */
USTRUCT(BlueprintType)
struct FAimcastPickResult
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "Aimcast")
	TObjectPtr<AActor> Actor = nullptr;

	/** On or in the actor's collision, and in view. */
	UPROPERTY(BlueprintReadOnly, Category = "Aimcast")
	FVector Location = FVector::ZeroVector;

	/** By how many pixels the pick missed. */
	UPROPERTY(BlueprintReadOnly, Category = "Aimcast")
	float PixelDistance = 0.0f;

	/** Whether the actor is right under the pixel. */
	UPROPERTY(BlueprintReadOnly, Category = "Aimcast")
	bool bExact = false;
};

/** A shot that meets its target. */
USTRUCT(BlueprintType)
struct FAimcastLeadResult
{
	GENERATED_BODY()

	/** The projectile's velocity at launch. */
	UPROPERTY(BlueprintReadOnly, Category = "Aimcast")
	FVector Velocity = FVector::ZeroVector;

	/** Where it meets the target. */
	UPROPERTY(BlueprintReadOnly, Category = "Aimcast")
	FVector Location = FVector::ZeroVector;

	/** The flight's length in seconds. */
	UPROPERTY(BlueprintReadOnly, Category = "Aimcast")
	float Time = 0.0f;
};

/** Picking, selection and leading a shot for one game world, and a library world that lasts as long as it does. */
UCLASS()
class AIMCAST_API UAimcastSubsystem : public UWorldSubsystem
{
	GENERATED_BODY()

public:
	/** Finds the actor under the player's cursor, or else the one whose outline is nearest. Never the player's pawn. */
	UFUNCTION(BlueprintCallable, Category = "Aimcast", meta = (AutoCreateRefTerm = "Settings"))
	bool PickUnderCursor(APlayerController* Player, const FAimcastPickSettings& Settings, FAimcastPickResult& OutResult);

	/** The same for a position in pixels of the whole viewport, such as that of a touch. */
	UFUNCTION(BlueprintCallable, Category = "Aimcast", meta = (AutoCreateRefTerm = "Settings"))
	bool PickAtScreenPosition(
		APlayerController* Player, FVector2D ScreenPosition, const FAimcastPickSettings& Settings, FAimcastPickResult& OutResult);

	/** Finds the actors whose bodies reach into the rectangle between two pixels, even behind walls. Never the player's pawn. */
	UFUNCTION(BlueprintCallable, Category = "Aimcast", meta = (AutoCreateRefTerm = "Settings"))
	TArray<AActor*> SelectRect(APlayerController* Player, FVector2D Start, FVector2D End, const FAimcastPickSettings& Settings);

	/** Finds the launch at which a projectile without drag meets a target that keeps its velocity. False if it is out of range. */
	UFUNCTION(BlueprintCallable, Category = "Aimcast")
	bool LeadTarget(FVector Origin, float Speed, FVector TargetLocation, FVector TargetVelocity, FAimcastLeadResult& OutResult,
		float GravityScale = 1.0f, bool bHighArc = false);

	/** An empty world in Unreal's axes and units, for the game's own shapes and queries. Lock-on does not use it. */
	aimcast::World& GetLibraryWorld()
	{
		return LibraryWorld;
	}

	//~ Begin USubsystem interface
	virtual void Initialize(FSubsystemCollectionBase& Collection) override;
	virtual void Deinitialize() override;
	//~ End USubsystem interface

private:
	/** Gives the player's camera, and makes the pick scene hold the actors that may reach between two of its pixels. */
	bool MirrorBetween(const APlayerController* Player, const FVector2D& Start, const FVector2D& End,
		const FAimcastPickSettings& Settings, AimcastCamera& OutCamera);

	aimcast::World LibraryWorld;
	TPimplPtr<FAimcastScene> PickScene;
};
