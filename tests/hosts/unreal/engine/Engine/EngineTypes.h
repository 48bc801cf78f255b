#pragma once

#include "UObject/Object.h"

enum ECollisionChannel { ECC_WorldStatic, ECC_WorldDynamic, ECC_Pawn, ECC_Visibility, ECC_Camera, ECC_PhysicsBody };
enum EObjectTypeQuery { ObjectTypeQuery1, ObjectTypeQuery2, ObjectTypeQuery3, ObjectTypeQuery4 };
enum ECollisionResponse { ECR_Ignore, ECR_Overlap, ECR_Block };
enum ETickingGroup { TG_PrePhysics, TG_DuringPhysics, TG_PostPhysics, TG_PostUpdateWork };
enum ENetRole { ROLE_None, ROLE_SimulatedProxy, ROLE_AutonomousProxy, ROLE_Authority };
enum ENetMode { NM_Standalone, NM_DedicatedServer, NM_ListenServer, NM_Client };
enum ELevelTick { LEVELTICK_All };
namespace ECollisionEnabled { enum Type { NoCollision, QueryOnly }; }
namespace EEndPlayReason { enum Type { Destroyed, LevelTransition, Quit }; }
namespace EWorldType { enum Type { Game }; }

class UEngineTypes : public UObject
{
public:
	/** Object types skip the trace channels, so the two are not numbered alike. */
	static ECollisionChannel ConvertToCollisionChannel(EObjectTypeQuery Type)
	{
		return Type == ObjectTypeQuery4 ? ECC_PhysicsBody : static_cast<ECollisionChannel>(Type);
	}
};
