using Aimcast;
using UnityEngine;

/// <summary>Runs the code of docs/unity.md.</summary>
sealed class ManualCases : Cases
{
    readonly Camera camera = MainCamera(At(0, 0, -4));
    readonly AimcastLockOn lockOn = Spawn("player", default).AddComponent<AimcastLockOn>();
    readonly AimcastTarget wolf = Ball("wolf", At(3, 0, 9));

    const double WolfsBearing = 18.435;

    public void TheHeroLocksAndWalksTowardTheTarget()
    {
        Hero hero = lockOn.gameObject.AddComponent<Hero>();
        (hero.lockOn, hero.rig) = (lockOn, lockOn.gameObject.AddComponent<AimcastCameraRig>());
        Engine.Frames();
        True(lockOn.Preset == AimcastPreset.Melee && lockOn.rules.captureDistance == 15);
        hero.Control(default, default, lockPressed: true);
        Engine.Frames();
        Near(0, (hero.MoveDirection(new Vector2(0, 1)) - wolf.transform.position.normalized).magnitude);
        hero.Control(default, default, lockPressed: true);
        Engine.Frames();
        Logged("Let go: Requested");
    }

    public void TheViewTurnsWithTheStickAndThenToTheLock()
    {
        lockOn.pivot = Spawn("pivot", default, lockOn).transform;
        camera.transform.SetParent(lockOn.pivot, false);
        camera.transform.localPosition = default;
        PlayerView view = lockOn.gameObject.AddComponent<PlayerView>();
        view.lockOn = lockOn;
        Engine.Frames();
        view.Look(new Vector2(1, 0), movement: 0);
        Engine.Frames();
        Near(150.0 / 60, camera.transform.eulerAngles.y, 0.01);
        view.Look(default, movement: 0);
        lockOn.Toggle();
        Engine.Frames(90);
        Near(WolfsBearing, camera.transform.eulerAngles.y, 0.01);
    }

    public void TheBowShootsAheadOrLobsAtTheTarget()
    {
        Bow bow = lockOn.gameObject.AddComponent<Bow>();
        bow.lockOn = lockOn;
        True(bow.LaunchVelocity(20) == At(0, 0, 20));
        lockOn.Toggle();
        Engine.Frames();
        Vector3 velocity = bow.LaunchVelocity(20);
        float time = 9 / velocity.z;
        Near(0, (time * velocity + 0.5f * time * time * Physics.gravity - wolf.transform.position).magnitude);
    }

    public void ClicksTapsAndShotsFindTheUnit()
    {
        UnitPicking units = camera.gameObject.AddComponent<UnitPicking>();
        units.picker = camera.gameObject.AddComponent<AimcastPicker>();
        Vector2 pixel = camera.WorldToScreenPoint(wolf.transform.position), beside = pixel + new Vector2(0, 50);
        units.OnClick(beside);
        Equal(null, units.selected);
        units.OnTap(beside);
        Equal(wolf.gameObject, units.selected);
        wolf.team = 1;
        units.OnDrag(pixel, beside);
        Equal(1, units.squad.Count);
        units.OnShot(pixel);
        Logged("Hit the wolf");
    }

    public unsafe void TheWorldAndTheJobCastRays()
    {
        Near(9, ShootingRange.DistanceToBall());
        var ray = new AimcastRay(new AimcastVec3(3, 0, 0), new AimcastVec3(0, 0, 1));
        AimcastHit hit;
        Equal(AimcastNative.AIMCAST_OK, Jobs.CastRays(AimcastScene.World.Handle, &ray, &hit, 1));
        Equal(wolf, AimcastScene.Find(hit.entity));
    }
}
