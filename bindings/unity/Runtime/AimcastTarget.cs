using System;
using System.Collections.Generic;
using UnityEngine;

namespace Aimcast
{
    /// <summary>
    /// Makes an object pickable, and a target for lock-on and aim assist. Its body is the colliders on it and on its
    /// children, but for those under another target. Changes to them, and to these fields, are followed.
    /// </summary>
    [AddComponentMenu("Aimcast/Aimcast Target")]
    [DisallowMultipleComponent]
    public sealed class AimcastTarget : MonoBehaviour
    {
        /// <summary>A place to lock on to, such as a head.</summary>
        [Serializable]
        public sealed class LockPoint
        {
            [Tooltip("The point is off while this is inactive or missing.")]
            public Transform transform;

            [Tooltip("Higher is preferred.")]
            public float priority;
        }

        [Tooltip("Lock-on and aim assist may choose it. It can be picked either way.")]
        public bool targetable = true;

        [Tooltip("Higher is preferred by lock-on.")]
        public float priority;

        [Tooltip("Trigger colliders are part of the body too.")]
        public bool includeTriggers;

        [Tooltip("Up to 64 places to lock on to. With none, the lock is on the middle of the body.")]
        public List<LockPoint> lockPoints = new List<LockPoint>();

        [Tooltip("A lock-on of the same team never chooses it. 0 is no team.")]
        [Min(0)] public int team;

        [Tooltip("The length of boom that a camera rig uses while it is locked on to this, as for a boss. 0 for its own.")]
        [Min(0)] public float cameraDistance;

        [Tooltip("Each collider counts as on its own object's layer, as for hitboxes. Otherwise all are on this object's.")]
        public bool useColliderLayers;

        // It outlasts OnDisable, so that an object from a pool comes back without allocating.
        [NonSerialized] internal TargetMirror Mirror;
        [NonSerialized] Vector3? velocityOverride;

        /// <summary>
        /// The velocity for aim assist and lead. While it is null, that is a dynamic Rigidbody's on this object, or else
        /// is measured from frame to frame.
        /// </summary>
        public Vector3? VelocityOverride { get => velocityOverride; set => velocityOverride = value; }

        /// <summary>Its id in <see cref="AimcastScene.World"/>, or 0 while it is disabled or has had no body.</summary>
        public ulong Entity => Read(isLate: false);

        /// <summary>
        /// Looks for colliders and reads their meshes again. Call it after adding a collider or editing a mesh.
        /// </summary>
        public void Refresh() => Mirror?.Invalidate(rereadMeshes: true);

        /// <summary>
        /// Finds the shot at which a projectile without drag meets this target, at its present velocity. Returns false
        /// if it is out of range, or disabled. A <paramref name="lockPoint"/> of -1 aims at the body.
        /// </summary>
        public bool TryLead(Vector3 origin, float speed, Vector3 gravity, out AimcastLead lead, bool isHighArc = false,
            int lockPoint = -1, Vector3 inheritedVelocity = default)
        {
            lead = default;
            ulong entity = Entity;
            if (entity == 0) return false;
            AimcastWorld world = AimcastScene.Open();
            AimcastLeadDesc shot = world.CreateLeadDesc();
            (shot.entity, shot.lock_point) = (entity, (uint)lockPoint);
            (shot.origin, shot.speed, shot.gravity) = (origin.ToAimcast(), speed, gravity.ToAimcast());
            shot.inherited_velocity = inheritedVelocity.ToAimcast();
            shot.arc = isHighArc ? AimcastNative.AIMCAST_ARC_HIGH : AimcastNative.AIMCAST_ARC_LOW;
            return world.Lead(shot, out lead);
        }

        /// <summary>Brings this one target up to date, and gives its id.</summary>
        internal ulong Read(bool isLate)
        {
            if (Mirror == null || Mirror.Index < 0) return 0;
            AimcastScene.Read(Mirror, isLate);
            return Mirror.Entity;
        }

        void OnEnable() => AimcastScene.Register(Mirror ??= new TargetMirror(this));

        void OnDisable() => AimcastScene.Unregister(Mirror);

        void OnDestroy() => Mirror?.Release();

        void OnTransformChildrenChanged() => Mirror?.Invalidate(rereadMeshes: false);

        void OnDrawGizmosSelected()
        {
            if (lockPoints == null) return;
            Gizmos.color = Color.yellow;
            foreach (LockPoint point in lockPoints)
                if (point != null && point.transform != null) Gizmos.DrawWireSphere(point.transform.position, 0.1f);
        }
    }
}
