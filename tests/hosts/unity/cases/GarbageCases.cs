using System;
using System.Collections.Generic;
using Aimcast;
using Aimcast.Samples;
using UnityEngine;
using static Aimcast.AimcastNative;

sealed class GarbageCases : Cases
{
    static object kept;

    /// <summary>The managed bytes that 240 frames allocate, after as many to warm up.</summary>
    static long BytesOf(Action<int> frame)
    {
        for (int i = 0; i < 240; i++) frame(i);
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int i = 0; i < 240; i++) frame(i);
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    public void TheMeterSeesOneSmallObject() => True(BytesOf(i => kept = i == 7 ? new object() : kept) > 0);

    public void TheEngineFreeCallsAllocateNothing()
    {
        using var world = new AimcastWorld();
        AimcastEntityDesc desc = AimcastEntityDesc.Default;
        desc.position.z = 10;
        ulong ball = world.Add(desc, new[] { AimcastPart.Of(world.CreateSphere(default, 1)) });
        var aim = new AimcastAim(world, (in AimcastSightRequest request) => true);
        var rays = new AimcastRay[16];
        var hits = new AimcastHit[16];
        int found = 0;
        Equal(0L, BytesOf(i =>
        {
            var query = new AimcastQuery(1, stackalloc ulong[] { ball + 1 });
            world.Move(stackalloc[] { new AimcastEntityMove { entity = ball, position = { z = 10 + i % 2 },
                rotation = AimcastQuat.Identity } });
            rays.AsSpan().Fill(aim.Camera.RayAt(960, 540));
            world.RayCastBatch(rays, hits, query);
            world.PickRect(aim.Camera, new AimcastPixelRect { step = new AimcastVec2(1, 1), columns = 4, rows = 4 },
                hits, query);
            aim.Player.actions = AIMCAST_ACTION_LOCK;
            bool isFound = world.RayCast(rays[0], out _, query) && world.RayCastAny(rays[0], query) &&
                world.RayCastAll(rays[0], hits, query) == 1 &&
                world.SphereCast(rays[0], 1, out _, query) && world.SphereCastAll(rays[0], 1, hits, query) == 1 &&
                world.PickPixel(aim.Camera, 960, 540, out _, query) && aim.Update(query).entity == ball &&
                aim.Steer().mode == AIMCAST_STEER_TRACKING && aim.Assist(query).entity == ball &&
                aim.Touch(960, 540, 9, query).entity == ball;
            if (isFound) found++;
        }));
        Equal(480, found);
    }

    public void TheComponentsAllocateNothingWhileAllMovesScalesAndSwitches()
    {
        AimcastPicker picker = MainCamera(default).gameObject.AddComponent<AimcastPicker>();
        AimcastLockOn lockOn = Body<CharacterController>(default).gameObject.AddComponent<AimcastLockOn>();
        lockOn.gameObject.AddComponent<LockOnCamera>();
        lockOn.showPreview = true;
        AimcastTarget wolf = Ball("wolf", At(0, 1, 10)), bear = Ball("bear", At(4, 1, 10));
        Transform tail = Spawn("tail", At(0, 1, 0), wolf).AddComponent<CapsuleCollider>().transform;
        wolf.lockPoints.Add(new AimcastTarget.LockPoint { transform = tail });
        var fin = new Mesh { vertices = new[] { At(0, 0, 0), At(1, 0, 0), At(0, 1, 0) },
            triangles = new[] { 0, 1, 2 } };
        bear.gameObject.AddComponent<MeshCollider>().sharedMesh = fin;
        int locks = 0, switches = 0, picks = 0;
        lockOn.onLocked.AddListener(target => locks++);
        lockOn.onSwitched.AddListener((from, to) => switches++);
        Equal(0L, BytesOf(i =>
        {
            wolf.transform.position = At(0, 1, 10 + i / 240f);
            tail.localPosition = At(0, 1 + i / 480f, 0);
            bear.transform.localScale = At(1, 1 + i / 240f, 1);
            Hands.PressesLock = i % 120 == 10;
            Hands.Stick = new Vector2(i == 60 ? 1 : i == 100 ? -1 : 0, 0);
            Engine.Frames();
            if (picker.PickTouch(Camera.main.WorldToScreenPoint(bear.transform.position)) != null) picks++;
        }));
        Equal("2 4 480", $"{locks} {switches} {picks}");
    }

    public void TheRigCandidatesShotsAndBoxSelectionAllocateNothing()
    {
        AimcastPicker picker = MainCamera(default).gameObject.AddComponent<AimcastPicker>();
        GameObject player = Body<CharacterController>(At(0, 1, 0)).gameObject;
        Engine.AddInEditor<LockOnControls>(player);
        AimcastLockOn lockOn = player.GetComponent<AimcastLockOn>();
        AimcastTarget wolf = Ball("wolf", At(0, 1, 10));
        player.GetComponent<AimcastCameraRig>().assistStick = true;
        Wall(At(0, 0, -2));
        var (candidates, selected, found) = (new List<LockCandidate>(), new List<AimcastTarget>(), 0);
        Equal(0L, BytesOf(i =>
        {
            Hands.PressesLock = i % 120 == 10;
            Engine.Frames();
            lockOn.GetCandidates(candidates);
            picker.SelectRect(default, new Vector2(1920, 1080), selected);
            bool isBent = lockOn.BendShot(At(0, 1, 0), At(0.06f, 0, 1)).x < 0.055f;
            if (candidates.Count == 1 && selected.Count == 2 && isBent && wolf.TryLead(default, 40, default, out _)) found++;
        }));
        True(found == 480 && player.GetComponent<AimcastCameraRig>().IsObstructed);
    }

    public void ReuseFromAPoolAllocatesNothing()
    {
        AimcastTarget pooled = Ball("pooled", At(0, 0, 10));
        Spawn("fin", default, pooled).AddComponent<MeshCollider>().sharedMesh =
            new Mesh { vertices = new[] { At(0, 0, 0), At(1, 0, 0), At(0, 1, 0) }, triangles = new[] { 0, 1, 2 } };
        pooled.lockPoints.Add(new AimcastTarget.LockPoint { transform = pooled.transform });
        int found = 0;
        Equal(0L, BytesOf(i =>
        {
            pooled.gameObject.SetActive(i % 2 == 0);
            Engine.Frames();
            if (AimcastScene.World.RayCastAny(new AimcastRay(default, new AimcastVec3(0, 0, 1)))) found++;
        }));
        Equal(240, found);
    }
}
