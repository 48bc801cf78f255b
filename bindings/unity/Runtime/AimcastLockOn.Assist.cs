using System;
using UnityEngine;

namespace Aimcast
{
    // Aim assist, the snap and bullet magnetism. None of them needs a lock.
    public sealed partial class AimcastLockOn
    {
        /// <summary>The target whose zones held the crosshair at the latest assist, or null: for a reticle.</summary>
        public AimcastTarget AssistTarget => CurrentAim != null ? AimcastScene.Find(state.Assist.Entity) : null;

        /// <summary>
        /// Says how far the sights are up, from 0 at the hip to 1. It holds until it is given again. As it leaves 0,
        /// <see cref="Assist"/> snaps to a target within <see cref="LockOnAssist.snapAngle"/>.
        /// </summary>
        public void SetAiming(float amount)
        {
            state.Assist.Aiming = Mathf.Clamp01(amount);
            if (state.Assist.Aiming == 0) state.Assist.AimingTime = 0;
        }

        /// <summary>
        /// Helps a stick aim: takes this frame's turn in degrees, x to the right and y up, and returns the turn to
        /// make. Call it once in every frame. <paramref name="movement"/> is how far the movement stick is pushed. An
        /// orthographic view gets no help, unless the player has an aim of their own.
        /// </summary>
        public Vector2 Assist(Vector2 turn, float movement = 0) =>
            TryAssist(turn, movement, out AimcastAssist helped)
                ? new Vector2((float)helped.look_yaw, (float)-helped.look_pitch) : turn;

        /// <summary>
        /// For a stick that sets a direction: calls <see cref="SetAimDirection"/>, and returns the direction drawn
        /// toward a target. Call it once in every frame, in place of <see cref="Assist"/>.
        /// </summary>
        public Vector3 AssistAim(Vector3 direction, float movement = 0)
        {
            SetAimDirection(direction);
            return HasOwnAim && TryAssist(default, movement, out AimcastAssist helped)
                ? helped.aim_direction.ToUnity() : direction.normalized;
        }

        /// <summary>
        /// Bullet magnetism: returns the unit direction to fire in, bent by at most
        /// <see cref="LockOnAssist.bendAngle"/> on to a target that the shot can reach.
        /// </summary>
        public Vector3 BendShot(Vector3 origin, Vector3 direction, float range = float.PositiveInfinity)
        {
            if (!isActiveAndEnabled) return direction.normalized;
            try
            {
                AimcastAim aim = sight.Aim;
                (sight.Pawn, sight.Mount, sight.WallLayers) = (Body, mount, sightLayers);
                CopySettings(SettingsCopier.ToLibrary, aim);
                AimcastScene.Read(Region.Cone(origin, direction.normalized, range, assist.bendAngle));
                return aim.Bend(new AimcastRay(origin.ToAimcast(), direction.ToAimcast(), range), Query()).direction.ToUnity();
            }
            catch (Exception error) when (IsReported(error))
            {
                return direction.normalized;
            }
        }

        bool TryAssist(Vector2 turn, float movement, out AimcastAssist helped)
        {
            helped = default;
            if (!isActiveAndEnabled) return false;
            try
            {
                AimcastAim aim = Look();
                if (aim == null || (!HasOwnAim && View.orthographic)) return false;
                ref AssistState kept = ref state.Assist;
                ref AimcastPlayer player = ref aim.Player;
                AimcastScene.Read(Region.Sphere(Body.position, AssistReach()));
                player.favorite = kept.Entity;
                player.velocity = kept.Meter.Sample(Body.position).ToAimcast();
                (player.look_yaw, player.look_pitch, player.movement) = (turn.x, -turn.y, Mathf.Clamp01(movement));
                player.aiming = kept.Aiming;
                player.aiming_time = kept.AimingTime += kept.Aiming > 0 ? player.dt : 0;
                helped = aim.Assist(Query());
                kept.Entity = helped.entity;
                return true;
            }
            catch (Exception error) when (IsReported(error))
            {
                return false;
            }
        }

        /// <summary>The assist's range, which grows with the zoom.</summary>
        float AssistReach()
        {
            if (HasOwnAim || assist.rangeFov == 0) return assist.maxDistance;
            float zoom = Mathf.Tan(0.5f * Mathf.Deg2Rad * assist.rangeFov) * Mathf.Abs(View.projectionMatrix.m11);
            return assist.maxDistance * Mathf.Max(1, zoom);
        }

        struct AssistState
        {
            public ulong Entity;
            public float Aiming;
            public double AimingTime;
            public VelocityMeter Meter;
        }
    }
}
