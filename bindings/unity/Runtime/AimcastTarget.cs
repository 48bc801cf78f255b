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

        [NonSerialized] internal TargetMirror Mirror;

        /// <summary>Its id in <see cref="AimcastScene.World"/>, or 0 while it is disabled or has had no body.</summary>
        public ulong Entity
        {
            get
            {
                if (Mirror == null) return 0;
                AimcastScene.Prepare();
                return Mirror.Entity;
            }
        }

        /// <summary>
        /// Looks for colliders and reads their meshes again. Call it after adding a collider or editing a mesh.
        /// </summary>
        public void Refresh() => Mirror?.Invalidate(rereadMeshes: true);

        void OnEnable() => Mirror = AimcastScene.Register(this);

        void OnDisable()
        {
            AimcastScene.Unregister(Mirror);
            Mirror = null;
        }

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
