#!/bin/bash
# run.sh BUILD [ROWS...]
#
# Runs the benchmarks of a folder that was built with the preset "bench", and prints their table.
# A whole run also writes the table and the plot into docs/. ROWS, or else the variable ROWS, names
# the sets of rows to run: bodies, draw, former, text, light, reload, loop, timeline, rollback,
# safety, maps, data, web, or any of bench_objects.
set -euo pipefail
cd "$(dirname "$0")/../.."
declare -r build=${1:?usage: run.sh BUILD [ROWS...]}
declare -r programs=$build/tests/bench page=docs/performance.md
declare -r output=$programs/output.txt table=$programs/table.md
shift
declare -a rows
read -ra rows <<<"${*:-${ROWS:-}}"

# A server that resets when a window closes may refuse the next.
on_a_screen() { xvfb-run -a -s "-screen 0 1280x1024x24 -noreset" "$@"; }

measure() {
    case $1 in
    objects) "$programs/objects/bench_objects" ;;
    draw) on_a_screen "$programs/draw/bench_draw" ;;
    text) on_a_screen "$programs/text/bench_text" ;;
    former) on_a_screen "$programs/former/bench_former" "$build/bin/graft" "$former" ;;
    reload | timeline | data) "$programs/bench_$1" ;;
    maps | light | bodies | rollback) "$programs/$1/bench_$1" ;;
    loop | safety) "$programs/bench_$1" "$build/bin/graft" ;;
    web) "$programs/web/bench_web" ;;
    *) "$programs/objects/bench_objects" "$1" ;;
    esac
}

describe_machine() {
    local processor compiler peers
    processor=$(awk -F ': ' '/^model name/ { print $2; exit }' /proc/cpuinfo)
    compiler=$(sed -n 's/^CMAKE_C_COMPILER:[A-Z]*=//p' "$build/CMakeCache.txt")
    peers=$(dpkg-query --show --showformat '${Package} ${Version}, ' libchipmunk-dev libbox2d-dev love)
    echo "- Machine: ${processor:-$(uname -m)}, $(nproc) cores; $("$compiler" --version | head -1)."
    echo "- Peers: ${peers%, }."
}

declare -a sets=("${rows[@]}")
if ((${#rows[@]} == 0)); then sets=(objects bodies draw former text light reload loop timeline rollback safety maps data web); fi
if [[ ${sets[*]} != web ]]; then
    chipmunk=$(bash tests/bench/chipmunk.sh)
    cmake -B "$build" -DBENCH_CHIPMUNK="$chipmunk" --log-level=WARNING >&2
    cmake --build "$build" --target bench_objects >&2
fi
if [[ " ${sets[*]} " == *" web "* ]]; then
    bash tools/install-packages.sh test browser >&2
    make web >&2
    cmake -B "$build" --log-level=WARNING >&2
    cmake --build "$build" --target graft plugins/all bench_web >&2
fi
if [[ " ${sets[*]} " == *" former "* ]]; then former=$(bash tests/bench/former/release.sh); fi
for set in "${sets[@]}"; do measure "$set"; done >"$output"
{
    echo '| Work | Graft | Beside | Ratio | Goal | Holds |'
    echo '|---|--:|---|--:|--:|---|'
    sed -n '/^|/p' "$output"
    echo
    sed -n '/^- /p' "$output"
    describe_machine
} | tee "$table"

if ((${#rows[@]} == 0)); then
    sed -i -e '/^<!-- table/,/^<!-- end/{/^<!--/!d}' -e "/^<!-- table/r $table" "$page"
    sed -n 's/^plot //p' "$output" >"$programs/plot.txt"
    gnuplot -c tests/bench/plot.gp "$programs/plot.txt" >docs/performance.svg
fi
