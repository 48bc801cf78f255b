// Which actors are targets, and which of them a lock takes.

#include "Components/SkinnedMeshComponent.h"
#include "Components/SphereComponent.h"
#include "Game.h"
#include "PhysicsEngine/PhysicsAsset.h"
#include "PhysicsEngine/SkeletalBodySetup.h"

TEST(pawns_are_targets_with_no_set_up_but_never_the_owner)
{
	FGame Game;
	UViewLockComponent& Lock = *Game.Hero.Lock;
	Lock.bAllowBehind = true;
	Game.AddEnemy(TEXT("Pet"), {300, 0, 0})->FakeParent = Game.Hero.Pawn;
	Game.Hero.Pawn->FakeParent = Game.AddEnemy(TEXT("Horse"), {100, 0, -50});
	check(!Lock.Lock() && !Lock.LockOnActor(Game.Hero.Pawn));
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {1000, 200, 0});
	check(Lock.ToggleLock() && Lock.GetTarget() == Orc && Lock.GetTargetPoint() == INDEX_NONE);
	check((Lock.GetTargetLocation() - Orc->GetActorLocation()).Size() < 1e-6);
	check(Lock.Lock() && !Lock.ToggleLock() && !Lock.GetTarget() && Lock.GetTargetLocation().Size() == 0);
	check(Game.Hero.TakeEvents() == "failed; locked Orc; released Orc Requested; ");
}

TEST(the_three_trace_types_choose_differently)
{
	FGame Game;
	UViewLockComponent& Lock = *Game.Hero.Lock;
	APawn* const Bystander = Game.AddEnemy(TEXT("Bystander"), {400, -200, 0});
	APawn* const Rat = Game.AddEnemy(TEXT("Rat"), {900, 70, 0}, {15, 15, 15});
	APawn* const Boss = Game.AddEnemy(TEXT("Boss"), {1500, 0, 300}, {200, 200, 400});
	check(Lock.GetNearestFocusActor(ETraceType::Single) == Bystander);
	check(Lock.GetNearestFocusActor(ETraceType::Multi) == Rat);
	check(Lock.GetNearestFocusActor() == Boss);
	Lock.ViewHalfSize = 0;
	check(Lock.GetNearestFocusActor(ETraceType::Single) == Boss);
	check(!Lock.IsLocked() && Game.Hero.TakeEvents().empty());

	Lock.ViewHalfSize = 200;
	Lock.TraceType = ETraceType::Multi;
	check(Lock.Lock() && Lock.GetTarget() == Rat);
	check(Lock.GetNearestFocusActor() == Boss && Lock.GetTarget() == Rat);
}

TEST(the_sweep_reaches_its_radius_past_the_focus_distance)
{
	FGame Game;
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {2200, 0, 0});
	check(Game.Hero.Lock->GetNearestFocusActor(ETraceType::Multi) == Orc && !Game.Hero.Lock->GetNearestFocusActor());
}

TEST(object_types_and_tags_say_what_is_a_target)
{
	FGame Game;
	UViewLockComponent& Lock = *Game.Hero.Lock;
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {1000, 300, 0});
	AActor* const Crate = Game.AddWall({800, 0, 0}, {40, 40, 40});
	check(Lock.GetNearestFocusActor() == Orc);
	Lock.ObjectTypes.Add(ObjectTypeQuery1);
	check(Lock.GetNearestFocusActor() == Crate);
	Lock.RequiredTag = TEXT("Enemy");
	check(!Lock.GetNearestFocusActor());
	Orc->Tags.Add(TEXT("Enemy"));
	check(Lock.GetNearestFocusActor() == Orc);
	Orc->FindComponentByClass<UCapsuleComponent>()->FakeObjectType = ECC_PhysicsBody;
	check(!Lock.GetNearestFocusActor());
	Lock.ObjectTypes = {ObjectTypeQuery4};
	check(Lock.GetNearestFocusActor() == Orc);
	Lock.ObjectTypes = {};
	check(!Lock.GetNearestFocusActor());
}

TEST(teams_say_who_is_a_target)
{
	FGame Game;
	UViewLockComponent& Lock = *Game.Hero.Lock;
	APawn* const Ally = Game.AddEnemy(TEXT("Ally"), {1000, 0, 0});
	APawn* const Rival = Game.AddEnemy(TEXT("Rival"), {1000, 200, 0});
	APawn* const Wolf = Game.AddEnemy(TEXT("Wolf"), {1000, 400, 0});
	Attach<UViewLockTargetComponent>(Ally)->Team = 1;
	Attach<UViewLockTargetComponent>(Rival)->Team = 2;
	const auto Listed = [&Lock](EAimcastTeams Teams)
	{
		Lock.Teams = Teams;
		std::vector<AActor*> Actors;
		for (const FViewLockCandidate& Candidate : Lock.GetCandidates()) Actors.push_back(Candidate.Actor);
		return Actors;
	};
	using FActors = std::vector<AActor*>;
	check(Listed(EAimcastTeams::Others) == FActors({Ally, Rival, Wolf}) && Listed(EAimcastTeams::Own).empty());
	Attach<UViewLockTargetComponent>(Game.Hero.Pawn)->Team = 1;
	check(Listed(EAimcastTeams::Others) == FActors({Rival, Wolf}) && Listed(EAimcastTeams::Own) == FActors({Ally}));
	check(Listed(EAimcastTeams::All).size() == 3 && Lock.GetCandidates(2).Num() == 2 && Lock.GetCandidates(-1).Num() == 0);
}

TEST(the_aim_point_is_in_view_when_the_lock_point_is_not)
{
	FGame Game;
	UViewLockComponent& Lock = *Game.Hero.Lock;
	Attach<UViewLockTargetComponent>(Game.AddEnemy(TEXT("Orc"), {1000, 0, 0}))->LockPoints = {{}};
	Game.AddWall({900, 0, -100}, {10, 300, 130});
	const FViewLockCandidate Best = Lock.GetCandidates()[0];
	check(Best.Point == 0 && Best.Location.Z == 0 && Best.AimPoint.Z > 30 && Best.Angle == 0 && Best.Distance == 1000 - 34);
	check(Lock.GetAimPoint().IsZero() && Lock.Lock() && Lock.GetTargetLocation().Z == 0 && Lock.GetAimPoint().Z > 30);
}

TEST(the_cone_the_screen_and_distance_limit_the_choice)
{
	FGame Game;
	UViewLockComponent& Lock = *Game.Hero.Lock;
	APawn* const Far = Game.AddEnemy(TEXT("Far"), {1800, 0, 0});
	APawn* const Near = Game.AddEnemy(TEXT("Near"), {300, 150, 0});
	check(Lock.GetNearestFocusActor() == Far);
	Lock.DistanceWeight = 2;
	check(Lock.GetNearestFocusActor() == Near);
	Lock.ConeAngle = 5;
	check(Lock.GetNearestFocusActor() == Far);

	Far->Destroy();
	Near->SetActorLocation({-1000, 0, 0});
	Lock.ConeAngle = 180;
	Lock.bAllowOffScreen = true;
	check(!Lock.GetNearestFocusActor());
	Lock.bAllowBehind = true;
	check(Lock.GetNearestFocusActor() == Near);
	Lock.bAllowOffScreen = false;
	check(!Lock.GetNearestFocusActor());
}

/** The distance at which an actor comes into range measures its body. */
static bool HasNearestPointAt(FGame& Game, float Distance)
{
	UViewLockComponent& Lock = *Game.Hero.Lock;
	Lock.MaxFocusDist = Distance - 0.1f;
	const bool bIsNearer = Lock.GetNearestFocusActor() != nullptr;
	Lock.MaxFocusDist = Distance + 0.1f;
	return !bIsNearer && Lock.GetNearestFocusActor();
}

TEST(bodies_have_the_size_of_their_collision)
{
	FGame Game;
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {1000, 0, 0});
	check(HasNearestPointAt(Game, 1000 - 34));
	Orc->SetActorRotation({90, 0, 0});
	Orc->FakeRoot->FakeRelative.FakeScale = {1, 1, 2};
	check(HasNearestPointAt(Game, 1000 - 176));
	Orc->Destroy();

	AActor* const Prop = Game.Spawn<AActor>(TEXT("Prop"));
	Attach<USceneComponent>(Prop, {1000, 0, 0})->FakeRelative.FakeScale = {2, 3, 2};
	Attach<USphereComponent>(Prop, {0, 0, 0}, {50, 50, 50});
	check(HasNearestPointAt(Game, 1000 - 100));
	Attach<UBoxComponent>(Prop, {-50, 0, 0}, {20, 10, 10});
	check(HasNearestPointAt(Game, 1000 - 140));

	// A mirrored mesh whose bounds are off its pivot, turned so that its Y lies along the world's X.
	UPrimitiveComponent* const Mesh = Attach<UPrimitiveComponent>(Prop, {0, 0, 0}, {10, 30, 10});
	Mesh->FakeBounds.Origin = {0, -60, 0};
	Mesh->FakeRelative.FakeScale = {1, -1, 1};
	Prop->SetActorRotation({0, 90, 0});
	check(HasNearestPointAt(Game, 1000 - 270));
}

TEST(a_physics_asset_is_a_body_that_follows_its_bones)
{
	FGame Game;
	APawn* const Boss = Game.AddEnemy(TEXT("Boss"), {1000, 0, 0});
	USkinnedMeshComponent* const Mesh = Attach<USkinnedMeshComponent>(Boss, {0, 0, 0}, {600, 600, 600});
	UViewLockTargetComponent* const Target = Attach<UViewLockTargetComponent>(Boss);
	Target->bUsePhysicsAsset = true;
	check(HasNearestPointAt(Game, 1000 - 34));

	Mesh->FakePhysicsAsset = NewObject<UPhysicsAsset>(nullptr);
	const auto AddBone = [Mesh](const TCHAR* Name, const FVector& Location) -> FKAggregateGeom&
	{
		USkeletalBodySetup* const Setup = NewObject<USkeletalBodySetup>(nullptr);
		Setup->BoneName = Name;
		Mesh->FakePhysicsAsset->SkeletalBodySetups.Add(Setup);
		Mesh->FakeSockets[Name].FakeLocation = Location;
		return Setup->AggGeom;
	};
	AddBone(TEXT("spine"), {0, 0, 0}).BoxElems.Add({{0, 0, 0}, {0, 90, 0}, 40, 120, 40});
	check(HasNearestPointAt(Game, 1000 - 60));
	AddBone(TEXT("head"), {-70, 0, 0}).SphereElems.Add({{-10, 0, 0}, 20});
	check(HasNearestPointAt(Game, 1000 - 100));
	AddBone(TEXT("arm"), {-100, 0, 0}).SphylElems.Add({{-50, 0, 0}, {90, 0, 0}, 15, 100});
	check(HasNearestPointAt(Game, 1000 - 215));
	Mesh->FakeSockets[L"arm"].FakeLocation.X = -300;
	check(HasNearestPointAt(Game, 1000 - 415));
	Mesh->FakeSockets[L"arm"].FakeScale = {2, 2, 2};
	check(HasNearestPointAt(Game, 1000 - 530));
	Mesh->FakeSockets[L"arm"].FakeScale = {0, 0, 0};
	check(HasNearestPointAt(Game, 1000 - 100));
	Target->bUsePhysicsAsset = false;
	check(HasNearestPointAt(Game, 1000 - 34));
}

namespace
{
	/** A boss whose body is the shapes of one bone, 10 m ahead. */
	struct FOneBone : FGame
	{
		FOneBone()
		{
			Attach<UViewLockTargetComponent>(Boss)->bUsePhysicsAsset = true;
			Setup->BoneName = TEXT("tail");
			Mesh->FakePhysicsAsset = NewObject<UPhysicsAsset>(nullptr);
			Mesh->FakePhysicsAsset->SkeletalBodySetups.Add(Setup);
		}

		APawn* Boss = AddEnemy(TEXT("Boss"), {1000, 0, 0});
		USkinnedMeshComponent* Mesh = Attach<USkinnedMeshComponent>(Boss, {0, 0, 0}, {600, 600, 600});
		USkeletalBodySetup* Setup = NewObject<USkeletalBodySetup>(nullptr);
		FTransform& Bone = Mesh->FakeSockets[L"tail"];
	};
}

TEST(a_convex_shape_is_placed_and_scaled_with_its_bone)
{
	FOneBone Game;
	// A spike along Y, which its own transform turns toward the player.
	const TArray<FVector> Spike = {{0, 100, 0}, {30, -40, -30}, {-30, -40, -30}, {0, -40, 30}};
	Game.Setup->AggGeom.ConvexElems.Add({Spike, {{-10, 0, 0}, FRotator(0, 90, 0).Quaternion()}});
	check(HasNearestPointAt(Game, 1000 - 110));
	Game.Bone.FakeLocation.X = -50;
	check(HasNearestPointAt(Game, 1000 - 160));
	Game.Bone.FakeScale = {2, 1, 1};
	check(HasNearestPointAt(Game, 1000 - 270));
	Game.Bone.FakeScale = {-1, 1, 1};
	check(HasNearestPointAt(Game, 1000 - 80));
}

TEST(a_tapered_capsule_has_its_first_radius_at_the_top)
{
	FOneBone Game;
	// A pitch of 90 degrees turns its top toward the player.
	Game.Setup->AggGeom.TaperedCapsuleElems.Add({{0, 0, 0}, {90, 0, 0}, 40, 10, 200});
	check(HasNearestPointAt(Game, 1000 - 140));
	Game.Bone.FakeRotation = FRotator(0, 180, 0).Quaternion();
	check(HasNearestPointAt(Game, 1000 - 110));
	Game.Setup->AggGeom.TaperedCapsuleElems[0].Radius1 = 0;
	check(HasNearestPointAt(Game, 1000 - 100));
}

TEST(a_shape_that_a_body_leaves_out_is_logged_once)
{
	for (const bool bIsLevelSet : {true, false})
	{
		FOneBone Game;
		Game.Setup->AggGeom.SphereElems.Add({{0, 0, 0}, 80});
		if (bIsLevelSet) Game.Setup->AggGeom.FakeLevelSets = 1;
		else Game.Setup->AggGeom.ConvexElems.Add({});
		check(HasNearestPointAt(Game, 1000 - 80) && TakeLog("Boss leaves out a shape on the bone tail"));
	}
}

TEST(triggers_and_skinned_meshes_count_only_when_there_is_nothing_else)
{
	FGame Game;
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {1000, 0, 0});
	USphereComponent* const Trigger = Attach<USphereComponent>(Orc, {0, 0, 0}, {500, 500, 500});
	Trigger->FakeBlocks = 0;
	Attach<USkinnedMeshComponent>(Orc, {0, 0, 0}, {120, 120, 120})->FakeBlocks = ~0;
	check(HasNearestPointAt(Game, 1000 - 34));
	Trigger->DestroyComponent();
	Orc->FindComponentByClass<UCapsuleComponent>()->SetCollisionEnabled(ECollisionEnabled::NoCollision);
	check(HasNearestPointAt(Game, 1000 - 120));
}

TEST(walls_hide_targets_but_the_players_and_targets_own_gear_does_not)
{
	FGame Game;
	UViewLockComponent& Lock = *Game.Hero.Lock;
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {1000, 0, 0});
	Orc->FindComponentByClass<UCapsuleComponent>()->FakeBlocks = ~0;
	Game.Hero.Pawn->FindComponentByClass<UCapsuleComponent>()->FakeBlocks = ~0;
	AActor* const Wall = Game.AddWall({500, 0, 0}, {10, 300, 300});
	check(!Lock.GetNearestFocusActor());
	for (AActor* Carrier : std::vector<AActor*>{Orc, Game.Hero.Pawn})
	{
		Wall->FakeParent = Carrier;
		check(Lock.GetNearestFocusActor() == Orc);
	}

	Wall->FakeParent = nullptr;
	Lock.bCheckSight = false;
	check(Lock.GetNearestFocusActor() == Orc);
	Lock.bCheckSight = true;
	Lock.SightChannel = ECC_Camera;
	check(!Lock.GetNearestFocusActor());
	Wall->FindComponentByClass<UBoxComponent>()->FakeBlocks = 1 << ECC_Visibility;
	check(Lock.GetNearestFocusActor() == Orc);
}

TEST(the_one_in_view_is_found_behind_a_hidden_crowd)
{
	FGame Game;
	Game.AddWall({500, 0, 0}, {10, 300, 300});
	// Many rounds of traces, within the number that one query can ask for.
	for (int Index = 0; Index < 75; ++Index) Game.AddEnemy(TEXT("Hidden"), {800.0 + Index * 7, Index % 20 * 20.0 - 200, 0});
	APawn* const Seen = Game.AddEnemy(TEXT("Seen"), {1000, 900, 0});
	check(Game.Hero.Lock->Lock() && Game.Hero.Lock->GetTarget() == Seen);
}

TEST(a_target_component_gives_priority_and_sockets)
{
	FGame Game;
	UViewLockComponent& Lock = *Game.Hero.Lock;
	Game.AddEnemy(TEXT("Orc"), {1000, 0, 0});
	APawn* const Boss = Game.AddEnemy(TEXT("Boss"), {1000, 400, 0}, {100, 100, 300});
	USkinnedMeshComponent* const Mesh = Attach<USkinnedMeshComponent>(Boss);
	Mesh->FakeSockets[L"head"].FakeLocation = {0, 0, 250};
	Attach<USceneComponent>(Boss, {0, 0, -250})->FakeName = TEXT("Foot");
	UViewLockTargetComponent* const Target = Attach<UViewLockTargetComponent>(Boss);
	Target->Priority = 2;
	Target->LockPoints = {{TEXT("Foot")}, {TEXT("head"), {10, 0, 0}, 1}};
	Boss->SetActorRotation({0, 90, 0});

	check(Lock.Lock() && Lock.GetTarget() == Boss && Lock.GetTargetPoint() == 1);
	Mesh->FakeSockets[L"head"].FakeLocation.Z = 280;
	Game.Run(0.5);
	check((Lock.GetTargetLocation() - FVector(1000, 410, 280)).Size() < 1e-6);
	check(Target->SetLockPointEnabled(1, false) && !Target->SetLockPointEnabled(2, false));
	Game.Tick();
	check(Lock.GetTargetPoint() == 0 && (Lock.GetTargetLocation() - FVector(1000, 400, -250)).Size() < 1e-6);
	check(Game.Hero.TakeEvents() == "locked Boss; Boss to Boss; ");

	Target->LockPoints[0].Socket = TEXT("tail");
	Game.Run(0.1);
	check(TakeLog("Warning: Boss has no socket, bone or component called tail"));
	check((Lock.GetTargetLocation() - Boss->GetActorLocation()).Size() < 1e-6);
}

TEST(lock_on_actor_takes_only_a_legal_target)
{
	FGame Game, Other;
	UViewLockComponent& Lock = *Game.Hero.Lock;
	APawn* const Behind = Game.AddEnemy(TEXT("Behind"), {-2300, 0, 0});
	Attach<UViewLockTargetComponent>(Behind)->LockPoints = {{}, {NAME_None, {0, 0, 80}}};
	check(Lock.LockOnActor(Behind, 1) && Lock.GetTargetPoint() == 1);
	check(!Lock.LockOnActor(Game.AddEnemy(TEXT("Far"), {2600, 0, 0})) && !Lock.LockOnActor(nullptr));
	check(!Lock.LockOnActor(Game.AddWall({500, 0, 0}, {10, 300, 300})));
	check(!Lock.LockOnActor(Game.AddEnemy(TEXT("Hidden"), {1000, 0, 0})));
	check(!Lock.LockOnActor(Other.AddEnemy(TEXT("Elsewhere"), {300, 0, 0})));
	check(!Lock.LockOnActor(Behind, 2) && TakeLog("point"));
	check(Lock.LockOnActor(Game.AddEnemy(TEXT("Beside"), {0, 900, 0})));
	check(Game.Hero.TakeEvents() == "locked Behind; Behind to Beside; ");
}
