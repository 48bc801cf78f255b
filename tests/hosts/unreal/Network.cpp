// A client, the server, and a third machine that watches. Actors with the same name are copies of each other.

#include "Components/SkeletalMeshComponent.h"
#include "Game.h"

namespace
{
	struct FSession
	{
		explicit FSession(bool bReplicates)
		{
			Server.Hero.Controller->bFakeIsLocal = false;
			Server.Hero.Controller->FakeLocalPlayer = nullptr;
			Server.Hero.Lock->FakeClientCopy = Client.Hero.Lock;
			Client.Hero.Pawn->FakeRole = ROLE_AutonomousProxy;
			Client.Hero.Lock->FakeServerCopy = Server.Hero.Lock;
			Watcher.Hero.Pawn->FakeRole = ROLE_SimulatedProxy;
			Watcher.Hero.Controller->UnPossess();
			for (FGame* Game : {&Server, &Client, &Watcher})
			{
				Game->Hero.Lock->bReplicateTarget = bReplicates;
				UViewLockTargetComponent* const Target = Attach<UViewLockTargetComponent>(Game->AddEnemy(TEXT("Orc"), {1000, 500, 0}));
				Target->LockPoints = {{NAME_None, {0, 0, 0}, 1}, {NAME_None, {0, 0, 70}}};
				Targets[Game] = Target;
			}
		}

		/** The client sends its camera with its moves, and the server sends its properties. */
		void Run(double Seconds)
		{
			for (long Frame = std::lround(Seconds * 60); Frame > 0; --Frame)
			{
				Client.Tick();
				Server.Hero.Controller->PlayerCameraManager->FakeView = Client.Hero.View();
				Server.Tick();
				for (FGame* Game : {&Client, &Watcher}) Game->Hero.Lock->FakeReceive(*Server.Hero.Lock);
				Watcher.Tick();
			}
		}

		AActor* Orc(FGame& Game) { return Targets[&Game]->GetOwner(); }

		FGame Server, Client, Watcher;
		std::map<FGame*, UViewLockTargetComponent*> Targets;
	};
}

TEST(a_client_locks_alone_and_tells_the_server_what_to_face)
{
	FSession Net(false);
	FGame& Server = Net.Server;
	FGame& Client = Net.Client;
	const auto IsFacing = [](const FGame& Game) { return !Game.Hero.Movement->bOrientRotationToMovement; };
	check(!Server.Hero.Lock->Lock() && Client.Hero.Lock->Lock() && Client.Hero.Lock->FakeServerCalls == 0);
	Client.Hero.Lock->bFaceTarget = true;
	Net.Run(0.2);
	Server.Hero.Lock->Unlock();
	check(IsFacing(Server) && Client.Hero.Lock->FakeServerCalls == 1 && !Server.Hero.Lock->GetReplicatedTarget());
	check(IsNear(Server.Hero.PawnYaw(), Client.Hero.Lock->GetBearing(), 1e-3) && IsNear(Client.Hero.PawnYaw(), Server.Hero.PawnYaw(), 1e-3));
	Client.Hero.Lock->Unlock();
	check(!IsFacing(Server));

	// The server has no copy of this one, so it goes by the view.
	check(Client.Hero.Lock->LockOnActor(Client.AddEnemy(TEXT("Ghost"), {500, -500, 0})) && IsFacing(Server));
	Server.Hero.Controller->SetControlRotation({0, -45, 0});
	Net.Run(0.5);
	check(IsNear(Server.Hero.PawnYaw(), -45, 1e-3));

	Client.Hero.Controller->UnPossess();
	Server.Spawn<AController>(TEXT("Bot"))->Possess(Server.Hero.Pawn);
	Client.Tick();
	Server.Tick();
	check(!IsFacing(Server) && !IsFacing(Client) && Server.World->FakeQueryCount == 0 && Server.Hero.TakeEvents().empty());
}

TEST(a_replicated_target_reaches_every_machine_and_tells_the_target)
{
	FSession Net(true);
	std::string Heard;
	Net.Watcher.Hero.Lock->OnReplicatedTargetChanged.FakeListeners.push_back([&](AActor* New, AActor* Old)
	{
		Heard += FakeNarrow(GetNameSafe(Old).FakeText) + " to " + FakeNarrow(GetNameSafe(New).FakeText) + "; ";
	});
	const auto AllHave = [&Net](int32 Point)
	{
		bool bHave = true;
		for (FGame* Game : {&Net.Server, &Net.Client, &Net.Watcher})
		{
			bHave &= Game->Hero.Lock->GetReplicatedTarget() == (Point < 0 ? nullptr : Net.Orc(*Game));
			bHave &= Game->Hero.Lock->GetReplicatedPoint() == Point && Net.Targets[Game]->IsTargeted() == (Point >= 0);
		}
		return bHave;
	};
	check(Net.Client.Hero.Lock->Lock());
	Net.Run(0.5);
	check(AllHave(0) && Net.Client.Hero.Lock->FakeServerCalls == 1 && !Net.Server.Hero.Lock->IsLocked());

	// A lock moves among the points of a target that is hidden for a moment.
	for (FGame* Game : {&Net.Server, &Net.Client}) Game->AddWall({600, 0, 0}, {10, 900, 900});
	Net.Run(0.5);
	check(Net.Client.Hero.Lock->IsTargetHidden() && Net.Client.Hero.Lock->SwitchUp());
	Net.Run(0.1);
	check(AllHave(1));
	Net.Run(2);
	check(AllHave(-1) && Heard == "None to Orc; Orc to Orc; Orc to None; ");
	check(Net.Client.Hero.TakeEvents() == "locked Orc; Orc to Orc; released Orc OutOfSight; " && Net.Server.Hero.TakeEvents().empty());
}

TEST(the_server_rejects_a_target_that_its_own_world_rules_out)
{
	const std::function<void(FSession&)> Changes[] = {
		[](FSession& Net) { Net.Orc(Net.Server)->SetActorLocation({2750, 0, 0}); },
		[](FSession& Net) { Net.Targets[&Net.Server]->bTargetable = false; },
		[](FSession& Net) { Net.Server.AddWall({600, 0, 0}, {10, 900, 900}); },
		[](FSession& Net)
		{
			// A camera that claims to be beyond the wall.
			Net.Server.AddWall({600, 0, 0}, {10, 900, 900});
			Net.Server.Hero.Controller->PlayerCameraManager->FakeView.Location = {800, 400, 0};
		},
	};
	for (const auto& Change : Changes)
	{
		FSession Net(true);
		Change(Net);
		check(!Net.Client.Hero.Lock->Lock() && Net.Client.Hero.TakeEvents() == "locked Orc; released Orc Rejected; ");
		check(!Net.Server.Hero.Lock->GetReplicatedTarget() && !Net.Targets[&Net.Client]->IsTargeted());
	}
}

TEST(the_server_replaces_a_lock_point_that_it_lacks)
{
	FSession Net(true);
	Net.Targets[&Net.Server]->LockPoints.RemoveAt(1);
	check(Net.Client.Hero.Lock->LockOnActor(Net.Orc(Net.Client), 1) && Net.Server.Hero.Lock->GetReplicatedPoint() == 0);
}

TEST(switching_among_points_does_not_stretch_the_servers_grace_time)
{
	FSession Net(true);
	check(Net.Client.Hero.Lock->Lock());
	Net.Server.AddWall({600, 0, 0}, {10, 900, 900});
	for (int Press = 0; Press < 5; ++Press)
	{
		check(Press % 2 ? Net.Client.Hero.Lock->SwitchDown() : Net.Client.Hero.Lock->SwitchUp());
		Net.Run(0.45);
	}
	check(!Net.Client.Hero.Lock->IsLocked() && !Net.Server.Hero.Lock->GetReplicatedTarget());
}

TEST(the_server_allows_for_latency_and_for_the_camera_and_goes_on_checking)
{
	FSession Net(true);
	// The camera sees over a wall that the pawn's eyes do not.
	Net.Client.Hero.Controller->SetControlRotation({-45, 20, 0});
	Net.Client.Hero.Lock->bSteerCamera = false;
	Net.Server.AddWall({100, 0, 0}, {10, 900, 120});
	Net.Orc(Net.Server)->SetActorLocation({2700, 0, 0});
	Net.Run(0.1);
	check(Net.Client.Hero.Lock->LockOnActor(Net.Orc(Net.Client)));
	Net.Run(3);
	check(Net.Server.Hero.Lock->GetReplicatedTarget());
	Net.Orc(Net.Server)->SetActorLocation({2750, 0, 0});
	Net.Run(0.1);
	check(!Net.Watcher.Hero.Lock->GetReplicatedTarget() && Net.Client.Hero.TakeEvents() == "locked Orc; released Orc Rejected; ");
}

TEST(the_replicated_target_ends_with_the_target_the_controller_or_the_component)
{
	const std::function<void(FSession&)> Changes[] = {
		[](FSession& Net) { Net.Orc(Net.Server)->Destroy(); },
		[](FSession& Net) { Net.Server.Hero.Controller->UnPossess(); },
		[](FSession& Net) { Net.Server.Hero.Lock->Deactivate(); },
	};
	for (const auto& Change : Changes)
	{
		FSession Net(true);
		Net.Client.Hero.Lock->bFaceTarget = true;
		check(Net.Client.Hero.Lock->Lock());
		Net.Run(0.1);
		Change(Net);
		Net.Run(0.1);
		check(!Net.Watcher.Hero.Lock->GetReplicatedTarget() && !Net.Targets[&Net.Watcher]->IsTargeted());
	}
}

TEST(a_host_replicates_its_own_target)
{
	FGame Game;
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {1000, 0, 0});
	Game.Hero.Lock->bReplicateTarget = true;
	check(Game.Hero.Lock->Lock() && Game.Hero.Lock->GetReplicatedTarget() == Orc && Game.Hero.Lock->FakeServerCalls == 0);
	check(!Game.Hero.Lock->ToggleLock() && !Game.Hero.Lock->GetReplicatedTarget());
}

TEST(a_lock_follows_a_remote_characters_smoothed_mesh)
{
	for (const std::string Kind : {"on a client", "on a listen server", "local", "ragdoll"})
	{
		FGame Game;
		ACharacter* const Rival = Game.Spawn<ACharacter>(TEXT("Rival"));
		Rival->FakeRole = Kind == "on a client" || Kind == "ragdoll" ? ROLE_SimulatedProxy : ROLE_Authority;
		Rival->FakeRemoteRole = ROLE_AutonomousProxy;
		Game.World->FakeNetMode = Kind == "on a listen server" ? NM_ListenServer : NM_Client;
		Rival->GetMesh()->bFakeIsRagdoll = Kind == "ragdoll";

		// An update has moved the capsule by 60 cm, and the mesh has yet to follow.
		Rival->SetActorLocation({1000, 60, 0});
		Rival->GetMesh()->FakeRelative.FakeLocation.Y = -60;
		Rival->GetMesh()->FakeSockets[L"head"].FakeLocation = {0, 0, 170};
		const double Seen = Kind == "local" || Kind == "ragdoll" ? 60 : 0;
		check(Game.Hero.Lock->Lock() && Game.Hero.Lock->GetTargetLocation().Equals({1000, Seen, 0}, 1e-6));
		UViewLockTargetComponent* const Target = Attach<UViewLockTargetComponent>(Rival);
		check(Target->GetLockPointLocation({NAME_None, {0, 0, 40}}).Equals({1000, Seen, 40}, 1e-6));
		check(Target->GetLockPointLocation({TEXT("head")}).Equals({1000, 0, 74}, 1e-6));
	}
}
