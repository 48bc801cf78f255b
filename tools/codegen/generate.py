"""Writes every binding's raw layer from include/aimcast.json. To add a host, add its module to GENERATORS."""

import argparse
import sys

import csharp
import godot
import java
import jni
import typescript
import unreal
from api import ROOT, Api

GENERATORS = [csharp, godot, java, jni, typescript, unreal]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is out of date")
    is_checking, api, status = parser.parse_args().check, Api(), 0
    for generator in GENERATORS:
        for name, lines in generator.files(api).items():
            path, content = ROOT / name, ("\n".join(lines) + "\n").encode()
            if path.exists() and path.read_bytes() == content:
                continue
            if is_checking:
                print(f"{name} is out of date: run scripts/header", file=sys.stderr)
                status = 1
            else:
                path.write_bytes(content)
    return status


if __name__ == "__main__":
    sys.exit(main())
