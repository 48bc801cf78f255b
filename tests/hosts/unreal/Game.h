#pragma once

// What the tests share: a level with the third-person template's character at the origin. Its camera looks along X from
// the end of a 400 cm arm, which starts at the middle of the capsule.

#include "Camera/CameraComponent.h"
#include "Camera/PlayerCameraManager.h"
#include "Components/BoxComponent.h"
#include "Components/CapsuleComponent.h"
#include "Engine/GameViewportClient.h"
#include "Engine/LocalPlayer.h"
#include "Engine/World.h"
#include "GameFramework/Character.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/SpringArmComponent.h"
#include "ViewLockComponent.h"
#include "ViewLockTargetComponent.h"

bool RegisterTest(const char* Name, void (*Body)());

/** Each test has a process of its own, with the module started. It fails if it leaves anything in the log. */
#define TEST(Name) \
	static void Name(); \
	static const bool b##Name##IsRegistered = RegisterTest(#Name, Name); \
	static void Name()

/** Whether the log is one line that holds this text. Empties the log. */
bool TakeLog(const std::string& Text);

inline bool IsNear(double A, double B, double Tolerance) { return std::abs(A - B) <= Tolerance; }
inline bool IsSameAngle(double A, double B, double Tolerance) { return IsNear(FRotator::NormalizeAxis(A - B), 0, Tolerance); }

/** A point of the scenes that the hosts share, which have metres with X right, Y up and Z ahead. */
inline FVector FromShared(double X, double Y, double Z) { return FVector(Z, X, Y) * 100; }

/** The greatest value that it has been given, less the least. */
struct FRange
{
	void Add(double Value) { Least = std::fmin(Least, Value), Most = std::fmax(Most, Value); }
	double Size() const { return Most - Least; }
	double Least = INFINITY, Most = -INFINITY;
};

template <typename T>
T* Attach(AActor* Actor, const FVector& Location = {0, 0, 0}, const FVector& Extent = {0, 0, 0})
{
	T* const Component = NewObject<T>(Actor);
	if constexpr (std::is_base_of_v<USceneComponent, T>)
	{
		Component->FakeParent = Actor->FakeRoot;
		Component->FakeRelative.FakeLocation = Location;
		Component->FakeBounds.BoxExtent = Extent;
		Actor->FakeRoot = Actor->FakeRoot ? Actor->FakeRoot : Component;
	}
	Component->RegisterComponent();
	return Component;
}

struct FPlayer
{
	/** The events since the last call, such as "locked Orc; released Orc TooFar; ". */
	std::string TakeEvents() { return std::exchange(*Events, ""); }

	/** Listens to a component, which becomes this player's. */
	void Use(UViewLockComponent* Component);

	double Yaw() const { return Controller->GetControlRotation().GetNormalized().Yaw; }
	double Pitch() const { return Controller->GetControlRotation().GetNormalized().Pitch; }

	double PawnYaw() const { return Pawn->GetActorRotation().Yaw; }
	const FMinimalViewInfo& View() const { return Controller->PlayerCameraManager->FakeView; }

	/** Whether the line from the camera to a point meets the pawn's core: 20 cm in radius, and 180 cm up from its feet. */
	bool Covers(const FVector& Point) const;

	/** Moves the camera from the arm to the eyes. */
	void GoFirstPerson();

	/** Where the fake engine's own matrices put a point. */
	FVector2D Project(const FVector& Point) const;

	ACharacter* Pawn = nullptr;
	APlayerController* Controller = nullptr;
	ULocalPlayer* Screen = nullptr;
	USpringArmComponent* Arm = nullptr;
	UCharacterMovementComponent* Movement = nullptr;
	UViewLockComponent* Lock = nullptr;
	std::shared_ptr<std::string> Events = std::make_shared<std::string>();
};

struct FGame
{
	FGame();
	~FGame();

	template <typename T>
	T* Spawn(const TCHAR* Name)
	{
		T* const Actor = World->SpawnActor<T>();
		Actor->FakeName = Name;
		return Actor;
	}

	FPlayer AddPlayer(const FVector& Location);

	/** A capsule of the engine's default size, with no aimcast component. */
	APawn* AddEnemy(const TCHAR* Name, const FVector& Location, const FVector& Extent = {34, 34, 88});
	AActor* AddWall(const FVector& Location, const FVector& Extent);

	void Tick() { World->FakeTick(1.0f / 60.0f); }
	void Run(double Seconds);

	UWorld* World;
	UGameViewportClient* Viewport;
	FPlayer Hero;
};
