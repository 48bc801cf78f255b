#pragma once

#include "UObject/Object.h"

template <typename T>
class TWeakObjectPtr
{
public:
	TWeakObjectPtr() = default;
	TWeakObjectPtr(T* Object) { *this = Object; }
	TWeakObjectPtr& operator=(T* Object)
	{
		Index = Object ? Object->GetUniqueID() : 0;
		Serial = Object ? Object->FakeSerial : 0;
		return *this;
	}
	T* Get() const { return static_cast<T*>(FakeResolve(Index, Serial)); }
	T* operator->() const { check(IsValid()); return Get(); }
	bool IsValid() const { return FakeResolve(Index, Serial) != nullptr; }
	void Reset() { Serial = 0; }

private:
	uint32 Index = 0;
	uint32 Serial = 0;
};
