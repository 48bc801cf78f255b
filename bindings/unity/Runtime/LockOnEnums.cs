// Scenes and prefabs store these numbers: add to them, but never renumber.

using static Aimcast.AimcastNative;

namespace Aimcast
{
    /// <summary>A genre's settings. The values of all but the default may be tuned in later releases.</summary>
    public enum AimcastPreset
    {
        Default = (int)AIMCAST_PRESET_DEFAULT,

        /// <summary>Third-person fighting at close quarters.</summary>
        Melee = (int)AIMCAST_PRESET_MELEE,

        /// <summary>A first-person or over-the-shoulder shooter.</summary>
        Shooter = (int)AIMCAST_PRESET_SHOOTER,

        /// <summary>A view from above, where the player aims in the plane of the ground.</summary>
        TopDown = (int)AIMCAST_PRESET_TOP_DOWN,
    }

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

        /// <summary>For close quarters: nearness counts, and pitch counts for less than yaw.</summary>
        Melee = (int)AIMCAST_RANK_MELEE,

        /// <summary>For a stick seen from above: the least yaw to the middle of the body.</summary>
        TopDown = (int)AIMCAST_RANK_TOP_DOWN,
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

        /// <summary>On another layer, of the player's team, or part of the pawn or its mount.</summary>
        Filtered = (int)AIMCAST_REASON_FILTERED,

        /// <summary>Not targetable, or its colliders or lock points are all off.</summary>
        Disabled = (int)AIMCAST_REASON_DISABLED,

        /// <summary>Its target component is disabled, inactive or destroyed.</summary>
        Removed = (int)AIMCAST_REASON_REMOVED,
        Requested = (int)AIMCAST_REASON_REQUESTED,
        NoTarget = (int)AIMCAST_REASON_NO_TARGET,

        /// <summary>The game ended the lock with <see cref="AimcastLockOn.Interrupt"/>.</summary>
        Interrupted = (int)AIMCAST_REASON_INTERRUPTED,
    }

    /// <summary>What look input does during a lock.</summary>
    public enum LockedLook
    {
        /// <summary>A push of the stick or a flick of the mouse switches targets, and the view takes no input.</summary>
        Switches = (int)AIMCAST_LOOK_SWITCHES,

        /// <summary>The view takes it as usual, and only buttons switch.</summary>
        Free = (int)AIMCAST_LOOK_FREE,

        /// <summary>A push or a flick releases the lock.</summary>
        Releases = (int)AIMCAST_LOOK_RELEASES,
        Ignored = (int)AIMCAST_LOOK_IGNORED,
    }

    /// <summary>A button that moves the lock.</summary>
    public enum LockSwitch
    {
        Left = (int)AIMCAST_ACTION_SWITCH_LEFT,
        Right = (int)AIMCAST_ACTION_SWITCH_RIGHT,
        Up = (int)AIMCAST_ACTION_SWITCH_UP,
        Down = (int)AIMCAST_ACTION_SWITCH_DOWN,

        /// <summary>Clockwise about the pawn, wrapping around. With no lock, it takes the best candidate.</summary>
        Next = (int)AIMCAST_ACTION_NEXT,

        /// <summary>The same, anticlockwise.</summary>
        Previous = (int)AIMCAST_ACTION_PREVIOUS,
    }

    /// <summary>What is turning the view.</summary>
    public enum SteerMode
    {
        /// <summary>Only the player is.</summary>
        Idle = (int)AIMCAST_STEER_IDLE,

        /// <summary>The view is following the target.</summary>
        Tracking = (int)AIMCAST_STEER_TRACKING,

        /// <summary>The view is returning behind the pawn, after a lock that found nothing.</summary>
        Recentering = (int)AIMCAST_STEER_RECENTERING,
    }
}
