#pragma once

#include "PhysicsEngine/AggregateGeom.h"
#include "UObject/Object.h"

class USkeletalBodySetup : public UObject
{
public:
	FName BoneName;
	FKAggregateGeom AggGeom;
};
