#include "AimcastLens.h"

double AimcastLens::GetVerticalFov(const AimcastCamera& Camera)
{
	const double X = Camera.viewport_origin.x + 0.5 * Camera.viewport_size.x;
	AimcastRay Top = {};
	AimcastRay Bottom = {};
	if (!aimcast::camera_ray(Camera, {X, Camera.viewport_origin.y}, Top)
		|| !aimcast::camera_ray(Camera, {X, Camera.viewport_origin.y + Camera.viewport_size.y}, Bottom))
	{
		return 0.0;
	}
	return FMath::RadiansToDegrees(2.0 * FMath::Asin(0.5 * (FromAimcast(Top.direction) - FromAimcast(Bottom.direction)).Size()));
}
