#pragma once

#include "UObject/Object.h"

class AActor;
class APlayerCameraManager;
struct FMinimalViewInfo;

class UCameraModifier : public UObject
{
public:
	virtual bool ProcessViewRotation(AActor*, float, FRotator&, FRotator&) { return false; }
	virtual bool ModifyCamera(float, FMinimalViewInfo&) { return false; }

protected:
	friend class APlayerCameraManager;
	TObjectPtr<APlayerCameraManager> CameraOwner;
};
