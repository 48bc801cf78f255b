#pragma once

struct FApp
{
	static double GetDeltaTime() { return FakeDeltaTime; }
	static inline double FakeDeltaTime = 0;
};
