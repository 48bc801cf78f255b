#pragma once

#include "Components/SceneComponent.h"

class UCameraComponent : public USceneComponent
{
public:
	UCameraComponent() { bAutoActivate = true; }
	bool bUsePawnControlRotation = false;
};
