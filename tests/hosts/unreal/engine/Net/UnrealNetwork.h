#pragma once

#include "Components/ActorComponent.h"

#define DOREPLIFETIME(Class, Member) OutLifetimeProps.Add({GET_MEMBER_NAME_CHECKED(Class, Member)})
