// Scenes and prefabs store these names: add to them, but never rename.

using System;
using UnityEngine;
using static Aimcast.AimcastNative;

namespace Aimcast
{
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

        [Tooltip("A target this near is never behind, off screen or outside the cone.")]
        [Min(0)] public float closeDistance;

        [Tooltip("For the melee ranking: the degrees that a target loses by being 2.718 times as far away.")]
        [Min(0)] public float nearnessWeight = 6;

        [Tooltip("For the melee ranking: what a degree of pitch counts for, against a degree of yaw.")]
        [Min(0)] public float pitchWeight = 0.15f;

        [Tooltip("What look input does during a lock.")]
        public LockedLook lockedLook = LockedLook.Switches;

        [Tooltip("Switch sideways by bearing from the pawn, and up and down among lock points, instead of by the screen.")]
        public bool switchByBearing;

        [Tooltip("Aim in the horizontal plane: along the aim that SetAimDirection gives, or else the way that the pawn faces.")]
        public bool planar;

        [Tooltip("A lock on a target without lock points ignores its animation.")]
        public bool steadyAnchor;

        /// <summary>The farthest that a target can be captured or held.</summary>
        internal float Reach =>
            Mathf.Max(breakDistance, captureDistance + (gather == LockGather.Sweep ? sweepRadius : 0));

        internal void Copy(SettingsCopier copy, ref AimcastLockSettings raw)
        {
            copy.Flag(ref allowOffScreen, ref raw.flags, AIMCAST_LOCK_ALLOW_OFF_SCREEN);
            copy.Flag(ref allowBehind, ref raw.flags, AIMCAST_LOCK_ALLOW_BEHIND);
            copy.Flag(ref nextWhenGone, ref raw.flags, AIMCAST_LOCK_NEXT_WHEN_GONE);
            copy.Flag(ref nextWhenLost, ref raw.flags, AIMCAST_LOCK_NEXT_WHEN_LOST);
            copy.Flag(ref switchByBearing, ref raw.flags, AIMCAST_LOCK_SWITCH_BY_BEARING);
            copy.Flag(ref planar, ref raw.flags, AIMCAST_LOCK_PLANAR);
            copy.Flag(ref steadyAnchor, ref raw.flags, AIMCAST_LOCK_STEADY_ANCHOR);
            gather = (LockGather)copy.Choice((uint)gather, ref raw.gather);
            rank = (LockRank)copy.Choice((uint)rank, ref raw.rank);
            lockedLook = (LockedLook)copy.Choice((uint)lockedLook, ref raw.locked_look);
            copy.Number(ref minDistance, ref raw.min_distance);
            copy.Number(ref captureDistance, ref raw.capture_distance);
            copy.Number(ref breakDistance, ref raw.break_distance);
            copy.Number(ref closeDistance, ref raw.close_distance);
            copy.Number(ref coneAngle, ref raw.cone_angle);
            copy.Number(ref sweepRadius, ref raw.sweep_radius);
            copy.Number(ref distanceWeight, ref raw.distance_weight);
            copy.Number(ref nearnessWeight, ref raw.nearness_weight);
            copy.Number(ref pitchWeight, ref raw.pitch_weight);
            copy.Number(ref priorityWeight, ref raw.priority_weight);
            copy.Number(ref stickiness, ref raw.stickiness);
            copy.Number(ref graceTime, ref raw.grace_time);
            copy.Number(ref switchThreshold, ref raw.switch_threshold);
            copy.Number(ref flickAngle, ref raw.flick_angle);
            copy.Number(ref switchAngle, ref raw.switch_angle);
            copy.Number(ref switchDelay, ref raw.switch_delay);
            copy.Number(ref recenterTime, ref raw.recenter_time);
            raw.break_distance = Math.Max(raw.break_distance, raw.capture_distance);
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

        [Tooltip("The share of the target's angular motion that is followed for the player.")]
        [Range(0, 1)] public float tracking;

        [Tooltip("For AssistAim: the share of the gap to the target that is closed at once.")]
        [Range(0, 1)] public float attraction;

        [Tooltip("The last frame's target counts as nearer by this share of the outer zone.")]
        [Range(0, 1)] public float stickiness = 0.25f;

        [Tooltip("The degrees that a unit of priority is worth.")]
        [Min(0)] public float priorityWeight;

        [Tooltip("The last share of the range, over which the strength fades to nothing.")]
        [Range(0, 1)] public float rangeFade;

        [Tooltip("Under a narrower vertical field of view than this, the range grows with the zoom. 0 for never.")]
        [Range(0, 179)] public float rangeFov;

        [Tooltip("The strength at the hip.")]
        [Range(0, 1)] public float hipStrength = 1;

        [Tooltip("The strength when aiming down the sights.")]
        [Range(0, 1)] public float aimedStrength = 1;

        [Tooltip("As the sights come up, the view snaps to a target within this many degrees. 0 for no snap.")]
        [Range(0, 45)] public float snapAngle;

        [Tooltip("The seconds that the snap takes.")]
        [Min(0)] public float snapTime = 0.15f;

        [Tooltip("The most degrees by which BendShot bends a shot.")]
        [Range(0, 45)] public float bendAngle = 1;

        [Tooltip("The pull leads to the nearest part instead of a lock point, and stops on the body.")]
        public bool freeOnBody;

        [Tooltip("Aim in the horizontal plane.")]
        public bool planar;

        internal void Copy(SettingsCopier copy, ref AimcastAssistSettings raw)
        {
            copy.Flag(ref freeOnBody, ref raw.flags, AIMCAST_ASSIST_FREE_ON_BODY);
            copy.Flag(ref planar, ref raw.flags, AIMCAST_ASSIST_PLANAR);
            copy.Number(ref maxDistance, ref raw.max_distance);
            copy.Number(ref innerZone, ref raw.inner_zone);
            copy.Number(ref outerZone, ref raw.outer_zone);
            copy.Number(ref slowdown, ref raw.slowdown);
            copy.Number(ref pull, ref raw.pull);
            copy.Number(ref maxPullSpeed, ref raw.max_pull_speed);
            copy.Number(ref tracking, ref raw.tracking);
            copy.Number(ref attraction, ref raw.attraction);
            copy.Number(ref stickiness, ref raw.stickiness);
            copy.Number(ref priorityWeight, ref raw.priority_weight);
            copy.Number(ref rangeFade, ref raw.range_fade);
            copy.Number(ref rangeFov, ref raw.range_fov);
            copy.Number(ref hipStrength, ref raw.hip_strength);
            copy.Number(ref aimedStrength, ref raw.aimed_strength);
            copy.Number(ref snapAngle, ref raw.snap_angle);
            copy.Number(ref snapTime, ref raw.snap_time);
            copy.Number(ref bendAngle, ref raw.bend_angle);
            raw.outer_zone = Math.Max(raw.outer_zone, raw.inner_zone);
        }
    }
}
