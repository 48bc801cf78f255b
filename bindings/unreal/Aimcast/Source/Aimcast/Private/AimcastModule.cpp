#include "AimcastModule.h"

#include "AimcastApi.h"
#include "AimcastLog.h"
#include "HAL/PlatformProcess.h"
#include "Interfaces/IPluginManager.h"
#include "Misc/Paths.h"
#include "Modules/ModuleManager.h"

DEFINE_LOG_CATEGORY(LogAimcast);

namespace AimcastLoader
{
	// Stand-ins for the exports while there is no library, chosen by type.

	template <typename... ArgTypes>
	static AimcastStatus Absent(ArgTypes...)
	{
		return AIMCAST_INVALID_WORLD;
	}

	static uint32_t Absent()
	{
		return 0;
	}

	static size_t Absent(char* Buffer, size_t Capacity)
	{
		static constexpr char Message[] = "the aimcast library is not loaded";
		constexpr size_t Length = sizeof(Message) - 1;
		if (Buffer && Capacity > 0)
		{
			const size_t Copied = FMath::Min(Length, Capacity - 1);
			FMemory::Memcpy(Buffer, Message, Copied);
			Buffer[Copied] = '\0';
		}
		return Length;
	}

#define AIMCAST_ABSENT_ENTRY(Name) &Absent,
	static FAimcastFunctions Table = {AIMCAST_FOR_EACH_FUNCTION(AIMCAST_ABSENT_ENTRY)};
#undef AIMCAST_ABSENT_ENTRY

#if AIMCAST_STATIC
	static void Load()
	{
#define AIMCAST_LINKED_ENTRY(Name) Table.Name = &::Name;
		AIMCAST_FOR_EACH_FUNCTION(AIMCAST_LINKED_ENTRY)
#undef AIMCAST_LINKED_ENTRY
	}
#else
	/** These match AimcastLibrary.Build.cs. */
	static const TCHAR* GetLibraryName()
	{
#if PLATFORM_WINDOWS
		return TEXT("windows-x64/aimcast.dll");
#elif PLATFORM_MAC && PLATFORM_CPU_ARM_FAMILY
		return TEXT("macos-arm64/libaimcast.dylib");
#elif PLATFORM_MAC
		return TEXT("macos-x64/libaimcast.dylib");
#elif PLATFORM_LINUX && PLATFORM_CPU_ARM_FAMILY
		return TEXT("linux-arm64/libaimcast.so");
#elif PLATFORM_LINUX
		return TEXT("linux-x64/libaimcast.so");
#else
		return nullptr;
#endif
	}

	template <typename FunctionType>
	static bool FindExport(void* Handle, const char* Name, FunctionType& OutFunction)
	{
		void* const Address = FPlatformProcess::GetDllExport(Handle, UTF8_TO_TCHAR(Name));
		static_assert(sizeof(OutFunction) == sizeof(Address), "A function's address must fit a pointer.");
		FMemory::Memcpy(&OutFunction, &Address, sizeof(Address));
		if (!Address)
		{
			UE_LOG(LogAimcast, Error, TEXT("The library lacks %s, so lock-on and picking are off."), UTF8_TO_TCHAR(Name));
		}
		return Address != nullptr;
	}

	static void Load()
	{
		const TCHAR* const LibraryName = GetLibraryName();
		const TSharedPtr<IPlugin> Plugin = IPluginManager::Get().FindPlugin(TEXT("Aimcast"));
		if (!LibraryName || !Plugin.IsValid())
		{
			UE_LOG(LogAimcast, Warning, TEXT("The plugin has no library for this platform, so lock-on and picking are off."));
			return;
		}

		const FString Path = FPaths::ConvertRelativePathToFull(
			FPaths::Combine(Plugin->GetBaseDir(), TEXT("Source/ThirdParty/AimcastLibrary/lib"), LibraryName));
		// The handle is never freed: objects that are collected after the module has shut down still call the library.
		void* const Handle = FPaths::FileExists(Path) ? FPlatformProcess::GetDllHandle(*Path) : nullptr;
		if (!Handle)
		{
			UE_LOG(LogAimcast, Error, TEXT("Could not load %s, so lock-on and picking are off."), *Path);
			return;
		}

		FAimcastFunctions Found = Table;
		if (!FindExport(Handle, "aimcast_version", Found.aimcast_version))
		{
			return;
		}
		if (Found.aimcast_version() < AIMCAST_VERSION)
		{
			UE_LOG(LogAimcast, Error, TEXT("%s is version %u and the plugin needs %d, so lock-on and picking are off."),
				*Path, Found.aimcast_version(), AIMCAST_VERSION);
			return;
		}

#define AIMCAST_FOUND_ENTRY(Name) && FindExport(Handle, #Name, Found.Name)
		const bool bIsComplete = true AIMCAST_FOR_EACH_FUNCTION(AIMCAST_FOUND_ENTRY);
#undef AIMCAST_FOUND_ENTRY
		if (bIsComplete)
		{
			Table = Found;
		}
	}
#endif
}

void AimcastLoader::LoadOnce()
{
	[[maybe_unused]] static const bool bHasTried = (Load(), true);
}

bool FAimcastLibrary::IsLoaded()
{
	return AimcastLoader::Table.aimcast_version() != 0;
}

const FAimcastFunctions& FAimcastLibrary::Functions()
{
	return AimcastLoader::Table;
}

class FAimcastModule : public IModuleInterface
{
public:
	virtual void StartupModule() override
	{
		AimcastLoader::LoadOnce();
	}
};

IMPLEMENT_MODULE(FAimcastModule, Aimcast)
