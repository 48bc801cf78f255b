using System;
using System.Reflection;
using Aimcast;
using UnityEngine;
using Object = UnityEngine.Object;

sealed class LockOnCases : LockOnScene
{
    public void TheButtonLocksPastThePlayerAndLetsGo()
    {
        Equal("locked middle", Press());
        Equal(middle, lockOn.Target);
        middle.transform.position = At(1, 2, 12);
        lockOn.Lock();
        Equal("", Run(5));
        True(lockOn.LockPosition == At(1, 2, 12) && lockOn.LockPoint == -1);
        Equal("released middle Requested", Press());
        Equal(null, lockOn.Target);
    }

    public void ItSeesWhatMovedAfterAnEarlierQueryOfTheFrame()
    {
        Press();
        Spawn("mover", default).AddComponent<Mover>().Moved = middle;
        Run();
        Near(11, lockOn.LockPosition.z);
    }

    sealed class Mover : MonoBehaviour
    {
        public AimcastTarget Moved;

        void Update()
        {
            True(Moved.Entity != 0);
            Moved.transform.position += At(0, 0, 1);
        }
    }

    public void TheStickAndTheMouseSwitch()
    {
        Press();
        Run(20);
        lockOn.SetStick(new Vector2(1, 0));
        Equal("switched middle right", Run(20));
        lockOn.SetStick(default);
        Run(20);
        lockOn.AddMouse(new Vector2(-6, 0));
        lockOn.AddMouse(new Vector2(-6, 0));
        Equal("switched right middle", Run(40));
    }

    public void AWallHidesAndThenBreaksTheLock()
    {
        Press();
        Wall(At(0, 0, 8));
        Equal("", Run(80));
        True(lockOn.IsTargetHidden);
        Equal("released middle Hidden", Run(20));
        Equal(LockReason.Hidden, lockOn.Explain(middle));
        Equal("locked right", Press());
    }

    public void AWallIsFoundPastMoreOwnCollidersThanTheBufferHolds()
    {
        for (int i = 0; i < 40; i++) Spawn("bone", default, lockOn).AddComponent<BoxCollider>();
        Equal(LockReason.None, lockOn.Explain(middle));
        Wall(At(0, 0, 8));
        Equal(LockReason.Hidden, lockOn.Explain(middle));
        lockOn.sightLayers = 0;
        Equal(LockReason.None, lockOn.Explain(middle));
    }

    public void EachWayToLoseATargetHasItsReason()
    {
        (Action<AimcastTarget> Lose, string Event)[] ways =
        {
            (target => Object.Destroy(target.gameObject), "released destroyed Removed"),
            (target => target.gameObject.SetActive(false), "released foe Removed"),
            (target => target.targetable = false, "released foe Disabled"),
            (target => target.GetComponent<Collider>().enabled = false, "released foe Disabled"),
            (target => target.gameObject.layer = 2, "released foe Filtered"),
            (target => target.transform.position = At(0, 0, 26), "released foe TooFar"),
            (target => lockOn.Unlock(), "released foe Requested"),
            (target => lockOn.LockTo(null), "released foe Requested"),
            (target => lockOn.enabled = false, "released foe Requested"),
        };
        foreach ((Action<AimcastTarget> lose, string expected) in ways)
        {
            AimcastTarget foe = Ball("foe", At(0, 0, -10));
            lockOn.LockTo(foe);
            Equal("locked foe", Run());
            lose(foe);
            Equal(expected, Run(2));
        }
        lockOn.Toggle();
        lockOn.enabled = true;
        Equal("", Run(2));
    }

    public void ADestroyedTargetIsNullAtOnceAndTheLockMovesOn()
    {
        lockOn.rules.nextWhenGone = true;
        Press();
        Object.DestroyImmediate(middle.gameObject);
        Equal(null, lockOn.Target);
        True(!lockOn.TryGetMarker(out _));
        float yaw = 0, pitch = 0;
        True(!lockOn.Steer(ref yaw, ref pitch));
        Equal(LockReason.Removed, lockOn.Explain(middle));
        Equal("switched destroyed right", Run());
    }

    public void ALockOnATargetThatIsOffFails()
    {
        left.enabled = false;
        lockOn.LockTo(left);
        Equal("failed Removed", Run());
        right.targetable = false;
        lockOn.LockTo(right);
        Equal("failed Disabled", Run());
    }

    public void AListenerMayChangeTheLock()
    {
        lockOn.onLocked.AddListener(target => lockOn.LockTo(left));
        lockOn.onSwitched.AddListener((from, to) => lockOn.enabled = false);
        lockOn.Lock();
        Equal("locked middle, switched middle left, released left Requested", Run(4));
    }

    public void LockPointsAndPrioritiesAreFollowed()
    {
        Transform head = Spawn("head", At(0, 1, 0), right).transform,
            foot = Spawn("foot", At(0, -1, 0), right).transform;
        right.lockPoints.Add(new AimcastTarget.LockPoint { transform = foot });
        right.lockPoints.Add(new AimcastTarget.LockPoint { transform = head, priority = 1 });
        right.transform.rotation = Quaternion.Euler(0, 70, 0);
        Run();
        right.priority = 3;
        Equal("locked right", Press());
        head.position = At(3.5f, 2, 10);
        Run();
        True(lockOn.LockPoint == 1 && lockOn.LockPosition == head.position);
        Object.Destroy(head.gameObject);
        Equal("switched right right", Run());
        True(lockOn.LockPoint == 0 && lockOn.LockPosition == foot.position);
    }

    public void SteeringBringsTheTargetToTheCrosshairFromEulerAngles()
    {
        right.transform.position = At(-6, 4, 10);
        camera.transform.rotation = Quaternion.Euler(-5, -3, 0);
        lockOn.LockTo(right);
        for (int i = 0; i < 90; i++)
        {
            Run();
            Vector3 angles = camera.transform.eulerAngles;
            True(lockOn.Steer(ref angles.y, ref angles.x));
            camera.transform.rotation = Quaternion.Euler(angles.x, angles.y, 0);
            True(camera.transform.forward.y > 0);
        }
        Vector3 pixel = camera.WorldToScreenPoint(right.transform.position);
        Near(960, pixel.x, 0.1);
        Near(540, pixel.y, 0.1);
    }

    public void ALockThatFindsNothingRecentresTheView()
    {
        lockOn.targetLayers = 0;
        lockOn.transform.rotation = Quaternion.Euler(0, 40, 0);
        Equal("failed NoTarget", Press());
        float yaw = 0, pitch = 0;
        True(!lockOn.Steer(ref yaw, ref pitch) && yaw > 1 && yaw < 40);
    }

    public void AssistSlowsAndPullsTowardATargetInSight()
    {
        middle.transform.position = At(0.5f, 0.6f, 10);
        Run();
        Vector2 pull = lockOn.Assist(default, movement: 1);
        True(pull.x > 0 && pull.y > 0);
        lockOn.assist.pull = 0;
        Vector2 slowed = lockOn.Assist(new Vector2(1, -2));
        True(slowed.x > 0.59f && slowed.x < 0.9f);
        Near(-2 * slowed.x, slowed.y);
        camera.orthographic = true;
        Near(1, lockOn.Assist(new Vector2(1, 0)).x);
        camera.orthographic = false;
        Wall(At(0.5f, 0, 8));
        Near(1, lockOn.Assist(new Vector2(1, 0)).x);
    }

    public void TheMarkerIsDrawnAboutTheTargetOrOnTheEdge()
    {
        camera.pixelRect = new Rect(0, 540, 1920, 540);
        lockOn.showPreview = true;
        middle.transform.position = At(1, 1, 10);
        Run();
        Equal(middle, lockOn.Preview);
        True(GUI.Drawn.Count == 8 && GUI.Drawn[0].Color.a < 1 && GUI.color.a == 1 && !lockOn.useGUILayout);

        Press();
        Equal(null, lockOn.Preview);
        Vector2 center = default, pixel = camera.WorldToScreenPoint(middle.transform.position);
        foreach ((Rect area, Color color) in GUI.Drawn)
            center += color.a / 8 * new Vector2(area.x + area.width / 2, area.y + area.height / 2);
        Near(pixel.x, center.x, 0.01);
        Near(1080 - pixel.y, center.y, 0.01);

        middle.transform.position = At(15, 0, -8);
        Run();
        True(lockOn.TryGetMarker(out AimcastMarker marker, margin: 10) && GUI.Drawn.Count == 1);
        Near(1910, marker.pixel.x);
        lockOn.drawMarker = false;
        Run();
        Equal(0, GUI.Drawn.Count);
    }

    public void GizmosShowTheReachAndEachCandidate()
    {
        Gizmos.Lines.Clear();
        Gizmos.Radii.Clear();
        Wall(At(-3.5f, 0, 8));
        lockOn.Send("OnDrawGizmosSelected");
        Equal("25 20", $"{Gizmos.Radii[0]} {Gizmos.Radii[1]}");
        foreach ((AimcastTarget target, Color color) in new[] { (middle, Color.green), (right, Color.yellow),
            (left, Color.red) })
            Equal(color, Gizmos.Lines.Find(line => line.End == target.transform.position).Color);
    }

    public void BadSettingsAreLoggedOnceAndNoCameraIsNoError()
    {
        lockOn.rules.minDistance = 30;
        lockOn.Lock();
        Equal("", Run(5));
        lockOn.Send("OnDrawGizmosSelected");
        Logged("min_distance");
        lockOn.rules.minDistance = 0;
        lockOn.rules.captureDistance = 100;
        Equal("locked middle", Press());
        camera.pixelRect = default;
        Equal("", Run(2));
        Object.DestroyImmediate(camera.gameObject);
        Equal("", Run(2));
    }

    public void TheInspectorsDefaultsAreTheLibrarys()
    {
        var library = new AimcastAim(AimcastScene.World);
        (object Shown, object Raw)[] groups =
            { (lockOn.rules, library.LockSettings), (lockOn.steering, library.SteerSettings),
                (lockOn.assist, library.AssistSettings) };
        int compared = 0;
        foreach ((object shown, object raw) in groups)
            foreach (FieldInfo field in raw.GetType().GetFields())
            {
                if (field.FieldType != typeof(double)) continue;
                Equal((float)(double)field.GetValue(raw), TwinOf(field, shown));
                compared++;
            }
        Equal(41, compared);
    }

    public void TheLibraryTakesEveryValueThatTheInspectorAllows()
    {
        foreach (object group in new object[] { lockOn.rules, lockOn.steering, lockOn.assist })
            ForEachLimit(group, () =>
            {
                Press();
                float yaw = 0, pitch = 0;
                lockOn.Steer(ref yaw, ref pitch);
                lockOn.Assist(default);
            });
    }
}
