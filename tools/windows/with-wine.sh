#!/bin/bash
# with-wine.sh COMMAND...
#
# Runs a command beside a wine prefix of its own, which is made anew and removed afterwards.
set -euo pipefail
WINEPREFIX=$(mktemp -d)
export WINEPREFIX LC_ALL=C.UTF-8 WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=;winedbg.exe=d'
trap 'wineserver -k; wineserver -w; rm -rf "$WINEPREFIX"' EXIT

# A server that stays spares each program the start of wine's services.
wineserver -p

# Debian's wine has no preloader, so a heap at a random address now and then lies on a page that wine
# needs, and the program ends in silence. Some containers forbid turning that randomness off.
declare -a unmoved=(setarch --addr-no-randomize)
"${unmoved[@]}" true 2>/dev/null || unmoved=()
"${unmoved[@]}" wineboot --init </dev/null >/dev/null 2>&1
"${unmoved[@]}" "$@"
