#pragma once

#include "AimcastFunctionList.h"
#include "CoreMinimal.h"

#ifdef AIMCAST_HPP
#error "Include AimcastApi.h instead of aimcast.hpp: the plugin loads the library itself."
#endif

THIRD_PARTY_INCLUDES_START
#include "aimcast.h"
THIRD_PARTY_INCLUDES_END

/** Every export of the library, under its own name. No entry is ever null. */
struct FAimcastFunctions
{
#define AIMCAST_DECLARE_ENTRY(Name) decltype(&::Name) Name;
	AIMCAST_FOR_EACH_FUNCTION(AIMCAST_DECLARE_ENTRY)
#undef AIMCAST_DECLARE_ENTRY
};

/** The raw layer. Any thread may use it once the module has started. */
class AIMCAST_API FAimcastLibrary
{
public:
	/** False if the library is missing or too old; the log says which. */
	static bool IsLoaded();

	/** Without the library, every call that gives a status gives AIMCAST_INVALID_WORLD. */
	static const FAimcastFunctions& Functions();
};

#define AIMCAST_FUNCTION(Name) (FAimcastLibrary::Functions().Name)

THIRD_PARTY_INCLUDES_START
#include "aimcast.hpp"
THIRD_PARTY_INCLUDES_END

/** The library works in Unreal's own axes and units, so these only change the type. */
inline AimcastVec3 ToAimcast(const FVector& Vector)
{
	return {Vector.X, Vector.Y, Vector.Z};
}

inline AimcastVec2 ToAimcast(const FVector2D& Vector)
{
	return {Vector.X, Vector.Y};
}

inline AimcastQuat ToAimcast(const FQuat& Rotation)
{
	return {Rotation.X, Rotation.Y, Rotation.Z, Rotation.W};
}

inline FVector FromAimcast(const AimcastVec3& Vector)
{
	return FVector(Vector.x, Vector.y, Vector.z);
}

inline FVector2D FromAimcast(const AimcastVec2& Vector)
{
	return FVector2D(Vector.x, Vector.y);
}
