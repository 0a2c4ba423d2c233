#!/bin/bash
# await-window.sh TITLE
#
# Prints the id of the visible window whose title matches, as soon as there is one.
set -euo pipefail

# Choosing a renderer makes and destroys windows, and xdotool dies if one goes while it searches.
# Its own --sync would end there, so each search is a process.
until xdotool search --onlyvisible --limit 1 --name "$1"; do
    if ((SECONDS >= 100)); then
        echo "no window with the title \"$1\" showed in $SECONDS s" >&2
        exit 1
    fi
    sleep 0.2
done
