#pragma once

#include "AimcastApi.h"
#include "CoreMinimal.h"
#include "ViewLockTypes.h"

class UViewLockComponent;

/** Converts between a component's properties and the library's settings. A setting with no property is the preset's. */
namespace ViewLockSettings
{
	aimcast::Status ReadLock(
		const UViewLockComponent& Component, EViewLockTraceType TraceType, const aimcast::World& LibraryWorld, AimcastLockSettings& OutSettings);

	aimcast::Status ReadRig(const UViewLockComponent& Component, const aimcast::World& LibraryWorld, AimcastRigSettings& OutSettings);

	/** Sets the component's properties to the values of its preset. */
	aimcast::Status WritePreset(UViewLockComponent& Component);
}
