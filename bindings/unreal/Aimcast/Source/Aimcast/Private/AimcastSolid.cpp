#include "AimcastSolid.h"

namespace AimcastSolidDetail
{
	/** Sizes that differ by less than this many centimetres are the same. A bone's scale is rounded anew in each frame. */
	static constexpr double SizeTolerance = 0.01;

	/** A sphere's points lie on this many rings to each side of its equator, 22.5 degrees apart. Their hull is at most 4% too thin. */
	static constexpr int32 Rings = 4;

	static void AddSphere(double Height, double Radius, TArray<AimcastVec3>& OutPoints)
	{
		for (int32 Ring = -Rings; Ring <= Rings; ++Ring)
		{
			for (int32 Sector = 0; Sector < 4 * Rings; ++Sector)
			{
				const FVector Direction = FRotator(Ring * 90.0 / Rings, Sector * 90.0 / Rings, 0.0).Vector();
				OutPoints.Add(ToAimcast(FVector(0.0, 0.0, Height) + Direction * Radius));
			}
		}
	}
}

FAimcastSolid FAimcastSolid::MakeBox(const FVector& HalfExtents)
{
	FAimcastSolid Solid;
	Solid.Size = HalfExtents.GetAbs();
	return Solid;
}

FAimcastSolid FAimcastSolid::MakeCapsule(double TopRadius, double BottomRadius, double HalfLength)
{
	FAimcastSolid Solid;
	Solid.Kind = EKind::Capsule;
	Solid.Size = FVector(TopRadius, BottomRadius, HalfLength).GetAbs();
	return Solid;
}

FAimcastSolid FAimcastSolid::MakeHull(TArray<FVector> InVertices)
{
	FAimcastSolid Solid;
	Solid.Kind = EKind::Hull;
	Solid.Vertices = MoveTemp(InVertices);
	return Solid;
}

bool FAimcastSolid::HasSameShape(const FAimcastSolid& Other) const
{
	using namespace AimcastSolidDetail;

	bool bIsSame = Kind == Other.Kind && Size.Equals(Other.Size, SizeTolerance) && Vertices.Num() == Other.Vertices.Num();
	for (int32 Index = 0; bIsSame && Index < Vertices.Num(); ++Index)
	{
		bIsSame = Vertices[Index].Equals(Other.Vertices[Index], SizeTolerance);
	}
	return bIsSame;
}

aimcast::Status FAimcastSolid::CreateShape(aimcast::World& LibraryWorld, aimcast::Shape& OutShape) const
{
	if (Kind == EKind::Box)
	{
		return LibraryWorld.create_box({}, ToAimcast(Size), OutShape);
	}
	if (Kind == EKind::Capsule && Size.X == Size.Y)
	{
		return LibraryWorld.create_capsule({0.0, 0.0, -Size.Z}, {0.0, 0.0, Size.Z}, Size.X, OutShape);
	}

	TArray<AimcastVec3> Points;
	for (const FVector& Vertex : Vertices)
	{
		Points.Add(ToAimcast(Vertex));
	}
	// The library has no tapered capsule, so it gets the hull of the two end spheres.
	if (Kind == EKind::Capsule)
	{
		AimcastSolidDetail::AddSphere(Size.Z, Size.X, Points);
		AimcastSolidDetail::AddSphere(-Size.Z, Size.Y, Points);
	}
	return LibraryWorld.create_hull({Points.GetData(), static_cast<size_t>(Points.Num())}, OutShape);
}
