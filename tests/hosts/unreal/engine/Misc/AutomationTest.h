#pragma once

#include "CoreMinimal.h"

enum class EAutomationTestFlags { EditorContext, ProductFilter };
constexpr EAutomationTestFlags operator|(EAutomationTestFlags First, EAutomationTestFlags) { return First; }

struct FAutomationTestBase
{
	bool TestTrue(const TCHAR* What, bool bValue)
	{
		if (!bValue) GFakeLog.push_back("Error: " + FakeNarrow(What));
		return bValue;
	}
};

/** Runs the plugin's one automation test. */
bool FakeRunAutomationTest();

#define IMPLEMENT_SIMPLE_AUTOMATION_TEST(Class, Name, Flags) \
	struct Class : FAutomationTestBase { bool RunTest(const FString& Parameters); EAutomationTestFlags FakeFlags = Flags; }; \
	bool FakeRunAutomationTest() { return Class().RunTest(L"" Name); }
