#include "AimcastSubsystem.h"

#include "AimcastGather.h"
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
	const FVector2D Reach(Settings.Radius, Settings.Radius);
	AimcastCamera Camera = {};
	if (!MirrorBetween(Player, ScreenPosition - Reach, ScreenPosition + Reach, Settings, Camera))
	{
		return false;
	}

	AimcastTouch Touch = {};
	const auto Pick = [&](AimcastSight& Sight)
	{
		return PickScene->GetLibraryWorld().touch_pick(Camera, ToAimcast(ScreenPosition), Settings.Radius, Touch, nullptr, &Sight);
	};
	const FAimcastSightRules SightRules = {GetWorld(), Player->GetPawn(), Settings.SightChannel.GetValue()};
	if (!PickScene->Ask(SightRules, Pick) || Touch.entity == 0)
	{
		return false;
	}

	OutResult.Actor = PickScene->FindActor(Touch.user_data);
	OutResult.Location = FromAimcast(Touch.point);
	OutResult.PixelDistance = static_cast<float>(Touch.pixel_distance);
	OutResult.bExact = Touch.is_exact != 0;
	return true;
}

TArray<AActor*> UAimcastSubsystem::SelectRect(
	APlayerController* Player, FVector2D Start, FVector2D End, const FAimcastPickSettings& Settings)
{
	TArray<AActor*> Selected;
	AimcastCamera Camera = {};
	if (!MirrorBetween(Player, Start, End, Settings, Camera))
	{
		return Selected;
	}

	const AimcastSelectionRect Rect = {ToAimcast(Start), ToAimcast(End)};
	TArray<AimcastHit> Hits;
	Hits.SetNumZeroed(PickScene->GetActorCount());
	AimcastCount Count = {};
	PickScene->Succeeded(PickScene->GetLibraryWorld().pixel_select_rect(Camera, Rect, {Hits.GetData(), static_cast<size_t>(Hits.Num())}, Count));
	for (int32 Index = 0; Index < static_cast<int32>(Count.count); ++Index)
	{
		Selected.Add(PickScene->FindActor(Hits[Index].user_data));
	}
	return Selected;
}

bool UAimcastSubsystem::LeadTarget(FVector Origin, float Speed, FVector TargetLocation, FVector TargetVelocity,
	FAimcastLeadResult& OutResult, float GravityScale, bool bHighArc)
{
	OutResult = FAimcastLeadResult();
	AimcastLeadDesc Desc = {};
	if (!PickScene.IsValid() || !PickScene->Create() || !PickScene->Succeeded(PickScene->GetLibraryWorld().default_lead_desc(Desc)))
	{
		return false;
	}
	Desc.arc = bHighArc ? AIMCAST_ARC_HIGH : AIMCAST_ARC_LOW;
	Desc.speed = Speed;
	Desc.origin = ToAimcast(Origin);
	Desc.gravity.z = GetWorld()->GetGravityZ() * GravityScale;
	Desc.target_position = ToAimcast(TargetLocation);
	Desc.target_velocity = ToAimcast(TargetVelocity);

	AimcastLead Lead = {};
	PickScene->Succeeded(PickScene->GetLibraryWorld().solve_lead(Desc, Lead));
	OutResult.Velocity = FromAimcast(Lead.velocity);
	OutResult.Location = FromAimcast(Lead.point);
	OutResult.Time = static_cast<float>(Lead.time);
	return Lead.is_in_range != 0;
}

bool UAimcastSubsystem::MirrorBetween(const APlayerController* Player, const FVector2D& Start, const FVector2D& End,
	const FAimcastPickSettings& Settings, AimcastCamera& OutCamera)
{
	if (!PickScene.IsValid() || !IsValid(Player) || Player->GetWorld() != GetWorld()
		|| !AimcastView::GetScreenCamera(*Player, OutCamera))
	{
		return false;
	}
	OutCamera.far_distance = Settings.MaxDistance;

	TArray<FAimcastSceneActor> Actors;
	for (AActor* Actor : AimcastGather::BetweenPixels(*GetWorld(), OutCamera, Start, End, Settings.ObjectTypes))
	{
		if (!AimcastGather::IsPartOf(*Actor, Player->GetPawn()) && (Settings.Team == 0 || AimcastGather::GetTeam(*Actor) == Settings.Team))
		{
			Actors.Add(FAimcastSceneActor{Actor, true});
		}
	}
	return PickScene->Mirror(Actors, Settings.ObjectTypes);
}
