using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;
using static Aimcast.AimcastNative;

namespace Aimcast
{
    /// <summary>
    /// One player's lock-on and aim assist. It reads no input: tell it what the player does, and add an
    /// <see cref="AimcastCameraRig"/> or have the camera's script call <see cref="SteerView"/>. The library's controller
    /// makes every decision, once a frame, in LateUpdate ahead of ordinary scripts.
    /// </summary>
    [AddComponentMenu("Aimcast/Aimcast Lock On")]
    [DefaultExecutionOrder(-100)]
    public sealed partial class AimcastLockOn : MonoBehaviour
    {
        [Tooltip("Choosing one overwrites Show Preview, Rules and Assist, which you can then tune.")]
        [SerializeField] AimcastPreset preset;

        [SerializeField, HideInInspector] AimcastPreset appliedPreset;

        [Tooltip("If empty, the main camera.")]
        public Camera viewCamera;

        [Tooltip("The player's body. Nothing under it is locked or hides a target. If empty, this object.")]
        public Transform pawn;

        [Tooltip("What the player rides, if anything. Nothing under it is locked, hides a target or stops the camera.")]
        public Transform mount;

        [Tooltip("For Steer: the point that the camera turns about. If empty, the camera itself, as in first person.")]
        public Transform pivot;

        [Tooltip("For an aim apart from the camera: from the pawn to the eye or the muzzle, along the world's axes.")]
        public Vector3 aimOffset = new Vector3(0, 1, 0);

        [Tooltip("If set, it is moved to the locked point, for a camera, a constraint or an effect to follow.")]
        public Transform lockTransform;

        [Tooltip("The layers of the targets that can be chosen.")]
        public LayerMask targetLayers = Physics.DefaultRaycastLayers;

        [Tooltip("The layers of the colliders that hide targets. Leave out the enemies' to see through a crowd.")]
        public LayerMask sightLayers = Physics.DefaultRaycastLayers;

        [Tooltip("Colliders on layers that the camera does not draw hide nothing, unless the player aims apart from it.")]
        public bool seeThroughCulledLayers;

        [Tooltip("Targets of this team are never chosen. 0 is no team.")]
        [Min(0)] public int team;

        [Tooltip("While unlocked, find each frame what the button would lock.")]
        public bool showPreview;

        [Tooltip("Draw the built-in marker. Turn it off to draw your own from TryGetMarker.")]
        public bool drawMarker = true;

        public Color markerColor = Color.white;

        public LockOnRules rules = new LockOnRules();
        public LockOnSteering steering = new LockOnSteering();
        public LockOnAssist assist = new LockOnAssist();

        /// <summary>There was no target, and now there is.</summary>
        public UnityEvent<AimcastTarget> onLocked = new UnityEvent<AimcastTarget>();

        /// <summary>
        /// From a target, which may have been destroyed, to another or to another of its own lock points.
        /// </summary>
        public UnityEvent<AimcastTarget, AimcastTarget> onSwitched = new UnityEvent<AimcastTarget, AimcastTarget>();

        /// <summary>The lock has ended. The target may have been destroyed.</summary>
        public UnityEvent<AimcastTarget, LockReason> onReleased = new UnityEvent<AimcastTarget, LockReason>();

        /// <summary>A lock or a switch was asked for in vain.</summary>
        public UnityEvent<LockReason> onFailed = new UnityEvent<LockReason>();

        /// <summary>The <see cref="Preview"/> is another target, or null.</summary>
        public UnityEvent<AimcastTarget> onPreviewChanged = new UnityEvent<AimcastTarget>();

        // Unity would otherwise carry private fields over a script reload, into a world that knows nothing of them.
        [NonSerialized] readonly PhysicsSight sight = new PhysicsSight();
        [NonSerialized] readonly List<AimcastTarget> ownTargets = new List<AimcastTarget>();
        [NonSerialized] readonly Buffer<ulong> ownEntities = new Buffer<ulong>();
        [NonSerialized] State state;
        [NonSerialized] FrameInput input;

        /// <summary>The preset that the settings were last taken from.</summary>
        public AimcastPreset Preset => preset;

        /// <summary>The locked target as of the latest update, or null.</summary>
        public AimcastTarget Target => state.Target != null ? state.Target : null;

        /// <summary>The index of the target's lock point, or -1.</summary>
        public int LockPoint => Target != null ? LockCandidate.IndexOf(state.Report.lock_point) : -1;

        /// <summary>The place in the world that is locked, while there is a <see cref="Target"/>.</summary>
        public Vector3 LockPosition => state.Report.position.ToUnity();

        /// <summary>A point of the target that is in view, to shoot at: <see cref="LockPosition"/> if that shows.</summary>
        public Vector3 AimPoint => state.Report.aim_point.ToUnity();

        /// <summary>The yaw from the pawn to the lock, for facing and strafing. The camera has no part in it.</summary>
        public float Bearing => (float)state.Report.bearing;

        /// <summary>From the pawn to the target's nearest point.</summary>
        public float Distance => (float)state.Report.distance;

        /// <summary>The target is out of sight, and its grace time is running.</summary>
        public bool IsTargetHidden => (state.Report.flags & AIMCAST_REPORT_HIDDEN) != 0;

        /// <summary>A lock has found nothing, and the view is returning behind the pawn.</summary>
        public bool IsRecentering => (state.Report.flags & AIMCAST_REPORT_RECENTERING) != 0;

        /// <summary>What the button would lock, if <see cref="showPreview"/> is on and nothing is locked.</summary>
        public AimcastTarget Preview => CurrentAim != null ? AimcastScene.Find(state.Report.preview) : null;

        /// <summary>As much of this frame's <see cref="AddLook"/> as the view should take. Read it in LateUpdate.</summary>
        public Vector2 LookTurn => state.LookTurn;

        internal Camera View => viewCamera != null ? viewCamera : Camera.main;

        internal Transform Body => pawn != null ? pawn : transform;

        /// <summary>The aim that holds the lock, unless there has been no update in the scene's present world.</summary>
        internal AimcastAim CurrentAim => state.Aim != null && state.Aim.World.Handle != 0 ? state.Aim : null;

        /// <summary>Overwrites <see cref="showPreview"/>, <see cref="rules"/> and <see cref="assist"/>.</summary>
        public void ApplyPreset(AimcastPreset preset)
        {
            try
            {
                CopySettings(SettingsCopier.FromLibrary, SettingsCopier.Load(preset));
                this.preset = appliedPreset = preset;
            }
            catch (Exception error) when (IsReported(error)) { }
        }

        void OnValidate()
        {
            if (preset != appliedPreset) ApplyPreset(preset);
        }

        void OnEnable()
        {
            // The layout pass is what makes OnGUI allocate.
            useGUILayout = false;
            OnValidate();
        }

        void OnDisable() => Restart(LockReason.Requested);

        void LateUpdate()
        {
            if (state.Aim != null && CurrentAim == null) Restart(LockReason.Removed);
            if (!isActiveAndEnabled) return;
            (AimcastTarget lastTarget, FrameInput frame) = (state.Target, input);
            input = default;
            state.LookTurn = frame.Look;
            try
            {
                if (!Advance(frame)) return;
            }
            catch (Exception error) when (IsReported(error))
            {
                return;
            }
            if (lockTransform != null && Target != null) lockTransform.position = LockPosition;

            // Last, so that a listener finds the new state and may change it.
            var reason = (LockReason)state.Report.reason;
            switch (state.Report.@event)
            {
                case AIMCAST_EVENT_LOCKED: onLocked.Invoke(state.Target); break;
                case AIMCAST_EVENT_SWITCHED: onSwitched.Invoke(lastTarget, state.Target); break;
                case AIMCAST_EVENT_RELEASED: onReleased.Invoke(lastTarget, reason); break;
                case AIMCAST_EVENT_FAILED: onFailed.Invoke(reason); break;
            }
            if (state.AnnouncedPreview == state.Report.preview) return;
            state.AnnouncedPreview = state.Report.preview;
            onPreviewChanged.Invoke(Preview);
        }

        /// <summary>Gives the library one frame of input. Returns false if there is nothing to aim through.</summary>
        bool Advance(in FrameInput frame)
        {
            bool isInterrupted = (frame.Actions & AIMCAST_ACTION_INTERRUPT) != 0;
            AimcastAim aim = isInterrupted ? sight.Aim : Look();
            if (aim == null) return false;
            state.Aim = aim;
            if (frame.Actions != 0 || showPreview || aim.Lock.entity != 0)
                AimcastScene.Read(Region.Sphere(Body.position, rules.Reach), isLate: true);

            ref AimcastPlayer player = ref aim.Player;
            player.actions = frame.Actions;
            player.favorite = 0;
            player.real_dt = Time.unscaledDeltaTime;
            player.stick = state.Stick.ToAimcast();
            player.mouse = frame.Mouse.ToAimcast();
            (player.look_yaw, player.look_pitch) = (frame.Look.x, -frame.Look.y);
            player.target = frame.Wanted != null ? frame.Wanted.Read(isLate: true) : 0;
            player.target_lock_point = frame.WantedPoint;
            if (frame.IsForced && player.target != 0 && !isInterrupted)
            {
                aim.SetLock(player.target);
                player.actions &= ~AIMCAST_ACTION_LOCK_TO;
            }

            state.Report = aim.Update(Query());
            state.Target = AimcastScene.Find(state.Report.entity);
            state.LookTurn = new Vector2((float)state.Report.look_yaw, (float)-state.Report.look_pitch);
            return true;
        }

        /// <summary>Describes the player as they are now. Returns null if they have neither a view nor an aim.</summary>
        AimcastAim Look()
        {
            Camera view = View;
            bool hasView = view != null && view.pixelRect.width > 0 && view.pixelRect.height > 0;
            if (!hasView && !HasOwnAim) return null;

            Transform body = Body;
            AimcastAim aim = sight.Aim;
            aim.HasCamera = hasView;
            if (hasView) aim.Camera = view.ToAimcast();
            // A roof that the camera leaves out hides nothing from it, but a wall that is cut away still stops a shot.
            bool skipsCulled = seeThroughCulledLayers && !HasOwnAim && !rules.planar;
            sight.WallLayers = skipsCulled ? sightLayers & view.cullingMask : sightLayers.value;
            (sight.Pawn, sight.Mount) = (body, mount);
            CopySettings(SettingsCopier.ToLibrary, aim);
            aim.Player.position = body.position.ToAimcast();
            aim.Player.facing = body.forward.ToAimcast();
            aim.Player.aim_direction = state.AimDirection.ToAimcast();
            aim.Player.aim_offset = aimOffset.ToAimcast();
            aim.Player.dt = Time.deltaTime;
            return aim;
        }

        void CopySettings(SettingsCopier copy, AimcastAim aim)
        {
            copy.Flag(ref showPreview, ref aim.LockSettings.flags, AIMCAST_LOCK_PREVIEW);
            rules.Copy(copy, ref aim.LockSettings);
            assist.Copy(copy, ref aim.AssistSettings);
        }

        /// <summary>The filter for this player. Call it after the targets have been read, which gives them their ids.</summary>
        AimcastQuery Query()
        {
            ownEntities.Clear();
            IgnoreTargetsUnder(Body);
            if (mount != null) IgnoreTargetsUnder(mount);
            AimcastFilter filter = AimcastFilter.Default;
            filter.layers = (uint)targetLayers.value;
            filter.ignore_group = (uint)team;
            return new AimcastQuery(filter, ownEntities.Span);
        }

        void IgnoreTargetsUnder(Transform root)
        {
            root.GetComponentsInChildren(false, ownTargets);
            foreach (AimcastTarget own in ownTargets)
                if (own.Mirror != null && own.Mirror.Entity != 0) ownEntities.Add(own.Mirror.Entity);
        }

        void Restart(LockReason reason)
        {
            State last = state;
            (state, input) = (default, default);
            if (last.Aim != null) last.Aim.Lock = default;
            if (last.Report.entity != 0) onReleased.Invoke(last.Target, reason);
            if (last.AnnouncedPreview != 0) onPreviewChanged.Invoke(null);
        }

        bool IsReported(Exception error) => state.Errors.Reports(error, this);

        /// <summary>All that is forgotten when the component is disabled.</summary>
        struct State
        {
            public AimcastAim Aim;
            public AimcastLockReport Report;
            public AimcastTarget Target;
            public ulong AnnouncedPreview;
            public Vector2 Stick, LookTurn;
            public Vector3 AimDirection;
            public AssistState Assist;
            public ErrorLog Errors;
        }
    }
}
