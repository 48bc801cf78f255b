#pragma once

#include "GameFramework/Actor.h"

class APlayerCameraManager : public AActor
{
public:
	float ViewPitchMin = -89.9f;
	float ViewPitchMax = 89.9f;

	/** The view as of the last camera update. */
	FVector FakeLocation = {0, 0, 0};
	FRotator FakeRotation = {0, 0, 0};
};
