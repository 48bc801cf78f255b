using System;
using static Aimcast.AimcastNative;
using static System.Runtime.InteropServices.MemoryMarshal;

namespace Aimcast
{
    public sealed unsafe partial class AimcastWorld
    {
        static nuint HitSize => (nuint)sizeof(AimcastHit);

        /// <summary>Finds the nearest block or entity along a ray. Returns false for a miss.</summary>
        public bool RayCast(AimcastRay ray, out AimcastHit hit, in AimcastQuery query = default)
        {
            AimcastFilter filter;
            fixed (ulong* ignore = &GetReference(query.Ignore))
            fixed (AimcastHit* result = &hit)
                Check(aimcast_ray_cast(Handle, &ray, query.Raw(ignore, &filter), result, HitSize));
            return hit.kind != AIMCAST_HIT_NONE;
        }

        /// <summary>Says whether anything is in the way: the quickest test of a line of sight.</summary>
        public bool RayCastAny(AimcastRay ray, in AimcastQuery query = default)
        {
            AimcastFilter filter;
            uint isBlocked;
            fixed (ulong* ignore = &GetReference(query.Ignore))
                Check(aimcast_ray_cast_any(Handle, &ray, query.Raw(ignore, &filter), &isBlocked));
            return isBlocked != 0;
        }

        /// <summary>
        /// Writes one hit for each cell and entity along a ray, nearest first, and returns how many fitted.
        /// </summary>
        public int RayCastAll(AimcastRay ray, Span<AimcastHit> hits, in AimcastQuery query = default)
        {
            AimcastFilter filter;
            AimcastCount found;
            fixed (ulong* ignore = &GetReference(query.Ignore))
            fixed (AimcastHit* first = hits)
                Check(aimcast_ray_cast_all(Handle, &ray, query.Raw(ignore, &filter), first, (nuint)hits.Length, HitSize,
                    &found));
            return (int)found.count;
        }

        /// <summary>
        /// Casts many rays in one call. A bad ray does not throw: its hit is a miss with its own <c>status</c>.
        /// </summary>
        public void RayCastBatch(ReadOnlySpan<AimcastRay> rays, Span<AimcastHit> hits, in AimcastQuery query = default)
        {
            RequireLength(hits.Length, rays.Length, nameof(hits));
            AimcastFilter filter;
            fixed (ulong* ignore = &GetReference(query.Ignore))
            fixed (AimcastRay* firstRay = &GetReference(rays))
            fixed (AimcastHit* firstHit = hits)
                Check(aimcast_ray_cast_batch(Handle, firstRay, (nuint)rays.Length, query.Raw(ignore, &filter), firstHit,
                    HitSize));
        }

        /// <summary>Finds the first block or entity that a swept sphere touches. Returns false for a miss.</summary>
        public bool SphereCast(AimcastRay ray, double radius, out AimcastHit hit, in AimcastQuery query = default)
        {
            AimcastFilter filter;
            fixed (ulong* ignore = &GetReference(query.Ignore))
            fixed (AimcastHit* result = &hit)
                Check(aimcast_sphere_cast(Handle, &ray, radius, query.Raw(ignore, &filter), result, HitSize));
            return hit.kind != AIMCAST_HIT_NONE;
        }

        /// <summary>
        /// Writes one hit for each cell and entity that a swept sphere touches, and returns how many fitted.
        /// </summary>
        public int SphereCastAll(AimcastRay ray, double radius, Span<AimcastHit> hits, in AimcastQuery query = default)
        {
            AimcastFilter filter;
            AimcastCount found;
            fixed (ulong* ignore = &GetReference(query.Ignore))
            fixed (AimcastHit* first = hits)
                Check(aimcast_sphere_cast_all(Handle, &ray, radius, query.Raw(ignore, &filter), first,
                    (nuint)hits.Length, HitSize, &found));
            return (int)found.count;
        }

        /// <summary>Finds what is under a pixel. Returns false for a miss.</summary>
        public bool PickPixel(in AimcastCamera camera, double x, double y, out AimcastHit hit,
            in AimcastQuery query = default)
        {
            AimcastFilter filter;
            fixed (ulong* ignore = &GetReference(query.Ignore))
            fixed (AimcastCamera* view = &camera)
            fixed (AimcastHit* result = &hit)
                Check(aimcast_pixel_pick(Handle, view, x, y, query.Raw(ignore, &filter), result, HitSize));
            return hit.kind != AIMCAST_HIT_NONE;
        }

        /// <summary>Picks every sample of a grid on the screen, and writes the hits row by row.</summary>
        public void PickRect(in AimcastCamera camera, AimcastPixelRect rect, Span<AimcastHit> hits,
            in AimcastQuery query = default)
        {
            AimcastFilter filter;
            fixed (ulong* ignore = &GetReference(query.Ignore))
            fixed (AimcastCamera* view = &camera)
            fixed (AimcastHit* first = hits)
                Check(aimcast_pixel_pick_rect(Handle, view, &rect, query.Raw(ignore, &filter), first,
                    (nuint)hits.Length, HitSize));
        }
    }
}
