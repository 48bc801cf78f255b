using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }

    public sealed class DisallowMultipleComponent : Attribute { }

    public sealed class RequireComponent : Attribute
    {
        public Type m_Type0;

        public RequireComponent(Type requiredComponent) => m_Type0 = requiredComponent;
    }

    public sealed class SerializeField : Attribute { }

    public sealed class HideInInspector : Attribute { }

    public sealed class ContextMenu : Attribute { public ContextMenu(string itemName) { } }

    public class HeaderAttribute : Attribute { public HeaderAttribute(string header) { } }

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
        public static float unscaledDeltaTime { get; internal set; }
        public static double timeAsDouble { get; internal set; }
        public static float timeScale { get; set; } = 1;
        public static float captureDeltaTime { get; set; }
    }

    public class Application
    {
        public static event Action quitting;

        public static bool isPlaying { get; internal set; }

        internal static int? ExitCode;

        public static void Quit(int exitCode) => ExitCode = exitCode;

        internal static int Listeners => quitting?.GetInvocationList().Length ?? 0;

        internal static void RaiseQuitting() => quitting?.Invoke();
    }

    public class Debug
    {
        internal static readonly List<string> Messages = new List<string>();

        public static void Log(object message, Object context) => Messages.Add($"info: {message}");
        public static void LogWarning(object message, Object context) => Messages.Add($"warning: {message}");
        public static void LogWarning(object message) => LogWarning(message, null);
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
