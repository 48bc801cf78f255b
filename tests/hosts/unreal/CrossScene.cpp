// The cross-host scene, with the C++ wrapper calling through the plugin's table of functions.

#include "AimcastApi.h"
#include "Interfaces/IPluginManager.h"
#include "Modules/ModuleManager.h"

#define main RunScene
#include "../../determinism/scene.cpp"
#undef main

int main(int, char** Args)
{
	GFakePluginDir = UTF8_TO_TCHAR(Args[1]);
	FakeStartModule();
	return RunScene();
}
