using System;
using System.Collections.Generic;
using System.Reflection;

namespace UnityEngine
{
    /// <summary>
    /// The player loop, and the editor's play button. Statics are never reset, as with domain reload off.
    /// </summary>
    static class Engine
    {
        public static readonly List<Collider> Colliders = new List<Collider>();
        public static readonly List<Object> Doomed = new List<Object>();

        /// <summary>How often a script has asked whether a collider is enabled, and where a transform is.</summary>
        public static int ColliderReads, PositionReads;

        public static readonly List<GameObject> Objects = new List<GameObject>();
        static readonly List<MonoBehaviour> scripts = new List<MonoBehaviour>();

        public static void Play(Assembly package)
        {
            (Time.frameCount, Time.timeAsDouble, Time.timeScale) = (0, 0, 1);
            foreach (Type type in package.GetTypes())
                foreach (MethodInfo method in type.GetMethods(BindingFlags.Static | BindingFlags.NonPublic))
                    if (method.IsDefined(typeof(RuntimeInitializeOnLoadMethodAttribute)))
                        ((Action)Delegate.CreateDelegate(typeof(Action), method))();
            Application.isPlaying = true;
            SettleScripts();
        }

        /// <summary>
        /// Scripts are disabled after the application has said that it is quitting. Their objects stay.
        /// </summary>
        public static void Stop()
        {
            Application.RaiseQuitting();
            Application.isPlaying = false;
            SettleScripts();
        }

        /// <summary>What scripts see when they are recompiled during play.</summary>
        public static void ReloadScripts()
        {
            bool wasPlaying = Application.isPlaying;
            UnityEditor.AssemblyReloadEvents.RaiseBefore();
            Application.isPlaying = false;
            SettleScripts();
            Application.isPlaying = wasPlaying;
            SettleScripts();
        }

        public static void UnloadScene()
        {
            while (Objects.Count > 0) Objects[0].Die();
            Doomed.Clear();
        }

        /// <summary>Each frame takes <paramref name="deltaTime"/> seconds of real time.</summary>
        public static void Frames(int count = 1, float deltaTime = 1f / 60)
        {
            for (int i = 0; i < count; i++)
            {
                Time.frameCount++;
                Time.unscaledDeltaTime = deltaTime;
                Time.deltaTime = deltaTime * Time.timeScale;
                Time.timeAsDouble += Time.deltaTime;
                for (int j = 0; j < scripts.Count; j++) scripts[j].StartOnce();
                Broadcast("Update");
                for (int j = 0; j < Doomed.Count; j++)
                    if (Doomed[j] != null) Doomed[j].Die();
                Doomed.Clear();
                Broadcast("LateUpdate");
                GUI.Drawn.Clear();
                Event.current.type = EventType.Layout;
                Broadcast("OnGUI");
                Event.current.type = EventType.Repaint;
                Broadcast("OnGUI");
                Hands.EndFrame();
            }
        }

        public static void SettleScripts()
        {
            for (int i = 0; i < scripts.Count; i++)
            {
                MonoBehaviour script = scripts[i];
                if (script.IsRunning == (Application.isPlaying && script.isActiveAndEnabled)) continue;
                script.IsRunning = !script.IsRunning;
                script.AwakeOnce();
                script.Send(script.IsRunning ? "OnEnable" : "OnDisable");
            }
        }

        /// <summary>Adds a script as the inspector does: it is reset and validated, with those that it requires.</summary>
        public static T AddInEditor<T>(GameObject owner) where T : MonoBehaviour
        {
            int before = owner.Components.Count;
            T added = owner.AddComponent<T>();
            foreach (Component component in owner.Components.GetRange(before, owner.Components.Count - before))
            {
                (component as MonoBehaviour)?.Send("Reset");
                (component as MonoBehaviour)?.Send("OnValidate");
            }
            return added;
        }

        public static void Add(Component component)
        {
            if (component is Transform) Objects.Add(component.Owner);
            if (component is Collider collider) Colliders.Add(collider);
            if (!(component is MonoBehaviour script)) return;
            scripts.Insert(scripts.FindLastIndex(other => other.Order <= script.Order) + 1, script);
            SettleScripts();
        }

        public static void Remove(Component component)
        {
            if (component is Transform) Objects.Remove(component.Owner);
            if (component is Collider collider) Colliders.Remove(collider);
            if (component is MonoBehaviour script) scripts.Remove(script);
        }

        static void Broadcast(string message)
        {
            for (int i = 0; i < scripts.Count; i++)
                if (scripts[i].IsRunning) scripts[i].Send(message);
        }
    }
}
