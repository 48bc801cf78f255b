using System;
using Aimcast;
using UnityEngine;

/// <summary>
/// Unloads a real Mono domain, as the editor does when it reloads scripts, while the library stays loaded.
/// </summary>
static class DomainReload
{
    static AimcastWorld forgotten;

    public static void Run()
    {
        // Holds the library in the process, as the editor does.
        using var own = new AimcastWorld();
        AppDomain domain = AppDomain.CreateDomain("scripts");
        domain.ExecuteAssembly(typeof(Program).Assembly.Location, new[] { "leak" });
        var worlds = (ulong[])domain.GetData("worlds");
        Cases.True(Array.TrueForAll(worlds, Cases.IsAlive));
        AppDomain.Unload(domain);
        Cases.True(!Array.Exists(worlds, Cases.IsAlive) && Cases.IsAlive(own.Handle));
    }

    /// <summary>Leaves two worlds in statics, and raises no event.</summary>
    public static void Leak()
    {
        Engine.Play(typeof(AimcastScene).Assembly);
        new GameObject("ball").AddComponent<SphereCollider>().gameObject.AddComponent<AimcastTarget>();
        forgotten = new AimcastWorld();
        AppDomain.CurrentDomain.SetData("worlds", new[] { forgotten.Handle, AimcastScene.World.Handle });
    }
}
