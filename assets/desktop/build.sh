#!/usr/bin/env bash
# Makes the download for this system under target/downloads: the program with its icon, manual and licences.
# Usage: assets/desktop/build.sh [TARGET PROGRAM], which packs a program that has been built for another system.
set -euo pipefail
cd "$(dirname "$0")/../.."
target=${1:-$(rustc --print host-tuple)}
program=${2:-target/download/gjk-lab}
if (($# == 0)); then
  # Or Windows would ask for Microsoft's C runtime to be installed.
  [[ $target != *msvc ]] || export RUSTFLAGS='-C target-feature=+crt-static'
  [[ $target != *windows* ]] || program=$program.exe
  cargo build --profile download --locked
fi

packages=target/desktop-packages
mkdir -p $packages
cp assets/desktop/package{,-lock}.json $packages
(cd $packages && npm ci --ignore-scripts --no-audit --no-fund)
node assets/desktop/pack.mjs "$target" "$program" $packages target/downloads
