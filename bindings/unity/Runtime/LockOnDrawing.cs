using System;
using UnityEngine;

namespace Aimcast
{
    /// <summary>The built-in marker, which needs no assets and no render pipeline, and the gizmos.</summary>
    static class LockOnDrawing
    {
        /// <summary>
        /// Four corners around a target that is on screen, and else a dot on the edge that it lies beyond.
        /// </summary>
        public static void Marker(in AimcastMarker marker, Color color, bool isFaint)
        {
            float line = Mathf.Max(2, Screen.height / 360f);
            // The GUI counts rows from the top.
            float x = (float)marker.pixel.x, y = Screen.height - (float)marker.pixel.y;
            Color before = GUI.color;
            if (isFaint) color.a *= 0.4f;
            GUI.color = color;
            if ((marker.flags & AimcastNative.AIMCAST_PROJECTION_ON_SCREEN) == 0)
            {
                Fill(x, y, 5 * line, 5 * line);
            }
            else
            {
                float half = Mathf.Clamp(0.5f * (float)marker.radius, 5 * line, 16 * line), arm = 0.6f * half;
                for (int corner = 0; corner < 4; corner++)
                {
                    float right = corner % 2 == 0 ? -1 : 1, down = corner < 2 ? -1 : 1;
                    Fill(x + right * (half - 0.5f * arm), y + down * half, arm + line, line);
                    Fill(x + right * half, y + down * (half - 0.5f * arm), line, arm + line);
                }
            }
            GUI.color = before;
        }

        /// <summary>
        /// The capture and break distances, the cone or the sweep, and in play a line to each nearby target.
        /// </summary>
        public static void Reach(AimcastLockOn lockOn)
        {
            LockOnRules rules = lockOn.rules;
            Vector3 pawn = lockOn.Body.position;
            Gizmos.color = Color.gray;
            Gizmos.DrawWireSphere(pawn, Mathf.Max(rules.breakDistance, rules.captureDistance));
            Gizmos.color = Color.cyan;
            Gizmos.DrawWireSphere(pawn, rules.captureDistance);
            if (lockOn.View == null) return;

            Transform eye = lockOn.View.transform;
            for (int around = 0; around < 360; around += 45)
            {
                Quaternion spoke = eye.rotation * Quaternion.Euler(0, 0, around);
                bool isCone = rules.gather == LockGather.Cone;
                Vector3 from = isCone ? eye.position : pawn + spoke * new Vector3(rules.sweepRadius, 0, 0);
                Quaternion along = isCone ? spoke * Quaternion.Euler(0, rules.coneAngle, 0) : spoke;
                Gizmos.DrawLine(from, from + along * new Vector3(0, 0, rules.captureDistance));
            }
            if (!Application.isPlaying) return;

            Span<AimcastCandidate> nearby = stackalloc AimcastCandidate[32];
            foreach (AimcastCandidate candidate in nearby.Slice(0, lockOn.ListNearby(nearby)))
            {
                var reason = (LockReason)candidate.reason;
                Gizmos.color =
                    reason == LockReason.None ? Color.green : reason == LockReason.Outranked ? Color.yellow : Color.red;
                Gizmos.DrawLine(pawn, candidate.position.ToUnity());
            }
        }

        static void Fill(float x, float y, float width, float height) =>
            GUI.DrawTexture(new Rect(x - 0.5f * width, y - 0.5f * height, width, height), Texture2D.whiteTexture);
    }
}
