using System.Collections.Generic;
using Aimcast;
using UnityEngine;
using UnityEngine.SceneManagement;

/// <summary>What the library's controller adds to the component: buttons, presets, results, teams and sight.</summary>
sealed class ControllerCases : LockOnScene
{
    public void ButtonsSwitchAtOnceAndCycle()
    {
        Press();
        lockOn.Switch(LockSwitch.Left);
        Equal("switched middle left", Run());
        lockOn.Switch(LockSwitch.Left);
        Equal("failed NoTarget", Run());
        lockOn.Switch(LockSwitch.Previous);
        Equal("switched left right", Run());
    }

    public void OfTheLockButtonsTheLastHoldsAndASwitchFollowsIt()
    {
        lockOn.Lock();
        lockOn.Unlock();
        Equal("", Run());
        lockOn.Switch(LockSwitch.Right);
        lockOn.LockTo(right);
        lockOn.LockTo(left);
        Equal("locked middle", Run(2));
    }

    public void ARequestedTargetIsCheckedAndAForcedOneIsNot()
    {
        Press();
        Wall(At(-3.5f, 0, 8));
        lockOn.RequestLockTo(left);
        Equal("failed Hidden", Run());
        lockOn.RequestLockTo(null);
        Equal("failed Removed", Run());
        lockOn.LockTo(left);
        Equal("switched middle left", Run());

        foreach (float height in new[] { 0, 0.4f })
            right.lockPoints.Add(new AimcastTarget.LockPoint { transform = Spawn("point", At(0, height, 0), right).transform });
        lockOn.RequestLockTo(right, lockPoint: 1);
        Equal("switched left right", Run());
        Equal(1, lockOn.LockPoint);
        lockOn.RequestLockTo(right, lockPoint: 2);
        Equal("", Run());
        Logged("target_lock_point is 2");
    }

    public void AnInterruptionOverrulesRequestsAndNeedsNoCamera()
    {
        Press();
        lockOn.Interrupt();
        lockOn.LockTo(left);
        Object.DestroyImmediate(camera.gameObject);
        Equal("released middle Interrupted", Run(2));
    }

    public void AHeldButtonFailsOnceAndKeepsLooking()
    {
        lockOn.targetLayers = 0;
        string Hold()
        {
            lockOn.Lock();
            return Run();
        }
        Equal("failed NoTarget", Hold() + Hold() + Hold());
        lockOn.targetLayers = 1;
        Equal("locked middle", Hold());
    }

    public void ADriftOfTheMouseIsNoFlickInSlowMotionOrAPause()
    {
        Press();
        Run(30);
        foreach (float scale in new[] { 0.02f, 0 })
        {
            Time.timeScale = scale;
            for (int i = 0; i < 300; i++)
            {
                lockOn.AddMouse(new Vector2(0.1f, 0));
                Equal("", Run());
            }
        }
        lockOn.AddMouse(new Vector2(12, 0));
        Equal("switched middle right", Run());
    }

    public void TheGraceTimeStandsStillInAPause()
    {
        Press();
        Wall(At(0, 0, 8));
        Time.timeScale = 0;
        Equal("", Run(200));
    }

    public void LookInputPassesUnlessTheLockTakesIt()
    {
        float Passed()
        {
            lockOn.AddLook(new Vector2(1, 2));
            Run();
            return lockOn.LookTurn.y;
        }
        Equal(2f, Passed());
        Press();
        Equal(0f, Passed());
        lockOn.rules.lockedLook = LockedLook.Free;
        Equal(2f, Passed());
    }

    public void TheBearingAndTheTransformFollowTheTargetAndNotTheCamera()
    {
        camera.transform.position = At(3, 0, -4);
        lockOn.lockTransform = Spawn("lock", default).transform;
        lockOn.LockTo(left);
        left.transform.position = At(-5, 0, 5);
        Run();
        Near(-45, lockOn.Bearing);
        Near(5 * System.Math.Sqrt(2) - 0.5, lockOn.Distance);
        True(lockOn.lockTransform.position == left.transform.position);
    }

    public void TheAimPointIsAboveALowWall()
    {
        middle.transform.localScale = At(2, 2, 2);
        Wall(At(0, -2.8f, 8));
        Equal("locked middle", Press());
        True(lockOn.LockPosition.y == 0 && lockOn.AimPoint.y > 0.2f);
    }

    public void CandidatesComeBestFirstAndThePreviewIsAnnounced()
    {
        var previews = new List<string>();
        lockOn.onPreviewChanged.AddListener(target => previews.Add(NameOf(target)));
        lockOn.showPreview = true;
        Run(3);
        var candidates = new List<LockCandidate>();
        lockOn.GetCandidates(candidates);
        Equal("middle right left", string.Join(" ", candidates.ConvertAll(candidate => candidate.Target.name)));
        Near(9.5, candidates[0].Distance);
        lockOn.GetCandidates(candidates, maxCount: 1);
        True(candidates.Count == 1 && candidates[0].LockPoint == -1);
        middle.team = lockOn.team = 2;
        Run(3);
        Equal(LockReason.Filtered, lockOn.Explain(middle));
        Press();
        Equal("middle right null", string.Join(" ", previews));
    }

    public void APresetIsCopiedOnceAndCanBeTuned()
    {
        typeof(AimcastLockOn).GetField("preset", Private).SetValue(lockOn, AimcastPreset.Melee);
        lockOn.Send("OnValidate");
        True(lockOn.rules.rank == LockRank.Melee && lockOn.showPreview && lockOn.rules.switchByBearing);
        lockOn.rules.captureDistance = 7;
        lockOn.Send("OnValidate");
        lockOn.enabled = false;
        lockOn.enabled = true;
        Equal(7f, lockOn.rules.captureDistance);

        lockOn.ApplyPreset(AimcastPreset.Shooter);
        Equal("locked middle", Press());
        True(lockOn.LockPoint == -1 && lockOn.TryGetMarker(out _));
        lockOn.ApplyPreset((AimcastPreset)9);
        Logged("preset");
        Equal(AimcastPreset.Shooter, lockOn.Preset);
    }

    public void AnAimOfThePlayersOwnNeedsNoCamera()
    {
        Object.DestroyImmediate(camera.gameObject);
        lockOn.ApplyPreset(AimcastPreset.TopDown);
        lockOn.SetAimDirection(At(-4, 0, 10));
        Equal("locked left", Press());
        True(!lockOn.TryGetMarker(out _));
    }

    public void SteerViewTellsRecenteringFromRest()
    {
        float yaw = 0, pitch = 0;
        Run();
        Equal(SteerMode.Idle, lockOn.SteerView(ref yaw, ref pitch));
        lockOn.targetLayers = 0;
        Press();
        True(lockOn.IsRecentering && lockOn.SteerView(ref yaw, ref pitch) == SteerMode.Recentering);
        lockOn.targetLayers = 1;
        Press();
        Equal(SteerMode.Tracking, lockOn.SteerView(ref yaw, ref pitch));
    }

    public void SightIsInThePawnsPhysicsScene()
    {
        Scene match = SceneManager.CreateWithLocalPhysics();
        SceneManager.MoveGameObjectToScene(lockOn.gameObject, match);
        SceneManager.MoveGameObjectToScene(middle.gameObject, match);
        BoxCollider wall = Wall(At(0, 0, 8));
        Equal(LockReason.None, lockOn.Explain(middle));
        Equal(LockReason.Hidden, lockOn.Explain(right));
        SceneManager.MoveGameObjectToScene(wall.gameObject, match);
        Equal(LockReason.Hidden, lockOn.Explain(middle));
    }

    public void SightPassesTheMount()
    {
        CapsuleCollider horse = Body<CapsuleCollider>(default, "horse");
        (horse.direction, horse.radius, horse.height) = (2, 1, 3);
        lockOn.transform.SetParent(horse.transform, false);
        Equal(LockReason.None, lockOn.Explain(middle));
        Spawn("neck", At(0, 0, 2), horse).AddComponent<BoxCollider>().size = At(2, 2, 1);
        Equal(LockReason.Hidden, lockOn.Explain(middle));
        lockOn.mount = horse.transform;
        Equal("locked middle", Press());
        Equal(LockReason.Filtered, lockOn.Explain(horse.GetComponent<AimcastTarget>()));
    }

    public void AParentThatIsALiftHidesAndOneThatIsACarDoesNot()
    {
        BoxCollider parent = Spawn("parent", default).AddComponent<BoxCollider>();
        parent.size = At(3, 3, 3);
        lockOn.transform.SetParent(parent.transform, false);
        Rigidbody body = parent.gameObject.AddComponent<Rigidbody>();
        Equal(LockReason.None, lockOn.Explain(middle));
        body.isKinematic = true;
        Equal(LockReason.Hidden, lockOn.Explain(middle));
    }

    public void WhatTheCameraCullsHidesOnlyFromThePawnsOwnAim()
    {
        Wall(At(0, 0, 8)).gameObject.layer = 9;
        camera.cullingMask = ~(1 << 9);
        lockOn.seeThroughCulledLayers = true;
        Equal(LockReason.None, lockOn.Explain(middle));
        lockOn.SetAimDirection(At(0, 0, 1));
        Equal(LockReason.Hidden, lockOn.Explain(middle));
    }
}
