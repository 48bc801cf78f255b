using Aimcast;
using UnityEditor;
using UnityEngine;

sealed class LifetimeCases : Cases
{
    readonly AimcastPicker picker = MainCamera(default).gameObject.AddComponent<AimcastPicker>();
    readonly AimcastLockOn lockOn = Spawn("player", default).AddComponent<AimcastLockOn>();
    readonly AimcastTarget ball = Ball("ball", At(0, 0, 10));

    GameObject Picked => picker.Pick(new Vector2(960, 540));

    static void Play() => Engine.Play(typeof(AimcastScene).Assembly);

    /// <summary>Starts unlocked, locks and picks, and gives the world's handle.</summary>
    ulong Use()
    {
        Engine.Frames(3);
        Equal(null, lockOn.Target);
        lockOn.Toggle();
        Engine.Frames(3);
        Equal(ball, lockOn.Target);
        Equal(ball.gameObject, Picked);
        Equal(1ul, AimcastScene.World.GetStats().entities);
        return AimcastScene.World.Handle;
    }

    public void EachPlaySessionHasItsOwnWorldWithReloadOff()
    {
        for (int session = 0; session < 3; session++)
        {
            ulong world = Use();
            Engine.Stop();
            True(!IsAlive(world) && Application.Listeners == 0 && AssemblyReloadEvents.Listeners == 0);
            Play();
        }
    }

    public void ReloadingScriptsInPlayEndsTheWorldAndTheLock()
    {
        int releases = 0;
        lockOn.onReleased.AddListener((target, reason) => releases++);
        ulong world = Use();
        Engine.ReloadScripts();
        True(!IsAlive(world) && releases == 1);
        True(Use() != world);
    }

    public void AWorldMadeInEditModeIsEmptyAndEndsAtPlayOrReload()
    {
        Engine.Stop();
        Gizmos.Radii.Clear();
        ball.lockPoints.Add(new AimcastTarget.LockPoint { transform = ball.transform });
        ball.Send("OnDrawGizmosSelected");
        lockOn.Send("OnDrawGizmosSelected");
        True(Gizmos.Radii.Count == 3 && ball.Entity == 0 && Application.Listeners == 0);

        Equal(null, Picked);
        ulong first = AimcastScene.World.Handle;
        Engine.ReloadScripts();
        ulong second = AimcastScene.World.Handle;
        Play();
        True(!IsAlive(first) && !IsAlive(second));
        Use();
    }

    public void UnloadingASceneLeavesTheWorldEmpty()
    {
        Use();
        Engine.UnloadScene();
        AimcastWorldStats stats = AimcastScene.World.GetStats();
        True(stats.entities == 0 && stats.shapes == 0);
    }

    public void ASceneWorldThatWasDisposedIsMadeAgainAndNoLockCarriesOver()
    {
        LockReason why = LockReason.None;
        lockOn.onReleased.AddListener((target, reason) => why = reason);
        Use();
        AimcastScene.World.Dispose();
        True(!lockOn.TryGetMarker(out _));
        Use();
        Equal(LockReason.Removed, why);
    }
}
