using UnityEngine;

namespace Aimcast
{
    /// <summary>
    /// Says from two positions, and no collider, whether a target may be in a region. The body is taken to stay near its
    /// root or near one of its bones, since a ragdoll leaves its root behind.
    /// </summary>
    struct BodyBounds
    {
        // The room that is left for animation: a factor on the body's size as it was last read, and metres on top.
        const float Growth = 2, Margin = 2;

        Transform root, bone;
        Vector3 rootWas, boneWas, rootIs, boneIs;
        float size;
        long probedPhase;

        /// <summary>Starts a reading of the body. <paramref name="anyBone"/> may be null.</summary>
        public BodyBounds(in TargetFrame frame, Transform anyBone)
        {
            (root, bone, size, probedPhase) = (frame.Root, anyBone, 0, AimcastScene.Never);
            rootIs = rootWas = frame.Position;
            boneIs = boneWas = anyBone != null ? anyBone.position : frame.Position;
        }

        public void Include(Vector3 center, float radius) =>
            size = Mathf.Max(size, Mathf.Min((center - rootWas).magnitude, (center - boneWas).magnitude) + radius);

        /// <summary>Where the target was last read counts too, because its entity is still there.</summary>
        public bool MayTouch(in Region region, long phase)
        {
            float radius = Growth * size + Margin;
            if (region.Touches(rootWas, radius) || region.Touches(boneWas, radius)) return true;
            if (probedPhase != phase)
            {
                probedPhase = phase;
                rootIs = root.position;
                boneIs = bone != null ? bone.position : rootIs;
            }
            return region.Touches(rootIs, radius) || region.Touches(boneIs, radius);
        }
    }
}
