using System;
using Aimcast;
using UnityEngine;
using static Cases;

/// <summary>
/// A platform with no library, or an editor that still has an older one loaded: the game goes on, with one message from
/// each component.
/// </summary>
static class NoLibrary
{
    public static void Run<TError>() where TError : Exception
    {
        Engine.Play(typeof(AimcastScene).Assembly);
        GameObject player = MainCamera(default).gameObject;
        AimcastLockOn lockOn = player.AddComponent<AimcastLockOn>();
        Ball("ball", new Vector3(0, 0, 10));
        player.AddComponent<AimcastCameraRig>();
        lockOn.Toggle();
        Engine.Frames(5);
        float yaw = 0, pitch = 0;
        True(!lockOn.Steer(ref yaw, ref pitch) && lockOn.Assist(new Vector2(1, 0)).x == 1);
        Throws<TError>(() => player.AddComponent<AimcastPicker>().Pick(default), "aimcast");
        Engine.Stop();
        Logged("AimcastCameraRig on 'camera' cannot run", "AimcastLockOn on 'camera' cannot run");

        // The finalizers of worlds that were never made must not throw.
        GC.Collect();
        GC.WaitForPendingFinalizers();
    }
}
