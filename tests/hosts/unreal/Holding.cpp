// A lock from frame to frame: keeping it, switching it, and each way that it ends.

#include "Game.h"

namespace
{
	/** Locked on to Orc, who has a neighbour on each side. */
	struct FFight : FGame
	{
		FFight()
		{
			check(Lock.Lock() && Hero.TakeEvents() == "locked Orc; ");
			Run(0.5);
		}

		UViewLockComponent& Lock = *Hero.Lock;
		APawn* Left = AddEnemy(TEXT("Left"), {1000, -400, 0});
		APawn* Orc = AddEnemy(TEXT("Orc"), {1000, 0, 0});
		APawn* Right = AddEnemy(TEXT("Right"), {1000, 300, 0});
	};

	struct UHookedLock : UViewLockComponent
	{
		virtual bool CanTarget_Implementation(AActor* Actor) const override { return Hook(Actor); }
		std::function<bool(AActor*)> Hook;
	};
}

TEST(a_lock_holds_out_to_the_break_distance)
{
	FFight Game;
	Game.Orc->SetActorLocation({2530, 0, 0});
	Game.Run(1);
	check(Game.Lock.GetTarget() == Game.Orc);
	Game.Orc->SetActorLocation({2540, 0, 0});
	Game.Tick();
	check(!Game.Lock.IsLocked() && Game.Hero.TakeEvents() == "released Orc TooFar; ");

	Game.Lock.MaxFocusDist = 3000;
	check(Game.Lock.Lock() && Game.Lock.GetTarget() == Game.Orc);
}

TEST(a_wall_breaks_a_lock_only_after_the_grace_time)
{
	FFight Game;
	AActor* const Wall = Game.AddWall({500, 0, 0}, {10, 600, 600});
	Game.Run(1.4);
	Wall->SetActorLocation({500, 5000, 0});
	Game.Tick();
	Wall->SetActorLocation({500, 0, 0});
	Game.Run(1.4);
	check(Game.Lock.IsLocked());
	Game.Run(0.2);
	check(Game.Hero.TakeEvents() == "released Orc OutOfSight; ");
}

TEST(a_destroyed_target_is_gone_at_once_and_its_id_is_not_inherited)
{
	FFight Game;
	const uint32 Id = Game.Orc->GetUniqueID();
	Game.Orc->Destroy();
	FViewLockMarker Marker;
	check(!Game.Lock.IsLocked() && !Game.Lock.GetMarker(Marker) && !Game.Lock.SwitchTarget({1, 0}));
	FakeCollectGarbage();
	check(Game.AddEnemy(TEXT("Heir"), {1000, 0, 0})->GetUniqueID() == Id);
	Game.Tick();
	check(Game.Hero.TakeEvents() == "released None Destroyed; " && Game.Viewport->FakeWidgets.empty());
}

TEST(the_button_works_in_the_frame_that_the_target_is_destroyed)
{
	FFight Game;
	Game.Orc->Destroy();
	check(Game.Lock.ToggleLock() && Game.Hero.TakeEvents() == "released None Destroyed; locked Right; ");
}

TEST(a_target_that_stops_being_one_is_released)
{
	const std::function<void(FFight&)> Changes[] = {
		[](FFight& Game) { Game.Orc->bFakeIsHidden = true; },
		[](FFight& Game) { Game.Orc->FindComponentByClass<UCapsuleComponent>()->SetCollisionEnabled(ECollisionEnabled::NoCollision); },
		[](FFight& Game) { Game.Orc->FakeRoot->bFakeIsRegistered = false; },
		[](FFight& Game) { Attach<UViewLockTargetComponent>(Game.Orc)->bTargetable = false; },
		[](FFight& Game) { Game.Orc->FakeParent = Game.Hero.Pawn; },
		[](FFight& Game) { Game.Lock.RequiredTag = TEXT("Enemy"); },
	};
	for (const auto& Change : Changes)
	{
		FFight Game;
		Change(Game);
		Game.Tick();
		check(Game.Hero.TakeEvents() == "released Orc Untargetable; " && Game.Lock.GetNearestFocusActor() != Game.Orc);
	}
}

TEST(a_lock_can_move_on_by_itself)
{
	FFight Game;
	Game.Lock.bRetargetWhenGone = true;
	Game.Orc->Destroy();
	Game.Tick();
	Game.Lock.bRetargetWhenLost = true;
	Game.Right->SetActorLocation({9000, 0, 0});
	Game.Tick();
	check(Game.Hero.TakeEvents() == "None to Right; Right to Left; ");
}

TEST(switch_target_moves_along_the_screen)
{
	FFight Game;
	check(!Game.Lock.SwitchTarget({0, 1}) && !Game.Lock.SwitchTarget({0, 0}) && !Game.Lock.SwitchTarget({NAN, 0}));
	check(Game.Lock.SwitchTarget({-0.1, 0}) && Game.Lock.GetTarget() == Game.Left);
	check(!Game.Lock.SwitchTarget({1, 0}));
	Game.Run(0.25);
	Game.Lock.SwitchDelay = 0;
	check(Game.Lock.SwitchTarget({5, 0}) && Game.Lock.SwitchTarget({5, 0}) && !Game.Lock.SwitchTarget({5, 0}));
	check(Game.Hero.TakeEvents() == "Orc to Left; Left to Orc; Orc to Right; ");

	Game.AddEnemy(TEXT("Bat"), {1000, 300, 400});
	check(Game.Lock.SwitchTarget({0, 1}) && Game.Hero.TakeEvents() == "Right to Bat; ");
}

TEST(a_button_switches_however_soon_and_cycles_round_the_pawn)
{
	FFight Game;
	std::vector<EViewLockFailure> Failures;
	Game.Lock.OnRequestFailed.FakeListeners.push_back([&](EViewLockFailure Reason) { Failures.push_back(Reason); });
	check(Game.Lock.SwitchLeft() && Game.Lock.SwitchRight() && Game.Lock.SwitchRight() && Game.Lock.NextTarget());
	check(!Game.Lock.SwitchDown());
	Game.Lock.Interrupt();
	check(!Game.Lock.SwitchLeft() && Game.Lock.PreviousTarget());
	check(Game.Hero.TakeEvents() == "Orc to Left; Left to Orc; Orc to Right; Right to Left; released Left Interrupted; locked Orc; ");
	check(Failures == std::vector({EViewLockFailure::NoTarget}));
}

TEST(look_input_during_a_lock_does_what_the_setting_says)
{
	const std::pair<EViewLockLook, std::string> Cases[] = {{EViewLockLook::Switches, "Orc to Right; "}, {EViewLockLook::Free, ""},
		{EViewLockLook::Releases, "released Orc Requested; "}, {EViewLockLook::Ignored, ""}};
	for (const auto& [Look, Events] : Cases)
	{
		FFight Game;
		Game.Lock.LockedLook = Look;
		Game.Tick();
		Game.Hero.Controller->AddYawInput(20);
		Game.Tick();
		check(Game.Hero.TakeEvents() == Events && IsNear(Game.Hero.Movement->FakeMoveYaw, Look == EViewLockLook::Free ? 20 : 0, 1e-6));
		Game.Run(1);
		check(Game.Lock.SwitchTarget({-1, 0}) == (Look != EViewLockLook::Releases));
		const double Yaw = Game.Hero.Yaw();
		Game.Hero.Controller->AddYawInput(1);
		Game.Tick();
		check(IsNear(Game.Hero.Movement->FakeMoveYaw - Yaw, Look == EViewLockLook::Free || Look == EViewLockLook::Releases, 1e-6));
	}
}

TEST(in_slow_motion_a_drift_is_still_no_flick)
{
	FFight Game;
	Game.World->FakeTimeDilation = 0.05f;
	for (int Frame = 0; Frame < 120; ++Frame)
	{
		Game.Hero.Controller->AddYawInput(0.3f);
		Game.Tick();
	}
	check(Game.Hero.TakeEvents().empty());
}

TEST(a_target_hears_when_it_is_locked_and_let_go)
{
	FGame Game;
	FPlayer Second = Game.AddPlayer({0, -3000, 0});
	Second.Lock->BreakDistance = 9000;
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {1000, 0, 0});
	UViewLockTargetComponent* const Target = Attach<UViewLockTargetComponent>(Orc);
	Target->LockPoints = {{}, {NAME_None, {0, 0, 70}}};
	std::string Heard;
	Target->OnTargeted.FakeListeners.push_back([&](AActor* Pawn) { Heard += Pawn == Second.Pawn ? "+2" : "+1"; });
	Target->OnUntargeted.FakeListeners.push_back([&](AActor* Pawn) { Heard += Pawn == Second.Pawn ? "-2" : "-1"; });
	check(Game.Hero.Lock->Lock() && Game.Hero.Lock->SwitchUp() && Second.Lock->LockOnActor(Orc));
	check(Game.Hero.Lock->LockOnActor(Game.AddEnemy(TEXT("Rat"), {500, 300, 0})) && Target->IsTargeted());
	Second.Pawn->Destroy();
	check(Heard == "+1+2-1-2" && !Target->IsTargeted());
}

TEST(a_held_stick_switches_once)
{
	FFight Game;
	for (const double Push : {-1.0, 0.0, 1.0})
	{
		for (int Frame = 0; Frame < 60; ++Frame)
		{
			Game.Lock.AddSwitchInput({Push, 0});
			Game.Tick();
		}
	}
	check(Game.Hero.TakeEvents() == "Orc to Left; Left to Orc; ");
}

TEST(a_flick_of_the_look_input_switches_and_a_drift_does_not)
{
	FFight Game;
	const auto Look = [&Game](float Yaw, float Pitch, int Frames)
	{
		for (; Frames > 0; --Frames)
		{
			Game.Hero.Controller->AddYawInput(Yaw);
			Game.Hero.Controller->AddPitchInput(Pitch);
			Game.Tick();
		}
	};
	Look(-0.3f, 0, 120);
	check(Game.Hero.TakeEvents().empty() && IsNear(Game.Hero.Yaw(), 0, 1e-6));
	Look(-3, 0, 4);
	Game.Run(1);
	Game.AddEnemy(TEXT("Bat"), {1000, -400, 400});
	Look(0, 3, 4);
	Game.Run(1);
	check(Game.Hero.TakeEvents() == "Orc to Left; Left to Bat; ");
	Game.Lock.bSwitchWithLook = false;
	Look(0, -3, 10);
	check(Game.Hero.TakeEvents().empty());
}

TEST(losing_control_of_the_pawn_ends_the_lock_and_leaves_no_trace)
{
	const std::function<void(FFight&)> Changes[] = {
		[](FFight& Game) { Game.Hero.Controller->UnPossess(); },
		[](FFight& Game) { Game.Hero.Controller->Destroy(); },
		[](FFight& Game) { Game.Spawn<AController>(TEXT("Bot"))->Possess(Game.Hero.Pawn); },
		[](FFight& Game) { Game.Lock.Deactivate(); },
		[](FFight& Game) { Game.Lock.SetComponentTickEnabled(false); },
		[](FFight& Game) { Game.Lock.DestroyComponent(); },
		[](FFight& Game) { Game.Hero.Pawn->Destroy(); },
	};
	for (const auto& Change : Changes)
	{
		FFight Game;
		Game.Lock.bFaceTarget = true;
		Game.Tick();
		Change(Game);
		Game.Tick();
		check(Game.Hero.TakeEvents() == "released Orc Interrupted; " && Game.Viewport->FakeWidgets.empty());
		check(Game.Hero.Movement->bOrientRotationToMovement && !Game.Hero.Movement->bUseControllerDesiredRotation);
	}
}

TEST(a_change_of_level_releases_the_lock_and_the_next_level_starts_afresh)
{
	for (int Level = 0; Level < 3; ++Level)
	{
		std::shared_ptr<std::string> Events;
		{
			FFight Game;
			Events = Game.Hero.Events;
			UViewLockComponent* const Lock = &Game.Lock;
			Lock->OnTargetReleased.FakeListeners.push_back([Lock](auto...) { check(!Lock->Lock()); });
		}
		check(*Events == "released Orc Interrupted; ");
	}
}

TEST(pawns_free_their_library_worlds_without_waiting_to_be_collected)
{
	FGame Game;
	Game.AddEnemy(TEXT("Orc"), {1000, 0, 0});
	// More than the library has.
	for (int Life = 0; Life < 1100; ++Life)
	{
		Game.Hero.Use(Attach<UViewLockComponent>(Game.Hero.Pawn));
		check(Game.Hero.Lock->Lock());
	}
}

TEST(listeners_may_call_back_and_all_hear_events_in_order)
{
	FGame Game;
	Game.AddEnemy(TEXT("Orc"), {1000, 0, 0});
	UViewLockComponent* const Lock = Game.Hero.Lock;
	auto& Listeners = Lock->OnTargetLocked.FakeListeners;
	Listeners.insert(Listeners.begin(), [Lock](AActor*) { Lock->Unlock(); });
	check(!Lock->Lock() && Game.Hero.TakeEvents() == "locked Orc; released Orc Requested; ");
	Listeners.front() = [&Game](AActor*) { Game.Hero.Pawn->Destroy(); };
	check(!Lock->Lock() && Game.Hero.TakeEvents() == "locked Orc; released Orc Interrupted; ");
}

TEST(a_listener_may_destroy_the_pawn_in_the_middle_of_a_tick)
{
	FFight Game;
	Game.Lock.OnTargetSwitched.FakeListeners.push_back([&Game](auto...) { Game.Hero.Pawn->Destroy(); });
	Game.Lock.AddSwitchInput({1, 0});
	Game.Tick();
	check(Game.Hero.TakeEvents() == "Orc to Right; released Right Interrupted; ");
}

TEST(can_target_filters_and_may_do_anything)
{
	FGame Game;
	UHookedLock* const Lock = Attach<UHookedLock>(Game.Hero.Pawn);
	Game.Hero.Use(Lock);
	APawn* const Ally = Game.AddEnemy(TEXT("Ally"), {1000, 0, 0});
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {1000, 300, 0});
	Lock->Hook = [=](AActor* Actor) { return !Lock->GetNearestFocusActor() && !Lock->Lock() && Actor != Ally; };
	check(Lock->GetNearestFocusActor() == Orc);
	Lock->Hook = [=](AActor* Actor) { if (Actor == Orc) Ally->Destroy(); return true; };
	check(Lock->Lock() && Lock->GetTarget() == Orc);
	Lock->Hook = [&Game](AActor*) { Game.Hero.Pawn->Destroy(); return true; };
	Game.Tick();
	check(Game.Hero.TakeEvents() == "locked Orc; released Orc Interrupted; ");
}

TEST(a_bad_setting_is_logged_once_and_ends_the_lock)
{
	FFight Game;
	Game.Lock.ConeAngle = 200;
	Game.Tick();
	check(!Game.Lock.Lock() && TakeLog("settings.cone_angle") && Game.Hero.TakeEvents() == "released Orc Interrupted; ");
	Game.Lock.ConeAngle = 45;
	Game.Lock.MaxFocusDist = NAN;
	check(!Game.Lock.Lock() && TakeLog("settings.capture_distance"));
	Game.Lock.MaxFocusDist = 2000;
	check(Game.Lock.Lock());
}

TEST(an_actor_that_the_library_refuses_does_not_spoil_the_others)
{
	FFight Game;
	UViewLockTargetComponent* const Target = Attach<UViewLockTargetComponent>(Game.Left);
	Target->LockPoints.SetNumZeroed(65);
	Game.Run(0.1);
	check(TakeLog("64") && Game.Lock.GetTarget() == Game.Orc && !Game.Lock.SwitchTarget({-1, 0}));
}

TEST(an_idle_component_asks_nothing_of_physics)
{
	FFight Game;
	Game.World->FakeQueryCount = 0;
	Game.Tick();
	check(Game.World->FakeQueryCount == 2);
	Game.Lock.Unlock();
	Game.Run(1);
	check(Game.World->FakeQueryCount == 2);
}
