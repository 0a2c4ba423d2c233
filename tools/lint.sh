#!/bin/bash
# Runs every static check, and fails if any does. Its argument is a build folder that was configured
# with the preset "lint".
set -uo pipefail
cd "$(dirname "$0")/.." || exit
declare -rx build=$1
declare -a failed=()

sources() { git ls-files -z --cached --others --exclude-standard "$@"; }

check_format() { sources '*.c' '*.h' '*.cpp' | xargs -0 clang-format --dry-run --Werror; }

check_includes() { bash tools/check-includes.sh; }

# Each public header stands alone, in both languages and under both compilers.
check_headers() {
    local compiler header
    local -i status=0
    for compiler in 'gcc -xc -std=c11' 'clang -xc -std=c11' \
        'g++ -xc++ -std=c++20' 'clang++ -xc++ -std=c++20'; do
        for header in "$build"/include/graft/*.h; do
            printf '#include <graft/%s>\nextern int not_empty;\n' "${header##*/}" |
                $compiler -fsyntax-only -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wundef \
                    -Werror -I"$build/include" - || status=1
        done
    done
    return "$status"
}

# What the engine's build does not compile is a plugin's source, which needs the SDK alone.
tidy_file() {
    local -r file=$1
    local -a flags=(-p "$build")
    local output standard=c11
    if [[ $file == *.cpp ]]; then standard=c++20; fi
    if ! grep -qF "\"file\": \"$PWD/$file\"" "$build/compile_commands.json"; then
        flags=(-- "-std=$standard" -Wall -Wextra -Wpedantic -Wshadow "-I$build/include"
            "-I${file%%/src/*}/src")
    fi
    output=$(clang-tidy --quiet "$file" "${flags[@]}" 2>&1) || { echo "$output"; return 1; }
}
export -f tidy_file

check_tidy() { sources '*.c' '*.cpp' | xargs -0 -n1 -P"$(nproc)" bash -c 'tidy_file "$1"' tidy; }

for check in format includes headers tidy; do
    if "check_$check"; then echo "lint: $check passed"; else failed+=("$check"); fi
done
if ((${#failed[@]} > 0)); then
    echo "lint: failed: ${failed[*]}" >&2
    exit 1
fi
