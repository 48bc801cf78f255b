#pragma once

#include "CoreMinimal.h"

struct FMinimalViewInfo
{
	FVector Location = {0, 0, 0};
	FRotator Rotation = {0, 0, 0};
};
