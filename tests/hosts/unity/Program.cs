using System;
using System.Reflection;
using Aimcast;
using UnityEngine;

/// <summary>
/// usage: Tests.exe scene | fight TAPE | camera | layout | serialized | members | domain | no-library | old-library |
/// cases [input-system]
/// </summary>
static class Program
{
    static int Main(string[] arguments)
    {
        switch (arguments[0])
        {
            case "scene": CrossScene.Run(); return 0;
            case "fight": FightReplay.Run(arguments[1]); return 0;
            case "camera": return CameraRows.Run() ? 0 : 1;
            case "layout": Surface.PrintLayout(); return 0;
            case "serialized": Surface.PrintSerialized(); return 0;
            case "members": Surface.PrintMembers(); return 0;
            case "domain": DomainReload.Run(); return 0;
            case "no-library": NoLibrary.Run<DllNotFoundException>(); return 0;
            case "old-library": NoLibrary.Run<EntryPointNotFoundException>(); return 0;
            case "leak": DomainReload.Leak(); return 0;
            case "cases":
                Hands.IsOldInputOff = arguments.Length > 1;
                return RunCases();
            default: throw new ArgumentException($"There is no command {arguments[0]}.");
        }
    }

    /// <summary>
    /// Runs each public method of each <see cref="Cases"/> in a play session of its own, and prints a line for it.
    /// </summary>
    static int RunCases()
    {
        int failed = 0;
        foreach (Type type in typeof(Program).Assembly.GetTypes())
        {
            if (!type.IsSubclassOf(typeof(Cases)) || type.IsAbstract) continue;
            foreach (MethodInfo method in type.GetMethods(BindingFlags.Public | BindingFlags.Instance |
                BindingFlags.DeclaredOnly))
            {
                try
                {
                    Engine.Play(typeof(AimcastScene).Assembly);
                    ((Action)Delegate.CreateDelegate(typeof(Action), Activator.CreateInstance(type), method))();
                    Engine.Stop();
                    Cases.Equal("", string.Join("\n", Debug.Messages));
                    Console.WriteLine($"ok    {type.Name}.{method.Name}");
                }
                catch (Exception error)
                {
                    failed++;
                    Console.WriteLine($"FAIL  {type.Name}.{method.Name}\n{error}");
                }
                Engine.Stop();
                Engine.UnloadScene();
                Debug.Messages.Clear();
                Hands.Stick = default;
                Screen.dpi = 0;
            }
        }
        return failed == 0 ? 0 : 1;
    }
}
