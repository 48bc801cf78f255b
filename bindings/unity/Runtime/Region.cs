using UnityEngine;

namespace Aimcast
{
    /// <summary>
    /// The space that a query can reach, so that only the targets in it are read. It is a sphere that is swept along an
    /// axis, and that may widen as it goes.
    /// </summary>
    readonly struct Region
    {
        // A cone any wider than this, about 84 degrees from its axis, counts as all of space.
        const float MinCosine = 0.1f;

        readonly Vector3 origin, axis;
        readonly float length, radius, slope;

        Region(Vector3 origin, Vector3 axis, float length, float radius, float slope) =>
            (this.origin, this.axis, this.length, this.radius, this.slope) = (origin, axis, length, radius, slope);

        public static Region Everywhere => Sphere(default, float.PositiveInfinity);

        public static Region Sphere(Vector3 center, float radius) => new Region(center, default, 0, radius, 0);

        /// <summary>The axis is a unit vector, and the angle is in degrees from it.</summary>
        public static Region Cone(Vector3 apex, Vector3 axis, float length, float angle) =>
            new Region(apex, axis, length, 0, Mathf.Tan(Mathf.Deg2Rad * angle));

        /// <summary>Holds the ray of every pixel in a rectangle, under any lens.</summary>
        public static Region Through(in AimcastCamera camera, Vector2 min, Vector2 max)
        {
            AimcastRay middle = camera.RayAt(0.5 * (min.x + max.x), 0.5 * (min.y + max.y));
            Vector3 origin = middle.origin.ToUnity(), axis = middle.direction.ToUnity();
            float radius = 0, slope = 0;
            for (int corner = 0; corner < 4; corner++)
            {
                AimcastRay ray = camera.RayAt(corner % 2 == 0 ? min.x : max.x, corner < 2 ? min.y : max.y);
                Vector3 direction = ray.direction.ToUnity();
                float cosine = Vector3.Dot(axis, direction);
                if (cosine < MinCosine) return Everywhere;
                radius = Mathf.Max(radius, (ray.origin.ToUnity() - origin).magnitude);
                slope = Mathf.Max(slope, Vector3.Cross(axis, direction).magnitude / cosine);
            }
            return new Region(origin, axis, (float)camera.far_distance, radius * (1 + slope), slope);
        }

        /// <summary>False only if the sphere is sure to be outside, so a position that is NaN touches.</summary>
        public bool Touches(Vector3 center, float size)
        {
            Vector3 offset = center - origin;
            float along = Mathf.Clamp(Vector3.Dot(offset, axis), 0, length);
            return !((offset - along * axis).magnitude > radius + size + slope * (along + size));
        }
    }
}
