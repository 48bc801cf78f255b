// The component with no preset on the third-person template, with its lag, its inertia and the order of its frame.

#include <cstdio>

#include "AimcastSubsystem.h"
#include "Blueprint/UserWidget.h"
#include "Components/WidgetComponent.h"
#include "Game.h"

static double BearingTo(const FPlayer& Player, const AActor* Actor)
{
	return (Actor->GetActorLocation() - Player.Pawn->GetActorLocation()).Rotation().Yaw;
}

TEST(face_target_goes_by_the_bearing_whatever_the_camera_does)
{
	for (const bool bSteers : {true, false})
	{
		FGame Game;
		Game.Hero.Arm->SocketOffset = {0, 80, 0};
		APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {180, 90, 0});
		Game.Hero.Lock->bFaceTarget = true;
		Game.Hero.Lock->bSteerCamera = bSteers;
		check(Game.Hero.Lock->Lock());
		Game.Run(1);
		check(IsSameAngle(Game.Hero.PawnYaw(), BearingTo(Game.Hero, Orc), 1e-3));
	}
}

TEST(a_pure_strafe_keeps_its_distance)
{
	for (const float Rate : {30.0f, 60.0f, 144.0f})
	{
		FGame Game;
		APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {200, 0, 0});
		Game.Hero.Lock->bFaceTarget = Game.Hero.Lock->bCircleTarget = true;
		check(Game.Hero.Lock->Lock());
		Game.Hero.Controller->FakeMove = {Rate == 60 ? -1.0 : 1.0, 0};
		for (int Frame = 0; Frame < 2 * Rate; ++Frame) Game.World->FakeTick(1 / Rate);
		const double Distance = (Orc->GetActorLocation() - Game.Hero.Pawn->GetActorLocation()).Size();
		std::printf("%.0f cm at %.0f Hz\n", Distance, Rate);
		check(IsNear(Distance, 200, 15) && Game.Hero.Movement->Velocity.Size() > 490);
	}
}

TEST(the_hero_does_not_hide_the_target)
{
	for (const double Distance : {150, 300, 600, 1500})
	{
		FGame Game;
		APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {Distance, 0, 0});
		check(Game.Hero.Lock->Lock());
		Game.Run(2);
		check(!Game.Hero.Covers(Orc->GetActorLocation()));
	}
}

TEST(arm_lag_does_not_nod_the_view)
{
	FGame Game;
	Game.Hero.Arm->bEnableCameraLag = true;
	const FVector Place(220, 0, 0);
	Game.AddEnemy(TEXT("Orc"), Place);
	check(Game.Hero.Lock->Lock());
	Game.Run(2);
	FRange Pitch;
	double Angle = 0;
	for (int Frame = 0; Frame < 240; ++Frame)
	{
		// A strafe, a roll and a rest.
		Angle += Frame % 120 < 60 ? 1.5 : Frame % 120 < 90 ? 4 : 0;
		Game.Hero.Pawn->SetActorLocation(Place - FRotator(0, Angle, 0).Vector() * 220);
		Game.Tick();
		Pitch.Add(Game.Hero.Pitch());
	}
	std::printf("%.1f degrees\n", Pitch.Size());
	check(Pitch.Size() < 1);
}

TEST(movement_never_sees_the_look_input_of_a_lock)
{
	FGame Game;
	Game.AddEnemy(TEXT("Orc"), {1000, 0, 0});
	check(Game.Hero.Lock->Lock());
	Game.Hero.Controller->AddYawInput(40);
	Game.Tick();
	check(IsNear(Game.Hero.Movement->FakeMoveYaw, 0, 1e-6));
}

TEST(recoil_kicks_the_view_and_switches_nothing)
{
	FGame Game;
	Game.AddEnemy(TEXT("Orc"), {1000, 0, 0});
	check(Game.Hero.Lock->Lock());
	Game.AddEnemy(TEXT("Bat"), {1000, 0, 250});
	Game.Run(2);
	const double Rest = Game.Hero.Pitch();
	Game.Hero.Controller->SetControlRotation({Rest + 12, 0, 0});
	Game.Tick();
	check(Game.Hero.Pitch() > Rest + 8);
	Game.Run(2);
	check(IsNear(Game.Hero.Pitch(), Rest, 1e-3) && Game.Hero.TakeEvents() == "locked Orc; ");
}

TEST(a_target_that_physics_moves_is_centred_in_the_same_frame)
{
	FGame Game;
	APawn* const Ball = Game.AddEnemy(TEXT("Ball"), {600, 0, 0});
	Game.Hero.Lock->SteerHalfLife = 0;
	check(Game.Hero.Lock->Lock());
	Game.Run(0.5);
	Game.World->FakePhysics = [Ball] { Ball->SetActorLocation(Ball->GetActorLocation() + FVector(0, 20, 0)); };
	Game.Run(0.2);
	check(IsNear(Game.Hero.Project(Ball->GetActorLocation()).X, 960, 0.1));
}

TEST(steering_pauses_while_another_actor_is_the_view_target)
{
	FGame Game;
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {1000, 0, 0});
	Game.Hero.Lock->bPauseForOtherViewTargets = true;
	check(Game.Hero.Lock->Lock());
	AActor* const Cutscene = Game.Spawn<AActor>(TEXT("Cutscene"));
	Attach<UCameraComponent>(Cutscene, {0, -500, 300});
	Game.Hero.Controller->SetViewTarget(Cutscene);
	Orc->SetActorLocation({1000, 1000, 0});
	Game.Hero.Controller->AddYawInput(-20);
	Game.Run(1);
	check(IsNear(Game.Hero.Yaw(), -20, 1e-6) && Game.Hero.Pitch() == 0);
	Game.Hero.Controller->SetViewTarget(Game.Hero.Pawn);
	Game.Run(2);
	check(IsNear(Game.Hero.Yaw(), 45, 1e-3) && Game.Hero.TakeEvents() == "locked Orc; ");
}

TEST(in_first_person_a_failed_lock_leaves_the_view_alone)
{
	FGame Game;
	Game.Hero.GoFirstPerson();
	Game.Hero.Controller->SetControlRotation({30, 70, 0});
	Game.Tick();
	check(!Game.Hero.Lock->Lock());
	Game.Run(1);
	check(IsNear(Game.Hero.Yaw(), 70, 1e-6) && IsNear(Game.Hero.Pitch(), 30, 1e-6));
}

TEST(an_inactive_component_does_not_lock)
{
	FGame Game;
	Game.AddEnemy(TEXT("Orc"), {1000, 0, 0});
	UViewLockComponent* const Lock = NewObject<UViewLockComponent>(Game.Hero.Pawn);
	Lock->bAutoActivate = false;
	Lock->RegisterComponent();
	Game.Hero.Use(Lock);
	check(!Lock->Lock());
	Game.Run(0.1);
	check(!Lock->Lock());
	Lock->Activate();
	Game.Run(0.1);
	check(!Lock->IsLocked() && Lock->Lock());
}

TEST(a_lock_that_is_asked_for_in_begin_play_is_made_once_there_is_a_view)
{
	for (const std::string Request : {"best", "given", "withdrawn"})
	{
		FGame Game;
		// Behind the camera that the player has until the new pawn's is placed.
		APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {-4000, 0, 0});
		APawn* const Rat = Game.AddEnemy(TEXT("Rat"), {-4000, 500, 0});
		APawn* const Pawn = Game.AddEnemy(TEXT("Respawned"), {-5000, 0, 0});
		UViewLockComponent* const Lock = NewObject<UViewLockComponent>(Pawn);
		Lock->FakeOnBeginPlay = [&]
		{
			check(Request == "given" ? !Lock->LockOnActor(Rat) : !Lock->Lock());
			if (Request == "withdrawn") Lock->Unlock();
		};
		Lock->RegisterComponent();
		Game.Tick();
		Game.Hero.Controller->Possess(Pawn);
		Game.Run(0.1);
		check(Lock->GetTarget() == (Request == "best" ? Orc : Request == "given" ? Rat : nullptr));
	}
}

TEST(at_the_start_of_a_level_a_lock_waits_for_the_first_camera)
{
	FGame Game;
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {1000, 0, 0});
	APlayerCameraManager& Cameras = *Game.Hero.Controller->PlayerCameraManager;
	Cameras.FakeTime = 0;
	Cameras.FakeView = {{0, 0, 0}, {0, 180, 0}};
	Game.Hero.Use(Attach<UViewLockComponent>(Game.Hero.Pawn));
	check(!Game.Hero.Lock->Lock());
	Game.Run(0.1);
	check(Game.Hero.Lock->GetTarget() == Orc && Game.Hero.TakeEvents() == "locked Orc; ");
}

TEST(markers_belong_to_their_own_player)
{
	FGame Game;
	FPlayer Second = Game.AddPlayer({0, 3000, 0});
	Game.AddEnemy(TEXT("Orc"), {1000, 3000, 0});
	check(Second.Lock->Lock() && Game.Viewport->FakeWidgets.begin()->second == Second.Screen);
	Second.Lock->MarkerWidgetClass = NewObject<UClass>(nullptr);
	Game.Tick();
	check(Second.Pawn->FindComponentByClass<UWidgetComponent>()->FakeWidget->FakeOwner == Second.Controller);
}

TEST(a_pick_reads_only_the_actors_along_its_ray)
{
	FGame Game;
	for (int Degrees = 0; Degrees < 360; Degrees += 6) Game.AddEnemy(TEXT("Unit"), FRotator(0, Degrees, 0).Vector() * 5000);
	FAimcastPickResult Pick;
	check(Game.World->GetSubsystem<UAimcastSubsystem>()->PickAtScreenPosition(Game.Hero.Controller, {960, 540}, {}, Pick));
	// The unit, and the player's capsule and mesh.
	check(Game.World->FakeFoundCount == 3);
}
