using System;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;

/// <summary>What the editor says before a build.</summary>
sealed class BuildCases : Cases
{
    /// <summary>Starts a build for a platform whose only library, if any, has this file name.</summary>
    static void Build(BuildTarget platform, string file)
    {
        PluginImporter.All.Clear();
        PluginImporter.All.Add(new PluginImporter { Platform = platform, assetPath = "Assets/aimcast/libother.so" });
        if (file != null) PluginImporter.All.Add(new PluginImporter { Platform = platform, assetPath = $"Packages/a/{file}" });
        Type check = Type.GetType("Aimcast.BuildCheck, Aimcast.Editor", throwOnError: true);
        ((IPreprocessBuildWithReport)Activator.CreateInstance(check))
            .OnPreprocessBuild(new BuildReport { summary = new BuildSummary { platform = platform } });
    }

    public void APlatformWithoutALibraryIsNamed()
    {
        Build(BuildTarget.StandaloneWindows64, "aimcast_native.dll");
        Build(BuildTarget.WebGL, "libaimcast.a");
        Logged();
        Build(BuildTarget.StandaloneWindows, null);
        Logged("no library for StandaloneWindows.");
    }

    public void AnotherAndroidArchitectureIsAWarningUnlessTheLinkWouldFail()
    {
        PlayerSettings.Backend = ScriptingImplementation.IL2CPP;
        PlayerSettings.Android.targetArchitectures = AndroidArchitecture.ARM64;
        Build(BuildTarget.Android, "libaimcast.a");
        Logged();
        PlayerSettings.Android.targetArchitectures |= AndroidArchitecture.ARMv7;
        Build(BuildTarget.Android, "libaimcast.so");
        Logged("Android on ARMv7.");
        Throws<BuildFailedException>(() => Build(BuildTarget.Android, "libaimcast.a"), "Android on ARMv7");
        PlayerSettings.Backend = ScriptingImplementation.Mono2x;
        Build(BuildTarget.Android, "libaimcast.a");
        Logged("Android with Mono");
    }

    public void IosNeedsItsLibraryAndADevice()
    {
        PlayerSettings.iOS.sdkVersion = iOSSdkVersion.DeviceSDK;
        Build(BuildTarget.iOS, "libaimcast.a");
        Throws<BuildFailedException>(() => Build(BuildTarget.iOS, null), "ios-arm64");
        PlayerSettings.iOS.sdkVersion = iOSSdkVersion.SimulatorSDK;
        Throws<BuildFailedException>(() => Build(BuildTarget.iOS, "libaimcast.a"), "simulator");
    }

    /// <summary>This stops compiling if the manual or a sample declares a global class of the same name.</summary>
    public void TheEditorsSelectionIsNotHidden() => Equal(null, Selection.activeGameObject);
}
