# Builds every target with its own platform's linker, runs the cross-host scenes on each desktop one, and packages
# the libraries. A version tag also drafts a release.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.target }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    env:
      RUSTUP_TOOLCHAIN: ${{ matrix.rust || '1.95.0' }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: windows-x64, triple: x86_64-pc-windows-msvc, runner: windows-2025, runs: true }
          - { target: linux-x64, triple: x86_64-unknown-linux-gnu, runner: ubuntu-24.04, runs: true }
          - { target: linux-arm64, triple: aarch64-unknown-linux-gnu, runner: ubuntu-24.04-arm, runs: true }
          - { target: macos-x64, triple: x86_64-apple-darwin, runner: macos-15-intel, runs: true }
          - { target: macos-arm64, triple: aarch64-apple-darwin, runner: macos-15, runs: true }
          - { target: ios-arm64, triple: aarch64-apple-ios, runner: macos-15, runs: false }
          # The runner has an NDK, so Android also gets a shared library, which is checked for 16 KB pages.
          - { target: android-arm64, triple: aarch64-linux-android, runner: ubuntu-24.04, runs: false }
          # Its standard library is rebuilt by an unstable option, so it keeps to the Rust that scripts/install-tools pins.
          - { target: emscripten, triple: wasm32-unknown-emscripten, runner: ubuntu-24.04, runs: false, rust: "1.93.1" }
          - { target: web-wasm32, triple: wasm32-unknown-unknown, runner: ubuntu-24.04, runs: false }
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component llvm-tools --target ${{ matrix.triple }}
      - name: Install the source of Rust's standard library
        if: matrix.target == 'emscripten'
        run: rustup component add rust-src
      - name: Install zig, to link for an old glibc
        if: startsWith(matrix.target, 'linux')
        run: scripts/install-tools zig
      - name: Build and check the libraries
        run: scripts/build-target ${{ matrix.target }}
      - name: Run the cross-host scenes
        if: matrix.runs
        run: scripts/test-cross release
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: target/native/${{ matrix.target }}
          if-no-files-found: error

  package:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    env:
      RUSTUP_TOOLCHAIN: "1.95.0"
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v4
        with:
          path: target/native
      - name: Install what the Java and Godot packages are built with
        run: scripts/install-tools java zig
      - name: Package
        run: scripts/package --no-build
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: dist
          if-no-files-found: error
      - name: Draft the release
        if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
        run: find dist -maxdepth 1 -type f -exec gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes {} +
