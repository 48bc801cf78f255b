#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include "Fake/Platform.h"

template <typename T> std::remove_reference_t<T>&& MoveTemp(T&& Value) { return std::move(Value); }
template <typename Signature> using TFunctionRef = std::function<Signature>;
template <typename Signature> using TFunction = std::function<Signature>;
template <int Count> class TInlineAllocator;

template <typename T, typename Allocator = void>
class TArray
{
public:
	TArray() = default;
	TArray(std::initializer_list<T> List) : Items(List) {}
	int32 Num() const { return static_cast<int32>(Items.size()); }
	bool IsValidIndex(int32 Index) const { return Index >= 0 && Index < Num(); }
	T& operator[](int32 Index) { check(IsValidIndex(Index)); return Items[Index]; }
	const T& operator[](int32 Index) const { check(IsValidIndex(Index)); return Items[Index]; }
	T* GetData() { return Items.data(); }
	const T* GetData() const { return Items.data(); }
	void Add(const T& Item) { Items.push_back(Item); }
	void Add(T&& Item) { Items.push_back(std::move(Item)); }
	void AddUnique(const T& Item) { if (!Contains(Item)) Add(Item); }
	void RemoveAt(int32 Index) { check(IsValidIndex(Index)); Items.erase(Items.begin() + Index); }
	void Reserve(int32 Count) { Items.reserve(Count); }
	void SetNumZeroed(int32 Count) { Items.resize(Count); }
	bool Contains(const T& Item) const { return std::find(begin(), end(), Item) != end(); }
	template <typename Predicate> bool ContainsByPredicate(Predicate Test) const { return std::any_of(begin(), end(), Test); }
	const T* begin() const { return GetData(); }
	const T* end() const { return GetData() + Num(); }

private:
	std::vector<T> Items;
};

template <typename T>
class TSet
{
public:
	void Add(const T& Item) { Items.insert(Item); }
	bool Contains(const T& Item) const { return Items.count(Item) != 0; }

private:
	std::set<T> Items;
};

template <typename KeyType, typename ValueType>
class TMap
{
	using FPairs = std::map<KeyType, ValueType>;

public:
	struct TIterator
	{
		explicit operator bool() const { return At != Pairs.end(); }
		void operator++() { At = bRemove ? Pairs.erase(At) : std::next(At); bRemove = false; }
		ValueType& Value() const { return At->second; }
		void RemoveCurrent() { bRemove = true; }

		FPairs& Pairs;
		typename FPairs::iterator At;
		bool bRemove;
	};

	ValueType& FindOrAdd(const KeyType& Key) { return Pairs[Key]; }
	const ValueType* Find(const KeyType& Key) const { return Pairs.count(Key) ? &Pairs.at(Key) : nullptr; }
	TIterator CreateIterator() { return {Pairs, Pairs.begin(), false}; }
	int32 Num() const { return static_cast<int32>(Pairs.size()); }
	void Empty() { Pairs.clear(); }

private:
	FPairs Pairs;
};

template <typename T>
struct TSharedRef
{
	std::shared_ptr<T> FakePointer;
};

template <typename T>
struct TSharedPtr
{
	TSharedPtr() = default;
	template <typename Other> TSharedPtr(const TSharedRef<Other>& Ref) : FakePointer(Ref.FakePointer) {}
	bool IsValid() const { return FakePointer != nullptr; }
	T* operator->() const { check(IsValid()); return FakePointer.get(); }
	TSharedRef<T> ToSharedRef() const { check(IsValid()); return {FakePointer}; }
	void Reset() { FakePointer.reset(); }

	std::shared_ptr<T> FakePointer;
};

template <typename T>
class TGuardValue
{
public:
	TGuardValue(T& InPlace, const T& Value) : Place(InPlace), Old(InPlace) { Place = Value; }
	~TGuardValue() { Place = Old; }

private:
	T& Place;
	T Old;
};

template <typename T>
class TEnumAsByte
{
public:
	TEnumAsByte(T InValue) : Value(InValue) {}
	T GetValue() const { return Value; }
	operator T() const { return Value; }

private:
	T Value;
};
