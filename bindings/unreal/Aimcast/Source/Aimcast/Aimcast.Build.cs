using UnrealBuildTool;

public class Aimcast : ModuleRules
{
	public Aimcast(ReadOnlyTargetRules Target) : base(Target)
	{
		PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;

		PublicDependencyModuleNames.AddRange(new string[] { "AimcastLibrary", "Core", "CoreUObject", "Engine" });
		PrivateDependencyModuleNames.AddRange(new string[] { "PhysicsCore", "Projects", "Slate", "SlateCore", "UMG" });
	}
}
