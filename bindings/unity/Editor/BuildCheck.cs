using System;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;
using UnityEngine;

namespace Aimcast
{
    /// <summary>
    /// Names a target that the package has no library for, before the build starts. It stops a build that would fail to
    /// link, and warns about one in which the game would run without aimcast.
    /// </summary>
    sealed class BuildCheck : IPreprocessBuildWithReport
    {
        public int callbackOrder => 0;

        public void OnPreprocessBuild(BuildReport report)
        {
            BuildTarget platform = report.summary.platform;
            string library = Array.Find(PluginImporter.GetImporters(platform), IsAimcast)?.assetPath;
            if (platform == BuildTarget.iOS) CheckIos(library);
            else if (library == null) Warn(platform.ToString());
            else if (platform == BuildTarget.Android) CheckAndroid(library);
        }

        static bool IsAimcast(PluginImporter plugin)
        {
            string file = plugin.assetPath.Substring(plugin.assetPath.LastIndexOf('/') + 1);
            return file == "aimcast_native.dll" || file.StartsWith("libaimcast.", StringComparison.Ordinal);
        }

        static void CheckIos(string library)
        {
            if (library == null) Stop("iOS", "Install a package that was made with the target ios-arm64.");
            if (PlayerSettings.iOS.sdkVersion == iOSSdkVersion.SimulatorSDK)
                Stop("the iOS simulator", "Set Target SDK to Device SDK in the player's settings.");
        }

        static void CheckAndroid(string library)
        {
            const string remedy = "a package that was made with Android's NDK, which has a shared library";
            AndroidArchitecture others = PlayerSettings.Android.targetArchitectures & ~AndroidArchitecture.ARM64;
            bool isStatic = library.EndsWith(".a", StringComparison.Ordinal);
            if (isStatic && PlayerSettings.GetScriptingBackend(NamedBuildTarget.Android) != ScriptingImplementation.IL2CPP)
                Warn("Android with Mono");
            else if (others != 0 && isStatic)
                Stop($"Android on {others}", $"Make ARM64 the only target architecture, or install {remedy}.");
            else if (others != 0)
                Warn($"Android on {others}");
        }

        static void Warn(string target) =>
            Debug.LogWarning($"Aimcast has no library for {target}. Picking, lock-on and the camera rig will not run there.");

        static void Stop(string target, string remedy) =>
            throw new BuildFailedException($"Aimcast has no library for {target}, so the game would not link. {remedy}");
    }
}
