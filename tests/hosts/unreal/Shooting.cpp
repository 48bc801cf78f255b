// The Aim Assist component, and leading a shot.

#include "AimcastAssistComponent.h"
#include "AimcastSubsystem.h"
#include "Game.h"

namespace
{
	/** A first-person player with the shooter preset, whose eyes are 70 cm up, and an orc 20 m ahead at that height. */
	struct FRifleRange : FGame
	{
		FRifleRange()
		{
			Hero.GoFirstPerson();
			Assist.ApplyPreset(EAimcastPreset::Shooter);
			Tick();
		}

		/** The degrees that the view turns in a frame, for so many of look input. */
		double Turn(float Degrees)
		{
			const double Before = Hero.Yaw();
			Hero.Controller->AddYawInput(Degrees);
			Tick();
			return Hero.Yaw() - Before;
		}

		UAimcastAssistComponent& Assist = *Attach<UAimcastAssistComponent>(Hero.Pawn);
		APawn* Orc = AddEnemy(TEXT("Orc"), {2000, 0, 70});
	};
}

TEST(the_assist_slows_the_look_input_over_a_target)
{
	FRifleRange Game;
	check(IsNear(Game.Turn(0.5f), 0.5 * (1 - Game.Assist.Slowdown), 1e-3));
	check(Game.Assist.GetAssistTarget() == Game.Orc && Game.Assist.GetStrength() == 1 && IsNear(Game.Assist.GetAimPoint().X, 2000, 35));
}

TEST(the_assist_leaves_the_look_input_alone_when_it_should)
{
	const std::function<void(FRifleRange&)> Changes[] = {
		[](FRifleRange& Game) { Game.Assist.bAssistLook = false; },
		[](FRifleRange& Game) { Game.Assist.Deactivate(); },
		[](FRifleRange& Game) { Game.Assist.RequiredTag = TEXT("Enemy"); },
		[](FRifleRange& Game) { Game.Assist.Teams = EAimcastTeams::Own; },
		[](FRifleRange& Game) { Game.AddWall({500, 0, 0}, {10, 300, 300}); },
		[](FRifleRange& Game) { Game.Orc->SetActorLocation({9000, 0, 70}); },
		[](FRifleRange& Game) { Game.Orc->Destroy(); },
		[](FRifleRange& Game) { Game.Hero.Controller->SetViewTarget(Game.Orc); },
		[](FRifleRange& Game) { Game.Hero.Screen->FakeOrthoWidth = 3000; },
		[](FRifleRange& Game) { Game.Assist.Slowdown = 2; },
	};
	for (const auto& Change : Changes)
	{
		FRifleRange Game;
		Game.Tick();
		Change(Game);
		check(IsNear(Game.Turn(0.5f), 0.5, 1e-6) && !Game.Assist.GetAssistTarget() && Game.Assist.GetStrength() == 0);
	}
	check(TakeLog("settings.slowdown"));
}

TEST(the_assist_can_look_through_a_separate_camera_actor)
{
	FRifleRange Game;
	AActor* const Camera = Game.Spawn<AActor>(TEXT("Camera"));
	Attach<UCameraComponent>(Camera, {0, 0, 70});
	Game.Hero.Controller->SetViewTarget(Camera);
	check(IsNear(Game.Turn(0.5f), 0.5, 1e-6));
	Game.Assist.bPauseForOtherViewTargets = false;
	check(IsNear(Game.Turn(0.5f), 0.5 * (1 - Game.Assist.Slowdown), 1e-3));
}

TEST(the_assists_range_grows_as_the_view_zooms_in)
{
	FRifleRange Game;
	Game.Orc->SetActorLocation({20000, 0, 70});
	Game.Hero.Screen->FakeFov = 20;
	Game.Tick();
	check(Game.Assist.GetAssistTarget() == Game.Orc);
}

TEST(the_assist_tracks_a_share_of_a_runners_motion_unless_a_lock_is_steering)
{
	FRifleRange Game;
	Game.Hero.Controller->FakeMove = {0, 1};
	Game.Orc->FakeVelocity = {0, 450, 0};
	const double Motion = 450.0 / 2000 / FakeRadians / 60;
	check(IsNear(Game.Turn(0), Game.Assist.Tracking * Motion, 0.05 * Motion) && Game.Assist.Tracking > 0.1);

	Game.Hero.Lock->MaxSteerSpeed = 1e-5f;
	check(Game.Hero.Lock->Lock() && IsNear(Game.Turn(0), 0, 1e-6) && !Game.Assist.GetAssistTarget());
}

TEST(the_view_snaps_as_the_sights_come_up_but_not_again_at_once)
{
	FRifleRange Game;
	const auto AimFromAside = [&Game]
	{
		Game.Assist.SetAiming(false);
		Game.Hero.Controller->SetControlRotation({0, 6, 0});
		Game.Tick();
		Game.Assist.SetAiming(true);
		Game.Run(0.2);
		return Game.Hero.Yaw();
	};
	check(IsNear(AimFromAside(), 0, 0.9) && IsNear(AimFromAside(), 6, 1e-6));
	Game.Run(0.2);
	check(IsNear(AimFromAside(), 0, 0.9));
}

TEST(a_near_miss_is_bent_on_to_what_shows_of_a_target)
{
	FRifleRange Game;
	const FVector Eye(0, 0, 70);
	FVector Bent = FVector::ZeroVector;
	const auto Bend = [&](double Pitch, double Yaw) { return Game.Assist.BendShot(Eye, FRotator(Pitch, Yaw, 0).Vector() * 5, Bent); };
	// The orc's side is 0.97 degrees from its middle.
	check(Bend(0, 1.7) == Game.Orc && IsNear(Bent.Rotation().Yaw, 0.96, 0.03));
	check(Bend(0, 0.5) == Game.Orc && IsNear(Bent.Rotation().Yaw, 0.5, 1e-9));
	check(!Bend(0, 2.2) && Bent.Equals(FRotator(0, 2.2, 0).Vector(), 1e-12));
	check(!Game.Assist.BendShot(Eye, {1, 0, 0}, Bent, 1500));

	Game.AddWall({1000, 0, 0}, {1, 300, 95});
	check(Bend(0.8, 0) == Game.Orc && Bent.Rotation().Pitch > 1.43 && Bent.Rotation().Pitch <= 1.8);
	Attach<UViewLockTargetComponent>(Game.AddEnemy(TEXT("Hostage"), {1500, 0, 100}))->bTargetable = false;
	check(!Bend(0.8, 0));
	check(!Game.Assist.BendShot(Eye, {0, 0, 0}, Bent) && TakeLog("ray.direction"));
}

TEST(a_twin_sticks_direction_is_drawn_to_an_enemy)
{
	FGame Game;
	UAimcastAssistComponent& Assist = *Attach<UAimcastAssistComponent>(Game.Hero.Pawn);
	Assist.ApplyPreset(EAimcastPreset::TopDown);
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {0, -1000, 0});
	const FVector Aim = Assist.AssistAim({0, 0, 30}, FRotator(0, -84, 0).Vector());
	Game.Run(0.1);
	check(IsNear(Aim.Rotation().Yaw, -90, 2) && Assist.GetAssistTarget() == Orc);
	check(Assist.AssistAim({0, 0, 30}, {3, 0, 0}).Equals({1, 0, 0}, 1e-9) && !Assist.GetAssistTarget());
	check(Assist.AssistAim({0, 0, 30}, {0, 0, 0}).IsZero());
}

TEST(the_assists_defaults_are_the_librarys)
{
	UAimcastAssistComponent& Fresh = *NewObject<UAimcastAssistComponent>(nullptr);
	UAimcastAssistComponent& Edited = *NewObject<UAimcastAssistComponent>(nullptr);
	const auto List = [](const UAimcastAssistComponent& A)
	{
		return std::vector<float>{A.MaxDistance, A.Stickiness, A.InnerZone, A.OuterZone, A.Slowdown, A.Tracking, A.Pull, A.MaxPullSpeed,
			A.Attraction, A.HipStrength, A.AimedStrength, A.SnapAngle, A.SnapTime, A.BendAngle, float(A.bFreeOnBody), float(A.bPlanarAim)};
	};
	FPropertyChangedEvent Event = {TEXT("Preset")};
	for (const EAimcastPreset Preset : {EAimcastPreset::TopDown, EAimcastPreset::Default})
	{
		Edited.Preset = Preset;
		Edited.PostEditChangeProperty(Event);
		check((List(Edited) == List(Fresh)) == (Preset == EAimcastPreset::Default));
	}
}

TEST(a_led_shot_meets_a_runner_under_the_worlds_gravity)
{
	FGame Game;
	UAimcastSubsystem& Subsystem = *Game.World->GetSubsystem<UAimcastSubsystem>();
	const FVector Bow(0, 0, 50), Runner(3000, 500, 0), Velocity(-100, 450, 0);
	FAimcastLeadResult Shot;
	for (const bool bHighArc : {false, true})
	{
		check(Subsystem.LeadTarget(Bow, 4000, Runner, Velocity, Shot, 0.5f, bHighArc) && (Shot.Time > 5) == bHighArc);
		const FVector Arrow = Bow + Shot.Velocity * Shot.Time + FVector(0, 0, -980 * 0.5 / 2) * Shot.Time * Shot.Time;
		check(Arrow.Equals(Runner + Velocity * Shot.Time, 0.1) && Arrow.Equals(Shot.Location, 0.1) && IsNear(Shot.Velocity.Size(), 4000, 1e-6));
	}
	check(!Subsystem.LeadTarget(Bow, 500, Runner, Velocity, Shot) && Shot.Time == 0);
	check(!Subsystem.LeadTarget(Bow, -1, Runner, Velocity, Shot) && TakeLog("speed"));
}
