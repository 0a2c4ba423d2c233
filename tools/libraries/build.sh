#!/bin/bash
# Cross-builds the libraries that Graft needs for "windows" or "web", from the system's source
# packages, or with "sources" unpacks those that every build compiles. They are kept in the user's cache; one is built again if its recipe changes.
set -euo pipefail
shopt -s inherit_errexit
cd "$(dirname "$0")"
declare -r caches=${XDG_CACHE_HOME:-$HOME/.cache}/graft
declare -A source_package=() # for a recipe that is not named after its own
source recipes.sh
source "$1.sh"
declare -r prefix=$cache/prefix work=$cache/work

stamp() { declare -f configure describe "recipe_$1" | sha256sum; }
is_built() { [[ $(cat "$prefix/stamps/$1" 2>/dev/null) == "$(stamp "$1")" ]]; }

# apt, on a private list of sources, so that it needs no rights and changes nothing in the system.
declare -ra private=(-o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)")

list_sources() {
    local vendor
    vendor=$(dpkg-vendor --query Vendor)
    mkdir -p "$work/lists/partial"
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Created-By: Packages' "Origin: $vendor" | sort -u >"$work/sources.list"
    if [[ ! -s $work/sources.list ]]; then
        echo "apt has no list of $vendor's packages. Run apt-get update as root, and try again." >&2
        return 1
    fi
    apt-get -qq "${private[@]}" update
}

# Some mirrors hold a package's two archives, and not the signatures beside them. apt checks the
# archives against its signed list either way.
unpack_archives() {
    apt-get -qq "${private[@]}" source --only-source --tar-only "$1" &&
        apt-get -qq "${private[@]}" source --only-source --diff-only "$1" &&
        mkdir source && tar -xf ./*.orig.tar.* -C source --strip-components=1 &&
        tar -xf ./*.debian.tar.* -C source && dpkg-source --before-build source
}

# A mirror may list a version whose files it does not hold, so the earlier ones are tried too.
download() {
    local version
    for version in $(apt-cache "${private[@]}" showsrc --only-source "$1" |
        sed -n 's/^Version: //p' | sort -rV); do
        apt-get -qq "${private[@]}" source --only-source "$1=$version" && return
        rm -rf ./*
        unpack_archives "$1=$version" && return
        rm -rf ./*
        echo "$1: version $version cannot be downloaded" >&3
    done
    return 1
}

build() {
    mkdir "$work/$1"
    cd "$work/$1"
    download "${source_package[$1]:-$1}"
    cd ./*/
    time "recipe_$1"
    install -D -m644 debian/copyright "$prefix/share/licenses/$1.txt"
    stamp "$1" >"$prefix/stamps/$1"
}

build_all() {
    local package
    for package; do
        if is_built "$package"; then continue; fi
        echo "Building $package for $system" >&2
        # In the background, since `set -e` has no effect in a command whose status is tested.
        build "$package" 3>&2 >"$work/$package.log" 2>&1 &
        if ! wait $!; then
            tail -n 30 "$work/$package.log" >&2
            echo "Cannot build $package. The whole log is $work/$package.log" >&2
            return 1
        fi
    done
}

all_built() {
    local package
    for package; do is_built "$package" || return; done
}

# Before 2.6 it needs decoders of its own, and has no build for CMake.
if [[ $1 != sources ]] && dpkg --compare-versions "$(dpkg-query -Wf '${Version}' libsdl2-image-dev 2>/dev/null)" lt-nl 2.6; then
    echo "This system's SDL2_image is too old. Build for $system on Debian 12 or 13." >&2
    exit 1
fi

mkdir -p "$prefix"/{stamps,bin,lib/pkgconfig}
exec 9>"$cache/lock"
flock 9
if ! all_built "${first_lane[@]}" "${second_lane[@]}"; then
    declare -i status=0 lane
    rm -rf "$work"
    list_sources >&2
    # The two lanes run side by side, since configuring uses only one core.
    build_all "${first_lane[@]}" &
    lane=$!
    build_all "${second_lane[@]}" &
    wait $! || status=1
    wait "$lane" || status=1
    if ((status != 0)); then exit 1; fi
    rm -rf "$work"
fi

# A library that is no longer used must not leave its licence in every package.
for file in "$prefix"/share/licenses/*; do
    package=$(basename "$file" .txt)
    declare -F "recipe_$package" >/dev/null || rm -rf "$file" "$prefix/stamps/$package"
done
