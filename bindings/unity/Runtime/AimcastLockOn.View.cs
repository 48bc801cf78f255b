using System;
using System.Collections.Generic;
using UnityEngine;
using static Aimcast.AimcastNative;

namespace Aimcast
{
    // What a camera script and a HUD ask of the lock. None of these calls changes it.
    public sealed partial class AimcastLockOn
    {
        [NonSerialized] AimcastCandidate[] ranked = Array.Empty<AimcastCandidate>();

        /// <summary>
        /// Turns a rigid view's Euler angles toward the target by one frame, or behind the pawn after a lock that found
        /// nothing, and says which it did. Call it in LateUpdate, while the camera still has those angles.
        /// </summary>
        public SteerMode SteerView(ref float yaw, ref float pitch)
        {
            if (!isActiveAndEnabled || state.Aim == null) return SteerMode.Idle;
            try
            {
                AimcastAim aim = Look();
                if (aim == null || !aim.HasCamera) return SteerMode.Idle;
                if (Target != null) Target.Read(isLate: false);
                steering.CopyTo(ref aim.SteerSettings);
                aim.Player.pivot_offset = ((pivot != null ? pivot : View.transform).position - Body.position).ToAimcast();
                aim.Player.yaw = yaw;
                // eulerAngles gives 350 for ten degrees up.
                aim.Player.pitch = Mathf.DeltaAngle(0, pitch);
                AimcastSteering next = aim.Steer();
                if (next.mode != AIMCAST_STEER_IDLE) (yaw, pitch) = ((float)next.yaw, (float)next.pitch);
                return (SteerMode)next.mode;
            }
            catch (Exception error) when (IsReported(error))
            {
                return SteerMode.Idle;
            }
        }

        /// <summary>
        /// As <see cref="SteerView"/>, but returns true only while it follows a target. It also turns the angles while
        /// it recentres.
        /// </summary>
        public bool Steer(ref float yaw, ref float pitch) => SteerView(ref yaw, ref pitch) == SteerMode.Tracking;

        /// <summary>
        /// How far a camera's sphere can go along a line before a collider on <paramref name="layers"/> stops it, or
        /// infinity. It passes the pawn, its mount and every targetable target.
        /// </summary>
        public float CameraClearance(Vector3 from, Vector3 to, float radius, LayerMask layers)
        {
            (sight.Pawn, sight.Mount) = (Body, mount);
            return sight.Clearance(from, to, radius, layers);
        }

        /// <summary>
        /// Places the marker of the lock, or else of the preview, by the camera as it is now. A target that is off
        /// screen gets a place on the edge, <paramref name="margin"/> pixels in.
        /// </summary>
        public bool TryGetMarker(out AimcastMarker marker, float margin = 32)
        {
            marker = default;
            bool isLocked = state.Report.entity != 0;
            ulong entity = isLocked ? state.Report.entity : state.Report.preview;
            AimcastTarget target = CurrentAim != null ? AimcastScene.Find(entity) : null;
            if (target == null || target.Read(isLate: false) != entity) return false;
            AimcastAim aim = Look();
            if (aim == null || !aim.HasCamera || !aim.World.TryGet(entity, out AimcastEntityInfo info)) return false;
            uint point = isLocked ? state.Report.lock_point : state.Report.preview_lock_point;
            // The point may have been taken off the target's list since the update.
            if (LockCandidate.IndexOf(point) >= info.point_count) point = AIMCAST_NO_LOCK_POINT;
            marker = aim.Marker(entity, point, margin);
            return true;
        }

        /// <summary>Fills <paramref name="results"/> with the targets that could be locked now, best first.</summary>
        public void GetCandidates(List<LockCandidate> results, int maxCount = 16)
        {
            results.Clear();
            if (ranked.Length < maxCount) ranked = new AimcastCandidate[maxCount];
            int count = Rank(ranked.AsSpan(0, maxCount), AIMCAST_LIST_CANDIDATES, rules.Reach);
            for (int i = 0; i < count; i++) results.Add(new LockCandidate(ranked[i]));
        }

        /// <summary>Why a target could not be captured now, whatever other candidates there are; or none.</summary>
        public LockReason Explain(AimcastTarget target)
        {
            AimcastAim aim = Look();
            if (aim == null) return LockReason.OffScreen;
            ulong entity = target != null ? target.Entity : 0;
            aim.Player.favorite = 0;
            return entity == 0 ? LockReason.Removed : (LockReason)aim.Judge(entity, Query()).reason;
        }

        internal int ListNearby(Span<AimcastCandidate> nearby) => Rank(nearby, AIMCAST_LIST_NEARBY, 2 * rules.Reach);

        void OnGUI()
        {
            if (drawMarker && Event.current.type == EventType.Repaint && TryGetMarker(out AimcastMarker marker))
                LockOnDrawing.Marker(marker, markerColor, isFaint: Target == null || IsTargetHidden);
        }

        void OnDrawGizmosSelected() => LockOnDrawing.Reach(this);

        int Rank(Span<AimcastCandidate> candidates, uint list, float reach)
        {
            try
            {
                AimcastAim aim = Look();
                if (aim == null) return 0;
                AimcastScene.Read(Region.Sphere(Body.position, reach));
                aim.Player.favorite = state.Report.preview;
                return aim.Rank(candidates, Query(), list);
            }
            catch (Exception error) when (IsReported(error))
            {
                return 0;
            }
        }
    }
}
