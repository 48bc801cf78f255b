using System;
using System.Collections.Generic;
using UnityEngine;

namespace Aimcast
{
    /// <summary>
    /// Finds the <see cref="AimcastTarget"/> under a mouse or a finger, or those in a dragged box. Screen positions
    /// are pixels from the bottom left of the window, as both of Unity's input systems give them.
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

        [Tooltip("Colliders on layers that the camera does not draw hide nothing, as for a roof that is cut away.")]
        public bool seeThroughCulledLayers;

        [Tooltip("How far a finger may miss by, in millimetres on the screen.")]
        [Min(0)] public float touchRadius = 4;

        [NonSerialized] readonly PhysicsSight sight = new PhysicsSight();
        [NonSerialized] AimcastHit[] selected = Array.Empty<AimcastHit>();

        Camera View => viewCamera != null ? viewCamera : TryGetComponent(out Camera own) ? own : Camera.main;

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
            Camera view = View;
            if (view == null || !view.pixelRect.Contains(screenPosition)) return false;

            float pixels = radius / MillimetresPerInch * (Screen.dpi > 0 ? Screen.dpi : FallbackDpi);
            var corner = new Vector2(pixels, pixels);
            AimcastAim aim = Look(view, screenPosition - corner, screenPosition + corner);
            AimcastTouch touch = aim.Touch(screenPosition.x, screenPosition.y, pixels, Query(view));
            AimcastTarget target = AimcastScene.Find(touch.entity);
            if (target == null) return false;
            pick = new AimcastPick(target, touch);
            return true;
        }

        /// <summary>
        /// Box selection: fills <paramref name="results"/> with the targets that reach into the rectangle between two
        /// opposite corners, even behind a wall. Unless <paramref name="team"/> is 0, only that team's count.
        /// </summary>
        public void SelectRect(Vector2 start, Vector2 end, List<AimcastTarget> results, int team = 0)
        {
            results.Clear();
            Camera view = View;
            if (view == null) return;
            Rect viewport = view.pixelRect;
            Vector2 min = Vector2.Max(Vector2.Min(start, end), viewport.min),
                max = Vector2.Min(Vector2.Max(start, end), viewport.max);
            if (!viewport.Contains(min) || min.x > max.x || min.y > max.y) return;

            AimcastAim aim = Look(view, min, max);
            var rect = new AimcastSelectionRect { start = min.ToAimcast(), end = max.ToAimcast() };
            int count;
            while ((count = aim.World.SelectRect(aim.Camera, rect, selected, Query(view))) == selected.Length)
                selected = new AimcastHit[Math.Max(32, 2 * count)];
            for (int i = 0; i < count; i++)
            {
                AimcastTarget target = AimcastScene.Find(selected[i].entity);
                if (target != null && (team == 0 || target.team == team)) results.Add(target);
            }
        }

        /// <summary>Aims through the camera, and reads the targets that a rectangle of its pixels may show.</summary>
        AimcastAim Look(Camera view, Vector2 min, Vector2 max)
        {
            AimcastAim aim = sight.Aim;
            aim.Camera = view.ToAimcast();
            sight.WallLayers = seeThroughCulledLayers ? sightLayers & view.cullingMask : sightLayers.value;
            AimcastScene.Read(Region.Through(aim.Camera, min, max));
            return aim;
        }

        AimcastQuery Query(Camera view) => new AimcastQuery((uint)(targetLayers & view.cullingMask));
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
