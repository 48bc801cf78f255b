using System.Reflection;
using Aimcast;
using UnityEngine;

sealed class RigCases : Cases
{
    readonly Camera camera = MainCamera(default);
    readonly AimcastCameraRig rig =
        Body<CharacterController>(At(0, 1, 0), "player").gameObject.AddComponent<AimcastCameraRig>();
    readonly AimcastTarget wolf = Ball("wolf", At(2, 1, 8));
    readonly AimcastLockOn lockOn;

    public RigCases()
    {
        Floor();
        rig.FitToPawn();
        lockOn = rig.GetComponent<AimcastLockOn>();
        lockOn.ApplyPreset(AimcastPreset.Melee);
        Engine.Frames();
    }

    float Boom => (camera.transform.position - rig.WantedPivot).magnitude;

    void Look(float x, float y)
    {
        rig.Look(new Vector2(x, y), default);
        Engine.Frames();
    }

    void Lock()
    {
        lockOn.Toggle();
        Engine.Frames(120);
        Equal(wolf, lockOn.Target);
    }

    public void ItFitsACapsuleAboutItsMiddle()
    {
        Equal("2 0.5 1", $"{rig.pawnHeight} {rig.pawnRadius} {rig.feetDepth}");
        Near(1.5 * 2 / 1.8, rig.WantedPivot.y);
        Near(rig.framing.boom, Boom);
    }

    public void FittingFromTheMenuIsRecordedAndAPawnOfNoSizeIsPassedOver()
    {
        rig.transform.localScale = default;
        rig.FitToPawn();
        rig.transform.localScale = At(2, 2, 2);
        rig.Send("FitToPawnFromMenu");
        Near(1.5 * 4 / 1.8, rig.pivotHeight);
        True(UnityEditor.Undo.LastRecorded == rig && UnityEditor.PrefabUtility.LastRecorded == rig);
    }

    public void ACutForgetsAShortTeleport()
    {
        float YawAfterRespawn(float fromX)
        {
            rig.transform.position = At(fromX, 1, 0);
            Engine.Frames(5);
            rig.transform.position = At(0, 1, 0);
            (rig.Yaw, rig.Pitch) = (0, rig.startPitch);
            rig.Cut();
            Engine.Frames(5);
            return rig.Yaw;
        }
        Lock();
        Near(YawAfterRespawn(fromX: 0), YawAfterRespawn(fromX: 2));
    }

    public void TheFreeCameraTurnsInTheSameFrameEvenWithoutLockOnOrTime()
    {
        Look(30, -10);
        Near(30, camera.transform.eulerAngles.y, 0.01);
        Near(rig.startPitch + 10, camera.transform.eulerAngles.x, 0.01);
        lockOn.enabled = false;
        Time.timeScale = 0;
        Look(15, -500);
        Near(45, camera.transform.eulerAngles.y, 0.01);
        Near(rig.framing.maxLookDown, rig.Pitch);
    }

    public void TheFloorStopsTheCameraInTheFrameThatItWouldSink()
    {
        Look(0, 90);
        Near(-rig.framing.maxLookUp, rig.Pitch);
        True(rig.IsObstructed && camera.transform.position.y > 0.24f);
        float shortened = Boom;
        Look(0, -60);
        True(Boom < shortened + 0.2f);
        Engine.Frames(300);
        Near(rig.framing.boom, Boom, 0.01);
    }

    public void WallsAndPropsStopTheCameraButEnemiesDoNot()
    {
        rig.Pitch = 0;
        AimcastTarget statue = Ball("statue", rig.WantedPivot + At(0, 0, -2));
        Engine.Frames();
        Near(rig.framing.boom, Boom);
        statue.targetable = false;
        Engine.Frames();
        Near(1.25, Boom);
    }

    public void AWallThatTheSphereStartsInStopsItToo()
    {
        rig.Pitch = 0;
        Wall(At(0, 0, -0.3f));
        Engine.Frames();
        True(camera.transform.position.z > -0.2f);
    }

    public void RecoilSwitchesNothingAndTheCameraComesBack()
    {
        Ball("bear", At(7, 1, 8));
        Lock();
        float yaw = rig.Yaw;
        rig.Yaw -= 20;
        Engine.Frames(120);
        True(lockOn.Target == wolf && rig.Mode == SteerMode.Tracking);
        Near(yaw, rig.Yaw, 0.5);
    }

    public void ABossAsksForItsDistance()
    {
        wolf.cameraDistance = 7;
        Lock();
        Near(7, Boom, 0.05);
    }

    public void SlowMotionSlowsTheCameraAlike()
    {
        wolf.transform.position = At(6, 1, 8);
        float YawAfter(int frames, float scale)
        {
            lockOn.Unlock();
            Engine.Frames();
            rig.Cut();
            (rig.Yaw, rig.Pitch, Time.timeScale) = (0, rig.startPitch, scale);
            lockOn.LockTo(wolf);
            Engine.Frames(frames);
            return rig.Yaw;
        }
        float yaw = YawAfter(10, 1);
        True(yaw > 5 && yaw < 30);
        Near(yaw, YawAfter(40, 0.25f), 0.5);
    }

    public void CinemachineShowsTheSameViewOnceItsDampingHasSettled()
    {
        rig.framing.shoulder = new Vector2(0.5f, 0.2f);
        wolf.transform.position = At(2, 8, 4);
        UseCinemachine(rig, camera);
        lockOn.LockTo(wolf);
        Engine.Frames(30);
        rig.transform.position += At(0, 0, 0.5f);
        Engine.Frames();
        True(!rig.placeCamera && (camera.transform.position - rig.Position).magnitude > 0.001f);
        Engine.Frames(240);
        True(rig.Tilt < -1 && Shows(camera, wolf.transform.position));
        Near(0, (camera.transform.position - rig.Position).magnitude, 0.01);
        Near(0, (camera.transform.forward - rig.Rotation * At(0, 0, 1)).magnitude);
    }

    public void CinemachineTakesARigThatIsSetLateAndOutlivesItsPivot()
    {
        var sample = UseCinemachine(rig, camera).GetComponent<Aimcast.Samples.LockOnCinemachine>();
        sample.rig = null;
        Engine.Frames();
        sample.rig = rig;
        Engine.Frames();
        Object.DestroyImmediate(sample.ComponentOwner.Follow.gameObject);
        Engine.Frames();
        True(!rig.placeCamera && sample.ComponentOwner.Follow.position == rig.WantedPivot);
    }

    public void ANewWorldOrNoCameraIsNoError()
    {
        Lock();
        AimcastScene.World.Dispose();
        Engine.Frames(2);
        Equal(SteerMode.Idle, rig.Mode);
        camera.pixelRect = default;
        Engine.Frames();
        Object.DestroyImmediate(camera.gameObject);
        Look(10, 0);
    }

    public void EveryNumberOfAPresetReachesTheInspector()
    {
        var library = new AimcastAim(AimcastScene.World);
        foreach (AimcastPreset preset in new[] { AimcastPreset.Melee, AimcastPreset.Shooter, AimcastPreset.TopDown })
        {
            library.ApplyPreset((uint)preset);
            rig.ApplyPreset(preset);
            lockOn.ApplyPreset(preset);
            foreach ((object shown, object raw) in new (object, object)[] { (rig.framing, library.RigSettings),
                (lockOn.rules, library.LockSettings), (lockOn.assist, library.AssistSettings) })
                foreach (FieldInfo field in raw.GetType().GetFields())
                {
                    // These describe the game's own camera, pawn and level.
                    bool isDescribed =
                        field.Name is "clear_distance" or "fov" or "aspect" or "pawn_height" or "pawn_radius" or "feet_depth";
                    // This needs walls in the library's world, and the rig's are in Unity's physics.
                    bool isUnused = field.Name is "occlusion_time";
                    if (field.FieldType == typeof(double) && !isDescribed && !isUnused)
                        Equal((float)(double)field.GetValue(raw), TwinOf(field, shown));
                }
        }
    }

    public void TheLibraryTakesEveryValueThatTheInspectorAllows()
    {
        Lock();
        foreach (object group in new object[] { rig, rig.framing }) ForEachLimit(group, () => Engine.Frames(2));
    }
}
