using Aimcast;
using UnityEngine;

/// <summary>A first-person player with the shooter preset, 20 m from one target.</summary>
sealed class ShooterCases : Cases
{
    readonly Camera camera = MainCamera(default);
    readonly AimcastTarget foe = Ball("foe", At(0, 0, 20));
    readonly AimcastLockOn lockOn;
    float yaw;

    public ShooterCases()
    {
        lockOn = camera.gameObject.AddComponent<AimcastLockOn>();
        lockOn.ApplyPreset(AimcastPreset.Shooter);
    }

    /// <summary>One frame with the look stick at rest. Returns the assist's turn.</summary>
    float Frame(float movement = 0)
    {
        Engine.Frames();
        float turn = lockOn.Assist(default, movement).x;
        camera.transform.rotation = Quaternion.Euler(0, yaw += turn, 0);
        return turn;
    }

    public void TrackingFollowsAShareOfTheTargetsMotionAndOfThePlayers()
    {
        Frame();
        // 5 cm at 20 m is 0.143 degrees.
        foe.transform.position += At(0.05f, 0, 0);
        Near(lockOn.assist.tracking * 0.143, Frame(movement: 1), 0.005);
        camera.transform.position += At(0.05f, 0, 0);
        Near(lockOn.assist.tracking * -0.143, Frame(movement: 1), 0.005);
        Equal(foe, lockOn.AssistTarget);
    }

    public void TheSightsSnapOnceEachTimeThatTheyComeUp()
    {
        for (int side = -1; side <= 1; side += 2)
        {
            foe.transform.position = At(side, 0, 20);
            lockOn.SetAiming(0);
            Near(0, Frame());
            for (int i = 0; i < 20; i++)
            {
                lockOn.SetAiming(1);
                Frame();
            }
            // The target's middle is at 2.86 degrees, and its edge 1.43 from there.
            Near(side * 2.86, yaw, 0.7);
        }
        foe.transform.position = At(2, 0, 20);
        Near(0, Frame());
    }

    public void ZoomReadsTargetsBeyondThePlainRange()
    {
        // So many that the distant target is not read in its turn.
        for (int i = 0; i < 300; i++) Ball("crowd", At(0, 0, -500));
        foe.transform.position = At(300, 0, 0);
        Frame();
        camera.fieldOfView = 15;
        foe.transform.position = At(0, 0, 2 * lockOn.assist.maxDistance);
        Frame();
        Equal(foe, lockOn.AssistTarget);
    }

    public void ANearMissIsBentUnlessItIsATeammateOrBehindAWall()
    {
        Vector3 miss = At(0.7f, 0, 20);
        Vector3 bent = lockOn.BendShot(default, miss);
        True(AimcastScene.World.RayCastAny(new AimcastRay(default, bent.ToAimcast())));
        True(lockOn.BendShot(default, miss, range: 10) == miss.normalized);
        foe.team = lockOn.team = 1;
        Engine.Frames();
        True(lockOn.BendShot(default, miss) == miss.normalized);
        lockOn.team = 2;
        True(lockOn.BendShot(default, miss) == bent);
        // The camera does not draw this wall, but it stops a shot.
        Wall(At(0, 0, 10)).gameObject.layer = 9;
        camera.cullingMask = 1;
        True(lockOn.BendShot(default, miss) == miss.normalized);
    }

    /// <summary>Only the preview has read the target until the shot, and at another point of the frame.</summary>
    public void AnArrowMeetsARunner()
    {
        Vector3 velocity = At(4, 0, 1);
        for (int i = 0; i < 5; i++)
        {
            foe.transform.position += velocity / 60;
            Engine.Frames();
        }
        Shooter shooter = Spawn("shooter", default).AddComponent<Shooter>();
        (shooter.Foe, foe.transform.position) = (foe, foe.transform.position + velocity / 60);
        Engine.Frames();
        float time = (float)shooter.Lead.time;
        Vector3 arrow = time * shooter.Lead.velocity.ToUnity() + 0.5f * time * time * Physics.gravity;
        Near(0, (arrow - foe.transform.position - time * velocity).magnitude, 0.001);

        True(foe.TryLead(default, 40, Physics.gravity, out AimcastLead lob, isHighArc: true) && lob.time > 5);
        True(!foe.TryLead(default, 5, Physics.gravity, out _));
        foe.enabled = false;
        True(!foe.TryLead(default, 40, Physics.gravity, out _));
    }

    sealed class Shooter : MonoBehaviour
    {
        public AimcastTarget Foe;
        public AimcastLead Lead;

        void Update() => True(Foe.TryLead(default, 40, Physics.gravity, out Lead));
    }

    public void ATwinStickAimRestsOnATargetUnderAnOrthographicView()
    {
        lockOn.ApplyPreset(AimcastPreset.TopDown);
        lockOn.pawn = Spawn("pawn", At(0, -1, 12)).transform;
        camera.orthographic = true;
        camera.transform.SetPositionAndRotation(At(0, 20, 16), Quaternion.Euler(90, 0, 0));
        Engine.Frames();
        Vector3 aim = lockOn.AssistAim(At(0.12f, 0, 1));
        // The target's edge is at 0.5 / 8.
        True(aim.x >= 0 && aim.x < 0.063f);
        True(lockOn.AssistAim(At(2, 0, 0)) == At(1, 0, 0) && lockOn.AssistAim(default) == Vector3.zero);
    }
}
