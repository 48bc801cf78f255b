using System.Collections.Generic;
using UnityEngine;

namespace Aimcast
{
    /// <summary>
    /// The one world that mirrors every enabled <see cref="AimcastTarget"/>, in all loaded scenes. For the main thread.
    /// </summary>
    /// <remarks>
    /// Targets only enlist when they are enabled; the world is made and filled by the first query. So the order in
    /// which scripts start, stop and reload never matters, and a closed world can always be made again.
    /// </remarks>
    public static class AimcastScene
    {
        const long Never = -1;

        static readonly List<TargetMirror> mirrors = new List<TargetMirror>();
        static readonly List<TargetMirror> urgent = new List<TargetMirror>();
        static SceneStore store;
        static long syncedPhase = Never;

        /// <summary>
        /// The world, up to date for this frame. Query it freely, but neither keep, clear nor dispose it.
        /// </summary>
        public static AimcastWorld World => Prepare();

        /// <summary>The target that a hit or a candidate names, or null.</summary>
        public static AimcastTarget Find(ulong entity) =>
            store != null && store.Targets.TryGetValue(entity, out AimcastTarget target) ? target : null;

        /// <summary>
        /// Reads every target again. The first query of a frame does so, and lock-on again in LateUpdate. Call it to
        /// query something that has changed since.
        /// </summary>
        public static void Sync()
        {
            syncedPhase = Never;
            Prepare();
        }

        /// <summary>
        /// Reads the targets, unless that has been done in this part of the frame; new ones are always read.
        /// </summary>
        internal static AimcastWorld Prepare(bool isLate = false)
        {
            if (store == null || store.World.Handle == 0) Open();
            long phase = 2L * Time.frameCount + (isLate ? 1 : 0);
            List<TargetMirror> due = phase > syncedPhase ? mirrors : urgent;
            if (due.Count > 0)
            {
                for (int i = 0; i < due.Count; i++) due[i].Sync(store);
                urgent.Clear();
                store.Flush();
            }
            if (phase > syncedPhase) syncedPhase = phase;
            return store.World;
        }

        internal static TargetMirror Register(AimcastTarget target)
        {
            var mirror = new TargetMirror(target) { Index = mirrors.Count };
            mirrors.Add(mirror);
            Hurry(mirror);
            return mirror;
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

        /// <summary>Has the next query read a target, even if this frame's sync is over.</summary>
        internal static void Hurry(TargetMirror mirror)
        {
            // After an earlier frame's sync, the next query reads every target anyway.
            if (syncedPhase >= 2L * Time.frameCount) urgent.Add(mirror);
        }

        static void Open()
        {
            Close();
            store = new SceneStore();
            Application.quitting += Close;
#if UNITY_EDITOR
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload += Close;
#endif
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
            foreach (TargetMirror mirror in mirrors) mirror.Leave();
            urgent.Clear();
            syncedPhase = Never;
        }
    }
}
