using System;
using System.Reflection;
using System.Runtime.CompilerServices;
using Aimcast;
using Aimcast.Samples;
using Unity.Cinemachine;
using UnityEngine;

/// <summary>
/// The assertions and props of the tests. A case fails if it leaves a message in the console unclaimed.
/// </summary>
abstract class Cases
{
    protected const BindingFlags Private = BindingFlags.NonPublic | BindingFlags.Instance;

    public static void True(bool holds, [CallerLineNumber] int line = 0) => Equal(true, holds, line);

    public static void Equal(object expected, object actual, [CallerLineNumber] int line = 0)
    {
        // A destroyed object would equal null.
        if (expected is null ? actual is object : !expected.Equals(actual))
            throw new Exception($"line {line}: expected {expected}, got {actual}");
    }

    public static void Near(double expected, double actual, double tolerance = 1e-4, [CallerLineNumber] int line = 0)
    {
        if (!(Math.Abs(expected - actual) <= tolerance))
            throw new Exception($"line {line}: expected {expected}, got {actual}");
    }

    public static T Throws<T>(Action action, string words, [CallerLineNumber] int line = 0) where T : Exception
    {
        try
        {
            action();
        }
        catch (T error) when (error.Message.Contains(words))
        {
            return error;
        }
        throw new Exception($"line {line}: expected {typeof(T).Name}");
    }

    /// <summary>Claims the console's messages, which must be one with each of these words.</summary>
    public static void Logged(params string[] words)
    {
        string all = string.Join("\n", Debug.Messages);
        bool matches = Debug.Messages.Count == words.Length;
        for (int i = 0; matches && i < words.Length; i++) matches = Debug.Messages[i].Contains(words[i]);
        if (!matches) throw new Exception($"expected messages with [{string.Join(", ", words)}], got:\n{all}");
        Debug.Messages.Clear();
    }

    public static Vector3 At(float x, float y, float z) => new Vector3(x, y, z);

    public static GameObject Spawn(string name, Vector3 localPosition, Component parent = null)
    {
        var spawned = new GameObject(name);
        spawned.transform.localPosition = localPosition;
        if (parent != null) spawned.transform.SetParent(parent.transform, false);
        return spawned;
    }

    /// <summary>The target comes before its collider, as a script might add them.</summary>
    public static T Body<T>(Vector3 position, string name = "body") where T : Collider =>
        Spawn(name, position).AddComponent<AimcastTarget>().gameObject.AddComponent<T>();

    public static AimcastTarget Ball(string name, Vector3 position) =>
        Body<SphereCollider>(position, name).GetComponent<AimcastTarget>();

    protected static BoxCollider Wall(Vector3 position)
    {
        BoxCollider wall = Spawn("wall", position).AddComponent<BoxCollider>();
        wall.size = At(2, 6, 0.2f);
        return wall;
    }

    public static Camera MainCamera(Vector3 position) => Camera.main = Spawn("camera", position).AddComponent<Camera>();

    public static void Floor() => Spawn("floor", At(0, -0.5f, 0)).AddComponent<BoxCollider>().size = At(100, 1, 100);

    /// <summary>Sets up the Cinemachine sample as the manual says, with the default layer as its obstacles.</summary>
    public static CinemachineThirdPersonFollow UseCinemachine(AimcastCameraRig rig, Camera camera)
    {
        CinemachineCamera live = Spawn("Cinemachine camera", default).AddComponent<CinemachineCamera>();
        camera.gameObject.AddComponent<CinemachineBrain>().LiveCamera = live;
        live.gameObject.AddComponent<LockOnCinemachine>().rig = rig;
        rig.gameObject.layer = 2;
        CinemachineThirdPersonFollow arm = live.GetComponent<CinemachineThirdPersonFollow>();
        arm.ObstacleLayers = 1;
        return arm;
    }

    public static bool Shows(Camera camera, Vector3 point)
    {
        Vector3 pixel = camera.WorldToScreenPoint(point);
        return pixel.z > 0 && camera.pixelRect.Contains(pixel);
    }

    /// <summary>The inspector's value for a field of the library's settings.</summary>
    protected static object TwinOf(FieldInfo raw, object shown) =>
        (shown.GetType().GetField(raw.Name.Replace("_", ""), BindingFlags.Public | BindingFlags.Instance |
            BindingFlags.IgnoreCase) ?? throw new Exception($"{shown} lacks {raw.Name}")).GetValue(shown);

    /// <summary>Sets each number in turn to the ends of what the inspector allows. Nothing may be logged.</summary>
    protected static void ForEachLimit(object group, Action use)
    {
        foreach (FieldInfo field in group.GetType().GetFields())
        {
            if (field.FieldType != typeof(float)) continue;
            object before = field.GetValue(group);
            RangeAttribute range = field.GetCustomAttribute<RangeAttribute>();
            foreach (float value in range != null ? new[] { range.min, range.max }
                : new[] { field.GetCustomAttribute<MinAttribute>()?.min ?? -1 })
            {
                field.SetValue(group, value);
                use();
                Logged();
            }
            field.SetValue(group, before);
        }
    }

    public static unsafe bool IsAlive(ulong world)
    {
        AimcastWorldStats stats;
        return AimcastNative.aimcast_world_stats(world, &stats,
            (nuint)sizeof(AimcastWorldStats)) == AimcastNative.AIMCAST_OK;
    }
}
