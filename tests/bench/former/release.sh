#!/bin/bash
# Prints the path of the program of release 0.1.0. The first time, it builds that from git history,
# in the user's cache.
set -euo pipefail
declare -r commit=9f80137
declare -r cache=${XDG_CACHE_HOME:-$HOME/.cache}/graft/release-$commit

if [[ ! -e $cache/built ]]; then
    rm -rf "$cache"
    mkdir -p "$cache"
    git -C "$(dirname "$0")/../../.." archive "$commit" | tar -x -C "$cache"
    (cd "$cache" && cmake --preset release && cmake --build --preset release) >&2
    touch "$cache/built"
fi
echo "$cache/build/release/bin/graft"
