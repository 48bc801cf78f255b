#pragma once

#include "CoreMinimal.h"

// header_tool.py reads these, and defines what GENERATED_BODY stands for.
#define UCLASS(...)
#define USTRUCT(...)
#define UENUM(...)
#define UPROPERTY(...)
#define UFUNCTION(...)
#define FAKE_JOIN_EXPANDED(File, Line) File##_##Line
#define FAKE_JOIN(File, Line) FAKE_JOIN_EXPANDED(File, Line)
#define GENERATED_BODY() FAKE_JOIN(CURRENT_FILE_ID, __LINE__)

enum EObjectFlags { RF_NoFlags, RF_Transient };

template <typename... Types>
struct TFakeDelegate
{
	void Broadcast(Types... Args) const
	{
		for (const auto& Listener : std::vector(FakeListeners)) Listener(Args...);
	}
	std::vector<std::function<void(Types...)>> FakeListeners;
};

#define AddDynamic(Object, Method) FakeListeners.push_back([Self = Object](auto... Args) { (Self->*Method)(Args...); })
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE(Name) using Name = TFakeDelegate<>
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(Name, A, AName) using Name = TFakeDelegate<A>
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(Name, A, AName, B, BName) using Name = TFakeDelegate<A, B>
