using System;
using System.Collections.Generic;
using System.IO;
using Aimcast;
using UnityEngine;
using static Cases;
using Object = UnityEngine.Object;

/// <summary>Replays the tape of tests/hosts/fight through the components. Its README describes the lines.</summary>
sealed class FightReplay
{
    const double Degrees = 0.01, Metres = 0.001;
    const int EnemyLayer = 3;

    readonly Camera camera = MainCamera(default);
    readonly AimcastCameraRig rig = Spawn("pawn", default).AddComponent<AimcastCameraRig>();
    readonly AimcastLockOn lockOn;
    readonly Dictionary<string, GameObject> actors = new Dictionary<string, GameObject>();
    readonly List<string> expectedEvents = new List<string>(), events = new List<string>();
    Vector2 mouse, stick;
    int frames;

    FightReplay()
    {
        actors["pawn"] = rig.gameObject;
        lockOn = rig.GetComponent<AimcastLockOn>();
        lockOn.ApplyPreset(AimcastPreset.Melee);
        lockOn.sightLayers = 1;
        (rig.Pitch, rig.stickSpeed, rig.collisionLayers, rig.framing.pivotHalfLife) = (0, 0, 0, 0);
        lockOn.onLocked.AddListener(target => events.Add($"locked{target.name}"));
        lockOn.onSwitched.AddListener((from, to) => events.Add($"switched{to.name}"));
        lockOn.onReleased.AddListener((target, reason) => events.Add($"released{reason}".ToLowerInvariant()));
        lockOn.onFailed.AddListener(reason => events.Add($"failed{reason}".ToLowerInvariant()));
    }

    public static void Run(string tape)
    {
        Engine.Play(typeof(AimcastScene).Assembly);
        var replay = new FightReplay();
        foreach (string line in File.ReadAllLines(tape))
        {
            try
            {
                replay.Play(line.Split(' '));
            }
            catch (Exception error)
            {
                throw new Exception($"frame {replay.frames}, '{line}': {error.Message}", error);
            }
        }
        True(replay.frames > 1000);
        Logged();
    }

    static string NameOf(AimcastTarget target) => target != null ? target.name : "-";

    void Play(string[] words)
    {
        float Number(int index) => float.Parse(words[index]);
        switch (words[0])
        {
            case "camera":
                (camera.fieldOfView, camera.pixelRect) = (Number(1), new Rect(0, 0, Number(2), Number(3)));
                (rig.framing.boom, rig.pivotHeight) = (Number(4), Number(5));
                break;
            case "pawn": (rig.pawnHeight, rig.pawnRadius) = (Number(1), Number(2)); break;
            case "spawn":
                CapsuleCollider body = Body<CapsuleCollider>(default, words[1]);
                (body.radius, body.height, body.center) = (Number(2), Number(3), At(0, Number(3) / 2, 0));
                (actors[words[1]] = body.gameObject).layer = EnemyLayer;
                for (int i = 4; i < words.Length; i += 2)
                    body.GetComponent<AimcastTarget>().lockPoints.Add(new AimcastTarget.LockPoint
                        { transform = Spawn("point", At(0, Number(i), 0), body).transform, priority = Number(i + 1) });
                break;
            case "wall":
                actors[words[1]] = Spawn(words[1], default);
                actors[words[1]].AddComponent<BoxCollider>().size = 2 * At(Number(2), Number(3), Number(4));
                break;
            case "move": actors[words[1]].transform.position = At(Number(2), Number(3), Number(4)); break;
            case "remove": Object.Destroy(actors[words[1]]); break;
            case "press" when words[1] == "toggle": lockOn.Toggle(); break;
            case "press" when words[1] == "release": lockOn.Interrupt(); break;
            case "press": lockOn.Switch((LockSwitch)Enum.Parse(typeof(LockSwitch), words[1], ignoreCase: true)); break;
            case "lock": lockOn.RequestLockTo(actors[words[1]].GetComponent<AimcastTarget>()); break;
            case "look": mouse = new Vector2(Number(1), -Number(2)); break;
            case "stick": stick = new Vector2(Number(1), Number(2)); break;
            case "event": expectedEvents.Add(words[1] + words[2].Replace("_", "")); break;
            case "preview": Equal(words[1], NameOf(lockOn.Preview)); break;
            case "tick":
                Tick(Number(1));
                Equal($"{words[2]} {words[3]}", $"{NameOf(lockOn.Target)} {lockOn.LockPoint}");
                Near(0, Mathf.DeltaAngle(Number(4), camera.transform.eulerAngles.y), Degrees);
                Near(Number(5), rig.Pitch, Degrees);
                Near(0, Mathf.DeltaAngle(Number(5) + Number(6), camera.transform.eulerAngles.x), Degrees);
                Near(Number(7), (camera.transform.position - rig.WantedPivot).magnitude, Metres);
                Near(0, Mathf.DeltaAngle(Number(8), lockOn.Bearing), Degrees);
                break;
            default: throw new FormatException("The tape has a line of an unknown kind.");
        }
    }

    void Tick(float dt)
    {
        rig.Look(mouse, stick);
        mouse = stick = default;
        Engine.Frames(1, dt);
        frames++;
        Equal(string.Join(", ", expectedEvents), string.Join(", ", events));
        expectedEvents.Clear();
        events.Clear();
    }
}
