#pragma once

#include "AimcastApi.h"
#include "CoreMinimal.h"

namespace AimcastLens
{
	/** The degrees from the top of a camera's viewport to the bottom, whatever its lens. Zero if it is orthographic. */
	double GetVerticalFov(const AimcastCamera& Camera);
}
