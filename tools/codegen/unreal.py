"""The Unreal plugin's list of exports, from which it builds its table of functions."""

from api import NOTICE, Api, Files


def files(api: Api) -> Files:
    entries = " \\\n".join(f"\tMacro({function.name})" for function in api.functions)
    lines = [f"// {NOTICE}", "#pragma once", "", "/** Applies Macro to each export of aimcast.h, in that header's order. */"]
    lines += ["#define AIMCAST_FOR_EACH_FUNCTION(Macro) \\", entries]
    return {"bindings/unreal/Aimcast/Source/Aimcast/Public/AimcastFunctionList.h": lines}
