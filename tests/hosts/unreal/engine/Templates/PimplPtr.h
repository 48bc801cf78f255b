#pragma once

#include "CoreMinimal.h"

template <typename T> using TPimplPtr = TSharedPtr<T>;

template <typename T, typename... Types>
TPimplPtr<T> MakePimpl(Types&&... Args) { return TSharedRef<T>{std::make_shared<T>(std::forward<Types>(Args)...)}; }
