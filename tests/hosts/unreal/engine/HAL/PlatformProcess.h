#pragma once

#include "CoreMinimal.h"

struct FPlatformProcess
{
	static void* GetDllHandle(const TCHAR* Name);
	static void* GetDllExport(void* Handle, const TCHAR* Name);
};
