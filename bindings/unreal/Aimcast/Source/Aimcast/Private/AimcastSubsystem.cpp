#include "AimcastSubsystem.h"

#include "AimcastScene.h"
#include "AimcastView.h"
#include "Engine/World.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerController.h"

void UAimcastSubsystem::Initialize(FSubsystemCollectionBase& Collection)
{
	Super::Initialize(Collection);
	if (FAimcastLibrary::IsLoaded())
	{
		PickScene = MakePimpl<FAimcastScene>();
		PickScene->Succeeded(LibraryWorld.create(aimcast::default_world_desc(AIMCAST_HOST_UNREAL)));
	}
}

void UAimcastSubsystem::Deinitialize()
{
	PickScene.Reset();
	LibraryWorld.reset();
	Super::Deinitialize();
}

bool UAimcastSubsystem::PickUnderCursor(
	APlayerController* Player, const FAimcastPickSettings& Settings, FAimcastPickResult& OutResult)
{
	OutResult = FAimcastPickResult();
	float MouseX = 0.0f;
	float MouseY = 0.0f;
	return IsValid(Player) && Player->GetMousePosition(MouseX, MouseY)
		&& PickAtScreenPosition(Player, FVector2D(MouseX, MouseY), Settings, OutResult);
}

bool UAimcastSubsystem::PickAtScreenPosition(
	APlayerController* Player, FVector2D ScreenPosition, const FAimcastPickSettings& Settings, FAimcastPickResult& OutResult)
{
	OutResult = FAimcastPickResult();
	const UWorld* const Level = GetWorld();
	AimcastCamera Camera = {};
	if (!PickScene.IsValid() || !IsValid(Player) || Player->GetWorld() != Level
		|| !AimcastView::GetScreenCamera(*Player, Camera))
	{
		return false;
	}
	Camera.far_distance = Settings.MaxDistance;

	const APawn* const Pawn = Player->GetPawn();
	const FCollisionObjectQueryParams Types(Settings.ObjectTypes);
	TArray<FAimcastSceneActor> Actors;
	for (AActor* Actor : FAimcastScene::FindActors(*Level, FromAimcast(Camera.position), Settings.MaxDistance, Types))
	{
		if (!FAimcastScene::IsPartOf(*Actor, Pawn))
		{
			Actors.Add(FAimcastSceneActor{Actor, true});
		}
	}

	AimcastTouch Touch = {};
	const auto Pick = [&](AimcastSight& Sight)
	{
		return PickScene->GetLibraryWorld().touch_pick(Camera, ToAimcast(ScreenPosition), Settings.Radius, Touch, nullptr, &Sight);
	};
	const FAimcastSightRules SightRules = {Level, Pawn, Settings.SightChannel.GetValue()};
	if (!PickScene->Mirror(Actors, Types) || !PickScene->Ask(SightRules, Pick) || Touch.entity == 0)
	{
		return false;
	}

	OutResult.Actor = PickScene->FindActor(Touch.user_data);
	OutResult.Location = FromAimcast(Touch.point);
	OutResult.PixelDistance = static_cast<float>(Touch.pixel_distance);
	OutResult.bExact = Touch.is_exact != 0;
	return true;
}
