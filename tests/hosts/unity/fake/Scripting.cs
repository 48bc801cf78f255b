using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }

    public sealed class DisallowMultipleComponent : Attribute { }

    public sealed class RequireComponent : Attribute { public RequireComponent(Type requiredComponent) { } }

    public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }

    public sealed class MinAttribute : Attribute
    {
        public readonly float min;

        public MinAttribute(float min) => this.min = min;
    }

    public sealed class RangeAttribute : Attribute
    {
        public readonly float min, max;

        public RangeAttribute(float min, float max) => (this.min, this.max) = (min, max);
    }

    public class DefaultExecutionOrder : Attribute
    {
        public DefaultExecutionOrder(int order) => this.order = order;

        public int order { get; }
    }

    public enum RuntimeInitializeLoadType { SubsystemRegistration = 4 }

    public class RuntimeInitializeOnLoadMethodAttribute : Attribute
    {
        public RuntimeInitializeOnLoadMethodAttribute(RuntimeInitializeLoadType loadType) { }
    }

    public class Time
    {
        public static int frameCount { get; internal set; }
        public static float deltaTime { get; internal set; }
    }

    public class Application
    {
        public static event Action quitting;

        public static bool isPlaying { get; internal set; }

        internal static int Listeners => quitting?.GetInvocationList().Length ?? 0;

        internal static void RaiseQuitting() => quitting?.Invoke();
    }

    public class Debug
    {
        internal static readonly List<string> Messages = new List<string>();

        public static void Log(object message, Object context) => Messages.Add($"info: {message}");
        public static void LogWarning(object message, Object context) => Messages.Add($"warning: {message}");
        public static void LogError(object message, Object context) => Messages.Add($"error: {message}");
    }
}

namespace UnityEngine.Events
{
    public delegate void UnityAction<T0>(T0 arg0);

    public delegate void UnityAction<T0, T1>(T0 arg0, T1 arg1);

    [Serializable]
    public class UnityEvent<T0>
    {
        UnityAction<T0> listeners;

        public void AddListener(UnityAction<T0> call) => listeners += call;
        public void Invoke(T0 arg0) => listeners?.Invoke(arg0);
    }

    [Serializable]
    public class UnityEvent<T0, T1>
    {
        UnityAction<T0, T1> listeners;

        public void AddListener(UnityAction<T0, T1> call) => listeners += call;
        public void Invoke(T0 arg0, T1 arg1) => listeners?.Invoke(arg0, arg1);
    }
}

namespace UnityEditor
{
    public static class AssemblyReloadEvents
    {
        public delegate void AssemblyReloadCallback();

        public static event AssemblyReloadCallback beforeAssemblyReload;

        internal static int Listeners => beforeAssemblyReload?.GetInvocationList().Length ?? 0;

        internal static void RaiseBefore() => beforeAssemblyReload?.Invoke();
    }
}
