#pragma once

#include "Engine/World.h"

struct FWorldContext
{
	void SetCurrentWorld(UWorld*) {}
};

class UEngine
{
public:
	FWorldContext& CreateNewWorldContext(EWorldType::Type) { return FakeContext; }
	void DestroyWorldContext(UWorld*) {}
	FWorldContext FakeContext;
};

inline UEngine GFakeEngine;
inline UEngine* const GEngine = &GFakeEngine;
