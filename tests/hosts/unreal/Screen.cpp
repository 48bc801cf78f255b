// What depends on pixels: markers, picking and debug drawing.

#include "AimcastSubsystem.h"
#include "Blueprint/UserWidget.h"
#include "Components/WidgetComponent.h"
#include "DrawDebugHelpers.h"
#include "Game.h"
#include "Rendering/DrawElements.h"
#include "Widgets/SLeafWidget.h"

/** The coloured line of a player's marker, with two pixels to each Slate unit. */
static TArray<FVector2f> Paint(const FGame& Game, const FPlayer& Player, float Opacity = 1)
{
	FSlateWindowElementList List;
	for (const auto& [Widget, Layer] : Game.Viewport->FakeWidgets)
	{
		if (Layer != Player.Screen) continue;
		check(Widget->bFakeIsVolatile && !Widget->bFakeTakesClicks);
		const FIntRect Rect = Layer->FakeRect;
		Widget->FakeGeometry = {FVector2D(Rect.Width(), Rect.Height()) * 0.5, FVector2D(Rect.Min.X, Rect.Min.Y), 2};
		Widget->OnPaint({}, Widget->FakeGeometry, {}, List, 0, {}, true);
	}
	check(List.FakeLines.size() == 2 && List.FakeLines[1].second.G == Player.Lock->MarkerColor.G && List.FakeLines[1].second.A == Opacity);
	return List.FakeLines[1].first;
}

TEST(the_marker_is_a_diamond_on_the_target_or_an_arrow_toward_it)
{
	FGame Game;
	UViewLockComponent& Lock = *Game.Hero.Lock;
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {600, 500, 250});
	Lock.bSteerCamera = false;
	Lock.MarkerColor.G = 0.5f;
	check(Lock.Lock());
	// At 90 degrees and 1000 cm from the camera, a centimetre is 0.96 pixels.
	const TArray<FVector2f> Diamond = Paint(Game, Game.Hero);
	check(Diamond.Num() == 5 && IsNear(Diamond[1].X, (960 + 480) / 2, 1e-3) && IsNear(Diamond[1].Y, (540 - 240) / 2 + 12, 1e-3));

	Orc->SetActorLocation({-900, -900, 0});
	Game.Tick();
	const TArray<FVector2f> Arrow = Paint(Game, Game.Hero);
	check(Arrow.Num() == 3 && IsNear(Arrow[1].X, 32 / 2 - 12, 1e-3) && IsNear(Arrow[1].Y, 540 / 2, 1e-3));

	Lock.bShowMarker = false;
	Game.Tick();
	FViewLockMarker Marker;
	check(Game.Viewport->FakeWidgets.empty() && Lock.GetMarker(Marker) && !Marker.bOnScreen && IsNear(Marker.Direction.X, -1, 1e-6));
}

TEST(a_widget_class_replaces_the_marker)
{
	FGame Game;
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {1000, 0, 0});
	check(Game.Hero.Lock->Lock());
	UClass* const Reticle = NewObject<UClass>(nullptr);
	Game.Hero.Lock->MarkerWidgetClass = Reticle;
	Game.Tick();
	Orc->SetActorLocation({900, 50, 0});
	Game.Tick();
	const TInlineComponentArray<UWidgetComponent*> Widgets(Game.Hero.Pawn);
	check(Game.Viewport->FakeWidgets.empty() && Widgets.Num() == 1 && !Widgets[0]->IsQueryCollisionEnabled());
	check(Widgets[0]->FakeWidget->FakeClass == Reticle && Widgets[0]->FakePlayer == Game.Hero.Screen && Widgets[0]->FakeSpace == EWidgetSpace::Screen);
	check((Widgets[0]->GetComponentLocation() - Orc->GetActorLocation()).Size() < 1e-6);
	Game.Hero.Lock->Unlock();
	check(!Game.Hero.Pawn->FindComponentByClass<UWidgetComponent>());
}

TEST(split_screen_players_and_other_worlds_lock_apart)
{
	FGame Game, Other;
	FPlayer Second = Game.AddPlayer({1000, 0, 0});
	Game.Hero.Screen->FakeRect = {{0, 0}, {1920, 540}};
	Second.Screen->FakeRect = {{0, 540}, {1920, 1080}};
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {1900, 400, 0});
	check(Game.Hero.Lock->Lock() && Second.Lock->Lock() && !Other.Hero.Lock->Lock());
	Game.Run(1);
	check(Game.Hero.Lock->GetTarget() == Second.Pawn && Second.Lock->GetTarget() == Orc && Game.Viewport->FakeWidgets.size() == 2);
	FViewLockMarker Marker;
	check(Second.Lock->GetMarker(Marker) && Marker.ScreenPosition.Y > 540);
	check((Marker.ScreenPosition - Second.Project(Orc->GetActorLocation())).Size() < 1e-3);
	check(IsNear(Paint(Game, Second)[0].Y, (Marker.ScreenPosition.Y - 540) / 2, 1e-3));
}

TEST(the_preview_has_a_fainter_marker)
{
	FGame Game;
	UViewLockComponent& Lock = *Game.Hero.Lock;
	Game.AddEnemy(TEXT("Orc"), {600, 500, 0});
	Lock.bPreview = true;
	Game.Tick();
	FViewLockMarker Marker;
	check(!Lock.GetMarker(Marker) && Lock.GetPreviewMarker(Marker) && IsNear(Paint(Game, Game.Hero, 0.35f)[1].X, (960 + 480) / 2, 1e-3));
	Lock.MarkerWidgetClass = NewObject<UClass>(nullptr);
	Game.Tick();
	check(Game.Viewport->FakeWidgets.empty() && !Game.Hero.Pawn->FindComponentByClass<UWidgetComponent>());
}

TEST(the_screen_is_as_wide_as_the_axis_constraint_makes_it)
{
	FGame Game;
	Game.Hero.Screen->FakeRect = {{0, 0}, {3440, 1440}};
	Game.Hero.Lock->ConeAngle = 90;
	// 50 degrees from the crosshair. The half-width is 45 degrees, or 53.3 when the height is kept.
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {600, 1192, 0});
	check(!Game.Hero.Lock->GetNearestFocusActor());
	Game.Hero.Screen->bFakeMaintainYFov = true;
	check(Game.Hero.Lock->GetNearestFocusActor() == Orc);
}

TEST(a_minimised_window_keeps_its_lock)
{
	FGame Game;
	Game.AddEnemy(TEXT("Orc"), {1000, 0, 0});
	check(Game.Hero.Lock->Lock());
	Game.Hero.Screen->FakeRect = {};
	Game.Run(0.1);
	FViewLockMarker Marker;
	check(Game.Hero.Lock->IsLocked() && !Game.Hero.Lock->GetMarker(Marker));
}

TEST(picking_forgives_a_near_miss_but_not_a_wall)
{
	FGame Game, Other;
	UAimcastSubsystem& Picker = *Game.World->GetSubsystem<UAimcastSubsystem>();
	APlayerController* const Player = Game.Hero.Controller;
	APawn* const Orc = Game.AddEnemy(TEXT("Orc"), {1520, 0, 0}, {40, 40, 90});
	FAimcastPickSettings Settings;
	FAimcastPickResult Pick;
	check(!Picker.PickUnderCursor(Player, Settings, Pick) && !Picker.PickUnderCursor(nullptr, Settings, Pick));

	// Through the player's own pawn. The orc is 20 pixels in radius.
	Player->FakeMouse = {960, 540};
	check(Picker.PickUnderCursor(Player, Settings, Pick) && Pick.Actor == Orc && Pick.bExact && IsNear(Pick.Location.X, 1480, 1e-6));
	check(Picker.PickAtScreenPosition(Player, {990, 540}, Settings, Pick) && !Pick.bExact && IsNear(Pick.PixelDistance, 10, 0.1));
	check(!Picker.PickAtScreenPosition(Player, {1000, 540}, Settings, Pick) && !Pick.Actor);
	check(!Picker.PickAtScreenPosition(Other.Hero.Controller, {960, 540}, Settings, Pick));
	Settings.MaxDistance = 1800;
	check(!Picker.PickUnderCursor(Player, Settings, Pick));

	Settings = {};
	AActor* const Wall = Game.AddWall({500, 0, 0}, {10, 300, 300});
	check(!Picker.PickUnderCursor(Player, Settings, Pick));
	Settings.ObjectTypes.Add(ObjectTypeQuery1);
	check(Picker.PickUnderCursor(Player, Settings, Pick) && Pick.Actor == Wall);
}

TEST(picking_holds_with_black_bars_an_orthographic_camera_and_far_from_the_origin)
{
	for (const double OrthoWidth : {0.0, 3000.0})
	{
		FGame Game;
		const FVector Home(2e9, -2e9, 0), Place = Home + FVector(300, 700, -200);
		Game.Hero.Pawn->SetActorLocation(Home);
		Game.Hero.Controller->SetControlRotation({-25, 50, 0});
		Game.Hero.Screen->FakeRect = {{240, 0}, {1680, 1080}};
		Game.Hero.Screen->FakeOrthoWidth = OrthoWidth;
		APawn* const Fly = Game.AddEnemy(TEXT("Fly"), Place, {0.1, 0.1, 0.1});
		Game.Tick();
		FAimcastPickResult Pick;
		check(Game.World->GetSubsystem<UAimcastSubsystem>()->PickAtScreenPosition(Game.Hero.Controller, Game.Hero.Project(Place), {}, Pick));
		check(Pick.Actor == Fly && Pick.bExact);
	}
}

TEST(box_selection_takes_every_body_that_reaches_into_the_rectangle)
{
	for (const double OrthoWidth : {0.0, 6000.0})
	{
		FGame Game;
		UAimcastSubsystem& Picker = *Game.World->GetSubsystem<UAimcastSubsystem>();
		Game.Hero.Arm->TargetArmLength = 2500;
		Game.Hero.Controller->SetControlRotation({-60, 20, 0});
		Game.Hero.Screen->FakeOrthoWidth = OrthoWidth;
		Game.Tick();
		Game.AddWall({0, 0, 300}, {5000, 5000, 10});
		std::vector<APawn*> Units;
		for (int Index = 0; Index < 144; ++Index)
		{
			Units.push_back(Game.AddEnemy(TEXT("Unit"), {Index / 12 * 400.0 - 2150, Index % 12 * 400.0 - 2150, 0}, {0.1, 0.1, 0.1}));
			Attach<UViewLockTargetComponent>(Units.back())->Team = 1 + Index % 2;
		}

		FAimcastPickSettings Settings;
		for (Settings.Team = 0; Settings.Team < 2; ++Settings.Team)
		{
			const TArray<AActor*> Selected = Picker.SelectRect(Game.Hero.Controller, {1700, 100}, {500, 800}, Settings);
			int32 Count = 0;
			for (APawn* Unit : Units)
			{
				const FVector2D Pixel = Game.Hero.Project(Unit->GetActorLocation());
				const bool bIsOfTeam = Settings.Team == 0 || Unit->FindComponentByClass<UViewLockTargetComponent>()->Team == 1;
				check(Selected.Contains(Unit) == (bIsOfTeam && Pixel.X > 500 && Pixel.X < 1700 && Pixel.Y > 100 && Pixel.Y < 800));
				Count += Selected.Contains(Unit);
			}
			check(Count > 10 && Count == Selected.Num());
		}
		check(Picker.SelectRect(Game.Hero.Controller, {NAN, 0}, {500, 800}, {}).Num() == 0 && TakeLog("rect"));
		check(Picker.SelectRect(nullptr, {0, 0}, {500, 800}, {}).Num() == 0);
	}
}

TEST(debug_drawing_says_why_each_actor_is_out)
{
	FGame Game;
	Game.AddEnemy(TEXT("Best"), {1000, 0, 0});
	Game.AddEnemy(TEXT("Hidden"), {1000, 600, 0});
	Game.AddWall({800, 520, 0}, {10, 150, 300});
	Game.AddEnemy(TEXT("Aside"), {100, -1500, 0});
	Game.Tick();
	check(GFakeDebugLines == 0);
	Game.Hero.Lock->bDrawDebug = true;
	Game.Tick();
#if UE_BUILD_SHIPPING
	check(GFakeDebugLines == 0 && Game.World->FakeQueryCount == 0);
#else
	check(GFakeDebugLines > 30 && GFakeDebugStrings == std::multiset<std::string>({"best 0.0", "out of sight", "outside the cone or sweep"}));
#endif
}
