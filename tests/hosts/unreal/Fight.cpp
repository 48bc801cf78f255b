// Replays the tape of tests/hosts/fight, which scripts/test-unreal names in AIMCAST_FIGHT_TAPE.

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "Game.h"

namespace
{
	struct FReplay : FGame
	{
		FReplay();
		void Play(const std::string& Command, std::istream& Words);
		void Press(const std::string& Button);
		void CheckFrame(std::istream& Words);
		AActor* Find(const std::string& Name) const { return Name == "-" ? nullptr : Actors.at(Name); }

		UViewLockComponent& Lock = *Hero.Lock;
		std::map<std::string, AActor*> Actors = {{"pawn", Hero.Pawn}};
		std::string Heard, Expected;
		double PivotHeight = 0;
		int Frames = 0;
	};

	FReplay::FReplay()
	{
		static const char* const Releases[] = {"requested", "too_far", "hidden", "untargetable", "removed", "interrupted"};
		static const char* const Failures[] = {"no_target", "too_far", "hidden", "untargetable"};
		const auto Hear = [this](const std::string& Event, const std::string& Word) { Heard += " " + Event + " " + Word; };
		const auto Name = [](const AActor* Actor) { return FakeNarrow(Actor->GetName().FakeText); };
		Lock.OnTargetLocked.FakeListeners.push_back([=](AActor* New) { Hear("locked", Name(New)); });
		Lock.OnTargetSwitched.FakeListeners.push_back([=](AActor* New, AActor*) { Hear("switched", Name(New)); });
		Lock.OnTargetReleased.FakeListeners.push_back([=](AActor*, EViewLockReleaseReason Why) { Hear("released", Releases[int(Why)]); });
		Lock.OnRequestFailed.FakeListeners.push_back([=](EViewLockFailure Why) { Hear("failed", Failures[int(Why)]); });
		Lock.ApplyPreset(EAimcastPreset::Melee);
		Hero.Arm->bDoCollisionTest = false;
	}

	void FReplay::Play(const std::string& Command, std::istream& Words)
	{
		std::string Name;
		double X = 0, Y = 0, Z = 0;
		if (Command == "camera")
		{
			check(Words >> Z >> X >> Y && X == 1920 && Y == 1080);
			Hero.Screen->FakeFov = 2 * std::atan(std::tan(Z * FakeRadians / 2) * X / Y) / FakeRadians;
			check(Words >> X >> PivotHeight);
			Hero.Arm->TargetArmLength = static_cast<float>(100 * X);
		}
		else if (Command == "pawn" && Words >> Y >> X)
		{
			Hero.Pawn->FakeRoot->FakeBounds.BoxExtent = FromShared(X, Y / 2, X);
			Hero.Arm->TargetOffset = FromShared(0, PivotHeight - Y / 2, 0);
		}
		else if (Command == "spawn" && Words >> Name >> X >> Y)
		{
			Actors[Name] = AddEnemy(FakeWiden(Name.c_str()).c_str(), {0, 0, 0}, FromShared(X, Y / 2, X));
			UViewLockTargetComponent* const Target = Attach<UViewLockTargetComponent>(Actors[Name]);
			for (float Priority = 0; Words >> Z >> Priority;) Target->LockPoints.Add({NAME_None, FromShared(0, Z - Y / 2, 0), Priority});
		}
		else if (Command == "move" && Words >> Name >> X >> Y >> Z)
		{
			const double HalfHeight = Cast<APawn>(Find(Name)) ? Find(Name)->FakeRoot->FakeBounds.BoxExtent.Z : 0;
			Find(Name)->SetActorLocation(FromShared(X, Y, Z) + FVector(0, 0, HalfHeight));
		}
		else if (Command == "look" && Words >> X >> Y)
		{
			Hero.Controller->AddYawInput(static_cast<float>(X));
			Hero.Controller->AddPitchInput(static_cast<float>(-Y));
		}
		else if (Command == "wall" && Words >> Name >> X >> Y >> Z) Actors[Name] = AddWall({0, 0, 0}, FromShared(X, Y, Z));
		else if (Command == "remove" && Words >> Name) Find(Name)->Destroy();
		else if (Command == "press" && Words >> Name) Press(Name);
		else if (Command == "lock" && Words >> Name) Lock.LockOnActor(Find(Name));
		else if (Command == "stick" && Words >> X >> Y) Lock.AddSwitchInput({X, Y});
		else if (Command == "preview" && Words >> Name) check(Lock.GetPreviewTarget() == Find(Name));
		else if (Command == "event" && std::getline(Words, Name)) Expected += Name;
		else check(Command == "tick"), CheckFrame(Words);
	}

	void FReplay::Press(const std::string& Button)
	{
		static const std::map<std::string, bool (UViewLockComponent::*)()> Switches = {
			{"left", &UViewLockComponent::SwitchLeft}, {"up", &UViewLockComponent::SwitchUp},
			{"next", &UViewLockComponent::NextTarget}, {"previous", &UViewLockComponent::PreviousTarget}};
		if (Button == "toggle") Lock.ToggleLock();
		else if (Button == "release") Lock.Interrupt();
		else (Lock.*Switches.at(Button))();
	}

	void FReplay::CheckFrame(std::istream& Words)
	{
		std::string Target;
		float DeltaTime = 0;
		int32 Point = 0;
		double Yaw = 0, Pitch = 0, Tilt = 0, Boom = 0, Bearing = 0;
		check(Words >> DeltaTime >> Target >> Point >> Yaw >> Pitch >> Tilt >> Boom >> Bearing);
		World->FakeTick(DeltaTime);
		++Frames;
		const bool bIsSame = Heard == Expected && Lock.GetTarget() == Find(Target) && Lock.GetTargetPoint() == Point
			&& IsSameAngle(Hero.Yaw(), Yaw, 0.01) && IsNear(Hero.Pitch(), -Pitch, 0.01) && IsNear(Hero.View().Rotation.Pitch, -Pitch - Tilt, 0.01)
			&& IsNear(Hero.Arm->FakeLength, 100 * Boom, 0.1) && IsSameAngle(Lock.GetBearing(), Bearing, 0.01);
		if (!bIsSame)
		{
			std::printf("frame %d in C:%s; %f %f %f %f %f\n", Frames, Expected.c_str(), Yaw, Pitch, Tilt, Boom, Bearing);
			std::printf("and in Unreal:%s; %f %f %f %f %f\n", Heard.c_str(), Hero.Yaw(), -Hero.Pitch(),
				Hero.Pitch() - Hero.View().Rotation.Pitch, Hero.Arm->FakeLength / 100.0, Lock.GetBearing());
		}
		check(bIsSame);
		Heard = Expected = "";
	}
}

TEST(the_scripted_fight_gives_the_events_and_angles_that_c_does)
{
	check(std::getenv("AIMCAST_FIGHT_TAPE"));
	std::ifstream Tape(std::getenv("AIMCAST_FIGHT_TAPE"));
	FReplay Replay;
	for (std::string Line, Command; std::getline(Tape, Line);)
	{
		std::istringstream Words(Line);
		Words >> Command;
		Replay.Play(Command, Words);
	}
	check(Replay.Frames > 1000);
}
