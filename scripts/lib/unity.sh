# shellcheck shell=bash
# shellcheck disable=SC2034  # the scripts that source this file read its variables
# Sourced after tools.sh: the Unity package's .meta files, and how its C# is compiled and run without Unity.

UNITY_PACKAGE=$AIMCAST_ROOT/bindings/unity
UNITY_BUILD=$AIMCAST_ROOT/target/unity

# Lists what needs a .meta in the package that is the working directory. Unity skips names that end in ~, but the samples
# are copied out of there.
list_assets() {
    find . -mindepth 1 \( -name '.*' -o -name 'Documentation~' \) -prune \
        -o ! -name '*.meta' ! -name '*~' -print | cut -c 3- | LC_ALL=C sort
}

# Prints the first lines of the .meta for a path within the package. A file that moves must take its .meta along, since
# scenes refer to it by this GUID.
meta_header() {
    local digest
    digest=$(printf 'aimcast/%s' "$1" | if have sha1sum; then sha1sum; else shasum; fi)
    printf 'fileFormatVersion: 2\nguid: %s\n' "${digest:0:32}"
}

meta_footer() { printf '  userData: \n  assetBundleName: \n  assetBundleVariant: \n'; }

write_meta() {
    local importer=DefaultImporter
    case $1 in
        *.cs) importer=MonoImporter ;;
        *.asmdef) importer=AssemblyDefinitionImporter ;;
        package.json) importer=PackageManifestImporter ;;
        *.md | *.txt) importer=TextScriptImporter ;;
    esac
    {
        meta_header "$1"
        if [ -d "$1" ]; then echo 'folderAsset: yes'; fi
        printf '%s:\n  externalObjects: {}\n' "$importer"
        if [ $importer = MonoImporter ]; then
            printf '  serializedVersion: 2\n  defaultReferences: []\n  executionOrder: 0\n  icon: {instanceID: 0}\n'
        fi
        meta_footer
    } >"$1.meta"
}

# csharp OUTPUT ARGUMENT...: compiles as Unity does, C# 9 against .NET Standard 2.1, and with warnings as errors.
csharp() {
    local output=$1 kind=library
    shift
    case $output in *.exe) kind=exe ;; esac
    mkdir -p "$(dirname "$output")"
    DOTNET_TieredPGO=0 DOTNET_gcServer=0 dotnet "$DOTNET_ROOT"/sdk/*/Roslyn/bincore/csc.dll -nologo -noconfig -nostdlib \
        -langversion:9 -warn:5 -warnaserror -optimize -deterministic -target:$kind -out:"$output" \
        -r:"$DOTNET_ROOT/packs/NETStandard.Library.Ref/2.1.0/ref/netstandard2.1/netstandard.dll" "$@"
}

# on_dotnet PROGRAM ARGUMENT...
on_dotnet() {
    echo "{\"runtimeOptions\": {\"framework\": {\"name\": \"Microsoft.NETCore.App\", \"version\": \"$DOTNET_VERSION.0.0\"}}}" \
        >"${1%.exe}.runtimeconfig.json"
    dotnet exec "$@"
}

# on_mono_aot PROGRAM ARGUMENT...: runs with no JIT, as IL2CPP does, once it has compiled every assembly in the program's folder.
on_mono_aot() {
    local folder runtime assembly
    folder=$(dirname "$1")
    runtime=$UNITY_BUILD/mono-$(mono --version=number)
    mkdir -p "$runtime"
    cp /usr/lib/mono/4.5/{mscorlib.dll,Facades/netstandard.dll} "$runtime/"
    for assembly in "$runtime"/*.dll; do
        [ -f "$assembly.so" ] || MONO_PATH=$runtime mono --aot=full "$assembly" >/dev/null
    done
    for assembly in "$folder"/*.dll "$1"; do
        [ "$assembly.so" -nt "$assembly" ] || MONO_PATH=$runtime:$folder mono --aot=full "$assembly" >/dev/null
    done
    MONO_PATH=$runtime:$folder mono --full-aot "$@"
}
