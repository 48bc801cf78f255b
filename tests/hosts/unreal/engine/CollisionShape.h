#pragma once

struct FCollisionShape
{
	static FCollisionShape MakeSphere(const float Radius) { return {Radius}; }
	float FakeRadius;
};
