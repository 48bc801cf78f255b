using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;
using static Aimcast.AimcastNative;

namespace Aimcast
{
    /// <summary>
    /// One player's lock-on and aim assist. It reads no input and moves no transform: tell it what the player does, and
    /// have the camera's script call <see cref="Steer"/>. The lock advances in LateUpdate, ahead of ordinary scripts.
    /// </summary>
    [AddComponentMenu("Aimcast/Aimcast Lock On")]
    [DefaultExecutionOrder(-100)]
    public sealed class AimcastLockOn : MonoBehaviour
    {
        [Tooltip("If empty, the main camera.")]
        public Camera viewCamera;

        [Tooltip("The player's body. Nothing under it is locked or hides a target. If empty, this object.")]
        public Transform pawn;

        [Tooltip("The point that the camera turns about. If empty, the camera itself, as in first person.")]
        public Transform pivot;

        [Tooltip("The layers of the targets that can be chosen.")]
        public LayerMask targetLayers = Physics.DefaultRaycastLayers;

        [Tooltip("The layers of the colliders that hide targets. Leave out the enemies' to see through a crowd.")]
        public LayerMask sightLayers = Physics.DefaultRaycastLayers;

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

        // Unity would otherwise carry private fields over a script reload, into a world that knows nothing of them.
        [NonSerialized] readonly PhysicsSight sight = new PhysicsSight();
        [NonSerialized] readonly List<AimcastTarget> ownTargets = new List<AimcastTarget>();
        [NonSerialized] readonly Buffer<ulong> ownEntities = new Buffer<ulong>();
        [NonSerialized] State state;

        /// <summary>The locked target as of the latest update, or null.</summary>
        public AimcastTarget Target => state.Target != null ? state.Target : null;

        /// <summary>The index of the target's lock point, or -1.</summary>
        public int LockPoint => Target != null ? (int)state.Report.lock_point : -1;

        /// <summary>The place in the world that is locked, while there is a <see cref="Target"/>.</summary>
        public Vector3 LockPosition => state.Report.position.ToUnity();

        /// <summary>The target is out of sight, and its grace time is running.</summary>
        public bool IsTargetHidden => (state.Report.flags & AIMCAST_REPORT_HIDDEN) != 0;

        /// <summary>What the button would lock, if <see cref="showPreview"/> is on and nothing is locked.</summary>
        public AimcastTarget Preview => CurrentAim != null ? AimcastScene.Find(state.Preview.entity) : null;

        internal Camera View => viewCamera != null ? viewCamera : Camera.main;

        internal Transform Body => pawn != null ? pawn : transform;

        AimcastAim CurrentAim => state.Aim != null && state.Aim.World.Handle != 0 ? state.Aim : null;

        /// <summary>
        /// Asks for a lock on the best candidate, if nothing is locked. Like the calls below, it acts at the next
        /// update.
        /// </summary>
        public void Lock() => Request(AIMCAST_ACTION_LOCK);

        public void Unlock() => Request(AIMCAST_ACTION_UNLOCK);

        /// <summary>The usual lock-on button.</summary>
        public void Toggle() => Request(AIMCAST_ACTION_TOGGLE);

        /// <summary>
        /// Locks on to a target wherever it is. The lock then holds by the usual rules. Null lets go.
        /// </summary>
        public void LockTo(AimcastTarget target)
        {
            Request(target != null ? 0 : AIMCAST_ACTION_UNLOCK);
            if (target != null && isActiveAndEnabled) state.Wanted = target;
        }

        /// <summary>
        /// Gives the stick that switches targets, from -1 to 1 with y up. It holds until it is given again.
        /// </summary>
        public void SetStick(Vector2 stick) => state.Stick = Vector2.ClampMagnitude(stick, 1);

        /// <summary>
        /// Gives the degrees that the mouse would have turned the view, with y up. A flick switches targets.
        /// </summary>
        public void AddMouse(Vector2 degrees)
        {
            if (isActiveAndEnabled) state.Mouse += degrees;
        }

        /// <summary>
        /// Turns a view's Euler angles toward the target by one frame, or behind the pawn after a lock that found
        /// nothing. Call it in LateUpdate, while the camera still has those angles. Returns true if it is following a
        /// target.
        /// </summary>
        public bool Steer(ref float yaw, ref float pitch)
        {
            if (!isActiveAndEnabled || state.Aim == null) return false;
            try
            {
                AimcastAim aim = Look();
                if (aim == null) return false;
                steering.CopyTo(ref aim.SteerSettings);
                aim.Player.pivot_offset =
                    ((pivot != null ? pivot : View.transform).position - Body.position).ToAimcast();
                aim.Player.yaw = yaw;
                // eulerAngles gives 350 for ten degrees up.
                aim.Player.pitch = Mathf.DeltaAngle(0, pitch);
                AimcastSteering next = aim.Steer();
                if (next.mode == AIMCAST_STEER_IDLE) return false;
                yaw = (float)next.yaw;
                pitch = (float)next.pitch;
                return next.mode == AIMCAST_STEER_TRACKING;
            }
            catch (Exception error) when (IsReported(error))
            {
                return false;
            }
        }

        /// <summary>
        /// Helps a stick aim: takes this frame's turn in degrees, x to the right and y up, and returns the turn to
        /// make. <paramref name="movement"/> is how far the movement stick is pushed. An orthographic view gets no
        /// help.
        /// </summary>
        public Vector2 Assist(Vector2 turn, float movement = 0)
        {
            if (!isActiveAndEnabled) return turn;
            try
            {
                AimcastAim aim = Look();
                if (aim == null || View.orthographic) return turn;
                assist.CopyTo(ref aim.AssistSettings);
                aim.Player.favorite = state.Assisted;
                aim.Player.look_yaw = turn.x;
                aim.Player.look_pitch = -turn.y;
                aim.Player.movement = Mathf.Clamp01(movement);
                AimcastAssist helped = aim.Assist(Query());
                state.Assisted = helped.entity;
                return new Vector2((float)helped.look_yaw, (float)-helped.look_pitch);
            }
            catch (Exception error) when (IsReported(error))
            {
                return turn;
            }
        }

        /// <summary>
        /// Places the marker of the lock, or else of the preview, by the camera as it is now. A target that is off
        /// screen gets a place on the edge, <paramref name="margin"/> pixels in.
        /// </summary>
        public bool TryGetMarker(out AimcastMarker marker, float margin = 32)
        {
            marker = default;
            bool isLocked = state.Report.entity != 0;
            ulong entity = isLocked ? state.Report.entity : state.Preview.entity;
            if (entity == 0) return false;
            AimcastAim aim = Look();
            if (aim == null || aim != state.Aim || !aim.World.TryGet(entity, out AimcastEntityInfo info)) return false;
            uint point = isLocked ? state.Report.lock_point : state.Preview.lock_point;
            marker = aim.Marker(entity, point < info.point_count ? point : AIMCAST_NO_LOCK_POINT, margin);
            return true;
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

        internal int ListNearby(Span<AimcastCandidate> nearby)
        {
            try
            {
                return Look()?.Rank(nearby, Query(), AIMCAST_LIST_NEARBY) ?? 0;
            }
            catch (Exception error) when (IsReported(error))
            {
                return 0;
            }
        }

        // The layout pass is what makes OnGUI allocate.
        void OnEnable() => useGUILayout = false;

        void OnDisable() => Restart(LockReason.Requested);

        void LateUpdate()
        {
            if (state.Aim != null && CurrentAim == null) Restart(LockReason.Removed);
            if (!isActiveAndEnabled) return;
            AimcastTarget previous = state.Target;
            try
            {
                if (!Advance()) return;
            }
            catch (Exception error) when (IsReported(error))
            {
                return;
            }
            finally
            {
                state.Actions = 0;
                state.Wanted = null;
                state.Mouse = default;
            }
            // Last, so that a listener finds the new state and may change it.
            var reason = (LockReason)state.Report.reason;
            switch (state.Report.@event)
            {
                case AIMCAST_EVENT_LOCKED: onLocked.Invoke(state.Target); break;
                case AIMCAST_EVENT_SWITCHED: onSwitched.Invoke(previous, state.Target); break;
                case AIMCAST_EVENT_RELEASED: onReleased.Invoke(previous, reason); break;
                case AIMCAST_EVENT_FAILED: onFailed.Invoke(reason); break;
            }
        }

        void OnGUI()
        {
            if (drawMarker && Event.current.type == EventType.Repaint && TryGetMarker(out AimcastMarker marker))
                LockOnDrawing.Marker(marker, markerColor, isFaint: Target == null || IsTargetHidden);
        }

        void OnDrawGizmosSelected() => LockOnDrawing.Reach(this);

        bool Advance()
        {
            AimcastAim aim = Look(isLate: true);
            if (aim == null) return false;
            state.Aim = aim;
            aim.Player.actions = state.Actions;
            aim.Player.favorite = state.Preview.entity;
            aim.Player.stick = state.Stick.ToAimcast();
            aim.Player.mouse = state.Mouse.ToAimcast();
            aim.Player.facing = Body.forward.ToAimcast();
            ulong wanted = state.Wanted != null ? state.Wanted.Entity : 0;
            if (wanted != 0) aim.SetLock(wanted);

            AimcastQuery query = Query();
            state.Report = aim.Update(query);
            // The library cannot be asked for a target that is not in its world.
            if (state.Wanted is object && wanted == 0 && state.Report.@event == AIMCAST_EVENT_NONE)
                (state.Report.@event, state.Report.reason) = (AIMCAST_EVENT_FAILED, AIMCAST_REASON_REMOVED);
            state.Target = AimcastScene.Find(state.Report.entity);
            Span<AimcastCandidate> best = stackalloc AimcastCandidate[1];
            state.Preview = showPreview && state.Report.entity == 0 && aim.Rank(best, query) > 0 ? best[0] : default;
            return true;
        }

        AimcastAim Look(bool isLate = false)
        {
            Transform body = Body;
            AimcastAim aim = sight.Look(View, sightLayers, body, isLate);
            if (aim == null) return null;
            rules.CopyTo(ref aim.LockSettings);
            aim.Player.position = body.position.ToAimcast();
            aim.Player.dt = Time.deltaTime;
            return aim;
        }

        AimcastQuery Query()
        {
            Body.GetComponentsInChildren(false, ownTargets);
            ownEntities.Clear();
            foreach (AimcastTarget own in ownTargets)
                if (own.Entity != 0) ownEntities.Add(own.Entity);
            return new AimcastQuery((uint)targetLayers.value, ownEntities.Span);
        }

        // Of a frame's requests, the last one holds.
        void Request(uint actions)
        {
            state.Actions = isActiveAndEnabled ? actions : 0;
            state.Wanted = null;
        }

        void Restart(LockReason reason)
        {
            State last = state;
            state = default;
            if (last.Aim != null) last.Aim.Lock = default;
            if (last.Report.entity != 0) onReleased.Invoke(last.Target, reason);
        }

        /// <summary>
        /// Bad settings or a missing library would fail in every frame, so each message is logged only once.
        /// </summary>
        bool IsReported(Exception error)
        {
            if (!(error is AimcastException || error is DllNotFoundException)) return false;
            state.Errors ??= new List<string>();
            if (state.Errors.Contains(error.Message)) return true;
            state.Errors.Add(error.Message);
            Debug.LogError($"Aimcast lock-on on '{name}' cannot run. {error.GetType().Name}: {error.Message}", this);
            return true;
        }

        /// <summary>All that is forgotten when the component is disabled.</summary>
        struct State
        {
            public AimcastAim Aim;
            public AimcastLockReport Report;
            public AimcastTarget Target, Wanted;
            public AimcastCandidate Preview;
            public ulong Assisted;
            public uint Actions;
            public Vector2 Stick, Mouse;
            public List<string> Errors;
        }
    }
}
