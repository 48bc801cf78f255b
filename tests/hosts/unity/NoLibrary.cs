using System;
using Aimcast;
using UnityEngine;
using static Cases;

/// <summary>A platform that the package has no library for: the game goes on, with one message.</summary>
static class NoLibrary
{
    public static void Run()
    {
        Engine.Play(typeof(AimcastScene).Assembly);
        GameObject player = MainCamera(default).gameObject;
        AimcastLockOn lockOn = player.AddComponent<AimcastLockOn>();
        Ball("ball", new Vector3(0, 0, 10));
        lockOn.Toggle();
        Engine.Frames(5);
        float yaw = 0, pitch = 0;
        True(!lockOn.Steer(ref yaw, ref pitch) && lockOn.Assist(new Vector2(1, 0)).x == 1);
        Throws<DllNotFoundException>(() => player.AddComponent<AimcastPicker>().Pick(default), "aimcast");
        Engine.Stop();
        Logged("cannot run");

        // The finalizers of worlds that were never made must not throw.
        GC.Collect();
        GC.WaitForPendingFinalizers();
    }
}
