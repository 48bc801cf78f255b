# shellcheck shell=bash
# shellcheck disable=SC2034  # the scripts that source this file read its variables
# Sourced after tools.sh: the targets that we ship, and what building each one takes on this machine.

ALL_TARGETS='windows-x64 linux-x64 linux-arm64 macos-x64 macos-arm64 ios-arm64 android-arm64 emscripten web-wasm32'
NATIVE_DIR=$AIMCAST_ROOT/target/native
# The oldest that Rust's standard library runs on. Game launchers often bring an old glibc of their own.
OLDEST_GLIBC=2.17

case $(uname -s) in
    Darwin) HOST_OS=macos ;;
    MINGW* | MSYS* | CYGWIN*) HOST_OS=windows ;;
    *) HOST_OS=linux ;;
esac

triple_of() {
    case $1 in
        windows-x64) if [ "$HOST_OS" = windows ]; then echo x86_64-pc-windows-msvc; else echo x86_64-pc-windows-gnu; fi ;;
        linux-x64) echo x86_64-unknown-linux-gnu ;;
        linux-arm64) echo aarch64-unknown-linux-gnu ;;
        macos-x64) echo x86_64-apple-darwin ;;
        macos-arm64) echo aarch64-apple-darwin ;;
        ios-arm64) echo aarch64-apple-ios ;;
        android-arm64) echo aarch64-linux-android ;;
        emscripten) echo wasm32-unknown-emscripten ;;
        web-wasm32) echo "$WASM_TRIPLE" ;;
        *) die "unknown target '$1': choose from $ALL_TARGETS" ;;
    esac
}

# Prints which Rust has the target's standard library: `default` (rustup's) if it does, else `cross`, else nothing.
rust_of() {
    local triple
    triple=$(triple_of "$1") || exit
    if [ "$1" = emscripten ]; then
        # Its standard library is rebuilt from source.
        if [ -d "$CROSS_RUST/lib/rustlib/src" ]; then
            echo cross
        elif [ -d "$(rustc --print sysroot)/lib/rustlib/src/rust/library" ]; then
            echo default
        fi
    elif [ -d "$(rustc --print sysroot)/lib/rustlib/$triple/lib" ]; then
        echo default
    elif [ -d "$CROSS_RUST/lib/rustlib/$triple/lib" ]; then
        echo cross
    fi
}

# Prints what this machine lacks to build the target, or nothing.
lacks() {
    local triple
    triple=$(triple_of "$1") || exit
    if [ -z "$(rust_of "$1")" ]; then
        case $1 in
            emscripten) echo "the source of Rust's standard library (rustup component add rust-src)" ;;
            *) echo "Rust's standard library (rustup target add $triple)" ;;
        esac
        return
    fi
    case $HOST_OS:$1 in
        windows:windows-* | macos:macos-*) ;;
        *:windows-*) have x86_64-w64-mingw32-gcc || echo "MinGW (x86_64-w64-mingw32-gcc)" ;;
        *:linux-* | *:macos-*) have zig || echo zig ;;
        *:web-*) have npm || echo "Node.js and npm" ;;
    esac
}

# The file names of a target's libraries. A target has no shared library if that name is empty.
shared_library_of() {
    case $1 in
        windows-*) echo aimcast.dll ;;
        macos-*) echo libaimcast.dylib ;;
        linux-* | android-*) echo libaimcast.so ;;
        web-*) echo aimcast.wasm ;;
    esac
}
