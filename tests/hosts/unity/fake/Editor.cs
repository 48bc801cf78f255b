using System;
using System.Collections.Generic;
using UnityEngine.SceneManagement;

namespace UnityEditor
{
    public static class AssemblyReloadEvents
    {
        public delegate void AssemblyReloadCallback();

        public static event AssemblyReloadCallback beforeAssemblyReload;

        internal static int Listeners => beforeAssemblyReload?.GetInvocationList().Length ?? 0;

        internal static void RaiseBefore() => beforeAssemblyReload?.Invoke();
    }

    public class Undo
    {
        internal static UnityEngine.Object LastRecorded;

        public static void RecordObject(UnityEngine.Object objectToUndo, string name) => LastRecorded = objectToUndo;
    }

    public sealed class PrefabUtility
    {
        internal static UnityEngine.Object LastRecorded;

        public static void RecordPrefabInstancePropertyModifications(UnityEngine.Object targetObject) =>
            LastRecorded = targetObject;
    }

    /// <summary>A global class of this name would hide this one from every editor script of a project.</summary>
    public sealed class Selection
    {
        public static UnityEngine.GameObject activeGameObject { get; set; }
    }

    public enum BuildTarget { StandaloneWindows = 5, iOS = 9, Android = 13, StandaloneWindows64 = 19, WebGL = 20 }

    [Flags]
    public enum AndroidArchitecture : uint { None = 0, ARMv7 = 1, ARM64 = 2, X86_64 = 8 }

    public enum iOSSdkVersion { DeviceSDK = 988, SimulatorSDK = 989 }

    public enum ScriptingImplementation { Mono2x, IL2CPP }

    public sealed class PlayerSettings
    {
        internal static ScriptingImplementation Backend;

        public static ScriptingImplementation GetScriptingBackend(Build.NamedBuildTarget buildTarget) => Backend;

        public class Android
        {
            public static AndroidArchitecture targetArchitectures { get; set; }
        }

        public sealed class iOS
        {
            public static iOSSdkVersion sdkVersion { get; set; }
        }
    }

    // What follows, up to PluginImporter, lets the smoke test's build script compile. It is never run.
    public enum BuildOptions { None }

    public class EditorUserBuildSettings
    {
        public static BuildTarget activeBuildTarget => throw new NotSupportedException();
    }

    public class BuildPipeline
    {
        public static Build.Reporting.BuildReport BuildPlayer(string[] levels, string locationPathName, BuildTarget target,
            BuildOptions options) => throw new NotSupportedException();
    }

    namespace SceneManagement
    {
        public enum NewSceneSetup { EmptyScene }

        public sealed class EditorSceneManager
        {
            public static Scene NewScene(NewSceneSetup setup) => throw new NotSupportedException();
            public static bool SaveScene(Scene scene, string dstScenePath) => throw new NotSupportedException();
        }
    }

    public sealed class PluginImporter
    {
        internal static readonly List<PluginImporter> All = new List<PluginImporter>();
        internal BuildTarget Platform;

        public string assetPath { get; internal set; }

        public static PluginImporter[] GetImporters(BuildTarget platform) =>
            All.FindAll(importer => importer.Platform == platform).ToArray();
    }
}

namespace UnityEditor.Build
{
    public interface IPreprocessBuildWithReport
    {
        int callbackOrder { get; }

        void OnPreprocessBuild(Reporting.BuildReport report);
    }

    public class BuildFailedException : Exception { public BuildFailedException(string message) : base(message) { } }

    public readonly struct NamedBuildTarget
    {
        public static readonly NamedBuildTarget Android = default;
    }
}

namespace UnityEditor.Build.Reporting
{
    public enum BuildResult { Succeeded = 1 }

    public struct BuildSummary
    {
        public BuildResult result { get; internal set; }
        public BuildTarget platform { get; internal set; }
    }

    public sealed class BuildReport
    {
        public BuildSummary summary { get; internal set; }
    }
}
