#pragma once

class AActor;

struct FOverlapResult
{
	AActor* GetActor() const { return FakeActor; }
	AActor* FakeActor;
};
