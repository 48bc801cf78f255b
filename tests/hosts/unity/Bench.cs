using System;
using System.Runtime.InteropServices;
using Aimcast;
using static Aimcast.AimcastNative;

/// <summary>
/// usage: Bench.exe SECONDS. Prints what each call costs from C#, in the thread's CPU time, as the best of many rounds.
/// </summary>
static unsafe class Bench
{
    const int Count = 1024, ThreadCpuClock = 3;

    static double secondsEach;

    static void Main(string[] arguments)
    {
        secondsEach = double.Parse(arguments[0]);
        using var empty = new AimcastWorld();
        using var crowd = new AimcastWorld();
        var random = new Random(1);
        var rays = new AimcastRay[Count];
        var hits = new AimcastHit[Count];
        var moves = new AimcastEntityMove[Count];
        AimcastPart[] body = { AimcastPart.Of(crowd.CreateCapsule(new AimcastVec3(0, 0.4, 0),
            new AimcastVec3(0, 1.4, 0), 0.4)) };
        for (int i = 0; i < Count; i++)
        {
            AimcastEntityDesc desc = AimcastEntityDesc.Default;
            desc.position = new AimcastVec3(200 * random.NextDouble() - 100, 0, 200 * random.NextDouble() - 100);
            moves[i] = new AimcastEntityMove { entity = crowd.Add(desc, body), position = desc.position,
                rotation = desc.rotation };
            rays[i] = new AimcastRay(new AimcastVec3(0, 1, 0),
                new AimcastVec3(random.NextDouble() - 0.5, 0, random.NextDouble() - 0.5), 50);
        }

        Measure("crossing alone (aimcast_version)", () => { for (int i = 0; i < Count; i++) aimcast_version(); });
        foreach ((string name, AimcastWorld world) in new[] { ("empty world", empty), ("1,024 capsules", crowd) })
        {
            Measure($"ray, single, {name}", () =>
                { for (int i = 0; i < Count; i++) world.RayCast(rays[i], out hits[i]); });
            Measure($"ray, batch of 1,024, {name}", () => world.RayCastBatch(rays, hits));
        }
        double step = 0.05;
        void MoveAll(int batch)
        {
            step = -step;
            for (int i = 0; i < Count; i++) moves[i].position.x += step;
            for (int i = 0; i < Count; i += batch) crowd.Move(moves.AsSpan(i, batch));
        }
        Measure("move, single", () => MoveAll(1));
        Measure("move, batch of 1,024", () => MoveAll(Count));

        var aim = new AimcastAim(crowd, (in AimcastSightRequest request) => true);
        aim.Camera.position.y = 1;
        aim.Player.actions = AIMCAST_ACTION_LOCK;
        aim.Player.dt = 1.0 / 60;
        if (aim.Update().entity == 0) throw new InvalidOperationException("Nothing was locked.");
        Measure("locked frame: update, one trace, steer", () =>
            { for (int i = 0; i < Count; i++) { aim.Update(); aim.Steer(); } });
    }

    static void Measure(string name, Action round)
    {
        double best = double.PositiveInfinity;
        for (double end = Now() + secondsEach, start; (start = Now()) < end;)
        {
            round();
            best = Math.Min(best, Now() - start);
        }
        Console.WriteLine($"  {name,-42}{best / Count * 1e9,9:F1} ns each");
    }

    static double Now()
    {
        long* time = stackalloc long[2];
        if (clock_gettime(ThreadCpuClock, time) != 0)
            throw new InvalidOperationException("The benchmark needs 64-bit Linux.");
        return time[0] + time[1] * 1e-9;
    }

    [DllImport("libc")]
    static extern int clock_gettime(int clock, long* time);
}
