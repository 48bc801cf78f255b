#!/usr/bin/env python3
"""usage: smoke_test.py ENGINE OUT

Builds this plugin with RunUAT BuildPlugin, puts the result in an empty project, and runs its automation test in a headless
editor. Run it from the unzipped package. ENGINE is the folder that holds Engine, such as "C:/Program Files/Epic Games/UE_5.6".
OUT is a new folder outside both; keep its path short on Windows.

This script has never been run with Unreal Engine, only with stand-ins for its two programs.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

# The build's platform, the automation tool and the editor, under the engine's folder.
HOSTS = {
    "win32": ("Win64", "Build/BatchFiles/RunUAT.bat", "Binaries/Win64/UnrealEditor-Cmd.exe"),
    "darwin": ("Mac", "Build/BatchFiles/RunUAT.sh", "Binaries/Mac/UnrealEditor.app/Contents/MacOS/UnrealEditor"),
    "linux": ("Linux", "Build/BatchFiles/RunUAT.sh", "Binaries/Linux/UnrealEditor"),
}


def run(*command: object) -> int:
    words = [str(word) for word in command]
    print(*words, flush=True)
    if sys.platform != "win32":
        return subprocess.call(words)
    # On Windows the engine parses its own command line, and wants the quotes about a value, not about the whole option.
    quoted = (re.sub(r"^(-\w+=)?(.* .*)$", r'\1"\2"', word) for word in words)
    return subprocess.call(" ".join(quoted), shell=True)


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    plugin, engine, out = Path(__file__).resolve().parent, Path(sys.argv[1]).resolve() / "Engine", Path(sys.argv[2]).resolve()
    platform, tool, editor = HOSTS[sys.platform]
    if not (plugin / "Source/ThirdParty/AimcastLibrary/lib").is_dir():
        sys.exit(f"{plugin} has no libraries: run this from the unzipped package, which scripts/package makes.")
    for program in (tool, editor):
        if not (engine / program).is_file():
            sys.exit(f"{engine / program} does not exist: ENGINE must be the folder that holds Engine.")
    if out.exists():
        sys.exit(f"{out} exists already. BuildPlugin empties its output, so name a new folder.")

    package = f"-Package={out / 'Plugins/Aimcast'}"
    if run(engine / tool, "BuildPlugin", f"-Plugin={plugin / 'Aimcast.uplugin'}", package, f"-TargetPlatforms={platform}", "-StrictIncludes"):
        sys.exit("The plugin did not build.")

    project, report = out / "Smoke.uproject", out / "Report/index.json"
    project.write_text(json.dumps({"FileVersion": 3, "Plugins": [{"Name": "Aimcast", "Enabled": True}]}))
    flags = ("-unattended", "-nullrhi", "-nosplash", "-nosound", "-stdout", "-TestExit=Automation Test Queue Empty")
    run(engine / editor, project, "-ExecCmds=Automation RunTests Aimcast", f"-ReportExportPath={report.parent}", *flags)

    # The editor exits with 0 if it found no test to run, so the report decides.
    results = json.loads(report.read_text(encoding="utf-8-sig")) if report.is_file() else {}
    if results.get("failed") != 0 or results.get("succeeded", 0) + results.get("succeededWithWarnings", 0) == 0:
        sys.exit(f"The smoke test failed or did not run. See {report} and {out / 'Saved/Logs'}.")
    print("The plugin builds, loads its library, and locks on.")


if __name__ == "__main__":
    main()
