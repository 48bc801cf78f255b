#pragma once

#include "AimcastApi.h"
#include "CoreMinimal.h"

class AController;

namespace AimcastView
{
	/**
	 * The view that a local player is shown, from the engine's own matrices: so split screen, black bars, the aspect
	 * ratio's axis constraint and orthographic cameras all hold. False if the controller has no viewport.
	 */
	AIMCAST_API bool GetScreenCamera(const AController& Controller, AimcastCamera& OutCamera);

	/** The same, or for a controller with no viewport, its point of view through a 90 degree lens. */
	AIMCAST_API AimcastCamera GetCamera(const AController& Controller);
}
