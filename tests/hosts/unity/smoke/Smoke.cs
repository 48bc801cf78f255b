using System;
using System.Collections;
using System.Collections.Generic;
using Aimcast;
using UnityEngine;

/// <summary>
/// The whole scene of the player that scripts/smoke-unity builds. It checks the package against the engine's own camera
/// and physics, and quits with 0 or 1. It uses only what Unity has, so that it runs on the fake engine too.
/// </summary>
public sealed class Smoke : MonoBehaviour
{
    IEnumerator steps;

    void Start()
    {
        Time.captureDeltaTime = 1f / 60;
        steps = Steps();
    }

    void Update()
    {
        try
        {
            if (steps.MoveNext()) return;
            Debug.Log("aimcast smoke test passed", this);
            Application.Quit(0);
        }
        catch (Exception error)
        {
            Debug.LogError($"aimcast smoke test failed: {error}", this);
            Application.Quit(1);
        }
        enabled = false;
    }

    static void Expect(bool holds, string what)
    {
        if (!holds) throw new Exception($"expected that {what}");
    }

    static T Spawn<T>(string name, float x, float y, float z) where T : Component
    {
        var spawned = new GameObject(name);
        spawned.transform.position = new Vector3(x, y, z);
        return spawned.AddComponent<T>();
    }

    IEnumerator Steps()
    {
        Spawn<BoxCollider>("floor", 0, -0.5f, 0).size = new Vector3(100, 1, 100);
        Camera view = Spawn<Camera>("camera", 0, 0, 0);
        AimcastPicker picker = view.gameObject.AddComponent<AimcastPicker>();
        AimcastTarget wolf = Spawn<CapsuleCollider>("wolf", 1, 2, 8).gameObject.AddComponent<AimcastTarget>(),
            bear = Spawn<SphereCollider>("bear", 5, 1, 8).gameObject.AddComponent<AimcastTarget>();
        wolf.transform.localScale = new Vector3(2, 2, 1);
        AimcastLockOn lockOn = Spawn<AimcastLockOn>("player", 0, 0, 0);
        lockOn.viewCamera = view;
        lockOn.ApplyPreset(AimcastPreset.Melee);
        AimcastCameraRig rig = lockOn.gameObject.AddComponent<AimcastCameraRig>();
        for (int frame = 0; frame < 10; frame++) yield return null;

        Expect(picker.Pick(view.WorldToScreenPoint(bear.transform.position)) == bear.gameObject, "a pixel picks the bear");
        var selected = new List<AimcastTarget>();
        picker.SelectRect(Vector2.zero, view.pixelRect.max, selected);
        Expect(selected.Count == 2, "the whole screen selects both targets");
        ExpectSameShape(new Vector3(1, 2, 0), new Vector3(0, 0, 1));
        ExpectSameShape(new Vector3(-5, 2, 8), new Vector3(1, 0, 0));

        lockOn.Toggle();
        for (int frame = 0; frame < 90; frame++) yield return null;
        Expect(lockOn.Target == wolf, "the button locks the wolf");
        lockOn.Switch(LockSwitch.Right);
        for (int frame = 0; frame < 90; frame++) yield return null;
        float across = view.WorldToScreenPoint(bear.transform.position).x / view.pixelRect.width;
        Expect(lockOn.Target == bear && Mathf.Abs(across - 0.5f) < 0.1f, "a switch turns the camera to the bear");

        BoxCollider wall = Spawn<BoxCollider>("wall", 0, 0, 4);
        wall.size = new Vector3(40, 40, 0.5f);
        for (int frame = 0; frame < 150; frame++) yield return null;
        Expect(lockOn.Target == null && lockOn.Explain(bear) == LockReason.Hidden, "a wall breaks the lock");

        rig.Pitch = -45;
        yield return null;
        Expect(rig.IsObstructed && view.transform.position.y > 0.1f, "the floor stops the camera");
    }

    /// <summary>The mirror of a scaled collider is where the physics engine has it.</summary>
    void ExpectSameShape(Vector3 origin, Vector3 direction)
    {
        var hits = new RaycastHit[1];
        PhysicsScene physics = gameObject.scene.GetPhysicsScene();
        int count = physics.Raycast(origin, direction, hits, 7.5f, ~0, QueryTriggerInteraction.Ignore);
        bool isHit = AimcastScene.World.RayCast(new AimcastRay(origin.ToAimcast(), direction.ToAimcast()), out AimcastHit hit);
        Expect(count == 1 && isHit && Math.Abs(hit.distance - hits[0].distance) < 0.01, "physics meets the same capsule");
    }
}
