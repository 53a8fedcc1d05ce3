#!/bin/sh
# Installs the npm packages in FOLDER, unless they are there already. They stay out of the source tree.
# Usage: assets/web/install.sh FOLDER
set -eu
web=$(dirname "$0")
if ! cmp -s "$web/package-lock.json" "$1/installed"; then
    mkdir -p "$1"
    cp "$web/package.json" "$web/package-lock.json" "$1"
    (cd "$1" && npm ci --ignore-scripts --no-audit --no-fund && cp package-lock.json installed)
fi
