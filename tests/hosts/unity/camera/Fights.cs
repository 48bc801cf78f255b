// The scripts of benches/feel_scenes/camera/fights.rs, with the same variants from the same seeds.

using System;
using UnityEngine;
using static System.Math;

enum Fight { Idle, Sword, Strafe, Dog, Leap, Flyer, Stairs, RollPast, Switch }

/// <summary>SplitMix64, as in src/base/rng.rs.</summary>
sealed class Rng
{
    ulong state;

    public Rng(int seed) => state = (ulong)seed;

    public double Range(double low, double high)
    {
        ulong mixed = state += 0x9e3779b97f4a7c15;
        mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
        return low + (high - low) * (((mixed ^ mixed >> 31) >> 11) / (double)(1L << 53));
    }
}

/// <summary>One play of a fight. Seed 0 is the plain one.</summary>
sealed class Variant
{
    public readonly Fight Fight;
    public readonly int Seed;
    public readonly double Size = 1;

    /// <summary>The half-life of Cinemachine's damping, which the rig is not told; or null for the rig's own arm.</summary>
    public readonly double? ArmLag = 0.06;

    readonly double spacing = 1, speed = 1, phase, mirror = 1;

    public Variant(Fight fight, int seed)
    {
        (Fight, Seed) = (fight, seed);
        if (seed == 0) return;
        var rng = new Rng(seed);
        (spacing, Size, speed, phase) = (rng.Range(0.6, 1.7), rng.Range(0.5, 1.6), rng.Range(0.55, 1.6), rng.Range(0, 2 * PI));
        mirror = seed % 2 == 0 ? 1 : -1;
        ArmLag = seed % 3 != 0 ? rng.Range(0.02, 0.13) : (double?)null;
    }

    public double Chest => Size * Fight switch { Fight.Dog => 0.5, Fight.Leap => 4, Fight.Flyer => 0, _ => 1.3 };

    public bool IsSwitched(double time) => Fight == Fight.Switch && time >= 2 && time <= 5;

    /// <summary>The enemy's bone in its own frame: it holds the lock point, or the sword.</summary>
    public (Vector3 Position, Quaternion Rotation) BoneAt(double time)
    {
        double Wave(double hertz) => Sin(2 * PI * hertz * time * speed + phase);
        Vector3 sway = Fight == Fight.Idle ? (float)Size * V(0.15 * Wave(1.3), 0.12 * Wave(2), 0.15 * Wave(1)) : default;
        return (V(0, Chest, 0) + sway, Quaternion.Euler(0, Fight == Fight.Sword ? (float)(180 + 100 * Wave(0.6)) : 0, 0));
    }

    public (Vector3 Pawn, Vector3 Enemy) PlacesAt(double time)
    {
        (Vector3 pawn, Vector3 enemy) = Unmirrored(time);
        return (Vector3.Scale(pawn, V(mirror, 1, 1)), Vector3.Scale(enemy, V(mirror, 1, 1)));
    }

    static Vector3 V(double x, double y, double z) => new Vector3((float)x, (float)y, (float)z);

    static double SmoothStep(double x) => (x = Clamp(x, 0, 1)) * x * (3 - 2 * x);

    (Vector3, Vector3) Unmirrored(double time)
    {
        double t = time * speed, ahead = 2.2 * spacing;
        double Progress(double start, double seconds) => Clamp((time - start) * speed / seconds, 0, 1);
        Vector3 OnStairs(double z) => V(0, 0.2 * Floor(z / 0.4), z);
        switch (Fight)
        {
            case Fight.Strafe:
                double rolls = Floor(t / 2), angle = (3.5 * t + 3 * (rolls + SmoothStep((t - 2 * rolls - 1.2) / 0.5))) / ahead;
                return (V(ahead * Sin(angle), 0, -ahead * Cos(angle)), default);
            case Fight.Dog:
                return (default, V(1.1 * spacing * Sin(1.6 * t), 0, 5.6 * Cos(1.6 * t)));
            case Fight.Leap:
                double there = Progress(2, 1.4), back = Progress(5, 1.4);
                return (default, V(0.4 * spacing, 20 * Size * (there * (1 - there) + back * (1 - back)),
                    (8 - 16 * there + 11 * back) * spacing));
            case Fight.Flyer:
                return (default, V(5 * Sin(t) * spacing, (4 + 2.5 * Sin(1.7 * t + phase)) * Size, (3 + 4 * Cos(t)) * spacing));
            case Fight.Stairs:
                return (OnStairs(Min(2 * t, 14)), OnStairs(Min(2 * t, 14) + 2.7 * spacing));
            case Fight.RollPast:
                double rolled = SmoothStep(Progress(2, 0.7)) - SmoothStep(Progress(5, 0.7));
                return ((float)spacing * V(0.7, 0, 4 * rolled - 2), default);
            case Fight.Switch:
                return (default, (float)spacing * (IsSwitched(time) ? V(3, 0, 4) : V(-2, 0, 5)));
            default:
                return (default, V(0, 0, ahead));
        }
    }
}
