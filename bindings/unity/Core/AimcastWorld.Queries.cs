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

        /// <summary>
        /// Writes one hit for each entity that reaches into a rectangle of the screen, hidden or not, and returns how
        /// many fitted.
        /// </summary>
        public int SelectRect(in AimcastCamera camera, AimcastSelectionRect rect, Span<AimcastHit> hits,
            in AimcastQuery query = default)
        {
            AimcastFilter filter;
            AimcastCount found;
            fixed (ulong* ignore = &GetReference(query.Ignore))
            fixed (AimcastCamera* view = &camera)
            fixed (AimcastHit* first = hits)
                Check(aimcast_pixel_select_rect(Handle, view, &rect, query.Raw(ignore, &filter), first,
                    (nuint)hits.Length, HitSize, &found));
            return (int)found.count;
        }

        /// <summary>A crosshair with the reaches of an <c>AIMCAST_REACH_*</c>, in this world's units.</summary>
        public AimcastCrosshair CreateCrosshair(uint reach = AIMCAST_REACH_SURVIVAL)
        {
            AimcastCrosshair crosshair;
            Check(aimcast_crosshair_init(Handle, &crosshair, (nuint)sizeof(AimcastCrosshair), reach));
            return crosshair;
        }

        /// <summary>Finds the block or entity within reach along a ray from the eye. Returns false for a miss.</summary>
        public bool PickCrosshair(AimcastRay ray, AimcastCrosshair crosshair, out AimcastHit hit,
            in AimcastQuery query = default)
        {
            AimcastFilter filter;
            fixed (ulong* ignore = &GetReference(query.Ignore))
            fixed (AimcastHit* result = &hit)
                Check(aimcast_crosshair_pick(Handle, &ray, &crosshair, query.Raw(ignore, &filter), result, HitSize));
            return hit.kind != AIMCAST_HIT_NONE;
        }

        /// <summary>Writes the edges to draw around what was hit, and returns how many fitted.</summary>
        public int GetHitOutline(AimcastHit hit, Span<AimcastEdge> edges, in AimcastQuery query = default)
        {
            AimcastFilter filter;
            AimcastCount found;
            fixed (ulong* ignore = &GetReference(query.Ignore))
            fixed (AimcastEdge* first = edges)
                Check(aimcast_hit_outline(Handle, &hit, HitSize, query.Raw(ignore, &filter), first, (nuint)edges.Length,
                    &found));
            return (int)found.count;
        }

        /// <summary>Says whether a box reaches into a block or an entity. Resting on one does not count.</summary>
        public bool OverlapBoxAny(AimcastBox bounds, in AimcastQuery query = default)
        {
            AimcastFilter filter;
            uint isOverlapping;
            fixed (ulong* ignore = &GetReference(query.Ignore))
                Check(aimcast_box_overlap_any(Handle, &bounds, query.Raw(ignore, &filter), &isOverlapping));
            return isOverlapping != 0;
        }

        /// <summary>Writes one hit for each cell and entity that a box reaches into, and returns how many fitted.</summary>
        public int OverlapBoxAll(AimcastBox bounds, Span<AimcastHit> hits, in AimcastQuery query = default)
        {
            AimcastFilter filter;
            AimcastCount found;
            fixed (ulong* ignore = &GetReference(query.Ignore))
            fixed (AimcastHit* first = hits)
                Check(aimcast_box_overlap_all(Handle, &bounds, query.Raw(ignore, &filter), first, (nuint)hits.Length,
                    HitSize, &found));
            return (int)found.count;
        }

        /// <summary>How far a camera can go along a ray from the eye, by an <c>AIMCAST_BOOM_*</c>.</summary>
        public double CameraBoom(AimcastRay ray, double radius, in AimcastQuery query = default,
            uint method = AIMCAST_BOOM_SPHERE)
        {
            AimcastFilter filter;
            double distance;
            fixed (ulong* ignore = &GetReference(query.Ignore))
                Check(aimcast_camera_boom(Handle, &ray, method, radius, query.Raw(ignore, &filter), &distance));
            return distance;
        }

        /// <summary>The default shot for <see cref="Lead"/>, in this world's units.</summary>
        public AimcastLeadDesc CreateLeadDesc()
        {
            AimcastLeadDesc desc;
            Check(aimcast_lead_desc_init(Handle, &desc, (nuint)sizeof(AimcastLeadDesc)));
            return desc;
        }

        /// <summary>Finds the shot that meets a moving target. Returns false if the target is out of range.</summary>
        public bool Lead(AimcastLeadDesc desc, out AimcastLead lead)
        {
            fixed (AimcastLead* result = &lead) Check(aimcast_lead_solve(Handle, &desc, result, (nuint)sizeof(AimcastLead)));
            return lead.is_in_range != 0;
        }

        /// <summary>Tests many lines of sight in one call. Each item becomes 1 if its line is blocked, else 0.</summary>
        public void LineOfSightBatch(ReadOnlySpan<AimcastLineOfSight> lines, Span<uint> isBlocked,
            in AimcastQuery query = default)
        {
            RequireLength(isBlocked.Length, lines.Length, nameof(isBlocked));
            AimcastFilter filter;
            fixed (ulong* ignore = &GetReference(query.Ignore))
            fixed (AimcastLineOfSight* firstLine = &GetReference(lines))
            fixed (uint* firstResult = isBlocked)
                Check(aimcast_line_of_sight_batch(Handle, firstLine, (nuint)lines.Length,
                    (nuint)sizeof(AimcastLineOfSight), query.Raw(ignore, &filter), firstResult));
        }
    }
}
