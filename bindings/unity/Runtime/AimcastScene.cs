using System.Collections.Generic;
using UnityEngine;

namespace Aimcast
{
    /// <summary>
    /// The one world that mirrors every enabled <see cref="AimcastTarget"/>, in all loaded scenes. For the main thread.
    /// </summary>
    /// <remarks>
    /// Targets only enlist when they are enabled; the first query makes the world, and each query reads the targets
    /// that it can reach. So the order in which scripts start, stop and reload never matters, and a closed world can
    /// always be made again. A target is read at most once in each of a frame's two phases: before lock-on's update,
    /// and from then on.
    /// </remarks>
    public static class AimcastScene
    {
        internal const long Never = -1;

        // Out of reach, a body can still change in ways that its bounds do not foresee. So in each phase, targets are
        // also read in turn, until this many colliders have been.
        const int RoundRobinColliders = 32;

        static readonly List<TargetMirror> mirrors = new List<TargetMirror>();
        static SceneStore store;
        static long allReadPhase = Never, roundRobinPhase = Never;
        static int roundRobinIndex;

        /// <summary>
        /// The world, with every target up to date for this frame. Query it freely, but neither keep, clear nor
        /// dispose it.
        /// </summary>
        public static AimcastWorld World
        {
            get
            {
                AimcastWorld world = Open();
                long phase = Phase(isLate: false);
                if (allReadPhase >= phase) return world;
                Read(Region.Everywhere);
                allReadPhase = phase;
                return world;
            }
        }

        /// <summary>The target that a hit or a candidate names, or null.</summary>
        public static AimcastTarget Find(ulong entity) =>
            store != null && store.Targets.TryGetValue(entity, out AimcastTarget target) ? target : null;

        /// <summary>Reads every target again. Call it to query something that has changed since this frame's reading.</summary>
        public static void Sync()
        {
            foreach (TargetMirror mirror in mirrors) mirror.ReadPhase = Never;
            Read(Region.Everywhere);
        }

        /// <summary>The world as it stands, with no target read.</summary>
        internal static AimcastWorld Open()
        {
            if (store != null && store.World.Handle != 0) return store.World;
            Close();
            store = new SceneStore();
            Application.quitting += Close;
#if UNITY_EDITOR
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload += Close;
#endif
            return store.World;
        }

        /// <summary>Reads the targets that may be in a region, or that were when they were last read.</summary>
        internal static void Read(in Region region, bool isLate = false)
        {
            Open();
            long phase = Phase(isLate);
            foreach (TargetMirror mirror in mirrors)
                if (mirror.ReadPhase < phase && mirror.MayTouch(region, phase)) mirror.Read(store, phase);
            if (roundRobinPhase < phase) ReadInTurn(phase);
            store.Flush();
        }

        internal static void Read(TargetMirror mirror, bool isLate = false)
        {
            Open();
            long phase = Phase(isLate);
            if (mirror.ReadPhase < phase) mirror.Read(store, phase);
            store.Flush();
        }

        internal static bool IsLate(long phase) => phase % 2 == 1;

        internal static void Register(TargetMirror mirror)
        {
            mirror.Index = mirrors.Count;
            mirrors.Add(mirror);
            mirror.Invalidate(rereadMeshes: false);
        }

        internal static void Unregister(TargetMirror mirror)
        {
            TargetMirror last = mirrors[mirrors.Count - 1];
            last.Index = mirror.Index;
            mirrors[last.Index] = last;
            mirrors.RemoveAt(mirrors.Count - 1);
            mirror.Index = -1;
            mirror.Leave();
        }

        /// <summary>Has the next query read a target, even if it has been read in this phase.</summary>
        internal static void Hurry(TargetMirror mirror) => mirror.ReadPhase = allReadPhase = Never;

        static long Phase(bool isLate) => 2L * Time.frameCount + (isLate ? 1 : 0);

        static void ReadInTurn(long phase)
        {
            roundRobinPhase = phase;
            int budget = RoundRobinColliders;
            for (int visited = 0; visited < mirrors.Count && budget > 0; visited++)
            {
                roundRobinIndex = (roundRobinIndex + 1) % mirrors.Count;
                TargetMirror mirror = mirrors[roundRobinIndex];
                if (mirror.ReadPhase >= phase) continue;
                mirror.Read(store, phase);
                budget -= mirror.ColliderCount;
            }
        }

        // With domain reload off, this also ends a world that was made in edit mode or while quitting.
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void Close()
        {
            Application.quitting -= Close;
#if UNITY_EDITOR
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload -= Close;
#endif
            store?.World.Dispose();
            store = null;
            foreach (TargetMirror mirror in mirrors) mirror.Release();
            allReadPhase = roundRobinPhase = Never;
        }
    }
}
