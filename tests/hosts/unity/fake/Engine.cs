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
        static readonly List<GameObject> objects = new List<GameObject>();
        static readonly List<MonoBehaviour> scripts = new List<MonoBehaviour>();

        public static void Play(Assembly package)
        {
            Time.frameCount = 0;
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
            while (objects.Count > 0) objects[0].Die();
        }

        public static void Frames(int count = 1, float deltaTime = 1f / 60)
        {
            Time.deltaTime = deltaTime;
            for (int i = 0; i < count; i++)
            {
                Time.frameCount++;
                Broadcast("Update");
                foreach (Object doomed in Doomed) doomed.Die();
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
                script.Send(script.IsRunning ? "OnEnable" : "OnDisable");
            }
        }

        public static void Add(Component component)
        {
            if (component is Transform) objects.Add(component.Owner);
            if (component is Collider collider) Colliders.Add(collider);
            if (!(component is MonoBehaviour script)) return;
            scripts.Insert(scripts.FindLastIndex(other => other.Order <= script.Order) + 1, script);
            SettleScripts();
        }

        public static void Remove(Component component)
        {
            if (component is Transform) objects.Remove(component.Owner);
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
