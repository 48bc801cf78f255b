#include "AimcastView.h"

#include "Engine/GameViewportClient.h"
#include "Engine/LocalPlayer.h"
#include "GameFramework/Controller.h"
#include "GameFramework/PlayerController.h"
#include "SceneView.h"

bool AimcastView::GetScreenCamera(const AController& Controller, AimcastCamera& OutCamera)
{
	const APlayerController* const PlayerController = Cast<APlayerController>(&Controller);
	const ULocalPlayer* const LocalPlayer = PlayerController ? PlayerController->GetLocalPlayer() : nullptr;
	FSceneViewProjectionData View;
	if (!LocalPlayer || !LocalPlayer->ViewportClient
		|| !LocalPlayer->GetProjectionData(LocalPlayer->ViewportClient->Viewport, View) || !View.IsValidViewRectangle())
	{
		return false;
	}

	const FIntRect& Rect = View.GetConstrainedViewRect();
	OutCamera = aimcast::default_camera(AIMCAST_HOST_UNREAL);
	OutCamera.lens = AIMCAST_LENS_MATRIX;
	OutCamera.depth = AIMCAST_DEPTH_ONE_TO_ZERO;
	OutCamera.position = ToAimcast(View.ViewOrigin);
	OutCamera.viewport_origin = ToAimcast(FVector2D(Rect.Min.X, Rect.Min.Y));
	OutCamera.viewport_size = ToAimcast(FVector2D(Rect.Width(), Rect.Height()));

	// Without the translation, which keeps its precision far from the origin.
	const FMatrix Matrix = View.ViewRotationMatrix * View.ProjectionMatrix;
	static_assert(sizeof(Matrix.M) == sizeof(OutCamera.matrix), "FMatrix must hold doubles.");
	FMemory::Memcpy(OutCamera.matrix, Matrix.M, sizeof(OutCamera.matrix));
	return true;
}

AimcastCamera AimcastView::GetCamera(const AController& Controller)
{
	AimcastCamera Camera = aimcast::default_camera(AIMCAST_HOST_UNREAL);
	if (!GetScreenCamera(Controller, Camera))
	{
		FVector Location = FVector::ZeroVector;
		FRotator Rotation = FRotator::ZeroRotator;
		Controller.GetPlayerViewPoint(Location, Rotation);
		Camera.position = ToAimcast(Location);
		Camera.forward = ToAimcast(Rotation.Vector());
		Camera.up = ToAimcast(Rotation.RotateVector(FVector::UpVector));
	}
	return Camera;
}
