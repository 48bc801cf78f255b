// Follows docs/unreal.md. scripts/test-unreal puts that page's samples ahead of this file.

#include "Game.h"

TEST(the_manuals_quick_start_previews_locks_frames_and_switches)
{
	FGame Game;
	FPlayer& Hero = Game.Hero;
	FPropertyChangedEvent Edit = {TEXT("Preset")};
	Hero.Lock->Preset = EAimcastPreset::Melee;
	Hero.Lock->PostEditChangeProperty(Edit);
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {600, 0, 0});
	APawn* const Rat = Game.AddEnemy(TEXT("Rat"), {600, 400, 0});
	Game.Tick();
	check(Hero.Lock->GetPreviewTarget() == Orc && Game.Viewport->FakeWidgets.size() == 1 && Hero.Lock->ToggleLock());
	Game.Run(2);
	for (const APawn* Fighter : {Orc, static_cast<APawn*>(Hero.Pawn)})
	{
		const FVector2D Pixel = Hero.Project(Fighter->GetActorLocation());
		check(IsNear(Pixel.X, 960, 480) && IsNear(Pixel.Y, 540, 480));
	}
	check(!Hero.Covers(Orc->GetActorLocation()));
	Hero.Controller->AddYawInput(20);
	Game.Tick();
	check(Hero.Lock->GetTarget() == Rat);
}

TEST(the_manuals_combat_and_stealth_samples_run)
{
	FGame Game;
	Game.Hero.Use(Attach<UStealthLockComponent>(Game.Hero.Pawn));
	UViewLockComponent& Lock = *Game.Hero.Lock;
	SetUpForMelee(Lock);
	Game.AddEnemy(TEXT("Ghost"), {500, 0, 0})->Tags.Add(TEXT("Cloaked"));
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {800, 300, 0});
	check(GetSpellTarget(*Game.Hero.Pawn, Lock).Equals({1000, 0, 0}, 1e-6));
	check(Lock.Lock() && Lock.GetTarget() == Orc && GetSpellTarget(*Game.Hero.Pawn, Lock).Equals(Orc->GetActorLocation(), 1e-6));
}

TEST(the_manuals_rifle_sample_runs)
{
	FGame Game;
	UAimcastAssistComponent& Assist = *Attach<UAimcastAssistComponent>(Game.Hero.Pawn);
	Assist.ApplyPreset(EAimcastPreset::Shooter);
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {2000, 40, 0});
	check(GetBulletDirection(Assist, {0, 0, 0}, {1, 0, 0}).Y * 2000 > 40 - 34 - 0.1);
	FVector Velocity = FVector::ZeroVector;
	check(AimArrow({0, 0, 0}, *Orc, Velocity) && IsNear(Velocity.Size(), 4000, 1e-3) && Velocity.Z > 0);
}

TEST(the_manuals_selection_sample_runs)
{
	FGame Game;
	APawn* const Own = Game.AddEnemy(TEXT("Own"), {1000, 300, 0});
	Attach<UViewLockTargetComponent>(Own)->Team = 1;
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {1000, -300, 0});
	Game.Hero.Controller->FakeMouse = Game.Hero.Project(Orc->GetActorLocation());
	check(FindClickedUnit(*Game.Hero.Controller) == Orc);
	const TArray<AActor*> Selected = SelectOwnUnits(*Game.Hero.Controller, {0, 0}, {1920, 1080});
	check(Selected.Num() == 1 && Selected[0] == Own);
}

TEST(the_manuals_voxel_sample_runs)
{
	FGame Game;
	aimcast::World& Blocks = Game.World->GetSubsystem<UAimcastSubsystem>()->GetLibraryWorld();
	const FVector2D Pixel = Game.Hero.Project({550, 50, 50});
	AimcastCell Cell = {};
	check(!FindBlockAt(*Game.Hero.Controller, Pixel, Cell));
	AimcastCell Placed = {};
	check(Blocks.register_vanilla_block(1, "stone") && Blocks.cell_at({550, 50, 50}, Placed) && Blocks.set_cell(Placed, 1));
	check(FindBlockAt(*Game.Hero.Controller, Pixel, Cell) && Cell.x == Placed.x && Cell.y == Placed.y && Cell.z == Placed.z);
}
