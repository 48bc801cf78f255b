// Games that were made with the first release, which have no preset and none of the later settings.

#include "Game.h"

TEST(a_released_game_steers_through_a_separate_camera_actor)
{
	FGame Game;
	AActor* const Follower = Game.Spawn<AActor>(TEXT("Follower"));
	Attach<UCameraComponent>(Follower, {-400, 0, 0});
	Game.Hero.Controller->SetViewTarget(Follower);
	const auto Follow = [&]
	{
		for (int Frame = 0; Frame < 120; ++Frame)
		{
			const FRotator Rotation = Game.Hero.Controller->GetControlRotation();
			Follower->SetActorRotation(Rotation);
			Follower->SetActorLocation(Rotation.Vector() * -400);
			Game.Tick();
		}
	};
	check(Game.Hero.Lock->LockOnActor(Game.AddEnemy(TEXT("Orc"), {1000, 1000, 0})));
	Follow();
	check(IsNear(Game.Hero.Yaw(), 45, 0.1));

	Game.Hero.Lock->GetTarget()->Destroy();
	Game.Hero.Pawn->SetActorRotation({0, -100, 0});
	check(!Game.Hero.Lock->Lock());
	Follow();
	check(IsNear(Game.Hero.Yaw(), -100, 1));
}

TEST(a_released_game_that_faces_its_target_keeps_its_own_movement_input)
{
	FGame Game;
	Game.AddEnemy(TEXT("Orc"), {500, 500, 0});
	Game.Hero.Lock->bFaceTarget = true;
	check(Game.Hero.Lock->Lock());
	Game.Hero.Controller->FakeMove = {0, 1};
	Game.Tick();
	check(Game.Hero.Movement->Velocity.X > 0 && IsNear(Game.Hero.Movement->Velocity.Y, 0, 1e-9));
}

TEST(a_released_game_that_places_its_own_third_person_view_recentres)
{
	for (const double Distance : {300, 0})
	{
		FGame Game;
		Game.Hero.Pawn->FindComponentByClass<UCameraComponent>()->DestroyComponent();
		Game.Hero.Controller->PlayerCameraManager->FakeOrbitDistance = Distance;
		Game.Hero.Pawn->SetActorRotation({0, -100, 0});
		Game.Tick();
		check(!Game.Hero.Lock->Lock());
		Game.Run(1);
		// A view from the eyes is first person, which never recentres.
		check(IsNear(Game.Hero.Yaw(), Distance > 0 ? -100 : 0, 1));
	}
}

TEST(a_released_game_keeps_the_former_name_of_the_trace_type)
{
	FGame Game;
	const ETraceType Type = ETraceType::Multi;
	Game.Hero.Lock->TraceType = Type;
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {1000, 0, 0});
	check(Game.Hero.Lock->GetNearestFocusActor(Type) == Orc && Game.Hero.Lock->Lock());
}
