name: Release

on:
  push:
    tags: ["v*"]
  # Builds and tests the downloads, and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An older Debian, so that the program asks for no recent C library.
          - { runner: ubuntu-latest, container: "rust:1.95-bookworm", tests: "" }
          - { runner: windows-latest, container: "", tests: --test released }
          - { runner: macos-latest, container: "", tests: --test released }
          - { runner: macos-15-intel, container: "", tests: --test released }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Install Rust
        run: |
          rustup toolchain install 1.95 --profile minimal --no-self-update
          rustup default 1.95
      - name: Hold the tag against the version
        if: github.ref_type == 'tag'
        run: grep -x "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - name: Test
        run: cargo test --locked ${{ matrix.tests }}
      - name: Pack
        run: cargo release-archive target/archives
      - name: Unpack and run
        run: bash .ci/check-archive target/archives/*.zip
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: target/archives/*.zip
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          path: archives
          merge-multiple: true
      - name: Write the checksums
        working-directory: archives
        run: sha256sum -- *.zip > SHA256SUMS
      # A tag that was made on the release page has its release already.
      - name: Attach all to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if gh release view "$GITHUB_REF_NAME" > /dev/null; then
            gh release upload "$GITHUB_REF_NAME" archives/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" archives/* --verify-tag --notes-file release/notes.md
          fi
