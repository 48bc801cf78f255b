using Aimcast;
using Aimcast.Samples;
using UnityEngine;

/// <summary>The rigid camera and the picker of the Quick Start sample.</summary>
sealed class SampleCases : Cases
{
    readonly Camera camera = MainCamera(default);
    readonly AimcastLockOn lockOn =
        Body<CharacterController>(default, "player").gameObject.AddComponent<AimcastLockOn>();
    readonly AimcastTarget wolf = Ball("wolf", At(2, 1, 10)), bear = Ball("bear", At(7, 1, 10));

    public SampleCases()
    {
        lockOn.gameObject.AddComponent<LockOnCamera>();
        camera.gameObject.AddComponent<AimcastPicker>().gameObject.AddComponent<ClickToPick>().lockOn = lockOn;
        Engine.Frames();
    }

    Vector2 PixelOf(AimcastTarget target) => camera.WorldToScreenPoint(target.transform.position);

    public void AClickMustHitAndATapMayMiss()
    {
        Hands.Position = PixelOf(wolf);
        Hands.Clicks = true;
        Engine.Frames();
        Logged("Picked wolf");
        Equal(wolf, lockOn.Target);

        Hands.Position = PixelOf(bear) + new Vector2(0, 50);
        Hands.Clicks = true;
        Engine.Frames(deltaTime: 0);
        Logged();
        Hands.Taps = true;
        Engine.Frames();
        Logged("Picked bear");
    }

    public void TheCameraLocksFollowsSwitchesAndIsFreed()
    {
        Hands.PressesLock = true;
        Engine.Frames(60);
        lockOn.transform.position = At(-2, 0, 1);
        Engine.Frames(90);
        Near(960, PixelOf(wolf).x, 0.5);

        Hands.Stick = new Vector2(1, 0);
        Engine.Frames(90);
        Equal(bear, lockOn.Target);
        Near(960, PixelOf(bear).x, 0.5);

        Hands.Stick = default;
        Hands.PressesLock = true;
        Engine.Frames();
        float yaw = camera.transform.eulerAngles.y;
        Hands.MousePixels = new Vector2(50, 0);
        Engine.Frames();
        Near(yaw + 10, camera.transform.eulerAngles.y, 0.01);
    }

    public void TheCameraStaysAboveTheFloor()
    {
        Floor();
        Hands.MousePixels = new Vector2(0, 400);
        Engine.Frames();
        True(camera.transform.forward.y > 0.9f && camera.transform.position.y > 0.2f);
    }
}

/// <summary>The samples that start from an empty scene with a camera.</summary>
sealed class QuickStartCases : Cases
{
    readonly Camera camera = MainCamera(default);

    public void OneScriptGivesTheMeleePresetItsCameraAndFacing()
    {
        Floor();
        GameObject player = Spawn("player", At(0, 1, 0)).AddComponent<CapsuleCollider>().gameObject;
        AimcastTarget wolf = Ball("wolf", At(2, 1, 6)), bear = Ball("bear", At(6, 1, 6));
        Engine.AddInEditor<LockOnControls>(player);
        AimcastLockOn lockOn = player.GetComponent<AimcastLockOn>();
        Engine.Frames(2);
        True(lockOn.Preset == AimcastPreset.Melee && lockOn.Preview == wolf);
        Hands.PressesLock = true;
        Engine.Frames(30);
        Hands.PressesNext = true;
        Engine.Frames(90);
        True(lockOn.Target == bear && Shows(camera, bear.transform.position) && Shows(camera, At(0, 0.5f, 0)));
        Near(45, player.transform.eulerAngles.y, 0.01);
    }

    public void TheScriptFitsTheRigAndKeepsAPresetThatWasChosen()
    {
        AimcastLockOn lockOn = Spawn("player", default).AddComponent<CharacterController>().gameObject
            .AddComponent<AimcastLockOn>();
        lockOn.ApplyPreset(AimcastPreset.Shooter);
        Engine.AddInEditor<LockOnControls>(lockOn.gameObject);
        Equal(AimcastPreset.Shooter, lockOn.Preset);
        Equal(1f, lockOn.GetComponent<AimcastCameraRig>().feetDepth);
    }

    public void FromAboveTheStickAimsAndTheCameraKeepsItsAngles()
    {
        GameObject player = Spawn("player", default);
        AimcastTarget wolf = Ball("wolf", At(0, 1, 5)), bear = Ball("bear", At(-6, 1, 0));
        Engine.AddInEditor<LockOnControls>(player);
        player.GetComponent<AimcastLockOn>().ApplyPreset(AimcastPreset.TopDown);
        player.GetComponent<AimcastCameraRig>().ApplyPreset(AimcastPreset.TopDown);
        Engine.Frames(2);
        Equal(wolf, player.GetComponent<AimcastLockOn>().Preview);
        (Hands.Stick, Hands.PressesLock) = (new Vector2(-1, 0), true);
        Engine.Frames(60);
        Equal(bear, player.GetComponent<AimcastLockOn>().Target);
        Near(55, camera.transform.eulerAngles.x, 0.01);
        Near(0, camera.transform.forward.x);
    }

    public void BlocksArePlacedUpToTheCameraAndBroken()
    {
        camera.transform.SetPositionAndRotation(At(0.5f, 2.5f, 0.5f), Quaternion.Euler(90, 0, 0));
        camera.gameObject.AddComponent<PlaceAndBreak>();
        int Cubes() => Engine.Objects.FindAll(each => each.name == "Cube").Count;
        Hands.Position = new Vector2(960, 540);
        for (int i = 0; i < 4; i++)
        {
            Hands.RightClicks = true;
            Engine.Frames();
        }
        True(Cubes() == 144 + 2 && Engine.Colliders.Count == 0);
        for (int i = 0; i < 5; i++)
        {
            Hands.Clicks = true;
            Engine.Frames();
        }
        Equal(144 - 1, Cubes());
    }

    public void PlacingFromInsideTheFloorTakesNoBlockAway()
    {
        camera.transform.position = At(0.5f, -0.5f, 0.5f);
        True(!camera.gameObject.AddComponent<PlaceAndBreak>().Place(new Vector2(960, 540)));
        Engine.Frames();
        Equal(144, Engine.Objects.FindAll(each => each.name == "Cube").Count);
    }

    public void TheSmokeTestForUnityPassesOnTheFake()
    {
        Application.ExitCode = null;
        Spawn("smoke", default).AddComponent<Smoke>();
        Engine.Frames(400);
        Logged("smoke test passed");
        Equal(0, Application.ExitCode);
    }
}
