#!/bin/bash
# Installs the missing packages of the named groups in packages.txt.
set -euo pipefail
cd "$(dirname "$0")/.."

declare -a wanted=() missing=() as_root=()
declare group names package

while IFS=: read -r group names; do
    if [[ " $* " == *" $group "* ]]; then
        read -ra wanted <<<"${wanted[*]} $names"
    fi
done <packages.txt

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This system has no apt. If the build fails, install its equivalents of: ${wanted[*]}" >&2
    exit 0
fi

for package in "${wanted[@]}"; do
    if [[ $(dpkg-query --show --showformat='${db:Status-Abbrev}' "$package" 2>/dev/null) != *[ih]i* ]]; then
        missing+=("$package")
    fi
done
if ((${#missing[@]} == 0)); then exit 0; fi

echo "Installing the missing packages: ${missing[*]}" >&2
if (($(id -u) != 0)); then
    if ! command -v sudo >/dev/null; then
        echo "There is no sudo. Run this as root, and try again:" >&2
        echo "    apt-get update && apt-get install ${missing[*]}" >&2
        exit 1
    fi
    as_root=(sudo)
fi

# One broken source fails the update, though the others may have all that is needed.
"${as_root[@]}" apt-get -q update || true
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -q -o DPkg::Lock::Timeout=300 install --yes --no-install-recommends "${missing[@]}"
