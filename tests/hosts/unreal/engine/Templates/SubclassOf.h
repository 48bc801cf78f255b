#pragma once

class UClass;

template <typename T>
class TSubclassOf
{
public:
	TSubclassOf(UClass* InClass = nullptr) : Class(InClass) {}
	operator UClass*() const { static_assert(sizeof(T) > 0, "The engine needs the whole type here."); return Class; }

private:
	UClass* Class;
};
