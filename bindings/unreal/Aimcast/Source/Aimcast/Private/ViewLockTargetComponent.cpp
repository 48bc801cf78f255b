#include "ViewLockTargetComponent.h"

#include "AimcastBody.h"
#include "AimcastLog.h"
#include "Components/SceneComponent.h"
#include "GameFramework/Actor.h"

bool UViewLockTargetComponent::IsTargeted() const
{
	return LockCount > 0;
}

bool UViewLockTargetComponent::SetLockPointEnabled(int32 Index, bool bEnabled)
{
	if (!LockPoints.IsValidIndex(Index))
	{
		return false;
	}
	LockPoints[Index].bEnabled = bEnabled;
	return true;
}

FVector UViewLockTargetComponent::GetLockPointLocation(const FViewLockPoint& Point) const
{
	const AActor* const Actor = GetOwner();
	if (!Actor)
	{
		return Point.Offset;
	}

	if (!Point.Socket.IsNone())
	{
		const TInlineComponentArray<USceneComponent*> Components(Actor);
		for (const USceneComponent* Component : Components)
		{
			if (Component->DoesSocketExist(Point.Socket))
			{
				return Component->GetSocketTransform(Point.Socket).TransformPosition(Point.Offset)
					+ FAimcastBody::GetSmoothing(*Actor, Component);
			}
			if (Component->GetFName() == Point.Socket)
			{
				return Component->GetComponentTransform().TransformPosition(Point.Offset) + FAimcastBody::GetSmoothing(*Actor, Component);
			}
		}
		if (!MissingSockets.Contains(Point.Socket))
		{
			MissingSockets.Add(Point.Socket);
			UE_LOG(LogAimcast, Warning, TEXT("%s has no socket, bone or component called %s."),
				*Actor->GetName(), *Point.Socket.ToString());
		}
	}
	return Actor->GetActorTransform().TransformPosition(Point.Offset) + FAimcastBody::GetSmoothing(*Actor, nullptr);
}
