#pragma once

#include "Engine/EngineTypes.h"

class AActor;

struct FActorComponentTickFunction
{
	bool bCanEverTick = false;
	ETickingGroup TickGroup = TG_DuringPhysics;
};

class UActorComponent : public UObject
{
public:
	AActor* GetOwner() const;
	void RegisterComponent();
	void DestroyComponent();
	bool IsRegistered() const { return bFakeIsRegistered; }
	bool HasBegunPlay() const { return bHasBegunPlay; }
	bool IsActive() const { return bFakeIsActive; }
	virtual void Activate() { SetComponentTickEnabled(true); bFakeIsActive = true; }
	virtual void Deactivate() { SetComponentTickEnabled(false); bFakeIsActive = false; }
	virtual void SetComponentTickEnabled(bool bEnabled) { bIsTicking = bEnabled && PrimaryComponentTick.bCanEverTick; }
	virtual bool IsComponentTickEnabled() const { return bIsTicking; }
	virtual void BeginPlay() { bHasBegunPlay = true; }
	virtual void EndPlay(const EEndPlayReason::Type) { bHasBegunPlay = false; }
	virtual void TickComponent(float, ELevelTick, FActorComponentTickFunction*) {}

	/** The object that runs this component's server calls. */
	UActorComponent* FakeCallServer();

	FActorComponentTickFunction PrimaryComponentTick;
	bool bAutoActivate = false;
	bool bFakeIsRegistered = false;
	bool bFakeIsActive = false;
	bool bFakeReplicates = false;
	UActorComponent* FakeServerCopy = nullptr;
	int32 FakeServerCalls = 0;

protected:
	void SetIsReplicatedByDefault(const bool bReplicates) { bFakeReplicates = bReplicates; }

private:
	bool bHasBegunPlay = false;
	bool bIsTicking = false;
};
