#pragma once

#include "Components/SceneComponent.h"

class UPrimitiveComponent : public USceneComponent
{
public:
	void SetCollisionEnabled(ECollisionEnabled::Type Type) { Collision = Type; }
	bool IsQueryCollisionEnabled() const { return Collision != ECollisionEnabled::NoCollision; }
	ECollisionChannel GetCollisionObjectType() const { return FakeObjectType; }
	ECollisionResponse GetCollisionResponseToChannel(ECollisionChannel Channel) const
	{
		return FakeBlocks & (1 << Channel) ? ECR_Block : ECR_Ignore;
	}

	/** These start as the engine's Pawn profile, which ignores visibility. */
	ECollisionChannel FakeObjectType = ECC_Pawn;
	int32 FakeBlocks = ~(1 << ECC_Visibility);

private:
	ECollisionEnabled::Type Collision = ECollisionEnabled::QueryOnly;
};
