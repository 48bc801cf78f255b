#pragma once

#include "CoreMinimal.h"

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

struct FKTaperedCapsuleElem
{
	FVector Center;
	FRotator Rotation;
	float Radius0, Radius1, Length;
};

struct FKConvexElem
{
	FTransform GetTransform() const { return FakeTransform; }
	TArray<FVector> VertexData;
	FTransform FakeTransform;
};

struct FKAggregateGeom
{
	int32 GetElementCount() const
	{
		return SphereElems.Num() + BoxElems.Num() + SphylElems.Num() + ConvexElems.Num() + TaperedCapsuleElems.Num() + FakeLevelSets;
	}

	TArray<FKSphereElem> SphereElems;
	TArray<FKBoxElem> BoxElems;
	TArray<FKSphylElem> SphylElems;
	TArray<FKConvexElem> ConvexElems;
	TArray<FKTaperedCapsuleElem> TaperedCapsuleElems;
	int32 FakeLevelSets = 0;
};
