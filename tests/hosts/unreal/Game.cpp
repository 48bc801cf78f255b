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
	static const char* const Reasons[] = {"Requested", "TooFar", "OutOfSight", "Untargetable", "Destroyed", "Interrupted", "Rejected"};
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

bool FPlayer::Covers(const FVector& Point) const
{
	const FVector Feet = Pawn->GetActorLocation() - FVector(0, 0, Pawn->FakeRoot->FakeBounds.BoxExtent.Z);
	const FVector From = View().Location - Feet, Along = Point - View().Location;
	const double Squared = Along.Size2D() * Along.Size2D(), Nearest = -(From.X * Along.X + From.Y * Along.Y) / Squared;
	const double Gap = (From + Along * Nearest).Size2D(), Half = std::sqrt(std::fmax(0, 20 * 20 - Gap * Gap) / Squared);
	const double In = std::clamp(Nearest - Half, 0.0, 1.0), Out = std::clamp(Nearest + Half, 0.0, 1.0);
	const double A = From.Z + Along.Z * In, B = From.Z + Along.Z * Out;
	return In < Out && std::fmin(A, B) < 180 && std::fmax(A, B) > 0;
}

void FPlayer::GoFirstPerson()
{
	UCameraComponent* const Camera = Pawn->FindComponentByClass<UCameraComponent>();
	Camera->FakeParent = Pawn->FakeRoot;
	Camera->FakeRelative.FakeLocation = {0, 0, 70};
	Camera->bUsePawnControlRotation = true;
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
	Player.Pawn = Spawn<ACharacter>(TEXT("Player"));
	Player.Pawn->SetActorLocation(Location);
	Player.Arm = Attach<USpringArmComponent>(Player.Pawn);
	Attach<UCameraComponent>(Player.Pawn)->FakeParent = Player.Arm;
	Player.Movement = Player.Pawn->GetCharacterMovement();
	Player.Use(Attach<UViewLockComponent>(Player.Pawn));

	Player.Controller = Spawn<APlayerController>(TEXT("Controller"));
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
	std::setvbuf(stdout, nullptr, _IONBF, 0);
	GFakePluginDir = UTF8_TO_TCHAR(Args[1]);
	if (std::string(Args[2]).find("before_the_module_starts") != 0) FakeStartModule();
	check(Count == 3 || TakeLog(Args[3]));
	Tests().at(Args[2])();
	FakeCollectGarbage(true);
	check(GFakeLog.empty());
}
