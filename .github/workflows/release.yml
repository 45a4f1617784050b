# A tag such as v0.1.0 tests and builds jassrun on each system, and publishes the archives. Started by
# hand, it does all but publish.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]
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
    container: ${{ matrix.container }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs a C library as new as the one that it was built with.
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-latest, container: "rust:1.95-bookworm" }
          # With its C library inside, it needs no Visual C++ Redistributable.
          - { target: x86_64-pc-windows-msvc, runner: windows-latest, flags: -C target-feature=+crt-static }
          - { target: aarch64-apple-darwin, runner: macos-latest }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
      RUSTUP_TOOLCHAIN: 1.95.0-${{ matrix.target }}
      CARGO_INCREMENTAL: 0
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Prepare
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - name: Check the tag against Cargo.toml
        if: github.ref_type == 'tag'
        run: |
          id=$(cargo pkgid --package jassrun)
          test "$GITHUB_REF_NAME" = "v${id##*[#@]}"
      # The corpus is not in the repository. Without CI, the tests that need it say that they are skipped.
      - name: Test
        run: env -u CI cargo test --locked --no-fail-fast
      - name: Build the archive, and try it
        run: |
          cargo build --locked --release
          archive=$(scripts/package "$TARGET" target/release/jassrun dist)
          scripts/check-binary "$archive"
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ matrix.target }}
          path: dist
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: archive-*
          merge-multiple: true
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          PRERELEASE: ${{ contains(github.ref_name, '-') }}
          FILES: ${{ github.server_url }}/${{ github.repository }}/blob/${{ github.ref_name }}
        run: |
          sha256sum --check ./*.sha256
          gh release create "$GITHUB_REF_NAME" jassrun-* --verify-tag --prerelease="$PRERELEASE" \
              --notes "[How to install]($FILES/docs/installing.md), and [what has changed]($FILES/CHANGELOG.md)."

  # What was published, as a map project gets it.
  action:
    needs: publish
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, windows-latest, macos-latest, macos-15-intel]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./
        with:
          version: ${{ github.ref_name }}
          tests: scripts/examples/shop/*.test.j
