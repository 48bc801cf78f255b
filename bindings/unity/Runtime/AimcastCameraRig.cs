using System;
using UnityEngine;
using static Aimcast.AimcastNative;

namespace Aimcast
{
    /// <summary>
    /// A third-person camera that orbits the pawn, and frames the fight during a lock. Put it beside the player's
    /// <see cref="AimcastLockOn"/>, whose pawn and camera it uses, and give it input with <see cref="Look"/>. It moves in
    /// LateUpdate, after the lock and ahead of ordinary scripts.
    /// </summary>
    [AddComponentMenu("Aimcast/Aimcast Camera Rig")]
    [RequireComponent(typeof(AimcastLockOn))]
    [DisallowMultipleComponent]
    [DefaultExecutionOrder(-50)]
    public sealed class AimcastCameraRig : MonoBehaviour
    {
        const float TopDownPitch = 55;

        [Tooltip("Choosing one overwrites Framing, Start Pitch and Assist Stick, which you can then tune.")]
        [SerializeField] AimcastPreset preset = AimcastPreset.Melee;

        // A new rig has had none, and takes its values from the library when it is first validated or enabled.
        [SerializeField, HideInInspector] int appliedPreset = -1;

        [Tooltip("Move the camera, and stop it at walls. Turn it off to drive a Cinemachine camera or an arm of your own.")]
        public bool placeCamera = true;

        [Tooltip("The layers of the colliders that stop the camera.")]
        public LayerMask collisionLayers = Physics.DefaultRaycastLayers;

        [Header("Pawn")]
        [Min(0.01f)] public float pawnHeight = 1.8f;
        [Min(0.01f)] public float pawnRadius = 0.3f;

        [Tooltip("How far the feet are below the pawn's position: half the height, for a capsule about its middle.")]
        public float feetDepth;

        [Tooltip("The height above the feet of the point that the camera turns about.")]
        public float pivotHeight = 1.5f;

        [Header("Looking")]
        [Tooltip("The degrees that the camera looks down when it is enabled.")]
        [Range(-89, 89)] public float startPitch;

        [Tooltip("The turn at a full push of the stick, in degrees a second.")]
        [Min(0)] public float stickSpeed = 150;

        [Tooltip("Pass the stick's turn through the lock-on's aim assist.")]
        public bool assistStick;

        public RigFraming framing = new RigFraming();

        [NonSerialized] AimcastLockOn lockOn;
        [NonSerialized] AimcastAim aim;
        [NonSerialized] AimcastRigView view;
        [NonSerialized] VelocityMeter meter;
        [NonSerialized] Vector2 turn;
        [NonSerialized] ErrorLog errors;

        /// <summary>The preset that the settings were last taken from.</summary>
        public AimcastPreset Preset => preset;

        /// <summary>The orbit's yaw. Set it or <see cref="Pitch"/> for recoil or a cutscene: no target is switched.</summary>
        public float Yaw { get => (float)view.yaw; set => view.yaw = value; }

        /// <summary>The orbit's pitch, positive downward.</summary>
        public float Pitch { get => (float)view.pitch; set => view.pitch = Mathf.DeltaAngle(0, value); }

        /// <summary>What the view adds to the orbit's pitch, without moving the camera.</summary>
        public float Tilt => (float)view.tilt;

        /// <summary>The boom's length with nothing in the way, for an arm that collides by itself.</summary>
        public float WantedBoom => (float)view.wanted_boom;

        /// <summary>The point that the camera turns about, with no lag, for an arm that lags by itself.</summary>
        public Vector3 WantedPivot => LockOn.Body.position + PivotOffset;

        /// <summary>The camera's position, after lag and collision.</summary>
        public Vector3 Position => view.position.ToUnity();

        /// <summary>The camera's rotation, with the tilt.</summary>
        public Quaternion Rotation => Quaternion.Euler(Pitch + Tilt, Yaw, 0);

        /// <summary>What is turning the camera.</summary>
        public SteerMode Mode => (SteerMode)view.mode;

        /// <summary>A collision holds the camera short, or it is still recovering from one.</summary>
        public bool IsObstructed => (view.flags & AIMCAST_VIEW_OBSTRUCTED) != 0;

        AimcastLockOn LockOn => lockOn != null ? lockOn : lockOn = GetComponent<AimcastLockOn>();

        Vector3 PivotOffset => new Vector3(0, pivotHeight - feetDepth, 0);

        /// <summary>Overwrites <see cref="framing"/>, <see cref="startPitch"/> and <see cref="assistStick"/>.</summary>
        public void ApplyPreset(AimcastPreset preset)
        {
            try
            {
                framing.Copy(SettingsCopier.FromLibrary, ref SettingsCopier.Load(preset).RigSettings);
                Pitch = startPitch = preset == AimcastPreset.TopDown ? TopDownPitch : framing.restLookDown;
                assistStick = preset == AimcastPreset.Shooter;
                (this.preset, appliedPreset) = (preset, (int)preset);
            }
            catch (Exception error) when (errors.Reports(error, this)) { }
        }

        /// <summary>Takes the pawn's size from its character controller or capsule collider, if it has one.</summary>
        public void FitToPawn()
        {
            Transform body = LockOn.Body;
            Collider capsule = body.TryGetComponent(out CharacterController controller) ? controller
                : body.TryGetComponent(out CapsuleCollider collider) ? collider : (Collider)null;
            if (capsule == null) return;
            ColliderForm form = ColliderForm.Read(capsule, body);
            float halfHeight = form.Extent.y + form.Radius;
            // A pawn that grows from nothing as it spawns has no size yet.
            if (form.Radius == 0) return;
            pivotHeight *= 2 * halfHeight / pawnHeight;
            (pawnHeight, pawnRadius, feetDepth) = (2 * halfHeight, form.Radius, halfHeight - form.Offset.y);
        }

        /// <summary>
        /// Gives this frame's look input, with x right and y up: the mouse's in degrees, and the stick's from -1 to 1. It
        /// turns the free camera, and during a lock does what <see cref="LockOnRules.lockedLook"/> says.
        /// <paramref name="movement"/> is how far the movement stick is pushed, for aim assist.
        /// </summary>
        public void Look(Vector2 mouse, Vector2 stick, float movement = 0)
        {
            if (!isActiveAndEnabled) return;
            Vector2 stickTurn = stickSpeed * Time.deltaTime * stick;
            Vector2 total = mouse + (assistStick ? LockOn.Assist(stickTurn, movement) : stickTurn);
            LockOn.AddMouse(mouse);
            LockOn.SetStick(stick);
            LockOn.AddLook(total);
            turn += total;
        }

        /// <summary>Drops the camera's lag and momentum, as for a respawn or the end of a cutscene.</summary>
        public void Cut()
        {
            if (aim != null) aim.Rig = default;
            meter = default;
        }

#if UNITY_EDITOR
        // The editor saves a change that a script makes only if the change is recorded.
        [ContextMenu("Fit To Pawn")]
        void FitToPawnFromMenu()
        {
            UnityEditor.Undo.RecordObject(this, "Fit To Pawn");
            FitToPawn();
            UnityEditor.PrefabUtility.RecordPrefabInstancePropertyModifications(this);
        }
#endif

        void Reset()
        {
            OnValidate();
            FitToPawn();
        }

        void OnValidate()
        {
            if ((int)preset != appliedPreset) ApplyPreset(preset);
        }

        void OnEnable()
        {
            OnValidate();
            (Yaw, Pitch, turn) = (LockOn.Body.eulerAngles.y, startPitch, default);
            Cut();
        }

        void LateUpdate()
        {
            Turn(LockOn.isActiveAndEnabled ? LockOn.LookTurn : turn);
            turn = default;
            Camera lens = LockOn.View;
            try
            {
                Describe(lens);
                view = Advance();
            }
            catch (Exception error) when (errors.Reports(error, this))
            {
                return;
            }
            if (placeCamera && lens != null) lens.transform.SetPositionAndRotation(Position, Rotation);
        }

        /// <summary>A pitch that is already past a limit is left there, and goes no farther.</summary>
        void Turn(Vector2 degrees)
        {
            view.yaw = Math.IEEERemainder(view.yaw + degrees.x, 360);
            view.pitch = Math.Clamp(view.pitch - degrees.y, Math.Min(-framing.maxLookUp, view.pitch),
                Math.Max(framing.maxLookDown, view.pitch));
        }

        void Describe(Camera lens)
        {
            AimcastWorld world = AimcastScene.Open();
            if (aim?.World != world) aim = new AimcastAim(world);
            aim.Lock = LockOn.CurrentAim?.Lock ?? default;

            ref AimcastRigSettings settings = ref aim.RigSettings;
            framing.Copy(SettingsCopier.ToLibrary, ref settings);
            (settings.pawn_height, settings.pawn_radius, settings.feet_depth) = (pawnHeight, pawnRadius, feetDepth);
            // The level is in Unity's physics, and not in the library's world.
            settings.flags = 0;
            if (lens != null && !lens.orthographic && lens.pixelRect.width > 0 && lens.pixelRect.height > 0)
            {
                Matrix4x4 projection = lens.projectionMatrix;
                settings.fov = 2 * Mathf.Rad2Deg * Mathf.Atan(1 / Mathf.Abs(projection.m11));
                settings.aspect = Mathf.Abs(projection.m11 / projection.m00);
            }

            Vector3 position = LockOn.Body.position;
            aim.Player.position = position.ToAimcast();
            aim.Player.velocity = meter.Sample(position).ToAimcast();
            aim.Player.pivot_offset = PivotOffset.ToAimcast();
            (aim.Player.yaw, aim.Player.pitch, aim.Player.dt) = (view.yaw, view.pitch, Time.deltaTime);
        }

        /// <summary>
        /// The trace needs this frame's view, and the view needs the trace. So a frame that meets a wall is run again
        /// from the same state, and the camera is never inside a wall for a frame.
        /// </summary>
        AimcastRigView Advance()
        {
            AimcastRig before = aim.Rig;
            aim.RigSettings.clear_distance = double.PositiveInfinity;
            AimcastRigView free = aim.UpdateRig();
            if (!placeCamera) return free;
            float clear = LockOn.CameraClearance(free.pivot.ToUnity(), free.wanted_position.ToUnity(),
                framing.collisionRadius, collisionLayers);
            if (float.IsPositiveInfinity(clear)) return free;
            (aim.Rig, aim.RigSettings.clear_distance) = (before, clear);
            return aim.UpdateRig();
        }
    }
}
