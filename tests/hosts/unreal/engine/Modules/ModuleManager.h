#pragma once

class IModuleInterface
{
public:
	virtual ~IModuleInterface() = default;
	virtual void StartupModule() {}
};

void FakeStartModule();

#define IMPLEMENT_MODULE(Class, Name) void FakeStartModule() { Class().StartupModule(); }
