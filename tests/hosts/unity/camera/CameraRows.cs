using System;
using System.Collections.Generic;

/// <summary>Holds the components to the camera's rows of benches/feel: the worst of each over its variants and rates.</summary>
static class CameraRows
{
    const int Variants = 12;

    /// <summary>A row with no fight is measured in every fight.</summary>
    static readonly (string Name, Fight? Fight, double AtMost, Func<List<Shot>, double> Measure)[] rows =
    {
        ("leap_target_off", Fight.Leap, 1, shots => PercentOfTime(shots, shot => !shot.ShowsTarget)),
        ("leap_pawn_off", Fight.Leap, 1, shots => PercentOfTime(shots, shot => !shot.ShowsKnees)),
        ("switch_acceleration", Fight.Switch, 6000, PeakYawAcceleration),
        ("dog_pitch", Fight.Dog, 10, shots => Range(shots, shot => shot.Pitch)),
        ("roll_nod", Fight.Strafe, 3, shots => Range(shots, shot => shot.Pitch)),
        ("idle_sway", Fight.Idle, 1.5, shots => Range(shots, shot => shot.Yaw)),
        ("weapon_sway", Fight.Sword, 2, shots => Range(shots, shot => shot.Yaw)),
        ("pawn_covers_target", null, 5, shots => PercentOfTime(shots, shot => shot.IsCovered)),
    };

    /// <summary>Prints a line for each row, and returns whether all of them hold.</summary>
    public static bool Run()
    {
        var worst = new (double Value, string Play)[rows.Length];
        for (Fight fight = 0; fight <= Fight.Switch; fight++)
            for (int seed = 0; seed < Variants; seed++)
                foreach (int rate in new[] { 30, 60, 144 })
                {
                    List<Shot> shots = Film.Shoot(new Variant(fight, seed), rate);
                    for (int i = 0; i < rows.Length; i++)
                    {
                        if ((rows[i].Fight ?? fight) != fight) continue;
                        double value = rows[i].Measure(shots);
                        if (worst[i].Play == null || value > worst[i].Value || double.IsNaN(value))
                            worst[i] = (value, $"{fight}, seed {seed}, {rate} Hz");
                    }
                }

        bool allHold = true;
        for (int i = 0; i < rows.Length; i++)
        {
            bool holds = worst[i].Value <= rows[i].AtMost;
            allHold &= holds;
            Console.WriteLine($"{(holds ? "holds" : "SHORT")} {rows[i].Name,-20} {worst[i].Value,8:F2}, " +
                $"at most {rows[i].AtMost} ({worst[i].Play})");
        }
        return allHold;
    }

    static double Range(List<Shot> shots, Func<Shot, double> value)
    {
        (double least, double most) = (double.PositiveInfinity, double.NegativeInfinity);
        foreach (Shot shot in shots) (least, most) = (Math.Min(least, value(shot)), Math.Max(most, value(shot)));
        return most - least;
    }

    static double PercentOfTime(List<Shot> shots, Predicate<Shot> counts)
    {
        (double counted, double all) = (0, 0);
        foreach (Shot shot in shots) (counted, all) = (counted + (counts(shot) ? shot.Dt : 0), all + shot.Dt);
        return 100 * counted / all;
    }

    static double PeakYawAcceleration(List<Shot> shots)
    {
        double Speed(int i) => (shots[i].Yaw - shots[i - 1].Yaw) / shots[i].Dt;
        double peak = 0;
        for (int i = 2; i < shots.Count; i++)
            peak = Math.Max(peak, Math.Abs(Speed(i) - Speed(i - 1)) / (0.5 * (shots[i].Dt + shots[i - 1].Dt)));
        return peak;
    }
}
