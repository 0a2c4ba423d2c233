#!/bin/bash
# Runs every static check, and fails if any does. Its argument is a build folder that was configured
# with the preset "lint".
set -uo pipefail
cd "$(dirname "$0")/.." || exit
declare -rx build=$1
declare -a failed=()

sources() { git ls-files -z --cached --others --exclude-standard "$@"; }

check_format() { sources '*.c' '*.h' '*.cpp' '*.js' | xargs -0 clang-format --dry-run --Werror; }

check_javascript() {
    sources 'kernel/*.js' 'kernel/*.d.ts' | xargs -0 tsc --noEmit --checkJs --strict --target es2022
}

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

# Clang in its Microsoft mode, made to take the headers' branches for MSVC. In place of Microsoft's
# C library stand the few declarations that the headers use. MSVC lacks the warnings that are off.
check_microsoft() {
    local -r library=$build/microsoft
    local -i status=0
    local language
    mkdir -p "$library"
    echo '#include <stddef.h>
        int strcmp(const char *, const char *); float sqrtf(float);
        void *memcpy(void *, const void *, size_t); void *memset(void *, int, size_t);' |
        tee "$library/math.h" >"$library/string.h"
    printf '#ifndef __cplusplus\n#define static_assert _Static_assert\n#endif\n' >"$library/assert.h"
    for language in '/TC /std:c11' '/TP /std:c++20'; do
        { printf '#include <graft/%s>\n' $(ls "$build/include/graft"); cat tests/plugins/two_languages/lamp.c; } >"$library/all.c"
        clang --driver-mode=cl $language /Zs /W4 /WX -U__clang__ -Wno-builtin-macro-redefined \
            -Wno-unused-function -Wno-missing-field-initializers \
            /I"$build/include" /Itests/plugins/two_languages -imsvc "$library" \
            -- "$library/all.c" || status=1
    done
    return "$status"
}

# What the engine's build does not compile is a plugin's source, which needs the SDK alone.
tidy_file() {
    local -r file=$1
    local -a flags=(-p "$build")
    local output standard=c11
    if [[ $file == *.cpp ]]; then standard=c++20; fi
    if [[ $file == kernel/backends/*windows/* || $file == plugins/*/windows/* ]]; then
        # The paths are absolute, or HeaderFilterRegex would match none of the headers.
        flags=(-- -std=c11 --target=x86_64-w64-mingw32 -DGR_KERNEL_ -D_WIN32_WINNT=0x0A00
            -I"$PWD"/{kernel,kernel/backends/libraries/windows/dlfcn,sdk/include}
            -idirafter /usr/include/libdwarf -isystem "$build/portable")
    elif [[ $file == kernel/*/web/* ]]; then
        flags=(-- -std=c11 -DGR_KERNEL_ -DGRAFT_NULL_FENCE=1 -I"$PWD"/{kernel,sdk/include}
            -isystem /usr/include/SDL2)
    elif ! grep -qF "\"file\": \"$PWD/$file\"" "$build/compile_commands.json"; then
        flags=(-- "-std=$standard" -Wall -Wextra -Wpedantic -Wshadow "-I$build/include"
            "-I${file%%/src/*}/src")
    fi
    output=$(clang-tidy --quiet "$file" "${flags[@]}" 2>&1) || { echo "$output"; return 1; }
}
export -f tidy_file

check_tidy() {
    mkdir -p "$build/portable"
    ln -sf /usr/include/xxhash.h "$build/portable"
    sources '*.c' '*.cpp' | xargs -0 -n1 -P"$(nproc)" bash -c 'tidy_file "$1"' tidy
}

for check in format javascript includes headers microsoft tidy; do
    if "check_$check"; then echo "lint: $check passed"; else failed+=("$check"); fi
done
if ((${#failed[@]} > 0)); then
    echo "lint: failed: ${failed[*]}" >&2
    exit 1
fi
