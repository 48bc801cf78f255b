using System;
using Aimcast;
using static Aimcast.AimcastNative;

/// <summary>Blocks, overlaps and the past, with no unsafe code.</summary>
sealed class VoxelCases : Cases
{
    const uint Stone = 1, Fence = 2;

    static AimcastVec3 V(double x, double y, double z) => new AimcastVec3(x, y, z);

    static AimcastBox Tall(double height) => new AimcastBox(default, V(1, height, 1));

    static AimcastWorld World()
    {
        var world = new AimcastWorld();
        world.RegisterVanillaBlock(Stone, "stone");
        world.SetCell(new AimcastCell(0, 0, 3), Stone);
        return world;
    }

    public void ABlockHasItsOwnShapesFlagsAndConditions()
    {
        using AimcastWorld world = World();
        // Programs pass a bare default for no outline, which an overload would make ambiguous.
        world.RegisterBlock(Fence, default);
        AimcastBlockDesc desc = AimcastBlockDesc.Default;
        desc.fluid = AIMCAST_FLUID_WATER;
        world.RegisterCustomBlock(Fence, desc, new AimcastBlockBoxes(AIMCAST_BLOCK_SHAPE_OUTLINE, Tall(0.5)),
            new AimcastBlockBoxes(AIMCAST_BLOCK_SHAPE_COLLISION) { Shape = { with_traits = AIMCAST_TRAIT_SNEAKING } },
            new AimcastBlockBoxes(AIMCAST_BLOCK_SHAPE_COLLISION, Tall(1.5)));
        world.SetBlockLayers(Fence, AIMCAST_BLOCK_LAYER_BARS);
        Equal(AIMCAST_BLOCK_LAYER_BARS, world.GetBlock(Fence).layers);
        var boxes = new AimcastBox[4];
        True(world.GetBlockBoxes(Fence, AIMCAST_BLOCK_SHAPE_COLLISION, boxes) == 1 && boxes[0].max.y == 1.5);
        Equal(0u, world.GetBlockOcclusion(Stone, AIMCAST_FACE_EAST, Fence) & AIMCAST_OCCLUSION_HIDDEN);
        True((world.GetBlockOcclusion(Fence, AIMCAST_FACE_EAST, Stone) & AIMCAST_OCCLUSION_HIDDEN) != 0);

        AimcastCell cell = world.CellAt(V(-0.5, 2.5, 0));
        world.SetCell(cell, Fence);
        Equal(AIMCAST_FLUID_WATER, world.ProbeEye(V(-0.5, 2.6, 0.5), 0.6).fluid);
        AimcastFilter sneaking = AimcastFilter.Default;
        sneaking.block_shape = AIMCAST_BLOCK_SHAPE_COLLISION;
        sneaking.asker_traits = AIMCAST_TRAIT_ENTITY | AIMCAST_TRAIT_SNEAKING;
        Equal(0, world.GetCellBoxes(cell, boxes, new AimcastQuery(sneaking)));
        world.OverrideCell(cell, new AimcastBlockBoxes(AIMCAST_BLOCK_SHAPE_OUTLINE, Tall(0.25)));
        True(world.GetCellBoxes(cell, boxes) == 1 && boxes[0].max.y == 2.25);
        world.OverrideCell(cell);
        True(world.GetCellBoxes(cell, boxes) == 1 && boxes[0].max.y == 2.5);
        Throws<ArgumentNullException>(() => world.OverrideCell(cell, null, null), "shapes");
    }

    public void EachFaceOfAHitLeadsToTheCellOnItsSide()
    {
        using AimcastWorld world = World();
        for (int side = 0; side < 6; side++)
        {
            var step = new double[3];
            step[side / 2] = side % 2 == 0 ? -1 : 1;
            AimcastVec3 eye = V(0.5 + step[0], 0.5 + step[1], 3.5 + step[2]);
            var ray = new AimcastRay(eye, V(-step[0], -step[1], -step[2]));
            True(world.PickCrosshair(ray, world.CreateCrosshair(), out AimcastHit hit));
            AimcastCell beyond = hit.cell.Neighbor(hit.face), expected = world.CellAt(eye);
            Equal($"{expected.x} {expected.y} {expected.z}", $"{beyond.x} {beyond.y} {beyond.z}");
            Equal(12, world.GetHitOutline(hit, new AimcastEdge[24]));
        }
        True(!world.PickCrosshair(new AimcastRay(V(0.5, 0.5, -2), V(0, 0, 1)), world.CreateCrosshair(), out _));
        Throws<ArgumentOutOfRangeException>(() => default(AimcastCell).Neighbor(6), "AIMCAST_FACE");
    }

    public void BoxesBoomsAndLinesMeetAPackedSectionUntilItsColumnIsUnloaded()
    {
        using AimcastWorld world = World();
        var words = new ulong[256];
        words[0] = 0x11;
        world.LoadPackedSection(default, new uint[] { 0, Stone }, 4, words);
        var box = new AimcastBox(V(0.5, 0.5, 0.5), V(9, 9, 9));
        True(world.OverlapBoxAny(box) && world.OverlapBoxAll(box, new AimcastHit[4]) == 2);
        Near(2.75, world.CameraBoom(new AimcastRay(V(0.5, 4, 0.5), V(0, -1, 0), 9), 0.25), 0.01);
        var results = new uint[2];
        AimcastLineOfSight Down(double x) => new AimcastLineOfSight { from = V(x, 4, 0.5), to = V(x, -4, 0.5) };
        world.LineOfSightBatch(new[] { Down(0.5), Down(5) }, results);
        Equal("1 0", $"{results[0]} {results[1]}");
        world.UnloadColumn(0, 0);
        True(!world.OverlapBoxAny(box));
    }

    public void AServerMeasuresReachInThePast()
    {
        using var world = new AimcastWorld();
        world.ConfigureHistory(world.CreateHistorySettings());
        ulong ball = world.Add(AimcastEntityDesc.Default, new[] { AimcastPart.Of(world.CreateSphere(default, 1)) });
        world.RecordHistory(1);
        world.Move(new[] { new AimcastEntityMove { entity = ball, position = V(4, 0, 0), rotation = AimcastQuat.Identity } });
        world.RecordHistory(1.5);
        AimcastFilter past = AimcastFilter.Default;
        (past.flags, past.time) = (AIMCAST_FILTER_REWIND, 1.25);
        Near(4, world.ClosestPoint(ball, V(-3, 0, 0), query: new AimcastQuery(past)).distance);
        Near(6, world.ClosestPoint(ball, V(-3, 0, 0)).distance);
        Equal(2u, world.GetHistory().record_count);
    }
}
