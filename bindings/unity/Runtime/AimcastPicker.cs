using System;
using UnityEngine;

namespace Aimcast
{
    /// <summary>
    /// Finds the <see cref="AimcastTarget"/> under a mouse or a finger. Screen positions are pixels from the bottom
    /// left of the window, as both of Unity's input systems give them.
    /// </summary>
    [AddComponentMenu("Aimcast/Aimcast Picker")]
    public sealed class AimcastPicker : MonoBehaviour
    {
        const float MillimetresPerInch = 25.4f;

        // For a screen that does not report its own.
        const float FallbackDpi = 160;

        [Tooltip("If empty, the camera on this object, or else the main camera.")]
        public Camera viewCamera;

        [Tooltip("The layers of the targets that can be picked. Those that the camera does not draw never are.")]
        public LayerMask targetLayers = Physics.DefaultRaycastLayers;

        [Tooltip("The layers of the colliders that hide targets.")]
        public LayerMask sightLayers = Physics.DefaultRaycastLayers;

        [Tooltip("How far a finger may miss by, in millimetres on the screen.")]
        [Min(0)] public float touchRadius = 4;

        [NonSerialized] readonly PhysicsSight sight = new PhysicsSight();

        /// <summary>The target's object that is exactly under a position, or null.</summary>
        public GameObject Pick(Vector2 screenPosition) =>
            TryPick(screenPosition, 0, out AimcastPick pick) ? pick.Target.gameObject : null;

        /// <summary>
        /// The target's object under a position, or else the nearest within <see cref="touchRadius"/>, or null.
        /// </summary>
        public GameObject PickTouch(Vector2 screenPosition) =>
            TryPick(screenPosition, touchRadius, out AimcastPick pick) ? pick.Target.gameObject : null;

        /// <summary>
        /// Picks with any radius, in millimetres. Nothing is picked outside the camera's pixel rectangle.
        /// </summary>
        public bool TryPick(Vector2 screenPosition, float radius, out AimcastPick pick)
        {
            pick = default;
            Camera view = viewCamera != null ? viewCamera : TryGetComponent(out Camera own) ? own : Camera.main;
            if (view == null || !view.pixelRect.Contains(screenPosition)) return false;

            float pixels = radius / MillimetresPerInch * (Screen.dpi > 0 ? Screen.dpi : FallbackDpi);
            var query = new AimcastQuery((uint)(targetLayers & view.cullingMask));
            AimcastAim aim = sight.Look(view, sightLayers, pawn: null);
            AimcastTouch touch = aim.Touch(screenPosition.x, screenPosition.y, pixels, query);
            AimcastTarget target = AimcastScene.Find(touch.entity);
            if (target == null) return false;
            pick = new AimcastPick(target, touch);
            return true;
        }
    }

    /// <summary>What a mouse or a finger picked.</summary>
    public readonly struct AimcastPick
    {
        internal AimcastPick(AimcastTarget target, in AimcastTouch touch)
        {
            Target = target;
            Collider = target.Mirror.ColliderOf(touch.part);
            Point = touch.point.ToUnity();
            IsExact = touch.is_exact != 0;
        }

        public AimcastTarget Target { get; }

        public Collider Collider { get; }

        /// <summary>In the world, on or in the collider.</summary>
        public Vector3 Point { get; }

        /// <summary>The position itself is over the target, and not only near it.</summary>
        public bool IsExact { get; }
    }
}
