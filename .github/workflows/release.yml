name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  linux:
    strategy:
      matrix:
        include:
          - { system: ubuntu-latest, processor: x86_64 }
          - { system: ubuntu-24.04-arm, processor: aarch64 }
    runs-on: ${{ matrix.system }}
    # What is built against glibc 2.28 runs on Debian 10, Ubuntu 20.04, RHEL 8 and anything later.
    container: quay.io/pypa/manylinux_2_28_${{ matrix.processor }}
    env:
      MATURIN_PEP517_ARGS: --compatibility manylinux_2_28
    steps:
      - uses: actions/checkout@v6
      - run: |
          curl --proto =https --fail --silent --show-error https://sh.rustup.rs | sh -s -- -y --profile minimal --default-toolchain 1.95
          printf '%s\n' "$HOME/.cargo/bin" /opt/python/cp313-cp313/bin >>"$GITHUB_PATH"
      - run: .ci/archive
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: target/archive/*

  others:
    strategy:
      matrix:
        system: [windows-latest, macos-latest, macos-26-intel]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: rustup default 1.95
      - run: .ci/archive
        shell: bash
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: target/archive/*

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup default 1.95
      - run: .ci/page
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: target/web/puyo.html

  publish:
    needs: [linux, others, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum puyo* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes puyo* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
