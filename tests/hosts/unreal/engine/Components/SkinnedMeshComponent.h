#pragma once

#include "Components/PrimitiveComponent.h"

class USkinnedMeshComponent : public UPrimitiveComponent {};
