using System;
using System.Runtime.CompilerServices;
using Aimcast;
using UnityEngine;

/// <summary>
/// The assertions and props of the tests. A case fails if it leaves a message in the console unclaimed.
/// </summary>
abstract class Cases
{
    public static void True(bool holds, [CallerLineNumber] int line = 0) => Equal(true, holds, line);

    public static void Equal(object expected, object actual, [CallerLineNumber] int line = 0)
    {
        // A destroyed object would equal null.
        if (expected is null ? actual is object : !expected.Equals(actual))
            throw new Exception($"line {line}: expected {expected}, got {actual}");
    }

    protected static void Near(double expected, double actual, double tolerance = 1e-4, [CallerLineNumber] int line = 0)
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

    protected static Vector3 At(float x, float y, float z) => new Vector3(x, y, z);

    protected static GameObject Spawn(string name, Vector3 localPosition, Component parent = null)
    {
        var spawned = new GameObject(name);
        spawned.transform.localPosition = localPosition;
        if (parent != null) spawned.transform.SetParent(parent.transform, false);
        return spawned;
    }

    /// <summary>The target comes before its collider, as a script might add them.</summary>
    protected static T Body<T>(Vector3 position, string name = "body") where T : Collider =>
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

    public static unsafe bool IsAlive(ulong world)
    {
        AimcastWorldStats stats;
        return AimcastNative.aimcast_world_stats(world, &stats,
            (nuint)sizeof(AimcastWorldStats)) == AimcastNative.AIMCAST_OK;
    }
}
