using System;
using System.Threading;
using Aimcast;
using static Aimcast.AimcastNative;

sealed class CoreCases : Cases
{
    static readonly AimcastRay ahead = new AimcastRay(default, new AimcastVec3(0, 0, 1));

    static ulong AddBall(AimcastWorld world, double z, uint layers = 1)
    {
        AimcastEntityDesc desc = AimcastEntityDesc.Default;
        desc.position.z = z;
        desc.layers = layers;
        return world.Add(desc, stackalloc[] { AimcastPart.Of(world.CreateSphere(default, 1)) });
    }

    public void ExceptionsCarryTheLibrarysStatusAndMessage()
    {
        using var world = new AimcastWorld();
        Equal(AIMCAST_INVALID_ARGUMENT,
            Throws<AimcastException>(() => world.RayCast(default, out _), "ray.direction").Status);
        Equal(AIMCAST_UNKNOWN_ID, Throws<AimcastException>(() => world.Remove(77), "entities[0]").Status);
        Throws<AimcastException>(() => world.RegisterVanillaBlock(1, "no_such_blöck"), "no_such_bl");
    }

    public void ADisposedWorldIsFreedAndRefusesCalls()
    {
        var world = new AimcastWorld();
        var aim = new AimcastAim(world);
        ulong handle = world.Handle;
        True(IsAlive(handle));
        world.Dispose();
        world.Dispose();
        True(!IsAlive(handle));
        Throws<ObjectDisposedException>(() => world.RayCastAny(ahead), "AimcastWorld");
        Throws<ObjectDisposedException>(() => aim.Update(), "AimcastWorld");
    }

    public void AForgottenWorldIsFreedByTheCollector()
    {
        // On a thread of its own, since Mono takes any word on a stack for a reference.
        ulong handle = 0;
        var thread = new Thread(() => handle = new AimcastWorld().Handle);
        thread.Start();
        thread.Join();
        for (int i = 0; i < 100 && IsAlive(handle); i++)
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
            Thread.Sleep(i);
        }
        True(handle != 0 && !IsAlive(handle));
    }

    public void SpansThatAreTooShortNeverReachTheLibrary()
    {
        using var world = new AimcastWorld();
        Throws<ArgumentException>(() => world.RayCastBatch(new AimcastRay[3], new AimcastHit[2]), "needs 3");
        Throws<ArgumentException>(() => world.LoadSection(default, new uint[2], new ushort[4095]), "needs 4096");
        Throws<AimcastException>(() => world.LoadSection(default, new uint[2], new ushort[9].AsSpan(1, 0)), "indices");
        Throws<ArgumentException>(() => world.CreateMesh(new float[8], new int[3]), "multiple of 3");
        Throws<AimcastException>(() => world.CreateMesh(new float[9], new[] { 0, 1, -1 }), "ind");
        Throws<ArgumentException>(() => default(AimcastCamera).SetMatrix(new double[12]), "16");
        Throws<ArgumentException>(() => new AimcastQuery(default(AimcastFilter)), "AimcastFilter.Default");
    }

    public void QueriesFilterByLayerAndIgnoreList()
    {
        using var world = new AimcastWorld();
        ulong near = AddBall(world, 5, layers: 1), middle = AddBall(world, 10, layers: 2),
            far = AddBall(world, 15, layers: 2);
        True(world.RayCast(ahead, out AimcastHit hit) && hit.entity == near);
        True(world.RayCast(ahead, out hit, new AimcastQuery(2)) && hit.entity == middle);
        True(world.SphereCast(ahead, 0.5, out hit, new AimcastQuery(2, new[] { middle })) && hit.entity == far);
        Equal(13.5, hit.distance);
        True(!world.RayCastAny(ahead, new AimcastQuery(4)));
        Equal(2, world.RayCastAll(ahead, new AimcastHit[2]));
        Equal(3, world.RayCastAll(ahead, new AimcastHit[8]));

        world.Remove(new[] { near, middle });
        True(!world.TryGet(near, out _) && world.TryGet(far, out AimcastEntityInfo info) && info.position.z == 15);
        world.Clear(AIMCAST_CLEAR_ENTITIES);
        Equal(0ul, world.GetStats().entities);
    }

    public void ABadRayInABatchHasItsOwnStatus()
    {
        using var world = new AimcastWorld();
        AddBall(world, 5);
        var hits = new AimcastHit[2];
        world.RayCastBatch(new[] { default, ahead }, hits);
        Equal(AIMCAST_INVALID_ARGUMENT, hits[0].status);
        Equal(4.0, hits[1].distance);
        world.RayCastBatch(default, default);
    }

    public void BlocksAreLoadedReadAndUnloaded()
    {
        using var world = new AimcastWorld();
        world.RegisterVanillaBlock(7, "stone");
        world.LoadSection(new AimcastCell(0, 0, 1), new uint[] { 7 }, default);
        Equal(7u, world.GetCell(new AimcastCell(3, 3, 19)));
        AimcastCamera camera = AimcastCamera.For(AIMCAST_HOST_UNITY);
        camera.position = new AimcastVec3(8, 8, 0);
        True(world.RayCast(camera.RayAt(960, 540), out AimcastHit hit) && hit.block == 7);
        Near(16, hit.point.z);
        world.UnloadSection(new AimcastCell(0, 0, 1));
        True(!world.RayCastAny(camera.RayAt(960, 540)));
    }

    public void ATraceThatThrowsLeavesTheLockUsable()
    {
        using var world = new AimcastWorld();
        ulong ball = AddBall(world, 5);
        bool throws = true;
        var aim = new AimcastAim(world, (in AimcastSightRequest request) =>
            throws ? throw new InvalidOperationException("trace") : true);
        aim.Player.actions = AIMCAST_ACTION_LOCK;
        Throws<InvalidOperationException>(() => aim.Update(), "trace");
        throws = false;
        Equal(ball, aim.Update().entity);
    }
}
