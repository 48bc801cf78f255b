# shellcheck shell=bash
# shellcheck disable=SC2034  # the scripts that source this file read its variables
# Sourced by scripts: finds the checkout, and the tools that scripts/install-tools has installed.
# Written for bash 3.2, which macOS ships.

AIMCAST_ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
AIMCAST_TOOLS=${AIMCAST_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/aimcast}
export AIMCAST_ROOT AIMCAST_TOOLS

# The newest Rust for which conda-forge has the standard library of every target.
CROSS_RUST_VERSION=1.93.1
ZIG_VERSION=0.15.2
DOTNET_VERSION=8
JDK_VERSION=25
CROSS_RUST=$AIMCAST_TOOLS/rust-$CROSS_RUST_VERSION
WASM_TRIPLE=wasm32-unknown-unknown
WASM_STD=$AIMCAST_TOOLS/wasm-std-$CROSS_RUST_VERSION
ZIG_HOME=$AIMCAST_TOOLS/zig-$ZIG_VERSION
DOTNET_HOME=$AIMCAST_TOOLS/dotnet-$DOTNET_VERSION
JDK_HOME=$AIMCAST_TOOLS/jdk-$JDK_VERSION
ARM64_SYSROOT=/usr/aarch64-linux-gnu

case :$PATH: in
    *":$AIMCAST_TOOLS/bin:"*) ;;
    *) export PATH=$AIMCAST_TOOLS/bin:$PATH:$ZIG_HOME/ziglang ;;
esac
if [ -d "$DOTNET_HOME/lib/dotnet" ]; then
    export DOTNET_ROOT=$DOTNET_HOME/lib/dotnet DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1
    export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
fi

die() {
    echo "${0##*/}: $*" >&2
    exit 1
}

have() { command -v "$1" >/dev/null; }

# need GROUP PROGRAM...: stops unless every program is there, naming the group that installs it.
need() {
    local group=$1 program
    shift
    for program; do
        have "$program" || die "$program is missing: run scripts/install-tools $group"
    done
}

# Prints the comment at the top of the running script.
usage() { sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$0"; }

crate_version() { sed -n 's/^version = "\(.*\)"/\1/p' "$AIMCAST_ROOT/Cargo.toml" | head -n 1; }

# standalone_page PATH: prints a page of the repository for a package that holds no other. Its pictures are left out, and its
# links to other files become plain text.
standalone_page() {
    local folder=
    [ "${1%/*}" = "$1" ] || folder=${1%/*}/
    sed -E -e '/^!\[/d' -e "s|\[([^]]+)\]\(([^):#]+)(#[^)]*)?\)|\1 ($folder\2 in the repository)|g" -e 's|\([a-z]+/\.\./|(|g' \
        "$AIMCAST_ROOT/$1"
}

# build_debug CARGO_ARGUMENT...: makes a debug build. Each choice of targets gives the dependencies other features, and so
# compiles the library again. CI therefore builds everything once, and then sets AIMCAST_IS_BUILT.
build_debug() {
    [ -n "${AIMCAST_IS_BUILT:-}" ] || cargo build --quiet --locked --manifest-path "$AIMCAST_ROOT/Cargo.toml" "$@"
}

# Puts the Rust that has every target's standard library ahead of the default one.
use_cross_rust() { export PATH=$CROSS_RUST/bin:$PATH; }

# Keeps the builder's folders out of the panic messages in what Cargo builds next.
hide_local_paths() {
    CARGO_ENCODED_RUSTFLAGS=--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo$'\x1f'--remap-path-prefix=$(rustc --print sysroot)=rust
    export CARGO_ENCODED_RUSTFLAGS
}

# llvm_tool NAME: prints the path of llvm-NAME, from rustup's llvm-tools or from the cross Rust.
llvm_tool() {
    local path
    for path in "$(rustc --print sysroot)"/lib/rustlib/*/bin/"llvm-$1"{,.exe} "$CROSS_RUST"/lib/rustlib/*/bin/"llvm-$1"; do
        if [ -x "$path" ]; then
            echo "$path"
            return
        fi
    done
    die "llvm-$1 is missing: run rustup component add llvm-tools, or scripts/install-tools cross"
}

# Runs a Windows x64 program, in a Wine prefix of our own.
run_wine() {
    WINEPREFIX=$AIMCAST_TOOLS/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' wine "$@"
}

# Runs a Linux arm64 program.
run_arm64() { qemu-aarch64 -L "$ARM64_SYSROOT" "$@"; }
