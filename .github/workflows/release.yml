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
          # The older image gives a program that also runs with an older C library.
          - { runner: ubuntu-22.04, part: command }
          - { runner: macos-latest, part: command }
          - { runner: windows-latest, part: command }
          - { runner: ubuntu-latest, part: package }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - if: matrix.part == 'package'
        run: rustup target add wasm32-unknown-unknown
      - run: npm run release ${{ matrix.part }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.part }}-${{ matrix.runner }}
          path: release/

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/download-artifact@v5
        with:
          path: release
          merge-multiple: true
      - run: npm run release checksums
      - run: npm run -s release notes "$GITHUB_REF_NAME" > notes.md
      - run: gh release create "$GITHUB_REF_NAME" release/* --verify-tag --notes-file notes.md
        env:
          GH_TOKEN: ${{ github.token }}
