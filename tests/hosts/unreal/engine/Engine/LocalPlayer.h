#pragma once

#include "UObject/Object.h"

class APlayerController;
class FViewport;
class UGameViewportClient;
struct FSceneViewProjectionData;

class ULocalPlayer : public UObject
{
public:
	virtual bool GetProjectionData(FViewport* Viewport, FSceneViewProjectionData& Data, int32 StereoViewIndex = INDEX_NONE) const;

	TObjectPtr<UGameViewportClient> ViewportClient;
	APlayerController* FakeController = nullptr;
	FIntRect FakeRect = {{0, 0}, {1920, 1080}};

	/** The camera's horizontal field of view, at 16:9. */
	double FakeFov = 90;
	bool bFakeMaintainYFov = false;

	/** Zero for a perspective view. */
	double FakeOrthoWidth = 0.0;
};
