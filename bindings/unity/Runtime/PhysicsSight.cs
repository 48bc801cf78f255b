using UnityEngine;

namespace Aimcast
{
    /// <summary>A component's link to the scene's world, with Unity's physics answering what is in sight.</summary>
    sealed class PhysicsSight
    {
        // The line ends on the target, and so perhaps on the floor that it stands on.
        const float Slack = 0.002f;

        RaycastHit[] hits = new RaycastHit[16];
        AimcastAim aim;
        int wallLayers;
        Transform viewer;

        /// <summary>
        /// Brings the world up to date and aims through a camera. Returns null if there is nothing to see through.
        /// </summary>
        public AimcastAim Look(Camera camera, LayerMask walls, Transform pawn, bool isLate = false)
        {
            if (camera == null) return null;
            Rect viewport = camera.pixelRect;
            if (viewport.width <= 0 || viewport.height <= 0) return null;

            AimcastWorld world = AimcastScene.Prepare(isLate);
            // Ids mean nothing in another world, so a lock does not outlive its own.
            if (aim?.World != world) aim = new AimcastAim(world, IsClear);
            aim.Camera = camera.ToAimcast();
            wallLayers = walls;
            viewer = pawn;
            return aim;
        }

        bool IsClear(in AimcastSightRequest request)
        {
            Vector3 from = request.from.ToUnity(), way = request.to.ToUnity() - from;
            float length = way.magnitude - Slack;
            if (length <= 0 || wallLayers == 0) return true;
            AimcastTarget target = AimcastScene.Find(request.entity);
            while (true)
            {
                int count = Physics.RaycastNonAlloc(from, way, hits, length, wallLayers,
                    QueryTriggerInteraction.Ignore);
                for (int i = 0; i < count; i++)
                {
                    Transform wall = hits[i].collider.transform;
                    if (!(viewer != null && wall.IsChildOf(viewer)) &&
                        !(target != null && wall.IsChildOf(target.transform))) return false;
                }
                // Hits come in no order, so a full buffer may have left out the wall.
                if (count < hits.Length) return true;
                hits = new RaycastHit[2 * count];
            }
        }
    }
}
