#pragma once

#include <cmath>

#include "Fake/Platform.h"

constexpr double FakeRadians = 3.14159265358979323846 / 180.0;

struct FMath
{
	template <typename T> static T Min(T A, T B) { return A < B ? A : B; }
	template <typename T> static T Max(T A, T B) { return B < A ? A : B; }
	template <typename T> static T Abs(T A) { return A < 0 ? -A : A; }
	template <typename T> static T Clamp(T Value, T Low, T High) { return Min(Max(Value, Low), High); }
	static double Asin(double Sine) { return std::asin(Clamp(Sine, -1.0, 1.0)); }
	static double Acos(double Cosine) { return std::acos(Clamp(Cosine, -1.0, 1.0)); }
	static double Tan(double Angle) { return std::tan(Angle); }
	static double RadiansToDegrees(double Angle) { return Angle / FakeRadians; }
	static double DegreesToRadians(double Angle) { return Angle * FakeRadians; }
	static bool IsFinite(double Value) { return std::isfinite(Value); }
};

struct FRotator;

struct FVector
{
	FVector(double InX, double InY, double InZ) : X(InX), Y(InY), Z(InZ) {}
	FVector operator+(const FVector& V) const { return {X + V.X, Y + V.Y, Z + V.Z}; }
	FVector operator-(const FVector& V) const { return {X - V.X, Y - V.Y, Z - V.Z}; }
	FVector operator*(const FVector& V) const { return {X * V.X, Y * V.Y, Z * V.Z}; }
	FVector operator*(double Scale) const { return {X * Scale, Y * Scale, Z * Scale}; }
	FVector operator^(const FVector& V) const { return {Y * V.Z - Z * V.Y, Z * V.X - X * V.Z, X * V.Y - Y * V.X}; }
	double operator|(const FVector& V) const { return X * V.X + Y * V.Y + Z * V.Z; }
	double operator[](int32 Axis) const { return Axis == 0 ? X : Axis == 1 ? Y : Z; }
	double Size() const { return std::sqrt(*this | *this); }
	double Size2D() const { return std::hypot(X, Y); }
	double GetMax() const { return std::fmax(X, std::fmax(Y, Z)); }
	double GetMin() const { return std::fmin(X, std::fmin(Y, Z)); }
	bool IsZero() const { return X == 0 && Y == 0 && Z == 0; }
	bool Equals(const FVector& V, double Tolerance) const { return (*this - V).GetAbs().GetMax() <= Tolerance; }
	FVector GetSafeNormal() const { return *this * (Size() > 1e-4 ? 1.0 / Size() : 0.0); }
	FRotator Rotation() const;
	FVector GetAbs() const { return {std::abs(X), std::abs(Y), std::abs(Z)}; }

	static const FVector ZeroVector, UpVector, RightVector;
	double X, Y, Z;
};

struct FVector2D
{
	FVector2D(double InX, double InY) : X(InX), Y(InY) {}
	FVector2D operator+(const FVector2D& V) const { return {X + V.X, Y + V.Y}; }
	FVector2D operator-(const FVector2D& V) const { return {X - V.X, Y - V.Y}; }
	FVector2D operator*(const FVector2D& V) const { return {X * V.X, Y * V.Y}; }
	FVector2D operator/(const FVector2D& V) const { return {X / V.X, Y / V.Y}; }
	FVector2D operator*(double Scale) const { return {X * Scale, Y * Scale}; }
	double Size() const { return std::hypot(X, Y); }
	bool IsZero() const { return X == 0 && Y == 0; }
	bool ContainsNaN() const { return !std::isfinite(X) || !std::isfinite(Y); }
	FVector2D GetSafeNormal() const { return *this * (Size() > 1e-4 ? 1.0 / Size() : 0.0); }
	FVector2D ClampAxes(double Low, double High) const
	{
		return {std::fmin(std::fmax(X, Low), High), std::fmin(std::fmax(Y, Low), High)};
	}

	static const FVector2D ZeroVector;
	double X, Y;
};

struct FVector2f
{
	explicit FVector2f(const FVector2D& V) : X(static_cast<float>(V.X)), Y(static_cast<float>(V.Y)) {}
	float X, Y;
};

struct FQuat
{
	FQuat operator*(const FQuat& Q) const;
	FQuat Inverse() const { return {-X, -Y, -Z, W}; }
	FVector RotateVector(const FVector& V) const;
	FVector UnrotateVector(const FVector& V) const { return Inverse().RotateVector(V); }
	FRotator Rotator() const;

	static const FQuat Identity;
	double X, Y, Z, W;
};

struct FRotator
{
	FRotator(double InPitch, double InYaw, double InRoll) : Pitch(InPitch), Yaw(InYaw), Roll(InRoll) {}
	FRotator operator+(const FRotator& R) const { return {Pitch + R.Pitch, Yaw + R.Yaw, Roll + R.Roll}; }
	FRotator operator-(const FRotator& R) const { return {Pitch - R.Pitch, Yaw - R.Yaw, Roll - R.Roll}; }
	static double ClampAxis(double Angle) { return Angle - 360.0 * std::floor(Angle / 360.0); }
	static double NormalizeAxis(double Angle) { return std::remainder(Angle, 360.0); }
	FRotator GetNormalized() const { return {NormalizeAxis(Pitch), NormalizeAxis(Yaw), NormalizeAxis(Roll)}; }
	FQuat Quaternion() const;
	FVector RotateVector(const FVector& V) const { return Quaternion().RotateVector(V); }
	FVector Vector() const { return RotateVector({1.0, 0.0, 0.0}); }

	static const FRotator ZeroRotator;
	double Pitch, Yaw, Roll;
};

struct FTransform
{
	FVector GetLocation() const { return FakeLocation; }
	FQuat GetRotation() const { return FakeRotation; }
	FVector GetScale3D() const { return FakeScale; }
	FVector TransformPosition(const FVector& V) const { return FakeRotation.RotateVector(V * FakeScale) + FakeLocation; }
	FTransform operator*(const FTransform& Parent) const
	{
		return {Parent.TransformPosition(FakeLocation), Parent.FakeRotation * FakeRotation, FakeScale * Parent.FakeScale};
	}

	FVector FakeLocation = {0.0, 0.0, 0.0};
	FQuat FakeRotation = {0.0, 0.0, 0.0, 1.0};
	FVector FakeScale = {1.0, 1.0, 1.0};
};

/** For row vectors. */
struct FMatrix
{
	FMatrix operator*(const FMatrix& Other) const;
	double M[4][4];
};

struct FIntPoint
{
	int32 X, Y;
};

struct FIntRect
{
	int32 Width() const { return Max.X - Min.X; }
	int32 Height() const { return Max.Y - Min.Y; }
	FIntPoint Min, Max;
};

struct FBoxSphereBounds
{
	FVector Origin, BoxExtent;
};

struct FColor
{
	static const FColor Red, Green, Yellow;
	uint8 R, G, B;
};

struct FLinearColor
{
	FLinearColor(float InR, float InG, float InB, float InA) : R(InR), G(InG), B(InB), A(InA) {}
	static const FLinearColor White;
	float R, G, B, A;
};
