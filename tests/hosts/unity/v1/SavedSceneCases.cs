using System.Collections.Generic;
using System.Reflection;
using Aimcast;
using UnityEngine;

/// <summary>
/// A scene that the first release saved keeps its meaning. These cases name only that release's members, and pass with its
/// package too. The saved masks take targets from the enemies' layer, and walls from the default and collision layers.
/// </summary>
sealed class SavedSceneCases : Cases
{
    const int Enemies = 6, Collision = 9;

    readonly Camera camera = MainCamera(At(0, 0, -4));
    readonly AimcastLockOn lockOn = SavedComponent.Open<AimcastLockOn>(Spawn("player", default));
    readonly AimcastTarget enemy =
        SavedComponent.Open<AimcastTarget>(Spawn("enemy", At(0, 0, 10)).AddComponent<SphereCollider>().gameObject);
    readonly AimcastPicker picker;

    public SavedSceneCases()
    {
        picker = SavedComponent.Open<AimcastPicker>(camera.gameObject);
        enemy.gameObject.layer = Enemies;
    }

    GameObject PickedAt(Component part) => picker.Pick(camera.WorldToScreenPoint(part.transform.position));

    public void TheLibraryGetsEachSavedNumberAndItsOwnDefaultForEveryOther()
    {
        float yaw = 0, pitch = 0;
        Engine.Frames();
        lockOn.Steer(ref yaw, ref pitch);
        lockOn.Assist(default);
        const BindingFlags hidden = BindingFlags.NonPublic | BindingFlags.Instance;
        object state = typeof(AimcastLockOn).GetField("state", hidden).GetValue(lockOn);
        var used = (AimcastAim)state.GetType().GetField("Aim").GetValue(state);
        var defaults = new AimcastAim(AimcastScene.World);
        defaults.LockSettings.flags = AimcastNative.AIMCAST_LOCK_ALLOW_OFF_SCREEN | AimcastNative.AIMCAST_LOCK_NEXT_WHEN_GONE;

        Equal(16, CountSavedNumbers("rules", used.LockSettings, defaults.LockSettings));
        Equal(7, CountSavedNumbers("steering", used.SteerSettings, defaults.SteerSettings));
        Equal(6, CountSavedNumbers("assist", used.AssistSettings, defaults.AssistSettings));
        Equal(new AimcastVec2(0.25, -0.125), used.SteerSettings.anchor);
    }

    public void EveryColliderIsOnTheLayerOfItsTarget()
    {
        SphereCollider head = Spawn("head", At(0, 2, 0), enemy).AddComponent<SphereCollider>();
        Equal(enemy.gameObject, PickedAt(head));

        (enemy.gameObject.layer, head.gameObject.layer) = (0, Enemies);
        Engine.Frames();
        Equal(null, PickedAt(head));
        Equal(LockReason.Filtered, lockOn.Explain(enemy));
    }

    public void AWallHidesEvenIfTheCameraDoesNotDrawItsLayer()
    {
        camera.cullingMask = ~(1 << Collision);
        Equal(enemy.gameObject, PickedAt(enemy));
        Equal(LockReason.None, lockOn.Explain(enemy));
        Wall(At(0, 0, 5)).gameObject.layer = Collision;
        Equal(null, PickedAt(enemy));
        Equal(LockReason.Hidden, lockOn.Explain(enemy));
    }

    /// <summary>Checks every number of the settings, and counts those that came from the saved scene.</summary>
    static int CountSavedNumbers(string group, object used, object defaults)
    {
        var saved = new Dictionary<string, string>(SavedComponent.Read<AimcastLockOn>(),
            System.StringComparer.OrdinalIgnoreCase);
        int count = 0;
        foreach (FieldInfo field in used.GetType().GetFields())
        {
            if (!field.FieldType.IsPrimitive) continue;
            bool isSaved = saved.TryGetValue($"{group}.{field.Name.Replace("_", "")}", out string text);
            if (isSaved) count++;
            double expected = isSaved ? double.Parse(text) : System.Convert.ToDouble(field.GetValue(defaults));
            Near(expected, System.Convert.ToDouble(field.GetValue(used)), 1e-7);
        }
        return count;
    }
}
