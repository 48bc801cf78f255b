using System;
using System.Collections.Generic;
using Aimcast;
using UnityEngine;
using static Cases;

/// <summary>What the engine's camera shows in one frame.</summary>
struct Shot
{
    public double Dt, Yaw, Pitch;
    public bool ShowsTarget, ShowsKnees, IsCovered;
}

/// <summary>Plays a fight through the components, and measures from where the camera's transform ends up.</summary>
static class Film
{
    const double Seconds = 8, LeadIn = 1;
    const int EnemyLayer = 3;

    public static List<Shot> Shoot(Variant variant, double rate)
    {
        Engine.Play(typeof(AimcastScene).Assembly);
        Camera camera = MainCamera(default);
        camera.fieldOfView = 50;
        Floor();
        // In the plain switch one man is teleported, which the rig is not told of. In the others the lock changes.
        AimcastTarget first = Enemy(variant);
        AimcastTarget second = variant.Fight == Fight.Switch && variant.Seed != 0 ? Enemy(variant) : first;
        AimcastCameraRig rig = Player(variant, camera);
        AimcastLockOn lockOn = rig.GetComponent<AimcastLockOn>();

        var shots = new List<Shot>();
        var rng = new Rng(variant.Seed);
        double yaw = 0;
        for (double time = 0; time < Seconds;)
        {
            double dt = rng.Range(0.75, 1.25) / rate;
            time += dt;
            AimcastTarget enemy = variant.IsSwitched(time) ? second : first;
            Transform bone = enemy.transform.Children[0];
            (rig.transform.position, enemy.transform.position) = variant.PlacesAt(time);
            (bone.localPosition, bone.localRotation) = variant.BoneAt(time);
            if (lockOn.Target != enemy) lockOn.LockTo(enemy);
            Engine.Frames(1, (float)dt);
            Equal(enemy, lockOn.Target);

            Vector3 pawn = rig.transform.position, angles = camera.transform.eulerAngles;
            yaw += Math.IEEERemainder(angles.y - yaw, 360);
            if (time <= LeadIn) continue;
            shots.Add(new Shot
            {
                Dt = dt,
                Yaw = yaw,
                Pitch = Mathf.DeltaAngle(0, angles.x),
                ShowsTarget = Shows(camera, bone.position),
                ShowsKnees = Shows(camera, pawn + new Vector3(0, 0.5f, 0)),
                IsCovered = PassesThroughPawn(camera.transform.position - pawn, bone.position - pawn),
            });
        }
        Engine.Stop();
        Engine.UnloadScene();
        Logged();
        return shots;
    }

    static AimcastCameraRig Player(Variant variant, Camera camera)
    {
        (Vector3 pawn, Vector3 enemy) = variant.PlacesAt(0);
        AimcastCameraRig rig = Spawn("player", pawn).AddComponent<AimcastCameraRig>();
        AimcastLockOn lockOn = rig.GetComponent<AimcastLockOn>();
        lockOn.ApplyPreset(AimcastPreset.Melee);
        (lockOn.sightLayers, lockOn.drawMarker) = (1, false);
        (rig.Yaw, rig.Pitch) = (MathF.Atan2(enemy.x - pawn.x, enemy.z - pawn.z) * Mathf.Rad2Deg, 12);
        camera.transform.SetPositionAndRotation(rig.WantedPivot - rig.Rotation * new Vector3(0, 0, 4), rig.Rotation);
        if (variant.ArmLag is double lag)
            UseCinemachine(rig, camera).Damping = (float)(lag * Math.Log(100, 2)) * new Vector3(1, 1, 1);
        return rig;
    }

    static AimcastTarget Enemy(Variant variant)
    {
        float size = (float)variant.Size, chest = (float)variant.Chest;
        AimcastTarget enemy = Spawn("enemy", variant.PlacesAt(0).Enemy).AddComponent<AimcastTarget>();
        Transform bone = Spawn("bone", default, enemy).transform;
        (bone.localPosition, bone.localRotation) = variant.BoneAt(0);
        if (variant.Fight == Fight.Leap) Capsule(enemy, 1, 1.5f * size, 5 * size, 1.2f * size);
        else Capsule(enemy, 1, Math.Min(chest, 0.3f), chest, 0.3f);
        if (variant.Fight == Fight.Sword)
        {
            Capsule(bone, 2, 0.3f, 1.6f * size, 0.04f);
            return enemy;
        }
        Capsule(bone, 1, 0, 0, 0.2f);
        enemy.lockPoints.Add(new AimcastTarget.LockPoint { transform = bone });
        return enemy;
    }

    /// <summary>Its segment runs between two places on an axis.</summary>
    static void Capsule(Component owner, int axis, float from, float to, float radius)
    {
        Vector3 center = default;
        center[axis] = 0.5f * (from + to);
        CapsuleCollider capsule = owner.gameObject.AddComponent<CapsuleCollider>();
        (capsule.direction, capsule.center, capsule.radius, capsule.height) = (axis, center, radius, to - from + 2 * radius);
        owner.gameObject.layer = EnemyLayer;
    }

    /// <summary>Whether a segment meets the pawn's core: a cylinder at the origin, 0.2 m in radius and 1.8 m high.</summary>
    static bool PassesThroughPawn(Vector3 from, Vector3 to)
    {
        Vector3 start = new Vector3(from.x, 0, from.z), along = new Vector3(to.x - from.x, 0, to.z - from.z);
        float lengthSquared = Vector3.Dot(along, along), nearest = -Vector3.Dot(start, along) / lengthSquared;
        float gap = (start + nearest * along).magnitude;
        if (!(gap < 0.2f)) return false;
        float halfChord = MathF.Sqrt((0.2f * 0.2f - gap * gap) / lengthSquared);
        float enter = Mathf.Clamp01(nearest - halfChord), leave = Mathf.Clamp01(nearest + halfChord);
        float a = from.y + enter * (to.y - from.y), b = from.y + leave * (to.y - from.y);
        return enter < leave && Math.Min(a, b) < 1.8f && Math.Max(a, b) > 0;
    }
}
