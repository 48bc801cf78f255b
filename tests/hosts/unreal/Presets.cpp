// The presets, and what they turn on: the framing camera, the preview, and aim of the pawn's own.

#include "AimcastSubsystem.h"
#include "Game.h"

namespace
{
	/** Keeps the settings that were last given to the library. */
	struct USpyLock : UViewLockComponent
	{
		virtual void AdjustLockSettings(AimcastLockSettings& Settings) const override { Rules = Settings; }
		virtual void AdjustRigSettings(AimcastRigSettings& Settings) const override { Rig = Settings; }
		mutable AimcastLockSettings Rules = {};
		mutable AimcastRigSettings Rig = {};
	};

	/** Whether two structs agree, to a float's precision, in the doubles from one offset up to another. */
	template <typename T>
	bool HaveSameNumbers(const T& A, const T& B, size_t From, size_t To)
	{
		bool bIsSame = true;
		for (size_t At = From; At < To; At += sizeof(double))
		{
			const auto Read = [At](const T& Whole) { return static_cast<float>(*reinterpret_cast<const double*>(reinterpret_cast<const char*>(&Whole) + At)); };
			bIsSame &= Read(A) == Read(B);
		}
		return bIsSame;
	}

	/** The melee preset, locked on to a giant whose head is far above the screen. */
	struct FGiantFight : FGame
	{
		FGiantFight()
		{
			Attach<UViewLockTargetComponent>(Giant)->LockPoints = {{NAME_None, {0, 0, 550}}};
			Hero.Lock->ApplyPreset(EAimcastPreset::Melee);
			check(Hero.Lock->LockOnActor(Giant));
			Run(3);
		}

		double Reach() const { return (Hero.View().Location - Hero.Pawn->GetActorLocation()).Size(); }
		double Tilt() const { return Hero.View().Rotation.Pitch - Hero.Pitch(); }

		APawn* Giant = AddEnemy(TEXT("Giant"), {300, 0, 500}, {100, 100, 600});
	};
}

TEST(each_preset_reaches_the_library_whole)
{
	FGame Game;
	USpyLock* const Lock = Attach<USpyLock>(Game.Hero.Pawn);
	Game.Hero.Use(Lock);
	const AimcastWorld World = Game.World->GetSubsystem<UAimcastSubsystem>()->GetLibraryWorld().handle();
	for (const uint32 Preset : {AIMCAST_PRESET_MELEE, AIMCAST_PRESET_SHOOTER, AIMCAST_PRESET_TOP_DOWN, AIMCAST_PRESET_DEFAULT})
	{
		AimcastLockSettings Rules = {};
		AimcastRigSettings Rig = {};
		check(AIMCAST_FUNCTION(aimcast_lock_settings_preset)(World, Preset, &Rules, sizeof(Rules)) == AIMCAST_OK);
		check(AIMCAST_FUNCTION(aimcast_rig_settings_preset)(World, Preset, &Rig, sizeof(Rig)) == AIMCAST_OK);
		Lock->ApplyPreset(static_cast<EAimcastPreset>(Preset));
		Lock->GetCandidates();
		Game.Tick();
		check(std::memcmp(&Lock->Rules, &Rules, offsetof(AimcastLockSettings, min_distance)) == 0 && Lock->Rules.locked_look == Rules.locked_look);
		check(HaveSameNumbers(Lock->Rules, Rules, offsetof(AimcastLockSettings, min_distance), offsetof(AimcastLockSettings, sight_shape)));
		check(HaveSameNumbers(Lock->Rules, Rules, offsetof(AimcastLockSettings, close_distance), sizeof(Rules)));
		check(Lock->bFrameFight == (Preset == AIMCAST_PRESET_MELEE || Preset == AIMCAST_PRESET_SHOOTER));
		check(!Lock->bFrameFight || HaveSameNumbers(Lock->Rig, Rig, offsetof(AimcastRigSettings, half_life), sizeof(Rig)));
		check(Lock->bSteerCamera == (Preset != AIMCAST_PRESET_TOP_DOWN));
		check(Lock->bCircleTarget == (Preset != AIMCAST_PRESET_DEFAULT) && Lock->bPauseForOtherViewTargets == Lock->bCircleTarget);
	}
	// The last one left a new component's values.
	const UViewLockComponent& Fresh = *NewObject<UViewLockComponent>(Game.Hero.Pawn);
	check(std::memcmp(&Lock->Framing, &Fresh.Framing, sizeof(Fresh.Framing)) == 0 && Lock->TraceType == Fresh.TraceType);
	check(Lock->MaxFocusDist == Fresh.MaxFocusDist && !Lock->bPreview && !Lock->bAllowBehind && Lock->bRecenterOnFail);
}

TEST(choosing_a_preset_in_the_editor_writes_its_values_once)
{
	UViewLockComponent* const Template = NewObject<UViewLockComponent>(nullptr);
	FPropertyChangedEvent Preset = {TEXT("Preset")}, Other = {TEXT("bPreview")};
	Template->Preset = EAimcastPreset::Melee;
	Template->PostEditChangeProperty(Preset);
	check(Template->TraceType == EViewLockTraceType::Melee && Template->bPreview);
	Template->bPreview = false;
	Template->PostEditChangeProperty(Other);
	check(!Template->bPreview);
	Template->ApplyPreset(static_cast<EAimcastPreset>(9));
	check(TakeLog("preset") && Template->Preset == EAimcastPreset::Melee);
}

/** A packaged game constructs its classes' defaults before any plugin's module starts. */
TEST(before_the_module_starts_a_preset_loads_the_library)
{
	UViewLockComponent* const Template = NewObject<UViewLockComponent>(nullptr);
	check(!FAimcastLibrary::IsLoaded());
	Template->ApplyPreset(EAimcastPreset::Melee);
	check(Template->bFrameFight);
}

TEST(the_framing_borrows_the_arm_and_gives_it_back)
{
	FGiantFight Game;
	const FVector2D Head = Game.Hero.Project(Game.Hero.Lock->GetTargetLocation());
	check(Game.Reach() > 500 && Game.Tilt() > 5 && Head.Y > 0 && Game.Hero.Arm->TargetArmLength == 400);

	// The game zooms in during the lock.
	Game.Hero.Arm->TargetArmLength = 300;
	Game.Hero.Lock->Unlock();
	for (int Frame = 0; Frame < 480; ++Frame)
	{
		const double Reach = Game.Reach(), Tilt = Game.Tilt();
		Game.Tick();
		check(IsNear(Game.Reach(), Reach, 15) && IsNear(Game.Tilt(), Tilt, 2) && Game.Hero.Arm->TargetArmLength == 300);
	}
	Game.World->FakeQueryCount = 0;
	Game.Hero.Lock->bPreview = false;
	Game.Run(0.1);
	check(IsNear(Game.Reach(), 300, 1e-6) && IsNear(Game.Tilt(), 0, 1e-9) && Game.World->FakeQueryCount <= 2);
}

TEST(the_framing_leaves_no_trace_when_it_is_cut_off)
{
	const std::function<void(FGiantFight&)> Changes[] = {
		[](FGiantFight& Game) { Game.Hero.Lock->Deactivate(); },
		[](FGiantFight& Game) { Game.Hero.Lock->DestroyComponent(); },
		[](FGiantFight& Game) { Game.Hero.Lock->bFrameFight = false; },
		[](FGiantFight& Game) { Game.Hero.Lock->bSteerCamera = false; },
		[](FGiantFight& Game) { Game.Hero.Lock->Framing.LookAhead = 9; },
	};
	for (const auto& Change : Changes)
	{
		FGiantFight Game;
		Change(Game);
		Game.Run(0.1);
		check(Game.Hero.Arm->TargetArmLength == 400 && IsNear(Game.Reach(), 400, 1e-6) && IsNear(Game.Tilt(), 0, 1e-9));
	}
	check(TakeLog("settings.look_ahead"));
}

TEST(a_pawn_with_no_camera_is_framed_only_if_it_is_not_seen_from_its_eyes)
{
	for (const double Distance : {300, 0})
	{
		FGame Game;
		Game.Hero.Pawn->FindComponentByClass<UCameraComponent>()->DestroyComponent();
		Game.Hero.Controller->PlayerCameraManager->FakeOrbitDistance = Distance;
		USpyLock* const Lock = Attach<USpyLock>(Game.Hero.Pawn);
		Game.Hero.Use(Lock);
		Game.Tick();
		Lock->ApplyPreset(EAimcastPreset::Melee);
		check(Lock->LockOnActor(Game.AddEnemy(TEXT("Orc"), {1000, 0, 0})));
		// In a long frame, a runner leaves its last view 150 cm behind.
		Game.Hero.Movement->Velocity = {600, 0, 0};
		Game.World->FakeTick(0.25f);
		check((Lock->Rig.struct_size != 0) == (Distance > 0));
	}
}

TEST(a_cut_drops_the_framing_at_once)
{
	FGiantFight Game;
	Game.Hero.Lock->Unlock();
	Game.Tick();
	check(Game.Reach() > 500 && Game.Tilt() > 5);
	Game.Hero.Lock->CutCamera();
	Game.Tick();
	check(IsNear(Game.Reach(), 400, 1e-6) && IsNear(Game.Tilt(), 0, 1e-9));
}

TEST(the_camera_comes_back_smoothly_from_a_wall)
{
	FGame Game;
	Game.AddEnemy(TEXT("Orc"), {800, 0, 0});
	Game.Hero.Lock->ApplyPreset(EAimcastPreset::Melee);
	check(Game.Hero.Lock->Lock());
	Game.Run(2);
	AActor* const Wall = Game.AddWall({-200, 0, 0}, {10, 900, 900});
	Game.Tick();
	check(Game.Hero.View().Location.X > -190);
	Game.Run(1);
	Wall->Destroy();
	for (int Frame = 0; Frame < 240; ++Frame)
	{
		const FVector Before = Game.Hero.View().Location;
		Game.Tick();
		check((Game.Hero.View().Location - Before).Size() < 10);
	}
	check(IsNear(Game.Hero.View().Location.Size(), 400, 1));
}

TEST(a_boss_can_ask_for_its_own_camera_distance)
{
	FGame Game;
	Attach<UViewLockTargetComponent>(Game.AddEnemy(TEXT("Boss"), {800, 0, 0}))->CameraDistance = 700;
	Game.Hero.Lock->ApplyPreset(EAimcastPreset::Melee);
	check(Game.Hero.Lock->Lock());
	Game.Run(3);
	check(IsNear(Game.Hero.View().Location.Size(), 700, 1));
}

TEST(in_first_person_a_preset_steers_the_target_to_the_crosshair)
{
	FGame Game;
	Game.Hero.GoFirstPerson();
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {800, 200, 0});
	Game.Hero.Lock->ApplyPreset(EAimcastPreset::Melee);
	Game.Tick();
	check(Game.Hero.Lock->Lock());
	Game.Run(2);
	check((Game.Hero.Project(Orc->GetActorLocation()) - FVector2D(960, 540)).Size() < 0.1);
}

TEST(the_shooter_preset_draws_a_shoulder_camera_to_the_target)
{
	FGame Game;
	Game.Hero.Arm->TargetArmLength = 250;
	Game.Hero.Arm->SocketOffset = {0, 60, 70};
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {4000, 500, 300});
	Game.Hero.Lock->ApplyPreset(EAimcastPreset::Shooter);
	Game.Tick();
	check(Game.Hero.Lock->Lock());
	Game.Run(2);
	check((Game.Hero.Project(Orc->GetActorLocation()) - FVector2D(960, 540)).Size() < 1);
}

TEST(without_a_spring_arm_the_framing_only_turns_the_view)
{
	struct UOrbitLock : UViewLockComponent
	{
		virtual FVector GetCameraPivot_Implementation() const override { return Gimbal->GetComponentLocation(); }
		virtual FRotator GetOrbitRotation_Implementation() const override { return Gimbal->FakeRelative.FakeRotation.Rotator(); }
		virtual void ApplyOrbitRotation_Implementation(FRotator Rotation, float) override { Gimbal->FakeRelative.FakeRotation = Rotation.Quaternion(); }
		USceneComponent* Gimbal = nullptr;
	};
	FGame Game;
	UOrbitLock* const Lock = Attach<UOrbitLock>(Game.Hero.Pawn);
	Game.Hero.Use(Lock);
	Lock->Gimbal = Attach<USceneComponent>(Game.Hero.Pawn, {0, 0, 50});
	UCameraComponent* const Camera = Game.Hero.Pawn->FindComponentByClass<UCameraComponent>();
	Camera->FakeParent = Lock->Gimbal;
	Camera->FakeRelative.FakeLocation = {-400, 0, 0};
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {0, 250, 0});
	Lock->ApplyPreset(EAimcastPreset::Melee);
	Game.Tick();
	check(Lock->LockOnActor(Orc));
	Game.Run(3);
	const FRotator View = Game.Hero.View().Rotation;
	check(IsNear(View.Yaw, 90, 25) && IsNear(View.Pitch, Lock->GetOrbitRotation().Pitch, 1e-9) && !Game.Hero.Covers(Orc->GetActorLocation()));
}

TEST(the_preview_names_what_the_button_will_take)
{
	FGame Game;
	UViewLockComponent& Lock = *Game.Hero.Lock;
	std::string Heard;
	Lock.OnPreviewChanged.FakeListeners.push_back([&](AActor* New, AActor*) { Heard += FakeNarrow(GetNameSafe(New).FakeText) + " "; });
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {1000, 100, 0});
	APawn* const Rat = Game.AddEnemy(TEXT("Rat"), {1000, -300, 0});
	Lock.bPreview = true;
	Game.Tick();
	// The rat is now a little better, which is not enough.
	Rat->SetActorLocation({1000, -90, 0});
	Game.Run(0.1);
	check(Lock.GetPreviewTarget() == Orc && Lock.GetNearestFocusActor() == Orc && Lock.Lock() && Lock.GetTarget() == Orc);
	Lock.Unlock();
	Game.Tick();
	Rat->Destroy();
	Game.Tick();
	Orc->Destroy();
	Game.Tick();
	Game.AddEnemy(TEXT("Bat"), {1000, 0, 0});
	Game.Tick();
	Lock.bPreview = false;
	Game.Tick();
	check(Heard == "Orc None Rat Orc None Bat None " && Game.Viewport->FakeWidgets.empty());
}

TEST(from_above_the_pawn_locks_along_its_own_aim_and_sight)
{
	FGame Game;
	FPlayer& Hero = Game.Hero;
	Hero.Arm->bUsePawnControlRotation = false;
	Hero.Arm->FakeFixedRotation = {-70, 0, 0};
	Hero.Arm->TargetArmLength = 2000;
	Hero.Lock->ApplyPreset(EAimcastPreset::TopDown);
	Hero.Lock->bFaceTarget = true;
	APawn* const Ahead = Game.AddEnemy(TEXT("Ahead"), {500, 0, 0});
	APawn* const Behind = Game.AddEnemy(TEXT("Behind"), {-500, -500, 0});
	Game.Tick();
	check(Hero.Lock->GetPreviewTarget() == Ahead);
	Hero.Lock->AimDirection = {-1, -1, 0};
	check(Hero.Lock->Lock() && Hero.Lock->GetTarget() == Behind);
	Game.Run(1);
	check(IsNear(Hero.PawnYaw(), -135, 1e-3) && Hero.Yaw() == 0);

	// The camera sees over this wall, and so does a muzzle that is high enough.
	Game.AddWall({-100, -100, 0}, {50, 50, 150});
	Game.Tick();
	check(Hero.Lock->IsTargetHidden());
	Hero.Lock->AimOffset = {0, 0, 300};
	Game.Tick();
	check(!Hero.Lock->IsTargetHidden());
}
