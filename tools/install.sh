#!/bin/bash
# Installs a build folder into a prefix, with sudo if the prefix cannot be written without.
set -euo pipefail
declare -r build=$1 prefix=${2/#\~\//$HOME/}
declare -r target=${DESTDIR:-}$prefix
declare -a as_root=()

if ! mkdir -p "$target/bin" 2>/dev/null || [[ ! -w $target/bin ]]; then
    echo "Writing to $target needs sudo. To do without: make install PREFIX=~/.local" >&2
    as_root=(sudo env "DESTDIR=${DESTDIR:-}")
fi

rm -f "$build"/install_manifest*.txt # an earlier install may have left it to root
"${as_root[@]}" cmake --install "$build" --prefix "$prefix"
for system in windows web; do
    if [[ -d $build/../$system/install ]]; then
        "${as_root[@]}" cmake --install "$build" --prefix "$prefix" --component "$system"
    fi
done
echo "Installed. To make a game: $prefix/bin/graft new my-game"
