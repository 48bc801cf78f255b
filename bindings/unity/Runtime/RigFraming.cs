// Scenes and prefabs store these names: add to them, but never rename.

using System;
using UnityEngine;

namespace Aimcast
{
    /// <summary>How an <see cref="AimcastCameraRig"/> frames a fight. The rig fills it in from its preset.</summary>
    [Serializable]
    public sealed class RigFraming
    {
        [Tooltip("From the pivot back to the camera, at rest.")]
        [Min(0)] public float boom;

        [Tooltip("The camera's offset from the end of the boom, with x right and y up.")]
        public Vector2 shoulder;

        [Tooltip("Camera lag: the seconds in which the pivot halves its distance from its place on the pawn.")]
        [Min(0)] public float pivotHalfLife;

        [Tooltip("The seconds in which the camera covers half of a small turn.")]
        [Min(0)] public float halfLife;

        [Tooltip("In degrees a second. At 0, a lock never turns the camera.")]
        [Min(0)] public float maxSpeed;

        [Tooltip("At 0 the camera trails a moving target, at 1 it keeps up, and above that it leaves room in front.")]
        [Range(0, 4)] public float lookAhead;

        [Tooltip("How far a lock point may sway about its target without moving the camera.")]
        [Min(0)] public float sway;

        [Tooltip("How far below level the orbit looks when nothing needs another pitch.")]
        [Range(0, 90)] public float restLookDown;

        [Tooltip("The most degrees that the camera looks up, locked or free.")]
        [Range(0, 90)] public float maxLookUp;

        [Tooltip("The most degrees that the camera looks down, locked or free.")]
        [Range(0, 90)] public float maxLookDown;

        [Tooltip("The most that the view tilts away from the orbit's pitch.")]
        [Range(0, 90)] public float maxTilt;

        [Tooltip("The longest that the boom grows to fit a high target. 0 for never.")]
        [Min(0)] public float maxBoom;

        [Tooltip("How far from the middle the target may be before the pitch changes, in halves of the screen's height.")]
        [Range(0, 1)] public float deadZone;

        [Tooltip("What is kept free at the top and the bottom, in halves of the screen's height.")]
        [Range(0, 0.9f)] public float screenMargin;

        [Tooltip("How far the boom and the tilt go to keep the pawn on screen from the knees up.")]
        [Range(0, 1)] public float pawnWeight;

        [Tooltip("If the pawn would cover the target, the camera looks past it by this many of its radii. 0 for never.")]
        [Min(0)] public float pawnClearance;

        [Tooltip("The camera is not taken lower than this above the pawn's feet. Make it negative for a pawn that flies.")]
        public float floorClearance;

        [Tooltip("The radius of the camera's sphere.")]
        [Min(0)] public float collisionRadius;

        [Tooltip("The seconds in which the boom gets halfway back after a collision, or after growing.")]
        [Min(0)] public float recoveryHalfLife;

        internal void Copy(SettingsCopier copy, ref AimcastRigSettings raw)
        {
            copy.Number(ref shoulder.x, ref raw.shoulder.x);
            copy.Number(ref shoulder.y, ref raw.shoulder.y);
            copy.Number(ref boom, ref raw.boom);
            copy.Number(ref pivotHalfLife, ref raw.pivot_half_life);
            copy.Number(ref halfLife, ref raw.half_life);
            copy.Number(ref maxSpeed, ref raw.max_speed);
            copy.Number(ref lookAhead, ref raw.look_ahead);
            copy.Number(ref sway, ref raw.sway);
            copy.Number(ref restLookDown, ref raw.rest_look_down);
            copy.Number(ref maxLookUp, ref raw.max_look_up);
            copy.Number(ref maxLookDown, ref raw.max_look_down);
            copy.Number(ref maxTilt, ref raw.max_tilt);
            copy.Number(ref maxBoom, ref raw.max_boom);
            copy.Number(ref deadZone, ref raw.dead_zone);
            copy.Number(ref screenMargin, ref raw.screen_margin);
            copy.Number(ref pawnWeight, ref raw.pawn_weight);
            copy.Number(ref pawnClearance, ref raw.pawn_clearance);
            copy.Number(ref floorClearance, ref raw.floor_clearance);
            copy.Number(ref collisionRadius, ref raw.collision_radius);
            copy.Number(ref recoveryHalfLife, ref raw.recovery_half_life);
        }
    }
}
