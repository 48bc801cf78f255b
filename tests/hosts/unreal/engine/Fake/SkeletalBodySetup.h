#pragma once

#include "UObject/Object.h"

struct FKSphylElem
{
	FVector Center;
	FRotator Rotation;
	float Radius, Length;
};

struct FKSphereElem
{
	FVector Center;
	float Radius;
};

struct FKBoxElem
{
	FVector Center;
	FRotator Rotation;
	float X, Y, Z;
};

struct FKAggregateGeom
{
	TArray<FKSphereElem> SphereElems;
	TArray<FKBoxElem> BoxElems;
	TArray<FKSphylElem> SphylElems;
};

class USkeletalBodySetup : public UObject
{
public:
	FName BoneName;
	FKAggregateGeom AggGeom;
};
