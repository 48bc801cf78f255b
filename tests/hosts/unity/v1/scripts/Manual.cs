// The code of the first release's manual. Like the samples beside it, it is never edited.

using Aimcast;
using UnityEngine;

public class Selection : MonoBehaviour
{
    public AimcastPicker picker;
    public GameObject selected;

    public void OnClick(Vector2 position) => selected = picker.Pick(position);

    // A finger may miss by picker.touchRadius, 4 mm by default.
    public void OnTap(Vector2 position) => selected = picker.PickTouch(position);

    public void OnShot(Vector2 position)
    {
        if (picker.TryPick(position, radius: 0, out AimcastPick pick)) Debug.Log($"Hit the {pick.Collider.name}", pick.Target);
    }
}

public class PlayerView : MonoBehaviour
{
    public AimcastLockOn lockOn;
    float yaw, pitch;

    void Start() => lockOn.onReleased.AddListener((target, reason) => Debug.Log($"Let go: {reason}", this));

    // Call this from your input code in each Update. The stick has x right and y up.
    public void Look(Vector2 stick, float movement, bool lockPressed)
    {
        if (lockPressed) lockOn.Toggle();
        lockOn.SetStick(stick);
        if (lockOn.Target != null) return;

        Vector2 turn = lockOn.Assist(150 * Time.deltaTime * stick, movement);
        yaw += turn.x;
        pitch = Mathf.Clamp(pitch - turn.y, -80, 80);
    }

    void LateUpdate()
    {
        lockOn.pivot.rotation = Quaternion.Euler(pitch, yaw, 0);
        lockOn.Steer(ref yaw, ref pitch);
        lockOn.pivot.rotation = Quaternion.Euler(pitch, yaw, 0);
    }
}

public static class ShootingRange
{
    public static double DistanceToBall()
    {
        using var world = new AimcastWorld();
        AimcastEntityDesc ball = AimcastEntityDesc.Default;
        ball.position = new AimcastVec3(0, 0, 10);
        world.Add(ball, stackalloc[] { AimcastPart.Of(world.CreateSphere(default, 1)) });

        var ray = new AimcastRay(default, new AimcastVec3(0, 0, 1));
        return world.RayCast(ray, out AimcastHit hit) ? hit.distance : double.PositiveInfinity; // 9
    }
}

public static unsafe class Jobs
{
    public static int CastRays(ulong world, AimcastRay* rays, AimcastHit* hits, int count) =>
        AimcastNative.aimcast_ray_cast_batch(world, rays, (nuint)count, null, hits, (nuint)sizeof(AimcastHit));
}
