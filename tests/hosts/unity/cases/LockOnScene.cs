using System.Collections.Generic;
using Aimcast;
using UnityEngine;

/// <summary>The camera looks through the player, itself a target, at three others.</summary>
abstract class LockOnScene : Cases
{
    protected readonly Camera camera = MainCamera(At(0, 0, -4));
    protected readonly AimcastTarget left = Ball("left", At(-4, 0, 10)), middle = Ball("middle", At(0, 0, 10)),
        right = Ball("right", At(3, 0, 10));
    protected readonly AimcastLockOn lockOn =
        Body<CharacterController>(default, "player").gameObject.AddComponent<AimcastLockOn>();
    readonly List<string> events = new List<string>();

    protected LockOnScene()
    {
        lockOn.onLocked.AddListener(target => events.Add($"locked {NameOf(target)}"));
        lockOn.onSwitched.AddListener((from, to) => events.Add($"switched {NameOf(from)} {NameOf(to)}"));
        lockOn.onReleased.AddListener((target, reason) => events.Add($"released {NameOf(target)} {reason}"));
        lockOn.onFailed.AddListener(reason => events.Add($"failed {reason}"));
    }

    protected static string NameOf(AimcastTarget target) =>
        target is null ? "null" : target == null ? "destroyed" : target.name;

    /// <summary>Runs frames, and gives the events since the last call.</summary>
    protected string Run(int frames = 1)
    {
        Engine.Frames(frames);
        string all = string.Join(", ", events);
        events.Clear();
        return all;
    }

    protected string Press()
    {
        lockOn.Toggle();
        return Run();
    }
}
