// Scenes and prefabs store these names and numbers: add to them, but never rename or renumber.

using System;
using UnityEngine;
using static Aimcast.AimcastNative;

namespace Aimcast
{
    /// <summary>Where candidates are looked for.</summary>
    public enum LockGather
    {
        /// <summary>Within an angle of the camera's view.</summary>
        Cone = (int)AIMCAST_GATHER_CONE,

        /// <summary>Touched by a sphere, swept from the pawn along the view.</summary>
        Sweep = (int)AIMCAST_GATHER_SWEEP,
    }

    /// <summary>Which candidate wins.</summary>
    public enum LockRank
    {
        /// <summary>The least angle from the view to any point of the body.</summary>
        Silhouette = (int)AIMCAST_RANK_SILHOUETTE,

        /// <summary>The least angle to the transform's position.</summary>
        Origin = (int)AIMCAST_RANK_ORIGIN,

        /// <summary>What the sweep touches first; in a cone, the nearest.</summary>
        First = (int)AIMCAST_RANK_FIRST,
    }

    /// <summary>Why a lock changed, or why a target cannot be locked. Later versions may add more.</summary>
    public enum LockReason
    {
        None = (int)AIMCAST_REASON_NONE,
        Outranked = (int)AIMCAST_REASON_OUTRANKED,
        TooFar = (int)AIMCAST_REASON_TOO_FAR,
        TooNear = (int)AIMCAST_REASON_TOO_NEAR,

        /// <summary>Outside the cone or the sweep.</summary>
        Outside = (int)AIMCAST_REASON_OUTSIDE,
        OffScreen = (int)AIMCAST_REASON_OFF_SCREEN,
        Behind = (int)AIMCAST_REASON_BEHIND,
        Hidden = (int)AIMCAST_REASON_HIDDEN,
        Waiting = (int)AIMCAST_REASON_WAITING,

        /// <summary>On another layer, or part of the pawn.</summary>
        Filtered = (int)AIMCAST_REASON_FILTERED,

        /// <summary>Not targetable, or its colliders or lock points are all off.</summary>
        Disabled = (int)AIMCAST_REASON_DISABLED,

        /// <summary>Its target component is disabled, inactive or destroyed.</summary>
        Removed = (int)AIMCAST_REASON_REMOVED,
        Requested = (int)AIMCAST_REASON_REQUESTED,
        NoTarget = (int)AIMCAST_REASON_NO_TARGET,
    }

    /// <summary>
    /// How targets are chosen, held and switched. Lengths are in metres, angles in degrees and times in seconds.
    /// </summary>
    [Serializable]
    public sealed class LockOnRules
    {
        public LockGather gather = LockGather.Cone;
        public LockRank rank = LockRank.Silhouette;

        [Tooltip("Nothing nearer to the pawn is captured.")]
        [Min(0)] public float minDistance;

        [Tooltip("Nothing farther from the pawn is captured.")]
        [Min(0)] public float captureDistance = 20;

        [Tooltip("A lock breaks past this, or past the capture distance if that is more.")]
        [Min(0)] public float breakDistance = 25;

        [Tooltip("From the middle of the view to the side of the cone.")]
        [Range(0, 180)] public float coneAngle = 45;

        [Min(0)] public float sweepRadius = 2;

        [Tooltip("The degrees that being a metre nearer is worth.")]
        [Min(0)] public float distanceWeight;

        [Tooltip("The degrees that a unit of priority is worth.")]
        [Min(0)] public float priorityWeight = 10;

        [Tooltip("The previewed target's head start, in degrees.")]
        [Min(0)] public float stickiness = 2;

        [Tooltip("For how long a target may stay hidden.")]
        [Min(0)] public float graceTime = 1.5f;

        [Tooltip("How far the stick must be pushed to switch.")]
        [Range(0.01f, 1)] public float switchThreshold = 0.6f;

        [Tooltip("The degrees of quick mouse travel that switch.")]
        [Min(0.01f)] public float flickAngle = 8;

        [Tooltip("How far the next target may lie from the direction of the push.")]
        [Range(0, 90)] public float switchAngle = 60;

        [Tooltip("The least time from a capture or a switch to the next switch.")]
        [Min(0)] public float switchDelay = 0.2f;

        [Tooltip("For how long a lock that finds nothing swings the view behind the pawn. 0 for never.")]
        [Min(0)] public float recenterTime = 0.6f;

        public bool allowOffScreen;

        [Tooltip("Targets behind the pawn can be captured. Turn this on for a view from above.")]
        public bool allowBehind;

        [Tooltip("Move on to the best candidate when the target is destroyed or disabled.")]
        public bool nextWhenGone;

        [Tooltip("Move on to the best candidate when the target gets too far away or stays hidden.")]
        public bool nextWhenLost;

        internal void CopyTo(ref AimcastLockSettings raw)
        {
            raw.flags = (allowOffScreen ? AIMCAST_LOCK_ALLOW_OFF_SCREEN : 0) |
                (allowBehind ? AIMCAST_LOCK_ALLOW_BEHIND : 0) |
                (nextWhenGone ? AIMCAST_LOCK_NEXT_WHEN_GONE : 0) | (nextWhenLost ? AIMCAST_LOCK_NEXT_WHEN_LOST : 0);
            raw.gather = (uint)gather;
            raw.rank = (uint)rank;
            raw.min_distance = minDistance;
            raw.capture_distance = captureDistance;
            raw.break_distance = Mathf.Max(breakDistance, captureDistance);
            raw.cone_angle = coneAngle;
            raw.sweep_radius = sweepRadius;
            raw.distance_weight = distanceWeight;
            raw.priority_weight = priorityWeight;
            raw.stickiness = stickiness;
            raw.grace_time = graceTime;
            raw.switch_threshold = switchThreshold;
            raw.flick_angle = flickAngle;
            raw.switch_angle = switchAngle;
            raw.switch_delay = switchDelay;
            raw.recenter_time = recenterTime;
        }
    }

    /// <summary>How the view follows a lock.</summary>
    [Serializable]
    public sealed class LockOnSteering
    {
        [Tooltip("Where on the screen the target is brought, from -1 to 1 with x right and y up.")]
        public Vector2 anchor;

        [Tooltip("If the camera would look this close past its pivot, the target is shown above the pawn's head. 0 for never.")]
        [Min(0)] public float bodyRadius = 0.5f;

        [Tooltip("The seconds in which the angle that is left halves.")]
        [Min(0)] public float halfLife = 0.07f;

        [Tooltip("In degrees a second.")]
        [Min(1)] public float maxSpeed = 540;

        [Range(0, 90)] public float maxLookUp = 50;
        [Range(0, 90)] public float maxLookDown = 60;

        [Tooltip("How far below level recentring looks.")]
        [Range(0, 90)] public float restLookDown = 10;

        [Tooltip("Yaw stays put while the target is this close to the upright line through the pivot.")]
        [Min(0)] public float deadZone = 0.3f;

        internal void CopyTo(ref AimcastSteerSettings raw)
        {
            raw.anchor = anchor.ToAimcast();
            raw.body_radius = bodyRadius;
            raw.half_life = halfLife;
            raw.max_speed = maxSpeed;
            raw.max_look_up = maxLookUp;
            raw.max_look_down = maxLookDown;
            raw.rest_look_down = restLookDown;
            raw.dead_zone = deadZone;
        }
    }

    /// <summary>How aim is helped. Zones and speeds are in heights of the viewport.</summary>
    [Serializable]
    public sealed class LockOnAssist
    {
        [Min(0)] public float maxDistance = 60;

        [Tooltip("Full strength while the crosshair is this close to a target's silhouette, in heights of the viewport.")]
        [Range(0, 1)] public float innerZone = 0.01f;

        [Tooltip("It fades to nothing at this distance from the silhouette.")]
        [Range(0, 1)] public float outerZone = 0.06f;

        [Tooltip("The share of the player's turn that is taken away at full strength.")]
        [Range(0, 1)] public float slowdown = 0.4f;

        [Tooltip("The pull's speed for each unit of the gap, per second. 0 for slowdown alone.")]
        [Min(0)] public float pull = 4;

        [Tooltip("The most that the pull turns in a second, in heights of the viewport.")]
        [Min(0)] public float maxPullSpeed = 0.2f;

        internal void CopyTo(ref AimcastAssistSettings raw)
        {
            raw.max_distance = maxDistance;
            raw.inner_zone = innerZone;
            raw.outer_zone = Mathf.Max(outerZone, innerZone);
            raw.slowdown = slowdown;
            raw.pull = pull;
            raw.max_pull_speed = maxPullSpeed;
        }
    }
}
