#pragma once

#include "CoreMinimal.h"
#include "UObject/ObjectMacros.h"

#include "AimcastTypes.generated.h"

/** A genre's settings. The values are the library's AIMCAST_PRESET_*. */
UENUM(BlueprintType)
enum class EAimcastPreset : uint8
{
	/** The values that a new component has. */
	Default = 0,

	/** Third-person fighting at close quarters. */
	Melee = 1,

	/** A first-person or over-the-shoulder shooter. */
	Shooter = 2,

	/** A view from above, where the player aims in the plane of the ground. */
	TopDown = 3,
};

/** Which teams are targets. An actor's team is on its View Lock Target component, and 0 is no team. */
UENUM(BlueprintType)
enum class EAimcastTeams : uint8
{
	/** Every actor but those of the pawn's own team. */
	Others = 0,

	/** Only the pawn's own team, as for healing. */
	Own = 1,

	All = 2,
};
