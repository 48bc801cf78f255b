#pragma once

#include "UObject/Object.h"

enum ECollisionChannel { ECC_WorldStatic, ECC_WorldDynamic, ECC_Pawn, ECC_Visibility, ECC_Camera };
enum EObjectTypeQuery { ObjectTypeQuery1, ObjectTypeQuery2, ObjectTypeQuery3 };
enum ECollisionResponse { ECR_Ignore, ECR_Overlap, ECR_Block };
enum ETickingGroup { TG_PrePhysics, TG_DuringPhysics, TG_PostPhysics, TG_PostUpdateWork };
enum ELevelTick { LEVELTICK_All };
namespace ECollisionEnabled { enum Type { NoCollision, QueryOnly }; }
namespace EEndPlayReason { enum Type { Destroyed, LevelTransition }; }
