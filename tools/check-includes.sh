#!/bin/bash
# Checks that the tree is as docs/architecture.md says. Run it from the top of the tree.
set -euo pipefail
declare -i status=0

find kernel sdk plugins samples -name build -prune -o \( -name '*.[ch]' -o -name '*.cpp' \) -print0 |
    xargs -0 awk '
    # The parts, from the bottom up, as the starts of paths. A file includes its own and those below.
    BEGIN {
        count = split("core/base/ core/(platform|data_layer|observer|capabilities|machine|user_data) core/world/ " \
            "core/managers/call core/managers/time/ core/managers/scene/ core/managers/collision/ " \
            "core/managers/render/ core/managers/event/ core/managers/input/ core/game core/state/ " \
            "core/(loader|api)/ core/frame core/session backends/ data/ timeline/ net/ dev/ host/ cli/", parts, " ")
        interface = "^core/(session|user_data|base/.*|state/wire|managers/input/input_state)[.]h$"
    }
    function rank(path,    i) {
        for (i = 1; i <= count; i++) if (path ~ "^" parts[i]) return i
        return 0
    }
    function refuse(cause) { print FILENAME ":" FNR ": " cause; failed = 1 }

    FNR == 1 { file = FILENAME; in_kernel = sub(/^kernel\//, "", file) || sub(/^sdk\/cli/, "cli", file) }

    in_kernel && file !~ /^core\/(world|managers\/event)\// && /world_(add|join|mark_dead|free_object|put_away)\(/ {
        refuse("only the event manager creates and deletes objects")
    }

    /^[ \t]*#[ \t]*include/ {
        split($0, words, /["<>]/)
        header = words[2]
        if (!in_kernel) {
            if (header ~ /(^|\/)kernel\//) refuse("only the kernel may include " header)
            if (file ~ /(^|\/)include\// && header ~ /SDL/) refuse("a public header includes SDL")
        } else if (!rank(file)) {
            refuse("it lies in no part of the kernel")
        } else if (header ~ /SDL/ && file !~ /^backends\//) {
            refuse("only a backend may include SDL")
        } else if (header ~ /^(zstd|jansson)/ && file ~ /^core\//) {
            refuse("the core must not include " header)
        } else if ($0 !~ /include[ \t]*"/) {
            next
        } else if (!rank(header)) {
            refuse("name \"" header "\" by its path from kernel/")
        } else if (rank(header) > rank(file)) {
            refuse("it must not include " header ", which lies above it")
        } else if (file ~ /^(timeline|host)\// && header ~ /^core\// && header !~ interface) {
            refuse("it must reach the game through core/session.h")
        } else if (header ~ /event\/private/ && file !~ /^core\/managers\/event\//) {
            refuse("only the event manager touches its queue")
        } else if (file ~ /^backends\/window\// && header ~ /painters\/|render\//) {
            refuse("the window must not depend on a painter")
        }
    }
    END { exit failed }' || status=1

declare -ri most=12000
declare -ri lines=$(find kernel/core -name '*.[ch]' -exec cat {} + | wc -l)
if ((lines > most)); then
    echo "kernel/core has $lines lines, and may have $most. Move what is not core to a plugin or a layer above."
    status=1
fi
exit "$status"
