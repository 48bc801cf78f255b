using System;
using static Aimcast.AimcastNative;
using static System.Runtime.InteropServices.MemoryMarshal;

namespace Aimcast
{
    /// <summary>
    /// Traces one line against walls that the world does not hold, past the player's body and the entity's.
    /// </summary>
    public delegate bool AimcastIsClear(in AimcastSightRequest request);

    /// <summary>
    /// One player's lock-on, camera, aim assist and touch picking, with no tie to the engine. Fill in
    /// <see cref="Camera"/> and <see cref="Player"/> each frame, then call. It is for one thread at a time, and holds
    /// nothing to dispose.
    /// </summary>
    public sealed unsafe class AimcastAim
    {
        public AimcastCamera Camera;
        public AimcastPlayer Player;
        public AimcastLockSettings LockSettings;
        public AimcastSteerSettings SteerSettings;
        public AimcastAssistSettings AssistSettings;
        public AimcastRigSettings RigSettings;

        /// <summary>Clear it for a player with an aim of their own and no screen, such as a turret.</summary>
        public bool HasCamera = true;

        /// <summary>
        /// The whole state of the lock. Copy it to save it or roll it back; <c>default</c> is unlocked.
        /// </summary>
        public AimcastLock Lock;

        /// <summary>The whole state of the lock-on camera. Set it to <c>default</c> to cut.</summary>
        public AimcastRig Rig;

        readonly AimcastIsClear isClear;
        readonly AimcastSightRequest[] requests = new AimcastSightRequest[32];

        // Holds one, or none where the world alone hides. Pinning an empty array gives null.
        readonly AimcastSight[] ledger;

        /// <summary>Starts unlocked, with Unity's default camera and the default settings.</summary>
        public AimcastAim(AimcastWorld world, AimcastIsClear isClear = null)
        {
            World = world ?? throw new ArgumentNullException(nameof(world));
            this.isClear = isClear;
            ledger = new AimcastSight[isClear == null ? 0 : 1];
            Camera = AimcastCamera.For(AIMCAST_HOST_UNITY);
            fixed (AimcastPlayer* player = &Player)
                world.Check(aimcast_player_init(player, (nuint)sizeof(AimcastPlayer)));
            fixed (AimcastSteerSettings* settings = &SteerSettings)
                world.Check(aimcast_steer_settings_init(world.Handle, settings, (nuint)sizeof(AimcastSteerSettings)));
            ApplyPreset(AIMCAST_PRESET_DEFAULT);
        }

        public AimcastWorld World { get; }

        /// <summary>Replaces the lock's, the camera's and the assist's settings with an <c>AIMCAST_PRESET_*</c>.</summary>
        public void ApplyPreset(uint preset)
        {
            fixed (AimcastLockSettings* settings = &LockSettings)
                World.Check(aimcast_lock_settings_preset(World.Handle, preset, settings,
                    (nuint)sizeof(AimcastLockSettings)));
            fixed (AimcastRigSettings* settings = &RigSettings)
                World.Check(aimcast_rig_settings_preset(World.Handle, preset, settings,
                    (nuint)sizeof(AimcastRigSettings)));
            fixed (AimcastAssistSettings* settings = &AssistSettings)
                World.Check(aimcast_assist_settings_preset(World.Handle, preset, settings,
                    (nuint)sizeof(AimcastAssistSettings)));
        }

        /// <summary>Advances the lock by one frame. Call it every frame, locked or not.</summary>
        public AimcastLockReport Update(in AimcastQuery query = default)
        {
            AimcastFilter filter;
            AimcastLockReport report;
            fixed (ulong* ignore = &GetReference(query.Ignore))
            fixed (AimcastCamera* camera = &Camera)
            fixed (AimcastPlayer* player = &Player)
            fixed (AimcastLockSettings* settings = &LockSettings)
            fixed (AimcastSight* sight = ledger)
            fixed (AimcastLock* state = &Lock)
                while (MustRepeat(sight, aimcast_lock_update(World.Handle, HasCamera ? camera : null, player,
                    query.Raw(ignore, &filter), settings, sight, state, &report, (nuint)sizeof(AimcastLockReport)))) { }
            return report;
        }

        /// <summary>
        /// Locks on to an entity wherever it is, or lets go if that is 0. The next update reports the change.
        /// </summary>
        public void SetLock(ulong entity, uint point = AIMCAST_NO_LOCK_POINT)
        {
            fixed (AimcastLock* state = &Lock) World.Check(aimcast_lock_set(World.Handle, state, entity, point));
        }

        /// <summary>
        /// Writes an <c>AIMCAST_LIST_*</c>, best first, and returns how many fitted. Room for one gives the preview.
        /// </summary>
        public int Rank(Span<AimcastCandidate> candidates, in AimcastQuery query = default,
            uint list = AIMCAST_LIST_CANDIDATES)
        {
            AimcastFilter filter;
            AimcastCount found;
            fixed (ulong* ignore = &GetReference(query.Ignore))
            fixed (AimcastCamera* camera = &Camera)
            fixed (AimcastPlayer* player = &Player)
            fixed (AimcastLockSettings* settings = &LockSettings)
            fixed (AimcastSight* sight = ledger)
            fixed (AimcastCandidate* first = candidates)
                while (MustRepeat(sight, aimcast_lock_rank(World.Handle, HasCamera ? camera : null, player,
                    query.Raw(ignore, &filter), settings, sight, list, first, (nuint)candidates.Length,
                    (nuint)sizeof(AimcastCandidate), &found))) { }
            return (int)found.count;
        }

        /// <summary>
        /// Judges one entity by an <c>AIMCAST_CHECK_*</c>. A lock on it is legal if the reason is none.
        /// </summary>
        public AimcastCandidate Judge(ulong entity, in AimcastQuery query = default, uint rules = AIMCAST_CHECK_CAPTURE)
        {
            AimcastFilter filter;
            AimcastCandidate verdict;
            fixed (ulong* ignore = &GetReference(query.Ignore))
            fixed (AimcastCamera* camera = &Camera)
            fixed (AimcastPlayer* player = &Player)
            fixed (AimcastLockSettings* settings = &LockSettings)
            fixed (AimcastSight* sight = ledger)
                while (MustRepeat(sight, aimcast_lock_check(World.Handle, HasCamera ? camera : null, player,
                    query.Raw(ignore, &filter), settings, sight, entity, rules, &verdict,
                    (nuint)sizeof(AimcastCandidate)))) { }
            return verdict;
        }

        /// <summary>Gives the view's next yaw and pitch. Call it after <see cref="Update"/>.</summary>
        public AimcastSteering Steer()
        {
            AimcastSteering steering;
            fixed (AimcastCamera* camera = &Camera)
            fixed (AimcastPlayer* player = &Player)
            fixed (AimcastSteerSettings* settings = &SteerSettings)
            fixed (AimcastLock* state = &Lock)
                World.Check(aimcast_lock_steer(World.Handle, camera, player, settings, state, &steering,
                    (nuint)sizeof(AimcastSteering)));
            return steering;
        }

        /// <summary>Moves the lock-on camera by one frame. Call it after <see cref="Update"/>, locked or not.</summary>
        public AimcastRigView UpdateRig()
        {
            AimcastRigView view;
            fixed (AimcastPlayer* player = &Player)
            fixed (AimcastLock* state = &Lock)
            fixed (AimcastRigSettings* settings = &RigSettings)
            fixed (AimcastRig* rig = &Rig)
                World.Check(aimcast_rig_update(World.Handle, player, state, settings, rig, &view,
                    (nuint)sizeof(AimcastRigView)));
            return view;
        }

        /// <summary>
        /// Places the marker of a lock or a preview, at least <paramref name="margin"/> pixels inside the viewport.
        /// </summary>
        public AimcastMarker Marker(ulong entity, uint point, double margin)
        {
            AimcastMarker marker;
            fixed (AimcastCamera* camera = &Camera)
                World.Check(aimcast_lock_marker(World.Handle, camera, entity, point, margin, &marker,
                    (nuint)sizeof(AimcastMarker)));
            return marker;
        }

        /// <summary>Adjusts one frame of the player's aim.</summary>
        public AimcastAssist Assist(in AimcastQuery query = default)
        {
            AimcastFilter filter;
            AimcastAssist assist;
            fixed (ulong* ignore = &GetReference(query.Ignore))
            fixed (AimcastCamera* camera = &Camera)
            fixed (AimcastPlayer* player = &Player)
            fixed (AimcastAssistSettings* settings = &AssistSettings)
            fixed (AimcastSight* sight = ledger)
                while (MustRepeat(sight, aimcast_assist_aim(World.Handle, HasCamera ? camera : null, player,
                    query.Raw(ignore, &filter), settings, sight, &assist, (nuint)sizeof(AimcastAssist)))) { }
            return assist;
        }

        /// <summary>Bullet magnetism: bends a ray on to the nearest visible point of a target, if one is close.</summary>
        public AimcastBend Bend(AimcastRay ray, in AimcastQuery query = default)
        {
            AimcastFilter filter;
            AimcastBend bend;
            fixed (ulong* ignore = &GetReference(query.Ignore))
            fixed (AimcastAssistSettings* settings = &AssistSettings)
            fixed (AimcastSight* sight = ledger)
                while (MustRepeat(sight, aimcast_assist_bend(World.Handle, &ray, query.Raw(ignore, &filter), settings,
                    sight, &bend, (nuint)sizeof(AimcastBend)))) { }
            return bend;
        }

        /// <summary>
        /// Picks the entity in view under a pixel, or else the nearest within <paramref name="radius"/> pixels.
        /// </summary>
        public AimcastTouch Touch(double x, double y, double radius, in AimcastQuery query = default)
        {
            AimcastFilter filter;
            AimcastTouch touch;
            fixed (ulong* ignore = &GetReference(query.Ignore))
            fixed (AimcastCamera* camera = &Camera)
            fixed (AimcastSight* sight = ledger)
                while (MustRepeat(sight, aimcast_touch_pick(World.Handle, camera, x, y, radius,
                    query.Raw(ignore, &filter), sight, &touch, (nuint)sizeof(AimcastTouch)))) { }
            return touch;
        }

        /// <summary>
        /// Checks a call's status and answers its traces. A call that asked for any has done nothing else.
        /// </summary>
        bool MustRepeat(AimcastSight* sight, int status)
        {
            World.Check(status);
            if (sight == null) return false;
            AimcastCount asked;
            fixed (AimcastSightRequest* first = requests)
                World.Check(aimcast_sight_requests(sight, first, (nuint)requests.Length,
                    (nuint)sizeof(AimcastSightRequest), &asked));
            try
            {
                for (int i = 0; i < asked.count; i++)
                    World.Check(aimcast_sight_answer(sight, requests[i].ticket, isClear(requests[i]) ? 1u : 0u));
            }
            catch
            {
                // A request is handed out only once, so the next call must not wait for these.
                Array.Clear(ledger, 0, 1);
                throw;
            }
            return asked.count > 0;
        }
    }
}
