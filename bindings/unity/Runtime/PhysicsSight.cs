using UnityEngine;

namespace Aimcast
{
    /// <summary>A component's link to the scene's world, with Unity's physics answering what is in the way.</summary>
    sealed class PhysicsSight
    {
        // The line ends on the target, and so perhaps on the floor that it stands on.
        const float Slack = 0.002f;

        /// <summary>The layers of the colliders that hide targets.</summary>
        public int WallLayers;

        /// <summary>The viewer's body and what it rides. Either may be null.</summary>
        public Transform Pawn, Mount;

        RaycastHit[] hits = new RaycastHit[16];
        AimcastAim aim;

        /// <summary>The aim in the scene's present world. Ids mean nothing in another, so no lock carries over.</summary>
        public AimcastAim Aim
        {
            get
            {
                AimcastWorld world = AimcastScene.Open();
                if (aim?.World != world) aim = new AimcastAim(world, IsClear);
                return aim;
            }
        }

        /// <summary>How far a camera's sphere can go along a line, or infinity. Characters do not stop it.</summary>
        public float Clearance(Vector3 from, Vector3 to, float radius, int layers)
        {
            float clear = float.PositiveInfinity;
            bool startsInWall = false;
            int count = Cast(PhysicsOf(Pawn), from, to - from, (to - from).magnitude, radius, layers);
            for (int i = 0; i < count; i++)
            {
                Collider collider = hits[i].collider;
                if (IsOwn(collider) || IsCharacter(collider)) continue;
                if (hits[i].distance > 0) clear = Mathf.Min(clear, hits[i].distance);
                else startsInWall = true;
            }
            // Physics tells nothing more about a collider that the sphere starts in, but a ray still finds it.
            if (!startsInWall || radius == 0) return clear;
            return Mathf.Min(clear, Mathf.Max(0, Clearance(from, to, 0, layers) - radius));
        }

        static PhysicsScene PhysicsOf(Component member) => member.gameObject.scene.GetPhysicsScene();

        static bool IsCharacter(Collider collider)
        {
            AimcastTarget owner = collider.GetComponentInParent<AimcastTarget>(true);
            return owner != null && owner.targetable;
        }

        bool IsClear(in AimcastSightRequest request)
        {
            AimcastTarget target = AimcastScene.Find(request.entity);
            if (target == null) return false;
            PhysicsScene physics = PhysicsOf(target);
            // Each match of a server can have a physics scene of its own, at the same coordinates.
            if (Pawn != null && PhysicsOf(Pawn) != physics) return false;

            Vector3 from = request.from.ToUnity(), way = request.to.ToUnity() - from;
            int count = Cast(physics, from, way, way.magnitude - Slack, 0, WallLayers);
            for (int i = 0; i < count; i++)
            {
                Collider wall = hits[i].collider;
                if (!IsOwn(wall) && !wall.transform.IsChildOf(target.transform)) return false;
            }
            return true;
        }

        bool IsOwn(Collider collider)
        {
            if (Pawn == null) return false;
            Transform holder = collider.transform;
            return holder.IsChildOf(Pawn) || (Mount != null && holder.IsChildOf(Mount)) ||
                (Pawn.IsChildOf(holder) && IsCreatureOrVehicle(collider));
        }

        /// <summary>Tells a parent that the pawn rides from a lift or a room that it stands in.</summary>
        static bool IsCreatureOrVehicle(Collider collider)
        {
            if (collider is CharacterController || collider is CapsuleCollider) return true;
            Rigidbody body = collider.attachedRigidbody;
            return body != null && !body.isKinematic;
        }

        /// <summary>Puts every hit of a ray or a sphere in <see cref="hits"/>, and returns their number.</summary>
        int Cast(PhysicsScene physics, Vector3 from, Vector3 way, float length, float radius, int layers)
        {
            const QueryTriggerInteraction solids = QueryTriggerInteraction.Ignore;
            if (length <= 0 || layers == 0) return 0;
            while (true)
            {
                int count = radius > 0 ? physics.SphereCast(from, radius, way.normalized, hits, length, layers, solids)
                    : physics.Raycast(from, way, hits, length, layers, solids);
                // Hits come in no order, so a full buffer may have left out the wall.
                if (count < hits.Length) return count;
                hits = new RaycastHit[2 * count];
            }
        }
    }
}
