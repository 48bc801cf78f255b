#pragma once

#include "UObject/ObjectMacros.h"

class UWorld;

struct FPropertyChangedEvent
{
	FName GetPropertyName() const { return FakeName; }
	FName FakeName;
};

#define GET_MEMBER_NAME_CHECKED(Class, Member) ((void)sizeof(((Class*)nullptr)->Member), FName(TEXT(#Member)))

class UObject
{
public:
	UObject();
	UObject(const UObject&) = delete;
	virtual ~UObject();
	uint32 GetUniqueID() const { return InternalIndex; }
	FName GetFName() const { return FakeName; }
	FString GetName() const { return FakeName.ToString(); }
	UWorld* GetWorld() const { return FakeOuter ? FakeOuter->GetWorld() : FakeWorld; }
	template <typename T> bool IsA() const { return dynamic_cast<const T*>(this) != nullptr; }
#if WITH_EDITOR
	virtual void PostEditChangeProperty(FPropertyChangedEvent&) {}
#endif

	FName FakeName;
	UObject* FakeOuter = nullptr;
	UWorld* FakeWorld = nullptr;
	uint32 FakeSerial = 0;
	bool bFakeIsGarbage = false;

private:
	uint32 InternalIndex = 0;
};

class UClass : public UObject
{
public:
	UObject* (*FakeNew)(UObject* Outer) = nullptr;
};

template <typename T>
class TObjectPtr
{
public:
	TObjectPtr(T* InPointer = nullptr) : Pointer(InPointer) {}
	operator T*() const { return Pointer; }
	T* Get() const { return Pointer; }
	T* operator->() const { return Pointer; }

private:
	T* Pointer;
};

inline bool IsValid(const UObject* Object) { return Object && !Object->bFakeIsGarbage; }
inline FString GetNameSafe(const UObject* Object) { return Object ? Object->GetName() : TEXT("None"); }
template <typename T> T* Cast(UObject* Object) { return dynamic_cast<T*>(Object); }
template <typename T> const T* Cast(const UObject* Object) { return dynamic_cast<const T*>(Object); }

template <typename T>
T* NewObject(UObject* Outer, FName Name = NAME_None, EObjectFlags = RF_NoFlags)
{
	T* const Object = new T();
	Object->FakeOuter = Outer;
	Object->FakeName = Name;
	return Object;
}

template <typename T>
UClass* FakeClassOf()
{
	static UClass* const Class = NewObject<UClass>(nullptr);
	Class->FakeNew = [](UObject* Outer) -> UObject* { return NewObject<T>(Outer); };
	return Class;
}

UObject* FakeResolve(uint32 Index, uint32 Serial);

/** Really frees the objects, so that the address sanitizer sees any later use. */
void FakeCollectGarbage(bool bEverything = false);
