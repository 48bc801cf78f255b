#pragma once

#include "UObject/Object.h"

class FSubsystemCollectionBase {};

class UWorldSubsystem : public UObject
{
public:
	virtual void Initialize(FSubsystemCollectionBase&) {}
	virtual void Deinitialize() {}
};
