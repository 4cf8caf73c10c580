name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - os: ubuntu-latest
            targets: x86_64-unknown-linux-gnu x86_64-pc-windows-gnu
          - os: macos-latest
            targets: aarch64-apple-darwin x86_64-apple-darwin
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - name: Install Rust
        run: |
          rustup toolchain install stable --profile minimal
          rustup default stable
          rustup target add ${{ matrix.targets }}
      - name: Install MinGW-w64
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64 zip
      - name: Compare the tag with the crate's version
        run: |
          package=$(cargo pkgid)
          test "$GITHUB_REF_NAME" = "v${package##*[#@]}"
      - name: Check a right program on this system
        run: cargo run --locked -- check castle tests/programs/castle.cpp --cases 0
      - name: Build the archives
        run: scripts/release ${{ matrix.targets }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: dist/gridsiege-*
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Publish the archives with their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum gridsiege-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes gridsiege-* SHA256SUMS
