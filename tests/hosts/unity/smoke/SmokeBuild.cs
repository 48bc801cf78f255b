using System;
using Aimcast;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;

/// <summary>What scripts/smoke-unity has the editor do. An exception makes the editor exit with 1.</summary>
public static class SmokeBuild
{
    public static void Run()
    {
        // This loads the editor's library.
        new AimcastWorld().Dispose();

        const string path = "Assets/Smoke.unity";
        Scene scene = EditorSceneManager.NewScene(NewSceneSetup.EmptyScene);
        new GameObject("smoke").AddComponent<Smoke>();
        EditorSceneManager.SaveScene(scene, path);
        BuildReport report = BuildPipeline.BuildPlayer(new[] { path }, Environment.GetEnvironmentVariable("AIMCAST_PLAYER"),
            EditorUserBuildSettings.activeBuildTarget, BuildOptions.None);
        if (report.summary.result != BuildResult.Succeeded) throw new BuildFailedException("The smoke player did not build.");
    }
}
