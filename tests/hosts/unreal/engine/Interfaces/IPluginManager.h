#pragma once

#include "CoreMinimal.h"

extern FString GFakePluginDir;

struct IPlugin
{
	FString GetBaseDir() const { return GFakePluginDir; }
};

struct IPluginManager
{
	static IPluginManager Get() { return {}; }
	TSharedPtr<IPlugin> FindPlugin(const TCHAR* Name)
	{
		return FString(Name) == TEXT("Aimcast") ? TSharedRef<IPlugin>{std::make_shared<IPlugin>()} : TSharedPtr<IPlugin>();
	}
};
