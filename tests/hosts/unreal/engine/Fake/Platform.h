#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <vector>

using uint8 = std::uint8_t;
using int32 = std::int32_t;
using uint32 = std::uint32_t;
// As in the engine, this is not the same type as uint64_t on Linux.
using uint64 = unsigned long long;
using TCHAR = wchar_t;
enum { INDEX_NONE = -1 };
inline uint64 GFrameCounter = 0;

#ifdef _WIN32
#define PLATFORM_WINDOWS 1
#define PLATFORM_LINUX 0
#define AIMCAST_API __declspec(dllexport)
#else
#define PLATFORM_WINDOWS 0
#define PLATFORM_LINUX 1
#define AIMCAST_API
#endif
#define WITH_EDITOR (!UE_BUILD_SHIPPING)
#define WITH_DEV_AUTOMATION_TESTS (!UE_BUILD_SHIPPING)
#define PLATFORM_MAC 0
#define PLATFORM_CPU_ARM_FAMILY 0
#define THIRD_PARTY_INCLUDES_START
#define THIRD_PARTY_INCLUDES_END
#define TEXT(Text) L##Text
#define UTF8_TO_TCHAR(Text) (FakeWiden(Text).c_str())

// The engine's lower-case macros, which no included header may trip over.
#define check(Condition) ((Condition) ? void() : FakeFail(#Condition, __FILE__, __LINE__))
#define verify(Condition) check(Condition)
#define ensure(Condition) (!!(Condition))

[[noreturn]] void FakeFail(const char* Condition, const char* File, int Line);
std::wstring FakeWiden(const char* Text);
std::string FakeNarrow(const std::wstring& Text);

struct FMemory
{
	static void* Memcpy(void* Dest, const void* Source, size_t Count) { return std::memcpy(Dest, Source, Count); }
};

class FString
{
public:
	FString() = default;
	FString(const TCHAR* Text) : FakeText(Text) {}
	const TCHAR* operator*() const { return FakeText.c_str(); }
	bool operator==(const FString& Other) const { return FakeText == Other.FakeText; }
	static FString Printf(const TCHAR* Format, ...);

	std::wstring FakeText;
};

enum EName { NAME_None };

class FName
{
public:
	FName(EName = NAME_None) {}
	FName(const TCHAR* InText) : Text(InText) {}
	bool IsNone() const { return Text == FString(); }
	FString ToString() const { return Text; }
	bool operator==(const FName& Other) const { return Text == Other.Text; }

private:
	FString Text;
};

/** Each line of the log, starting with its verbosity. */
extern std::vector<std::string> GFakeLog;

#define DECLARE_LOG_CATEGORY_EXTERN(Name, Default, Most) extern int Name
#define DEFINE_LOG_CATEGORY(Name) int Name
#define UE_LOG(Category, Verbosity, ...) \
	{ ++Category; GFakeLog.push_back(#Verbosity ": " + FakeNarrow(FString::Printf(__VA_ARGS__).FakeText)); }
