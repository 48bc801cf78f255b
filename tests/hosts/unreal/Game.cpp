#include "Game.h"

#include <cstdio>

#include "AimcastSubsystem.h"
#include "Interfaces/IPluginManager.h"
#include "Modules/ModuleManager.h"
#include "SceneView.h"

static std::map<std::string, void (*)()>& Tests()
{
	static std::map<std::string, void (*)()> All;
	return All;
}

bool RegisterTest(const char* Name, void (*Body)()) { return Tests().emplace(Name, Body).second; }

bool TakeLog(const std::string& Text)
{
	const bool bMatches = GFakeLog.size() == 1 && GFakeLog[0].find(Text) != std::string::npos;
	if (bMatches) GFakeLog.clear();
	return bMatches;
}

void FPlayer::Use(UViewLockComponent* Component)
{
	static const char* const Reasons[] = {"Requested", "TooFar", "OutOfSight", "Untargetable", "Destroyed", "Interrupted"};
	const auto Name = [](const AActor* Actor) { return FakeNarrow(GetNameSafe(Actor).FakeText); };
	const std::shared_ptr<std::string> Text = Events;
	if (Lock) Lock->DestroyComponent();
	Lock = Component;
	Lock->OnTargetLocked.FakeListeners.push_back([=](AActor* New) { *Text += "locked " + Name(New) + "; "; });
	Lock->OnTargetSwitched.FakeListeners.push_back([=](AActor* New, AActor* Old) { *Text += Name(Old) + " to " + Name(New) + "; "; });
	Lock->OnLockFailed.FakeListeners.push_back([=] { *Text += "failed; "; });
	Lock->OnTargetReleased.FakeListeners.push_back([=](AActor* Old, EViewLockReleaseReason Reason)
	{
		*Text += "released " + Name(Old) + " " + Reasons[static_cast<int>(Reason)] + "; ";
	});
}

FVector2D FPlayer::Project(const FVector& Point) const
{
	FSceneViewProjectionData View;
	check(Screen->GetProjectionData(Screen->ViewportClient->Viewport, View));
	const FVector Offset = Point - View.ViewOrigin;
	const FMatrix Clip = FMatrix{{{Offset.X, Offset.Y, Offset.Z, 1}}} * View.ViewRotationMatrix * View.ProjectionMatrix;
	const FIntRect Rect = View.FakeRect;
	return {Rect.Min.X + Rect.Width() * (1 + Clip.M[0][0] / Clip.M[0][3]) / 2,
		Rect.Min.Y + Rect.Height() * (1 - Clip.M[0][1] / Clip.M[0][3]) / 2};
}

FGame::FGame() : World(NewObject<UWorld>(nullptr)), Viewport(NewObject<UGameViewportClient>(nullptr))
{
	FSubsystemCollectionBase Collection;
	World->FakeSubsystem = NewObject<UAimcastSubsystem>(World);
	World->FakeSubsystem->Initialize(Collection);
	Hero = AddPlayer({0, 0, 0});
}

FGame::~FGame()
{
	World->FakeTearDown();
	FakeCollectGarbage();
	// The viewport outlives the level.
	check(Viewport->FakeWidgets.empty());
}

FPlayer FGame::AddPlayer(const FVector& Location)
{
	FPlayer Player;
	Player.Pawn = AddEnemy(TEXT("Player"), Location);
	Player.Arm = Attach<USpringArmComponent>(Player.Pawn);
	Attach<UCameraComponent>(Player.Pawn)->FakeParent = Player.Arm;
	Player.Movement = Attach<UCharacterMovementComponent>(Player.Pawn);
	Player.Use(Attach<UViewLockComponent>(Player.Pawn));

	Player.Controller = Spawn<APlayerController>(TEXT("Controller"));
	Player.Controller->PlayerCameraManager = Spawn<APlayerCameraManager>(TEXT("Cameras"));
	Player.Controller->FakeLocalPlayer = Player.Screen = NewObject<ULocalPlayer>(nullptr);
	Player.Screen->ViewportClient = Viewport;
	Player.Screen->FakeController = Player.Controller;
	Player.Controller->Possess(Player.Pawn);
	Tick();
	return Player;
}

APawn* FGame::AddEnemy(const TCHAR* Name, const FVector& Location, const FVector& Extent)
{
	APawn* const Pawn = Spawn<APawn>(Name);
	Attach<UCapsuleComponent>(Pawn, Location, Extent);
	return Pawn;
}

AActor* FGame::AddWall(const FVector& Location, const FVector& Extent)
{
	AActor* const Wall = Spawn<AActor>(TEXT("Wall"));
	UBoxComponent* const Box = Attach<UBoxComponent>(Wall, Location, Extent);
	Box->FakeObjectType = ECC_WorldStatic;
	Box->FakeBlocks = ~0;
	return Wall;
}

void FGame::Run(double Seconds)
{
	for (long Frame = std::lround(Seconds * 60); Frame > 0; --Frame) Tick();
}

/** usage: tests [PLUGIN_FOLDER TEST [LOG]]. Alone, it lists the tests. LOG is what starting the module must log. */
int main(int Count, char** Args)
{
	if (Count < 3)
	{
		for (const auto& Test : Tests()) std::puts(Test.first.c_str());
		return 0;
	}
	GFakePluginDir = UTF8_TO_TCHAR(Args[1]);
	FakeStartModule();
	check(Count == 3 || TakeLog(Args[3]));
	Tests().at(Args[2])();
	FakeCollectGarbage(true);
	check(GFakeLog.empty());
}
