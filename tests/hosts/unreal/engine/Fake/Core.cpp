#include <dlfcn.h>
#include <unistd.h>

#include <cstdarg>
#include <cstdio>
#include <cwchar>

#include "HAL/PlatformProcess.h"
#include "Interfaces/IPluginManager.h"
#include "Misc/Paths.h"
#include "UObject/Object.h"

std::vector<std::string> GFakeLog;
FString GFakePluginDir;

const FVector FVector::ZeroVector(0, 0, 0), FVector::UpVector(0, 0, 1), FVector::RightVector(0, 1, 0);
const FVector2D FVector2D::ZeroVector(0, 0);
const FQuat FQuat::Identity = {0, 0, 0, 1};
const FRotator FRotator::ZeroRotator(0, 0, 0);
const FColor FColor::Red = {255, 0, 0}, FColor::Green = {0, 255, 0}, FColor::Yellow = {255, 255, 0};
const FLinearColor FLinearColor::White(1, 1, 1, 1);

void FakeFail(const char* Condition, const char* File, int Line)
{
	for (const std::string& Entry : GFakeLog) std::fprintf(stderr, "log: %s\n", Entry.c_str());
	std::fprintf(stderr, "%s:%d: failed: %s\n", File, Line, Condition);
	_exit(1);
}

std::wstring FakeWiden(const char* Text) { return std::wstring(Text, Text + std::strlen(Text)); }
std::string FakeNarrow(const std::wstring& Text) { return std::string(Text.begin(), Text.end()); }

FString FString::Printf(const TCHAR* Format, ...)
{
	// The engine's %s takes a wide string.
	std::wstring Wide = Format;
	for (size_t At = 0; (At = Wide.find(L"%s", At)) != std::wstring::npos;) Wide.replace(At, 2, L"%ls");
	TCHAR Buffer[2048];
	va_list Args;
	va_start(Args, Format);
	check(std::vswprintf(Buffer, 2048, Wide.c_str(), Args) >= 0);
	va_end(Args);
	return Buffer;
}

FQuat FQuat::operator*(const FQuat& Q) const
{
	const FVector A(X, Y, Z), B(Q.X, Q.Y, Q.Z), V = B * W + A * Q.W + (A ^ B);
	return {V.X, V.Y, V.Z, W * Q.W - (A | B)};
}

FVector FQuat::RotateVector(const FVector& V) const
{
	const FVector Axis(X, Y, Z), Twice = (Axis ^ V) * 2.0;
	return V + Twice * W + (Axis ^ Twice);
}

FRotator FVector::Rotation() const { return {std::atan2(Z, Size2D()) / FakeRadians, std::atan2(Y, X) / FakeRadians, 0}; }

FRotator FQuat::Rotator() const
{
	const FRotator Ahead = RotateVector({1, 0, 0}).Rotation();
	const FVector Up = Ahead.Quaternion().UnrotateVector(RotateVector({0, 0, 1}));
	return {Ahead.Pitch, Ahead.Yaw, std::atan2(Up.Y, Up.Z) / FakeRadians};
}

FQuat FRotator::Quaternion() const
{
	// Yaw turns X toward Y, pitch turns X toward Z, and roll turns Z toward Y.
	const double Y = Yaw * FakeRadians / 2, P = -Pitch * FakeRadians / 2, R = -Roll * FakeRadians / 2;
	return FQuat{0, 0, std::sin(Y), std::cos(Y)} * FQuat{0, std::sin(P), 0, std::cos(P)} * FQuat{std::sin(R), 0, 0, std::cos(R)};
}

FMatrix FMatrix::operator*(const FMatrix& Other) const
{
	FMatrix Product = {};
	for (int Cell = 0; Cell < 16; ++Cell)
	{
		for (int K = 0; K < 4; ++K) Product.M[Cell / 4][Cell % 4] += M[Cell / 4][K] * Other.M[K][Cell % 4];
	}
	return Product;
}

void* FPlatformProcess::GetDllHandle(const TCHAR* Name) { return dlopen(FakeNarrow(Name).c_str(), RTLD_LAZY); }
void* FPlatformProcess::GetDllExport(void* Handle, const TCHAR* Name) { return dlsym(Handle, FakeNarrow(Name).c_str()); }
bool FPaths::FileExists(const FString& Path) { return access(FakeNarrow(Path.FakeText).c_str(), F_OK) == 0; }

namespace
{
	struct FSlot
	{
		UObject* Object;
		uint32 Serial;
	};
	std::vector<FSlot> Slots;
}

UObject::UObject()
{
	// As in the engine, a collected object's index goes to a later one.
	while (InternalIndex < Slots.size() && Slots[InternalIndex].Object) ++InternalIndex;
	if (InternalIndex == Slots.size()) Slots.push_back({nullptr, 0});
	Slots[InternalIndex].Object = this;
	FakeSerial = ++Slots[InternalIndex].Serial;
}

UObject::~UObject() { Slots[InternalIndex].Object = nullptr; }

UObject* FakeResolve(uint32 Index, uint32 Serial)
{
	return Index < Slots.size() && Slots[Index].Serial == Serial && IsValid(Slots[Index].Object) ? Slots[Index].Object : nullptr;
}

void FakeCollectGarbage(bool bEverything)
{
	for (const FSlot& Slot : Slots)
	{
		if (Slot.Object && (bEverything || Slot.Object->bFakeIsGarbage)) delete Slot.Object;
	}
}
