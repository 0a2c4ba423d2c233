#!/bin/bash
# Prints the path of a release build of Chipmunk. The first time, it builds the system's source
# package in the user's cache. It needs no root, and leaves the system's apt sources alone.
set -euo pipefail
version=$(dpkg-query --show --showformat '${Version}' libchipmunk-dev)
declare -r cache=${XDG_CACHE_HOME:-$HOME/.cache}/graft/chipmunk-$version
declare -r library=$cache/build/src/libchipmunk.a

build() {
    rm -rf "$cache"
    mkdir -p "$cache"/{lists/partial,none}
    cd "$cache"
    apt-cache madison libchipmunk-dev |
        awk -F '|' '/Packages$/ { split($3, at, " "); sub("/", " ", at[2])
                                  print "deb-src", at[1], at[2] }' | sort -u >sources.list
    local -ra apt=(apt-get -qq -o Dir::Etc::SourceList="$cache/sources.list"
        -o Dir::Etc::SourceParts="$cache/none" -o Dir::State::Lists="$cache/lists"
        -o Dir::Cache="$cache")
    "${apt[@]}" update
    "${apt[@]}" source chipmunk
    rm -rf lists ./*.bin
    cmake -S chipmunk-*/ -B build -G Ninja -Wno-deprecated --log-level=WARNING \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_POSITION_INDEPENDENT_CODE=OFF \
        -DBUILD_DEMOS=OFF -DBUILD_SHARED=OFF -DBUILD_STATIC=ON
    cmake --build build
}

if [[ ! -f $library ]]; then build >&2; fi
echo "$library"
