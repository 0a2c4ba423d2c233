#!/bin/bash
# Checks that includes point one way. Run it from the top of the tree.
set -euo pipefail

find kernel sdk plugins samples -name build -prune -o \( -name '*.[ch]' -o -name '*.cpp' \) -print0 |
    xargs -0 awk '
    BEGIN {
        count = split("base platform world managers frame plugin session timeline script tool cli", names)
        for (i = 1; i <= count; i++) rank[names[i]] = i
    }
    function layer(path) { sub(/[\/._].*/, "", path); return path }
    function refuse(cause) { print FILENAME ":" FNR ": " cause; failed = 1 }

    /^[ \t]*#[ \t]*include/ {
        split($0, parts, /["<>]/)
        header = parts[2]
        if (FILENAME !~ /^kernel\//) {
            if (header ~ /(^|\/)kernel\//) refuse("only the kernel may include " header)
            if (FILENAME ~ /(^|\/)include\// && header ~ /SDL/) refuse("a public header includes SDL")
            next
        }
        from = layer(substr(FILENAME, length("kernel/") + 1))
        to = layer(header)
        if (!(from in rank)) refuse(from " is no layer of the kernel")
        else if (header ~ /SDL/ && from != "platform") refuse("only platform may include SDL")
        else if ($0 !~ /include[ \t]*"/) next
        else if (!(to in rank)) refuse("name \"" header "\" by its path from kernel/")
        else if (rank[to] > rank[from]) refuse(from " must not include " to ", which lies above it")
    }
    END { exit failed }'
