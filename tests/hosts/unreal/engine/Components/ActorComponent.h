#pragma once

#include "Engine/EngineTypes.h"
#include "UObject/WeakObjectPtrTemplates.h"

class AActor;

struct FLifetimeProperty
{
	FName FakeName;
};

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
	virtual void AddTickPrerequisiteComponent(UActorComponent* Other) { FakePrerequisites.push_back(Other); }
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>&) const {}
	virtual void BeginPlay();
	virtual void EndPlay(const EEndPlayReason::Type) { bHasBegunPlay = false; }
	virtual void TickComponent(float, ELevelTick, FActorComponentTickFunction*) {}

	/** The object that runs this component's calls to the server, or to the owning client. */
	UActorComponent* FakeCallServer();
	UActorComponent* FakeCallClient();

	/** An argument or a property as it arrives here. An actor becomes this world's of the same name, or null. */
	AActor* FakeArrive(AActor* Actor) const;
	template <typename T, typename = std::enable_if_t<std::is_arithmetic_v<T>>> T FakeArrive(T Value) const { return Value; }
	bool FakeIsReplicated(FName Property) const;

	/** Ticks once in a frame, after its prerequisites. */
	void FakeTick(ETickingGroup Group, float DeltaTime);

	FActorComponentTickFunction PrimaryComponentTick;
	bool bAutoActivate = false;
	bool bFakeIsRegistered = false;
	bool bFakeIsActive = false;
	bool bFakeReplicates = false;
	UActorComponent* FakeServerCopy = nullptr;
	UActorComponent* FakeClientCopy = nullptr;
	int32 FakeServerCalls = 0;

	/** A Blueprint's Begin Play event. */
	std::function<void()> FakeOnBeginPlay;

protected:
	void SetIsReplicatedByDefault(const bool bReplicates) { bFakeReplicates = bReplicates; }

private:
	bool bHasBegunPlay = false;
	bool bIsTicking = false;
	uint64 FakeLastFrame = 0;
	std::vector<TWeakObjectPtr<UActorComponent>> FakePrerequisites;
};
