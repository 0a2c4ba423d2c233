#!/bin/bash
# abi.sh INCLUDE
#
# Lists what a built plugin relies on in the headers under INCLUDE/graft: the offset and type of each
# member of each struct and table, the size of those that never grow, and the value of each constant.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
declare -ra compile=(clang -std=c11 "-I${1:?usage: abi.sh INCLUDE}" "$work/all.c")
for header in "$1"/graft/*.h; do echo "#include <graft/${header##*/}>"; done >"$work/all.c"

list_members() {
    "${compile[@]}" -fsyntax-only -Xclang -fdump-record-layouts-complete | awk -F '|' '
    $2 ~ /^ [a-z]/ { record = $2 ~ /^ struct gr_[a-z0-9_]*$/ ? substr($2, 9) : ""; next }
    record == "" { next }
    $2 ~ /sizeof/ {
        gsub(/[][]/, "", $2)
        if (record ~ /^gr_(id|vec2|color|value|collider|region|cell|list|texture|need|defined|shape|hull)$/)
            print record $2
    }
    $2 !~ /reserved_$|unnamed/ && ($2 ~ /^   [^ ]/ || (record == "gr_value" && $2 ~ /^     [^ ]/)) {
        sub(/^ */, "", $2)
        printf "%s %04d %s\n", record, $1, $2
    }'
}

list_constants() {
    local prints
    prints=$("${compile[@]}" -fsyntax-only -Xclang -ast-dump -fno-color-diagnostics |
        sed -n 's/.*EnumConstantDecl .* \(GR_[A-Z0-9_]*\) .*/printf("\1 %d\\n", \1);/p')
    printf '#include <stdio.h>\nint main(void) {\n%s\n}\n' "$prints" >>"$work/all.c"
    "${compile[@]}" -o "$work/constants"
    "$work/constants"
}

{ list_members; list_constants; } | LC_ALL=C sort
