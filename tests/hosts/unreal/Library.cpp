// The raw layer, and life without it.

#include "AimcastAssistComponent.h"
#include "AimcastSubsystem.h"
#include "Game.h"
#include "Misc/AutomationTest.h"

TEST(the_components_defaults_are_the_librarys)
{
	FGame Game;
	const UViewLockComponent& Lock = *Game.Hero.Lock;
	const aimcast::World& World = Game.World->GetSubsystem<UAimcastSubsystem>()->GetLibraryWorld();
	AimcastLockSettings Rules = {};
	AimcastSteerSettings Steer = {};
	check(FAimcastLibrary::IsLoaded() && World.default_settings(Rules) && World.default_settings(Steer));
	const std::pair<float, double> Pairs[] = {
		{Lock.MaxFocusDist, Rules.capture_distance}, {Lock.BreakDistance, Rules.break_distance}, {Lock.ViewHalfSize, Rules.sweep_radius},
		{Lock.ConeAngle, Rules.cone_angle}, {Lock.DistanceWeight, Rules.distance_weight}, {Lock.GraceTime, Rules.grace_time},
		{Lock.FlickAngle, Rules.flick_angle}, {Lock.SwitchAngle, Rules.switch_angle}, {Lock.SwitchDelay, Rules.switch_delay},
		{Lock.SteerHalfLife, Steer.half_life}, {Lock.MaxSteerSpeed, Steer.max_speed}, {Lock.MaxLookUp, Steer.max_look_up},
		{Lock.MaxLookDown, Steer.max_look_down}, {10.0f, Rules.priority_weight}};
	for (const auto& [Plugin, Library] : Pairs) check(Plugin == static_cast<float>(Library));
}

TEST(the_subsystems_world_ends_with_its_level)
{
	FGame Game;
	UAimcastSubsystem& Subsystem = *Game.World->GetSubsystem<UAimcastSubsystem>();
	const AimcastWorld Handle = Subsystem.GetLibraryWorld().handle();
	check(FAimcastLibrary::Functions().aimcast_world_clear(Handle, AIMCAST_CLEAR_ENTITIES) == AIMCAST_OK);
	Subsystem.Deinitialize();
	FAimcastPickResult Pick;
	check(FAimcastLibrary::Functions().aimcast_world_clear(Handle, AIMCAST_CLEAR_ENTITIES) == AIMCAST_INVALID_WORLD);
	check(!Subsystem.PickAtScreenPosition(Game.Hero.Controller, {0, 0}, {}, Pick));
}

TEST(the_smoke_test_passes_on_the_fake)
{
	check(FakeRunAutomationTest());
}

/** scripts/test-unreal runs this one with each kind of broken plugin folder. */
TEST(without_the_library_nothing_happens)
{
	FGame Game;
	UViewLockComponent& Lock = *Game.Hero.Lock;
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {1000, 0, 0});
	Lock.bDrawDebug = true;
	Lock.ApplyPreset(EAimcastPreset::Melee);
	check(!FAimcastLibrary::IsLoaded() && !Lock.ToggleLock() && !Lock.LockOnActor(Orc) && !Lock.GetNearestFocusActor());
	UAimcastAssistComponent* const Assist = Attach<UAimcastAssistComponent>(Game.Hero.Pawn);
	Assist->ApplyPreset(EAimcastPreset::Shooter);
	FVector Direction = FVector::ZeroVector;
	check(!Assist->BendShot({0, 0, 0}, {2, 0, 0}, Direction) && Direction.X == 1);
	Game.Run(0.1);
	FAimcastPickResult Pick;
	check(!Game.World->GetSubsystem<UAimcastSubsystem>()->PickAtScreenPosition(Game.Hero.Controller, {960, 540}, {}, Pick));

	aimcast::World World;
	check(World.create(aimcast::default_world_desc(AIMCAST_HOST_UNREAL)).code() == AIMCAST_INVALID_WORLD);
	check(std::string(aimcast::last_error().text) == "the aimcast library is not loaded");
	char Short[4];
	check(FAimcastLibrary::Functions().aimcast_error_message(Short, sizeof(Short)) == 33 && std::string(Short) == "the");
}
