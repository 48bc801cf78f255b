#pragma once

#include "Components/ActorComponent.h"

class USceneComponent : public UActorComponent
{
public:
	USceneComponent* GetAttachParent() const { return FakeParent; }
	FTransform GetComponentTransform() const { return FakeParent ? FakeRelative * FakeParent->GetComponentTransform() : FakeRelative; }
	FVector GetComponentLocation() const { return GetComponentTransform().GetLocation(); }
	void SetWorldLocation(FVector Location) { check(!FakeParent); FakeRelative.FakeLocation = Location; }
	virtual FBoxSphereBounds CalcLocalBounds() const { return FakeBounds; }
	virtual bool DoesSocketExist(FName Socket) const { return FakeSockets.count(*Socket.ToString()) != 0; }
	virtual FTransform GetSocketTransform(FName Socket) const { return FakeSockets.at(*Socket.ToString()) * GetComponentTransform(); }

	USceneComponent* FakeParent = nullptr;
	FTransform FakeRelative;
	FBoxSphereBounds FakeBounds = {{0, 0, 0}, {0, 0, 0}};
	std::map<std::wstring, FTransform> FakeSockets;
};
