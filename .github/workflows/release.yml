# Tests every push on the three desktop systems. On a tag, it also makes a download for each.
# pages.yml publishes the page.
name: Release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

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
          - { runner: ubuntu-24.04, name: linux-x86-64 }
          - { runner: windows-latest, name: windows-x86-64 }
          - { runner: macos-latest, name: macos-arm64 }
    runs-on: ${{ matrix.runner }}
    steps:
      # Snapshots and lessons have their line ends compared.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup update stable && rustup default stable
      - run: cargo test --locked
      - if: github.ref_type == 'tag'
        run: bash assets/desktop/build.sh
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: |
            target/downloads/*.tar.gz
            target/downloads/*.zip

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./gjk-lab-*
        env:
          GH_TOKEN: ${{ github.token }}
