#pragma once

#include "GameFramework/Actor.h"

class AWorldSettings : public AActor
{
public:
	virtual void NotifyBeginPlay() {}
};
