using Aimcast;
using UnityEngine;

sealed class TargetCases : Cases
{
    const double Miss = -1;

    /// <summary>In a new frame, the distance to the first target along a ray.</summary>
    static double Reach(Vector3 from, Vector3 direction)
    {
        Engine.Frames();
        return AimcastScene.World.RayCast(new AimcastRay(from.ToAimcast(), direction.ToAimcast()),
            out AimcastHit hit) ? hit.distance : Miss;
    }

    static double Ahead(float x = 0, float y = 0) => Reach(At(x, y, 0), At(0, 0, 1));

    static void HasBounds(Component body, Vector3 min, Vector3 max)
    {
        Engine.Frames();
        True(AimcastScene.World.TryGet(body.GetComponent<AimcastTarget>().Entity, out AimcastEntityInfo info));
        for (int axis = 0; axis < 3; axis++)
        {
            Near(min[axis], info.bounds.min.ToUnity()[axis]);
            Near(max[axis], info.bounds.max.ToUnity()[axis]);
        }
    }

    /// <summary>
    /// Two faces of a tetrahedron, off to the right. The ray at (1.25, 0.25) meets the slanted one at z = 0.5.
    /// </summary>
    static Mesh Wedge() => new Mesh
    {
        vertices = new[] { At(1, 0, 0), At(2, 0, 0), At(1, 1, 0), At(1, 0, 1) },
        triangles = new[] { 1, 2, 3, 0, 1, 3 },
    };

    static MeshCollider MeshBody(Mesh mesh, Vector3 position)
    {
        MeshCollider collider = Body<MeshCollider>(position);
        collider.sharedMesh = mesh;
        return collider;
    }

    public void ABoxFollowsItsCenterSizeScaleAndTurn()
    {
        BoxCollider box = Body<BoxCollider>(At(0, 0, 10));
        Near(9.5, Ahead());
        box.center = At(1, 0, 0);
        box.size = At(1, 2, -3);
        box.transform.localScale = At(-2, 1, 2);
        HasBounds(box, At(-3, -1, 7), At(-1, 1, 13));
        box.transform.rotation = Quaternion.Euler(0, 90, 0);
        HasBounds(box, At(-3, -1, 11), At(3, 1, 13));
    }

    public void ASphereGrowsByItsLargestScale()
    {
        SphereCollider sphere = Body<SphereCollider>(At(0, 0, 10));
        sphere.center = At(0, 1, 0);
        sphere.transform.localScale = At(1, 2, -4);
        Near(8, Ahead(0, 2));
    }

    public void ACapsuleIncludesItsCapsAlongEachAxis()
    {
        CapsuleCollider capsule = Body<CapsuleCollider>(default);
        capsule.height = 4;
        capsule.transform.localScale = At(1, -2, 3);
        HasBounds(capsule, At(-1.5f, -4, -1.5f), At(1.5f, 4, 1.5f));
        capsule.direction = 0;
        HasBounds(capsule, At(-2, -1.5f, -1.5f), At(2, 1.5f, 1.5f));
        capsule.direction = 2;
        HasBounds(capsule, At(-1, -1, -6), At(1, 1, 6));
        capsule.height = 0.1f;
        HasBounds(capsule, At(-1, -1, -1), At(1, 1, 1));
    }

    public void ACharacterControllerStaysUpright()
    {
        CharacterController controller = Body<CharacterController>(default);
        controller.center = At(0, 1, 0);
        controller.transform.localScale = At(1, 3, 2);
        HasBounds(controller, At(-1, 0, -1), At(1, 6, 1));
        controller.transform.rotation = Quaternion.Euler(90, 0, 0);
        HasBounds(controller, At(-1, -3, 2), At(1, 3, 4));
    }

    public void AMeshIsASurfaceOrAHullAndMirrors()
    {
        MeshCollider collider = MeshBody(Wedge(), At(0, 0, 10));
        Near(10.5, Ahead(1.25f, 0.25f));
        collider.transform.localScale = At(-1, 1, 2);
        Near(Miss, Ahead(1.25f, 0.25f));
        Near(11, Ahead(-1.25f, 0.25f));
        collider.convex = true;
        Near(10, Ahead(-1.25f, 0.25f));
        Equal(1ul, AimcastScene.World.GetStats().shapes);
    }

    public void ATurnedChildOfAMirroredParentIsWhereItsVerticesAre()
    {
        AimcastTarget root = Spawn("root", At(0, 0, 10)).AddComponent<AimcastTarget>();
        root.transform.localScale = At(-2, 2, 2);
        root.transform.rotation = Quaternion.Euler(10, 20, 30);
        MeshCollider child = Spawn("child", At(1, 0.5f, 0), root).AddComponent<MeshCollider>();
        child.sharedMesh = Wedge();
        child.sharedMesh.triangles = new[] { 1, 2, 3 };
        child.transform.localRotation = Quaternion.Euler(15, 25, 5);
        Vector3 onFace = child.transform.position + child.transform.TransformVector(At(1.25f, 0.25f, 0.5f));
        Near(onFace.z, Ahead(onFace.x, onFace.y));
    }

    public void AScaleOfZeroIsNoError()
    {
        Component[] bodies = { Body<BoxCollider>(default), Body<SphereCollider>(default),
            Body<CapsuleCollider>(default), MeshBody(Wedge(), default) };
        foreach (Component body in bodies)
        {
            body.transform.localScale = default;
            HasBounds(body, default, default);
        }
    }

    public void AMeshIsSharedRereadOnRefreshAndFreed()
    {
        Mesh mesh = Wedge();
        MeshCollider first = MeshBody(mesh, At(0, 0, 10)), second = MeshBody(mesh, At(0, 5, 10));
        Equal(1ul, AimcastScene.World.GetStats().shapes);

        mesh.vertices = new[] { At(1, 0, 0), At(2, 0, 0), At(1, 1, 0), At(1, 0, 4) };
        first.GetComponent<AimcastTarget>().Refresh();
        second.GetComponent<AimcastTarget>().Refresh();
        Near(12, Ahead(1.25f, 0.25f));
        Near(12, Ahead(1.25f, 5.25f));
        Equal(1ul, AimcastScene.World.GetStats().shapes);

        Object.DestroyImmediate(mesh);
        Near(Miss, Ahead(1.25f, 0.25f));
        Object.DestroyImmediate(first.gameObject);
        Object.DestroyImmediate(second.gameObject);
        Equal(0ul, AimcastScene.World.GetStats().shapes);
    }

    public void WhatCannotBeMirroredIsNamedOnceAndTheRestStays()
    {
        AimcastTarget car = Ball("car", At(0, 0, 10));
        Spawn("tyre", default, car).AddComponent<WheelCollider>();
        Mesh sealedMesh = Wedge();
        sealedMesh.UploadMeshData(true);
        Spawn("bonnet", default, car).AddComponent<MeshCollider>().sharedMesh = sealedMesh;
        Spawn("blank", default, car).AddComponent<MeshCollider>().sharedMesh = new Mesh();
        Spawn("ghost", default).AddComponent<AimcastTarget>();
        Near(9.5, Ahead());
        car.transform.localScale = At(2, 2, 2);
        Near(9, Ahead());
        Logged("WheelCollider on 'tyre'", "Read/Write", "MeshCollider on 'blank'", "'ghost': it has no 3D collider");
    }

    public void TriggersCountOnlyWhenAskedFor()
    {
        AimcastTarget coin = Ball("coin", At(0, 0, 10));
        coin.GetComponent<Collider>().isTrigger = true;
        Near(Miss, Ahead());
        Logged("Include Triggers");
        coin.includeTriggers = true;
        Near(9.5, Ahead());
    }

    public void ItFollowsEnableDisableAndDestroy()
    {
        AimcastTarget ball = Ball("ball", At(0, 0, 10));
        Collider collider = ball.GetComponent<Collider>();
        ball.enabled = false;
        Near(Miss, Ahead());
        ball.enabled = true;
        Near(9.5, Ahead());
        ball.gameObject.SetActive(false);
        Near(Miss, Ahead());
        Equal(0ul, ball.Entity);
        ball.gameObject.SetActive(true);
        ulong entity = ball.Entity;
        collider.enabled = false;
        Near(Miss, Ahead());
        ball.transform.position = At(0, 0, 20);
        Near(Miss, Ahead());
        collider.enabled = true;
        Near(19.5, Ahead());
        Equal(entity, ball.Entity);
        Equal(ball, AimcastScene.Find(entity));

        Object.Destroy(ball.gameObject);
        Near(Miss, Ahead());
        Equal(null, AimcastScene.Find(entity));
        AimcastWorldStats stats = AimcastScene.World.GetStats();
        True(stats.entities == 0 && stats.shapes == 0);
    }

    public void ChildCollidersMoveLeaveAndJoin()
    {
        AimcastTarget root = Ball("root", At(0, 0, 10));
        Transform arm = Spawn("arm", At(2, 0, 0), root).transform;
        BoxCollider hand = Spawn("hand", At(1, 0, 0), arm).AddComponent<BoxCollider>();
        Near(9.5, Ahead(3));
        arm.localRotation = Quaternion.Euler(0, 0, 90);
        Near(9.5, Ahead(2, 1));

        // The parts are numbered afresh in the frame that one of them moves.
        Object.DestroyImmediate(root.GetComponent<Collider>());
        arm.localPosition = At(4, 0, 0);
        Near(9.5, Ahead(4, 1));
        Near(Miss, Ahead());
        arm.gameObject.SetActive(false);
        Near(Miss, Ahead(4, 1));
        arm.gameObject.SetActive(true);
        hand.transform.SetParent(null, true);
        Near(Miss, Ahead(4, 1));

        Spawn("hat", At(0, 3, 0), root).AddComponent<BoxCollider>();
        Near(9.5, Ahead(0, 3));
        arm.gameObject.AddComponent<SphereCollider>();
        root.Refresh();
        Near(9.5, Ahead(4));
    }

    public void ANestedTargetKeepsItsOwnColliders()
    {
        AimcastTarget tank = Ball("tank", At(0, 0, 10)), turret = Ball("turret", At(0, 2, 0));
        turret.transform.SetParent(tank.transform, false);
        HasBounds(tank, At(-0.5f, -0.5f, 9.5f), At(0.5f, 0.5f, 10.5f));
        HasBounds(turret, At(-0.5f, 1.5f, 9.5f), At(0.5f, 2.5f, 10.5f));
    }

    public void WithinAFrameNewTargetsShowAtOnceAndMovesAfterSync()
    {
        var ray = new AimcastRay(default, new AimcastVec3(0, 0, 1));
        True(!AimcastScene.World.RayCastAny(ray));
        AimcastTarget ball = Ball("ball", At(0, 0, 10));
        Object.DestroyImmediate(Ball("brief", At(0, 0, 5)).gameObject);
        True(AimcastScene.World.RayCast(ray, out AimcastHit hit) && hit.entity == ball.Entity);
        ball.transform.position = At(5, 0, 10);
        True(AimcastScene.World.RayCastAny(ray));
        AimcastScene.Sync();
        True(!AimcastScene.World.RayCastAny(ray));
    }

    public void OneBadTargetIsNamedSparesTheRestAndComesBack()
    {
        AimcastTarget good = Ball("good", At(0, 0, 10)), lost = Ball("lost", At(3, 0, 10));
        Near(9.5, Ahead(3));
        good.transform.position = At(0, 0, 20);
        lost.transform.position = At(0, -1e20f, 0);
        Near(19.5, Ahead());
        Near(Miss, Ahead(3));
        Logged("leaves out 'lost'");
        lost.transform.position = At(3, 0, 5);
        Near(4.5, Ahead(3));
    }

    public void AnUnreadableMeshIsItsBounds()
    {
        Mesh mesh = Wedge();
        mesh.UploadMeshData(true);
        MeshCollider collider = MeshBody(mesh, At(0, 0, 10));
        collider.transform.localScale = At(-2, 1, 3);
        HasBounds(collider, At(-4, 0, 10), At(-2, 1, 13));
        Logged("uses the bounds of the MeshCollider");
    }

    public void APooledTargetFollowsWhatChangedWhileItSlept()
    {
        Mesh mesh = Wedge();
        GameObject pooled = MeshBody(mesh, At(0, 0, 10)).gameObject;
        Near(10.5, Ahead(1.25f, 0.25f));
        pooled.SetActive(false);
        mesh.vertices = new[] { At(1, 0, 0), At(2, 0, 0), At(1, 1, 0), At(1, 0, 4) };
        pooled.AddComponent<SphereCollider>();
        pooled.SetActive(true);
        Near(12, Ahead(1.25f, 0.25f));
        Near(9.5, Ahead());

        pooled.SetActive(false);
        AimcastScene.World.Dispose();
        pooled.SetActive(true);
        Near(12, Ahead(1.25f, 0.25f));
        pooled.SetActive(false);
        Object.DestroyImmediate(pooled);
        Equal(0ul, AimcastScene.World.GetStats().shapes);
    }

    public void VelocityIsMeasuredUnlessABodyOrAScriptKnowsIt()
    {
        AimcastTarget ball = Ball("ball", default);
        double SpeedAfter(float step)
        {
            ball.transform.position += At(step, 0, 0);
            Engine.Frames();
            True(AimcastScene.World.TryGet(ball.Entity, out AimcastEntityInfo info));
            return info.velocity.x;
        }
        Near(0, SpeedAfter(0.1f));
        Near(6, SpeedAfter(0.1f));
        Time.timeScale = 0;
        Near(6, SpeedAfter(0));
        Time.timeScale = 0.5f;
        Near(12, SpeedAfter(0.1f));
        Near(0, SpeedAfter(0));
        Near(0, SpeedAfter(50));
        ball.gameObject.AddComponent<Rigidbody>().Velocity = At(3, 0, 0);
        ball.Refresh();
        Near(3, SpeedAfter(0));
        ball.VelocityOverride = At(400, 0, 0);
        Near(400, SpeedAfter(0));
    }
}
