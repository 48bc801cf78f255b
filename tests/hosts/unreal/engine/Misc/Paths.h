#pragma once

#include "CoreMinimal.h"

struct FPaths
{
	template <typename... Types>
	static FString Combine(FString Path, Types... Parts)
	{
		((Path.FakeText += L"/" + FString(Parts).FakeText), ...);
		return Path;
	}
	static FString ConvertRelativePathToFull(const FString& Path) { return Path; }
	static bool FileExists(const FString& Path);
};
