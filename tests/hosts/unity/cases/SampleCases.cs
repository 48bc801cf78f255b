using Aimcast;
using Aimcast.Samples;
using UnityEngine;

/// <summary>The sample, set up as the manual says.</summary>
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
}
