using UnityEngine;
using static Aimcast.AimcastNative;

namespace Aimcast
{
    /// <summary>A target that could be locked, as the ranking judged it.</summary>
    public readonly struct LockCandidate
    {
        internal LockCandidate(in AimcastCandidate candidate)
        {
            Target = AimcastScene.Find(candidate.entity);
            LockPoint = IndexOf(candidate.lock_point);
            Position = candidate.position.ToUnity();
            AimPoint = candidate.aim_point.ToUnity();
            (Angle, Distance, Score) = ((float)candidate.angle, (float)candidate.distance, (float)candidate.score);
        }

        public AimcastTarget Target { get; }

        /// <summary>The index of its best lock point, or -1.</summary>
        public int LockPoint { get; }

        /// <summary>Where the lock would sit.</summary>
        public Vector3 Position { get; }

        /// <summary>A point of the target that is in view, to shoot at.</summary>
        public Vector3 AimPoint { get; }

        /// <summary>The degrees from the aim, as the ranking measures them.</summary>
        public float Angle { get; }

        /// <summary>From the pawn to the target's nearest point.</summary>
        public float Distance { get; }

        /// <summary>The least wins.</summary>
        public float Score { get; }

        internal static int IndexOf(uint point) =>
            point == AIMCAST_NO_LOCK_POINT || point == AIMCAST_ANCHOR_POINT ? -1 : (int)point;
    }
}
