// Stands in for Unreal Build Tool: runs the plugin's Build.cs files, and prints what each platform is given.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnrealBuildTool;

namespace UnrealBuildTool
{
	public enum UnrealTargetPlatform { Win64, Linux, LinuxArm64, Mac, IOS, Android, TVOS }

	public class ReadOnlyTargetRules
	{
		public UnrealTargetPlatform Platform;
	}

	public class ModuleRules
	{
		public enum ModuleType { CPlusPlus, External }
		public enum PCHUsageMode { Default, UseExplicitOrSharedPCHs }

		public static string ModuleDirectory;
		public ModuleType Type;
		public PCHUsageMode PCHUsage;
		public readonly List<string> PublicDependencyModuleNames = new List<string>();
		public readonly List<string> PrivateDependencyModuleNames = new List<string>();
		public readonly List<string> PublicSystemIncludePaths = new List<string>();
		public readonly List<string> PublicSystemLibraries = new List<string>();
		public readonly List<string> PublicAdditionalLibraries = new List<string>();
		public readonly List<string> PublicDefinitions = new List<string>();
		public readonly List<string> RuntimeDependencies = new List<string>();

		public ModuleRules(ReadOnlyTargetRules Target) { }
	}
}

static class BuildTool
{
	static int Main(string[] Args)
	{
		ModuleRules.ModuleDirectory = Args[0];
		foreach (UnrealTargetPlatform Platform in Enum.GetValues(typeof(UnrealTargetPlatform)))
		{
			ReadOnlyTargetRules Target = new ReadOnlyTargetRules { Platform = Platform };
			ModuleRules Library = new AimcastLibrary(Target);
			if (!new Aimcast(Target).PublicDependencyModuleNames.Contains("AimcastLibrary")
				|| Library.Type != ModuleRules.ModuleType.External
				|| !File.Exists(Path.Combine(Library.PublicSystemIncludePaths.Single(), "aimcast.hpp")))
			{
				return 1;
			}
			IEnumerable<string> Words = Library.PublicDefinitions
				.Concat(Library.RuntimeDependencies.Select(Name => "stages " + Name))
				.Concat(Library.PublicAdditionalLibraries.Concat(Library.PublicSystemLibraries).Select(Name => "links " + Name));
			Console.WriteLine(Platform + ": " + string.Join(", ", Words).Replace(Args[0] + "/lib/", ""));
		}
		return 0;
	}
}
