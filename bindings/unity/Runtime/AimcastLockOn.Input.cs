using UnityEngine;
using static Aimcast.AimcastNative;

namespace Aimcast
{
    // What the player does. These calls only collect input, which the frame's update hands to the library.
    public sealed partial class AimcastLockOn
    {
        const uint LockButtons = AIMCAST_ACTION_TOGGLE | AIMCAST_ACTION_LOCK_TO;

        bool HasOwnAim => !state.AimDirection.Equals(Vector3.zero);

        /// <summary>
        /// Asks for a lock on the best candidate, if nothing is locked. For hold-to-lock, call it in each frame that the
        /// button is down. Of a frame's requests to lock or let go, the last holds.
        /// </summary>
        public void Lock() => Request(AIMCAST_ACTION_LOCK);

        /// <summary>Lets go of the target.</summary>
        public void Unlock() => Request(AIMCAST_ACTION_UNLOCK);

        /// <summary>The usual lock-on button.</summary>
        public void Toggle() => Request(AIMCAST_ACTION_TOGGLE);

        /// <summary>
        /// Locks on to a target wherever it is, even out of sight. The lock then holds by the usual rules. Null lets go.
        /// </summary>
        public void LockTo(AimcastTarget target) =>
            Request(target != null ? AIMCAST_ACTION_LOCK_TO : AIMCAST_ACTION_UNLOCK, target, isForced: true);

        /// <summary>
        /// Locks on to a target if it is in sight and within the break distance, or else raises <see cref="onFailed"/>
        /// and keeps the present lock. A <paramref name="lockPoint"/> of -1 takes the best.
        /// </summary>
        public void RequestLockTo(AimcastTarget target, int lockPoint = -1) =>
            Request(AIMCAST_ACTION_LOCK_TO, target, lockPoint);

        /// <summary>A button that switches or cycles. It ignores the switch delay.</summary>
        public void Switch(LockSwitch direction)
        {
            if (isActiveAndEnabled) input.Actions |= (uint)direction;
        }

        /// <summary>
        /// Ends the lock for the game's own reasons, such as a death or a cutscene. It overrules the frame's requests.
        /// </summary>
        public void Interrupt()
        {
            if (isActiveAndEnabled) input.Actions |= AIMCAST_ACTION_INTERRUPT;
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
            if (isActiveAndEnabled) input.Mouse += degrees;
        }

        /// <summary>
        /// Gives the degrees that the player turns the view by any device, with y up. <see cref="LookTurn"/> then has as
        /// much of it as a lock lets through.
        /// </summary>
        public void AddLook(Vector2 degrees)
        {
            if (isActiveAndEnabled) input.Look += degrees;
        }

        /// <summary>
        /// Aims along a direction in the world instead of along the camera, as a twin-stick game or a turret does. It
        /// holds until it is given again, and zero returns to the camera.
        /// </summary>
        public void SetAimDirection(Vector3 direction) => state.AimDirection = direction;

        void Request(uint button, AimcastTarget target = null, int lockPoint = -1, bool isForced = false)
        {
            if (!isActiveAndEnabled) return;
            input.Actions = input.Actions & ~LockButtons | button;
            (input.Wanted, input.WantedPoint, input.IsForced) = (target, (uint)lockPoint, isForced);
        }

        /// <summary>What has been asked for since the last update.</summary>
        struct FrameInput
        {
            public uint Actions;
            public AimcastTarget Wanted;
            public uint WantedPoint;
            public bool IsForced;
            public Vector2 Mouse, Look;
        }
    }
}
