#pragma once

#include "CoreMinimal.h"

struct FPaintGeometry;
enum class ESlateDrawEffect : uint8 { None };

class FSlateWindowElementList
{
public:
	std::vector<std::pair<TArray<FVector2f>, FLinearColor>> FakeLines;
};

struct FSlateDrawElement
{
	static void MakeLines(FSlateWindowElementList& List, uint32, const FPaintGeometry&, TArray<FVector2f> Points,
		ESlateDrawEffect, const FLinearColor& Tint, bool, float)
	{
		List.FakeLines.emplace_back(Points, Tint);
	}
};
