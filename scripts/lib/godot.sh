# shellcheck shell=bash
# Sourced by scripts/test-godot: installs and runs Godot 4, from Debian's testing suite, and the linter for its scripts.
#
# That engine needs a newer glibc than Debian 12 has. So its packages are unpacked into a folder of their own and run by
# their own loader, and the system is left alone.

GODOT_HOME=$AIMCAST_TOOLS/godot

# install_godot PACKAGE...: adds these packages to the engine's folder, unless they are there.
install_godot() {
    local state=$GODOT_HOME/apt mirror archive
    [ ! -e "$GODOT_HOME/.installed-$1" ] || return 0
    have apt-get || die "this is not Debian: set GODOT to a Godot 4 editor"
    echo "installing $* into $GODOT_HOME"
    mkdir -p "$state"/{lists/partial,cache/archives/partial,none}
    touch "$state/status"
    # shellcheck disable=SC2016  # apt expands the format
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m 1 '/debian/$')
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror testing main" >"$state/sources.list"
    local apt=(apt-get -qq -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts="$state/none"
        -o Dir::State::Lists="$state/lists" -o Dir::State::status="$state/status" -o Dir::Cache="$state/cache"
        -o Debug::NoLocking=1)
    "${apt[@]}" update
    "${apt[@]}" install --yes --download-only --no-install-recommends "$@"
    for archive in "$state"/cache/archives/*.deb; do dpkg -x "$archive" "$GODOT_HOME"; done
    rm -rf "$state"
    touch "$GODOT_HOME/.installed-$1"
}

# Runs $GODOT if that is set, and otherwise the installed engine.
run_godot() {
    local libraries=$GODOT_HOME/usr/lib/x86_64-linux-gnu
    if [ -n "${GODOT:-}" ]; then
        "$GODOT" "$@"
    else
        "$libraries/ld-linux-x86-64.so.2" --library-path "$libraries:$libraries/pulseaudio" "$GODOT_HOME/usr/bin/godot" "$@"
    fi
}

GDTOOLKIT_HOME=$AIMCAST_TOOLS/gdtoolkit-4.5.0

install_gdtoolkit() {
    [ -d "$GDTOOLKIT_HOME" ] || PIP_ROOT_USER_ACTION=ignore python3 -m pip install --quiet --disable-pip-version-check \
        --target "$GDTOOLKIT_HOME" "gdtoolkit==${GDTOOLKIT_HOME##*-}"
}

# run_gdtoolkit linter|formatter ARGUMENT...
run_gdtoolkit() { PYTHONPATH=$GDTOOLKIT_HOME python3 -m "gdtoolkit.$1" "${@:2}"; }
