// The automation test that the plugin's smoke_test.py runs in the real engine.

#include "CoreMinimal.h"

#if WITH_DEV_AUTOMATION_TESTS

#include "AimcastApi.h"
#include "Camera/CameraComponent.h"
#include "Camera/PlayerCameraManager.h"
#include "Engine/Engine.h"
#include "Engine/World.h"
#include "GameFramework/Character.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/SpringArmComponent.h"
#include "GameFramework/WorldSettings.h"
#include "Misc/AutomationTest.h"
#include "Misc/EngineVersionComparison.h"
#include "ViewLockComponent.h"

namespace AimcastSmokeTest
{
	static ACharacter* SpawnCharacter(UWorld& Level, const FVector& Location)
	{
		ACharacter* const Character = Level.SpawnActor<ACharacter>();
		Character->SetActorLocation(Location);
		Character->GetCharacterMovement()->GravityScale = 0.0f;
		return Character;
	}

	static void Run(UWorld& Level, int32 Frames)
	{
		for (int32 Frame = 0; Frame < Frames; ++Frame)
		{
			// A tick function runs once for each value of this counter.
			++GFrameCounter;
			Level.Tick(LEVELTICK_All, 1.0f / 60.0f);
		}
	}
}

IMPLEMENT_SIMPLE_AUTOMATION_TEST(FAimcastSmokeTest, "Aimcast.Smoke", EAutomationTestFlags::EditorContext | EAutomationTestFlags::ProductFilter)

bool FAimcastSmokeTest::RunTest(const FString& Parameters)
{
	using namespace AimcastSmokeTest;

	if (!TestTrue(TEXT("The library is loaded"), FAimcastLibrary::IsLoaded()))
	{
		return false;
	}
	UWorld* const Level = UWorld::CreateWorld(EWorldType::Game, /*bInformEngineOfWorld*/ false);
	GEngine->CreateNewWorldContext(EWorldType::Game).SetCurrentWorld(Level);
	Level->InitializeActorsForPlay(FURL());
	Level->GetWorldSettings()->NotifyBeginPlay();

	ACharacter* const Orc = SpawnCharacter(*Level, FVector(800.0, 300.0, 0.0));
	ACharacter* const Rat = SpawnCharacter(*Level, FVector(800.0, 600.0, 0.0));
	ACharacter* const Hero = SpawnCharacter(*Level, FVector::ZeroVector);
	USpringArmComponent* const Arm = NewObject<USpringArmComponent>(Hero);
	Arm->bUsePawnControlRotation = true;
	Arm->SetupAttachment(Hero->GetRootComponent());
	Arm->RegisterComponent();
	UCameraComponent* const Camera = NewObject<UCameraComponent>(Hero);
	Camera->SetupAttachment(Arm, USpringArmComponent::SocketName);
	Camera->RegisterComponent();
	UViewLockComponent* const Lock = NewObject<UViewLockComponent>(Hero);
	Lock->ApplyPreset(EAimcastPreset::Melee);
	Lock->bFaceTarget = true;
	Lock->RegisterComponent();

	// This controller has no local player, and the engine would otherwise wait for a client to place its camera.
	APlayerController* const Player = Level->SpawnActor<APlayerController>();
	Player->PlayerCameraManager->bUseClientSideCameraUpdates = false;
	Player->Possess(Hero);
	Run(*Level, 5);

	TestTrue(TEXT("The preview finds the nearer enemy"), Lock->GetPreviewTarget() == Orc);
	TestTrue(TEXT("The lock takes it"), Lock->ToggleLock() && Lock->GetTarget() == Orc);
	TestTrue(TEXT("A button switches to the right"), Lock->SwitchRight() && Lock->GetTarget() == Rat);
	Run(*Level, 120);
	const double Bearing = (Rat->GetActorLocation() - Hero->GetActorLocation()).Rotation().Yaw;
	TestTrue(TEXT("The view has turned toward the target"), FMath::Abs(FRotator::NormalizeAxis(Player->GetControlRotation().Yaw - Bearing)) < 20.0);
	TestTrue(TEXT("The pawn faces the target"), FMath::Abs(FRotator::NormalizeAxis(Hero->GetActorRotation().Yaw - Bearing)) < 1.0);
	Rat->Destroy();
	Run(*Level, 2);
	TestTrue(TEXT("The lock moves on when its target is destroyed"), Lock->GetTarget() == Orc);

	Hero->Destroy();
#if !UE_VERSION_OLDER_THAN(5, 6, 0)
	Level->EndPlay(EEndPlayReason::Quit);
#endif
	GEngine->DestroyWorldContext(Level);
	Level->DestroyWorld(/*bInformEngineOfWorld*/ false);
	return true;
}

#endif
