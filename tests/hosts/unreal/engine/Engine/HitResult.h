#pragma once

class AActor;

struct FHitResult
{
	AActor* GetActor() const { return FakeActor; }
	float Distance = 0;
	AActor* FakeActor = nullptr;
	bool bStartPenetrating = false;
};
