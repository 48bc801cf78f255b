#pragma once

#include "UObject/Object.h"

class UUserWidget : public UObject {};
