// The camera and the pawn's facing, for each kind of controller.

#include "Game.h"

TEST(the_camera_follows_a_target_all_the_way_round)
{
	FGame Game;
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {1000, 0, 0});
	check(Game.Hero.Lock->Lock());
	for (int Degrees = 0; Degrees <= 400; ++Degrees)
	{
		Orc->SetActorLocation(FRotator(0, Degrees, 0).Vector() * 1000);
		Game.Tick();
		check(IsNear(FRotator::NormalizeAxis(Game.Hero.Yaw() - Degrees), 0, 6));
	}
	Game.Run(2);
	// A camera that is right behind the pawn shows the target above its head.
	const FVector2D Pixel = Game.Hero.Project(Orc->GetActorLocation());
	check(IsNear(Game.Hero.Yaw(), 40, 1e-3) && IsNear(Pixel.X, 960, 0.1) && Pixel.Y < 500 && Pixel.Y > 300);
	check(Game.Hero.TakeEvents() == "locked Orc; ");
}

TEST(a_shoulder_camera_brings_the_target_to_the_anchor)
{
	FGame Game;
	Game.Hero.Arm->SocketOffset = {0, 80, 20};
	Game.Hero.Arm->TargetOffset = {0, 0, 60};
	const FVector Place(700, -300, 200);
	Game.AddEnemy(TEXT("Orc"), Place);
	check(Game.Hero.Lock->Lock());
	Game.Run(2);
	check((Game.Hero.Project(Place) - FVector2D(960, 540)).Size() < 0.1);
	Game.Hero.Lock->ScreenAnchor = {0.25, 0.5};
	Game.Run(2);
	check((Game.Hero.Project(Place) - FVector2D(1200, 270)).Size() < 0.1);
}

TEST(a_running_pawn_keeps_the_target_centred_in_the_same_frame)
{
	for (const bool bIsFirstPerson : {false, true})
	{
		FGame Game;
		if (bIsFirstPerson) Game.Hero.GoFirstPerson();
		const FVector Place(500, 0, 0);
		Game.AddEnemy(TEXT("Orc"), Place);
		Game.Hero.Lock->SteerHalfLife = 0;
		Game.Hero.Movement->Velocity = {0, 600, 0};
		check(Game.Hero.Lock->Lock());
		Game.Run(0.2);
		for (int Frame = 0; Frame < 30; ++Frame)
		{
			Game.World->FakeTick(Frame % 2 ? 0.01f : 0.03f);
			const FVector2D Pixel = Game.Hero.Project(Place);
			check(IsNear(Pixel.X, 960, 0.1) && (!bIsFirstPerson || IsNear(Pixel.Y, 540, 0.1)));
		}
	}
}

TEST(steering_keeps_to_its_speed_and_to_the_camera_managers_pitch_limit)
{
	FGame Game;
	APawn* const Bat = Game.AddEnemy(TEXT("Bat"), {0, 800, 800});
	Game.Hero.Controller->PlayerCameraManager->ViewPitchMax = 10;
	Game.Hero.Lock->MaxSteerSpeed = 60;
	check(Game.Hero.Lock->LockOnActor(Bat));
	Game.Run(0.5);
	check(IsNear(Game.Hero.Yaw(), 30, 1e-3));
	Game.Run(3);
	check(IsNear(Game.Hero.Yaw(), 90, 1e-3) && IsNear(Game.Hero.Pitch(), 10, 1e-3));
	Game.Hero.Lock->MaxLookUp = 5;
	Game.Run(2);
	check(IsNear(Game.Hero.Pitch(), 5, 1e-3));
}

TEST(look_input_is_the_players_own_unless_a_lock_is_steering)
{
	FGame Game;
	Game.AddEnemy(TEXT("Orc"), {1000, 0, 0});
	const auto Turn = [&Game]
	{
		const double Before = Game.Hero.Yaw();
		Game.Hero.Controller->AddYawInput(2);
		Game.Tick();
		return Game.Hero.Yaw() - Before;
	};
	Game.Hero.Movement->bOrientRotationToMovement = false;
	Game.Hero.Pawn->bUseControllerRotationYaw = true;
	check(Game.Hero.Lock->Lock() && IsNear(Turn(), 0, 1e-6) && IsNear(Game.Hero.PawnYaw(), 0, 1e-6));
	Game.Hero.Lock->bSteerCamera = false;
	check(IsNear(Turn(), 2, 1e-6));
	Game.Hero.Lock->bSteerCamera = true;
	Game.Hero.Lock->Unlock();
	check(IsNear(Turn(), 2, 1e-6));
}

TEST(a_lock_that_fails_recentres_the_camera)
{
	FGame Game;
	Game.Hero.Pawn->SetActorRotation({0, -100, 0});
	Game.Hero.Lock->bRecenterOnFail = false;
	check(!Game.Hero.Lock->Lock());
	Game.Run(1);
	check(Game.Hero.Yaw() == 0);
	Game.Hero.Lock->bRecenterOnFail = true;
	check(!Game.Hero.Lock->Lock());
	Game.Run(1);
	check(IsNear(Game.Hero.Yaw(), -100, 1) && IsNear(Game.Hero.Pitch(), -10, 1) && Game.Hero.TakeEvents() == "failed; failed; ");
}

TEST(the_pawn_can_face_the_target_and_gets_its_settings_back)
{
	FGame Game;
	FPlayer& Hero = Game.Hero;
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {1000, 0, 0});
	Hero.Movement->Velocity = {0, 1e-3, 0};
	check(Hero.Lock->Lock());
	Game.Run(0.5);
	check(IsNear(Hero.PawnYaw(), 90, 1e-6));
	Hero.Lock->bFaceTarget = true;
	Game.Run(0.1);
	check(IsNear(Hero.PawnYaw(), 90 - 50, 1e-3));
	Hero.Pawn->bFakeHasRootMotion = true;
	Game.Run(0.1);
	check(IsNear(Hero.PawnYaw(), 40, 1e-3));
	Hero.Pawn->bFakeHasRootMotion = false;
	Game.Run(0.1);
	check(IsNear(Hero.PawnYaw(), 0, 1e-3));
	Hero.Lock->Unlock();
	check(Hero.Movement->bOrientRotationToMovement && !Hero.Movement->bUseControllerDesiredRotation);

	Hero.Movement->bOrientRotationToMovement = false;
	Hero.Movement->bUseControllerDesiredRotation = true;
	check(Hero.Lock->Lock() && !Hero.Lock->ToggleLock());
	check(!Hero.Movement->bOrientRotationToMovement && Hero.Movement->bUseControllerDesiredRotation);

	Hero.Movement->DestroyComponent();
	Hero.Pawn->bUseControllerRotationYaw = true;
	check(Hero.Lock->Lock());
	Orc->SetActorLocation({0, -1000, 0});
	Game.Tick();
	check(IsNear(Hero.PawnYaw(), -90, 1e-3) && IsNear(Hero.Lock->GetBearing(), -90, 1e-3));
	check(!Hero.Lock->ToggleLock() && Hero.Pawn->bUseControllerRotationYaw && Hero.Lock->FakeServerCalls == 0);
}

TEST(movement_input_is_the_games_own_unless_the_pawn_circles_a_target)
{
	const std::function<void(UViewLockComponent&)> Changes[] = {
		[](UViewLockComponent& Lock) { Lock.bFaceTarget = false; },
		[](UViewLockComponent& Lock) { Lock.bCircleTarget = false; },
		[](UViewLockComponent& Lock) { Lock.bSteerCamera = false; },
		[](UViewLockComponent& Lock) { Lock.LockedLook = EViewLockLook::Free; },
		[](UViewLockComponent& Lock) {},
	};
	for (const auto& Change : Changes)
	{
		FGame Game;
		Game.AddEnemy(TEXT("Orc"), {500, 500, 0});
		Game.Hero.Lock->bFaceTarget = Game.Hero.Lock->bCircleTarget = true;
		Change(*Game.Hero.Lock);
		check(Game.Hero.Lock->Lock());
		Game.Hero.Controller->FakeMove = {0, 1};
		Game.Tick();
		check(IsNear(Game.Hero.Movement->Velocity.Rotation().Yaw, &Change == &Changes[4] ? 45 : 0, 1e-6));
	}
}

TEST(a_game_can_steer_a_camera_of_its_own)
{
	struct UDroneLock : UViewLockComponent
	{
		virtual bool CanSteer_Implementation() const override { return true; }
		virtual FVector GetCameraPivot_Implementation() const override { return Drone->GetActorLocation(); }
		virtual FRotator GetOrbitRotation_Implementation() const override { return Drone->GetActorRotation(); }
		virtual void ApplyOrbitRotation_Implementation(FRotator Rotation, float) override { Drone->SetActorRotation(Rotation); }
		AActor* Drone = nullptr;
	};
	FGame Game;
	AActor* const Drone = Game.Spawn<AActor>(TEXT("Drone"));
	Attach<USceneComponent>(Drone, {0, -600, 300});
	Attach<UCameraComponent>(Drone, {-200, 0, 0});
	Game.Hero.Controller->SetViewTarget(Drone);
	UDroneLock* const Lock = Attach<UDroneLock>(Game.Hero.Pawn);
	Lock->Drone = Drone;
	Lock->bPauseForOtherViewTargets = true;
	Game.Hero.Use(Lock);
	check(Lock->LockOnActor(Game.AddEnemy(TEXT("Orc"), {600, 0, 0})));
	Game.Run(2);
	check(IsNear(Drone->GetActorRotation().Yaw, 45, 1e-3) && Game.Hero.Yaw() == 0);
}

TEST(an_ai_locks_from_its_eyes_and_is_not_steered)
{
	FGame Game;
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {1000, 300, 0});
	AController* const Bot = Game.Spawn<AController>(TEXT("Bot"));
	UViewLockComponent* const Lock = Attach<UViewLockComponent>(Orc);
	check(!Lock->Lock());
	Bot->Possess(Orc);
	check(!Lock->Lock());
	Bot->SetControlRotation({0, 180, 0});
	check(Lock->Lock());
	Game.Run(0.5);
	check(Lock->GetTarget() == Game.Hero.Pawn && Bot->GetControlRotation().Yaw == 180 && Game.Viewport->FakeWidgets.empty());
}

TEST(an_owner_that_is_not_a_pawn_is_warned_about)
{
	FGame Game;
	UViewLockComponent* const Lock = Attach<UViewLockComponent>(Game.Hero.Controller);
	Game.Tick();
	check(TakeLog("Controller is not a pawn") && !Lock->Lock() && !Lock->GetNearestFocusActor());
}
