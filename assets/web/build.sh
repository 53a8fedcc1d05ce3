#!/bin/sh
# Builds the browser version as a static folder. Usage: assets/web/build.sh OUT
set -eu

fail() {
    echo "error: $1" >&2
    exit "${2:-1}"
}

[ $# -eq 1 ] || fail "name the folder to fill: $0 OUT" 2
target=wasm32-unknown-unknown
command -v cargo >/dev/null || fail "cargo is missing. Install Rust with rustup"
command -v npm >/dev/null || fail "npm is missing. Install Node.js 20 or later"

# The size of the download depends on the compiler, so one version builds it.
version=$(cat "$(dirname "$0")/rust-version")
export RUSTUP_TOOLCHAIN="$version"
rustc --version 2>/dev/null | grep -qF "rustc $version " && [ -d "$(rustc --print target-libdir --target $target)" ] ||
    fail "it takes Rust $version with its WebAssembly target. Install that with: rustup toolchain install $version --target $target"

mkdir -p "$1"
out=$(cd "$1" && pwd)
cd "$(dirname "$0")/../.."
built=${CARGO_TARGET_DIR:-target}

# The Chinese font, the editor, its languages and the tools that pack them.
packages=$built/web-packages
sh assets/web/install.sh "$packages"

# miniquad's imports are left for gl.js to supply. What only the commands use is unused here.
export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-C link-arg=--allow-undefined -A unused"
cargo build --locked --bin gjk-lab --profile web --target $target
node assets/web/pack.mjs "$built/$target/web/gjk-lab.wasm" "$packages" "$out"
