#pragma once

#include "Components/ActorComponent.h"

class USceneComponent : public UActorComponent
{
public:
	USceneComponent* GetAttachParent() const { return FakeParent; }
	bool IsAttachedTo(const USceneComponent* Other) const { return FakeParent && (FakeParent == Other || FakeParent->IsAttachedTo(Other)); }
	void SetupAttachment(USceneComponent* Parent, FName = NAME_None) { FakeParent = Parent; }
	FTransform GetComponentTransform() const { return FakeParent ? FakeRelative * FakeParent->FakeGetEnd() : FakeRelative; }
	FVector GetComponentLocation() const { return GetComponentTransform().GetLocation(); }
	void SetWorldLocation(FVector Location) { check(!FakeParent); FakeRelative.FakeLocation = Location; }
	virtual FBoxSphereBounds CalcLocalBounds() const { return FakeBounds; }
	virtual bool DoesSocketExist(FName Socket) const { return FakeSockets.count(*Socket.ToString()) != 0; }
	virtual FTransform GetSocketTransform(FName Socket) const { return FakeSockets.at(*Socket.ToString()) * GetComponentTransform(); }

	/** What children are placed from. */
	virtual FTransform FakeGetEnd() const { return GetComponentTransform(); }

	USceneComponent* FakeParent = nullptr;
	FTransform FakeRelative;
	FBoxSphereBounds FakeBounds = {{0, 0, 0}, {0, 0, 0}};
	std::map<std::wstring, FTransform> FakeSockets;
};
