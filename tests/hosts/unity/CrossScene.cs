using System;
using Aimcast;
using static Aimcast.AimcastNative;
using static Cases;

/// <summary>tests/determinism/scene.c through the engine-free layer. It must print tests/determinism/scene.expected.</summary>
static class CrossScene
{
    const uint Stone = 1, Slab = 2, Fence = 3;
    const int Ball = 0, Capsule = 1, Crate = 2, Wedge = 3, Tent = 4, Zombie = 5, EntityCount = 6;

    static readonly ulong[] entities = new ulong[EntityCount];
    static AimcastWorld world;
    static AimcastAim aim;

    public static void Run()
    {
        using (world = new AimcastWorld(AimcastWorldDesc.For(AIMCAST_HOST_MINECRAFT)))
        {
            AddBlocks();
            AddEntities();
            aim = new AimcastAim(world) { Camera = AimcastCamera.For(AIMCAST_HOST_MINECRAFT) };
            aim.Camera.position = V(7.5, 3.5, 1);
            world.SetAngles(ref aim.Camera, 2, 8);
            CastRaysAndSweeps();
            PickPixels();
            LockOn();
        }
    }

    static AimcastVec3 V(double x, double y, double z) => new AimcastVec3(x, y, z);

    static AimcastVec3 PlaceOf(int index) => V(3 + 2 * index, 2, 12.5);

    static void AddBlocks()
    {
        world.RegisterBlock(Stone, new[] { new AimcastBox(default, V(1, 1, 1)) });
        world.RegisterBlock(Slab, new[] { new AimcastBox(default, V(1, 0.5, 1)) });
        world.RegisterBlock(Fence, new[] { new AimcastBox(V(0.375, 0, 0.375), V(0.625, 1.5, 0.625)) });
        var indices = new ushort[AIMCAST_SECTION_CELLS];
        for (int i = 0; i < 256; i++) indices[i] = 1;
        world.LoadSection(default, new[] { 0u, Stone }, indices);
        world.SetCell(new AimcastCell(4, 1, 6), Slab);
        world.SetCell(new AimcastCell(11, 1, 6), Fence);
    }

    static AimcastEntityDesc DescOf(int index)
    {
        AimcastEntityDesc desc = AimcastEntityDesc.Default;
        desc.user_data = (ulong)index + 1;
        desc.position = PlaceOf(index);
        return desc;
    }

    static void AddEntity(int index, ulong shape, AimcastQuat rotation, AimcastVec3 scale)
    {
        AimcastEntityDesc desc = DescOf(index);
        AimcastPart part = AimcastPart.Of(shape);
        desc.rotation = rotation;
        part.scale = scale;
        entities[index] = world.Add(desc, new[] { part });
    }

    static void AddEntities()
    {
        AimcastVec3 one = V(1, 1, 1);
        var turned = new AimcastQuat(0.125, 0.25, 0, 1);
        AimcastVec3[] corners = { V(-0.5, -0.5, -0.5), V(0.5, -0.5, -0.5), V(0, -0.5, 0.5), V(0, 0.75, 0) };
        float[] vertices = { -0.75f, -1, 0.5f, 0.75f, -1, 0.5f, 0.125f, -1, -0.5f, 0.125f, 1, 0 };
        AddEntity(Ball, world.CreateSphere(default, 0.5), AimcastQuat.Identity, one);
        AddEntity(Capsule, world.CreateCapsule(V(0, -0.5, 0), V(0, 0.5, 0), 0.375), turned, one);
        AddEntity(Crate, world.CreateBox(default, V(0.5, 0.5, 0.25)), turned, one);
        AddEntity(Wedge, world.CreateHull(corners), turned, V(1, 1.5, -0.75));
        AddEntity(Tent, world.CreateMesh(vertices, new[] { 0, 3, 2, 2, 3, 1 }), AimcastQuat.Identity, one);

        AimcastEntityDesc zombie = DescOf(Zombie);
        zombie.position.y = 1;
        zombie.body = AIMCAST_BODY_UPRIGHT;
        zombie.width = 0.75;
        zombie.height = 2;
        entities[Zombie] = world.Add(zombie);
    }

    static AimcastHit Cast(AimcastVec3 origin, AimcastVec3 direction, double radius)
    {
        var ray = new AimcastRay(origin, direction, 20);
        bool isHit = radius == 0 ? world.RayCast(ray, out AimcastHit hit) : world.SphereCast(ray, radius, out hit);
        Equal(hit.kind != AIMCAST_HIT_NONE, isHit);
        Print(radius == 0 ? "ray" : "sweep", hit);
        return hit;
    }

    static void CastRaysAndSweeps()
    {
        AimcastVec3 down = V(0, -1, 0), south = V(0, 0, 1);
        Cast(V(8.5, 5, 2.5), down, 0);
        Cast(V(8.5, 5, 2.5), down, 0.5);
        Cast(V(4.5, 5, 6.5), down, 0);
        Cast(V(11.5, 2.25, 2), south, 0);
        Cast(V(3, 2, 8), south, 0);
        Cast(V(3, 9, 8), south, 0);
        for (int i = 0; i < EntityCount; i++)
            Equal(entities[i], Cast(V(PlaceOf(i).x + 0.25, 2.5, 8), V(-0.0625, -0.125, 1), 0.25).entity);
        var hits = new AimcastHit[8];
        int count = world.SphereCastAll(new AimcastRay(V(0, 2, 12.5), V(1, 0, 0), 20), 0.25, hits);
        for (int i = 0; i < count; i++) Print("all", hits[i]);
    }

    static void PickPixels()
    {
        for (int i = 0; i < EntityCount; i++)
        {
            AimcastProjection at = aim.Camera.Project(PlaceOf(i));
            Console.WriteLine($"project {at.flags} {Bits(at.pixel.x)} {Bits(at.pixel.y)} {Bits(at.depth)}");
            True(world.PickPixel(aim.Camera, at.pixel.x, at.pixel.y, out AimcastHit hit));
            Print("pick", hit);
        }
        var hits = new AimcastHit[12];
        var rect = new AimcastPixelRect { first = new AimcastVec2(480.5, 540.5), step = new AimcastVec2(320, 200),
            columns = 4, rows = 3 };
        world.PickRect(aim.Camera, rect, hits);
        foreach (AimcastHit hit in hits) Print("rect", hit);
    }

    static void Frame(uint actions = 0, double stick = 0)
    {
        aim.Player.actions = actions;
        aim.Player.stick.x = stick;
        AimcastLockReport report = aim.Update();
        AimcastSteering steering = aim.Steer();
        Console.WriteLine($"lock {report.@event} {report.reason} {report.flags} {report.user_data} {Bits(report.position)} " +
            $"{Bits(report.distance)} {Bits(report.hidden_time)} {steering.mode} {Bits(steering.yaw)} {Bits(steering.pitch)}");
        aim.Player.yaw = steering.yaw;
        aim.Player.pitch = steering.pitch;
        world.SetAngles(ref aim.Camera, steering.yaw, steering.pitch);
    }

    static void LockOn()
    {
        aim.Player.position = V(7.5, 2, 1);
        aim.Player.pivot_offset.y = 1.5;
        aim.Player.dt = 0.5;
        aim.Player.yaw = 2;
        aim.Player.pitch = 8;
        Frame(AIMCAST_ACTION_TOGGLE);
        Frame(stick: 1);
        world.Move(new[] { new AimcastEntityMove { entity = entities[Capsule], position = V(5, 2, 14),
            rotation = AimcastQuat.Identity } });
        Frame();
        for (int y = 1; y <= 3; y++) world.SetCell(new AimcastCell(5, y, 11), Stone);
        for (int i = 0; i < 4; i++) Frame();
        Frame(AIMCAST_ACTION_TOGGLE);
        world.Remove(entities[Crate]);
        Frame();
    }

    static void Print(string label, in AimcastHit hit) =>
        Console.WriteLine($"{label} {hit.kind} {hit.flags} {hit.user_data} {hit.part} {hit.triangle} {hit.block} " +
            $"{hit.cell.x} {hit.cell.y} {hit.cell.z} {hit.face} {Bits(hit.distance)} {Bits(hit.point)} {Bits(hit.normal)}");

    static string Bits(double value) => BitConverter.DoubleToInt64Bits(value).ToString("x16");

    static string Bits(AimcastVec3 vector) => $"{Bits(vector.x)} {Bits(vector.y)} {Bits(vector.z)}";
}
