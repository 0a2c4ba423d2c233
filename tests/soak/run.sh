#!/bin/bash
# run.sh BUILD MINUTES [SAMPLE...]
#
# Plays each sample for so many minutes of game time, on a folder that was built with the preset
# "sanitize", with random input, reloads, faults, saves, loads and rewinds. It fails on a sanitizer's
# report, or if the last third of the run takes 15% more memory than the second. Under ASan alone
# memory creeps up, by some 20 MB an hour, so judge a run of hours on the preset "test".
set -euo pipefail
cd "$(dirname "$0")/../.."
declare -r build=$PWD/${1:?usage: run.sh BUILD MINUTES [SAMPLE...]} work=$PWD/$1/soak
declare -ri frames=$(($2 * 3600))
shift 2
declare -a samples=("$@")
if (($# == 0)); then mapfile -t samples < <(ls samples); fi
export ASAN_OPTIONS=quarantine_size_mb=8:handle_segv=0:handle_sigbus=0:handle_sigfpe=0
declare -i played past edition=0
declare -A counts

mkdir -p "$work"
for edition in 0 1; do
    cc -std=c11 -g -shared -fPIC -I"$build/include" -DEDITION=$edition tests/soak/saboteur.c \
        -o "$work/saboteur$edition.so"
done

# Returns once the game has carried the lines out.
send() {
    local -i more
    printf '%s\n' "$@" report >&"$to_game"
    read -r more past <&"$from_game"
    played+=more
}

swap_plugins() {
    edition=$((1 - edition))
    cp "$work/saboteur$edition.so" "$game/plugins/saboteur.so"
    touch "$game"/plugins/*
    send reload
}

play() {
    local -a lines=() verbs=(press release)
    for _ in {1..10}; do
        lines+=("${verbs[RANDOM % 2]} ${keys[RANDOM % ${#keys[@]}]}" "step $((RANDOM % 24))")
    done
    send "mouse $((RANDOM % 1280)) $((RANDOM % 720))" "${lines[@]}"
}

disturb() {
    local -ra kinds=(reload fault save load rewind rewind picture inspector)
    local -r kind=${kinds[RANDOM % ${#kinds[@]}]}
    local -i back=$((RANDOM % (past < 240 ? past + 1 : 240)))
    counts[$kind]=$((${counts[$kind]:-0} + 1))
    case $kind in
    reload) swap_plugins ;;
    fault)
        send "set system:saboteur sabotage $((1 + RANDOM % 2))" step
        swap_plugins
        send "set system:saboteur sabotage 0"
        ;;
    save | load) send "$kind \"$game/soak.save\"" ;;
    rewind) if ((back > 0)); then send "rewind $back" "forward $((back / 2))"; fi ;;
    picture) send "screenshot \"$game/soak.png\"" ;;
    inspector) send "inspector on" "step 5" "screenshot \"$game/soak.png\"" "inspector off" ;;
    esac
}

soak() {
    local -r game=$work/$1 sample=$build/tests/samples/$1
    local -a keys=(W A S D Left Right Up Down Space Return Escape E T P) peaks=(0 0 0)
    local -i memory third
    # In the swarm those would soon ask for millions of bullets, or quit.
    if [[ $1 == swarm ]]; then keys=(W A S D); fi
    rm -rf "$game"
    mkdir "$game"
    cp -rL "$sample"/{plugins,game.json} "$game"
    if [[ -d $sample/assets ]]; then cp -rL "$sample/assets" "$game"; fi
    cp "$work/saboteur$edition.so" "$game/plugins/saboteur.so"
    coproc { exec "$build/bin/graft" run "$game" --headless --script - --data "$game/data" 2>"$game/log"; }
    local -r pid=$COPROC_PID to_game=${COPROC[1]} from_game=${COPROC[0]}
    # The path goes in now, since the trap runs when the function's variables are gone.
    trap "tail -n 30 ${game@Q}/log >&2" EXIT
    RANDOM=1 played=0 counts=()
    if [[ $1 == swarm ]]; then send "press Down" "release Down" "step 2" "press Down" "release Down"; fi
    send "step 60" "save \"$game/soak.save\""
    while ((played < frames)); do
        third=$((played * 3 / frames))
        play
        if ((RANDOM % 3 == 0)); then disturb; fi
        memory=$(ps -o rss= -p "$pid" --ppid "$pid" | awk '{ sum += $1 } END { print int(sum / 1024) }')
        if ((memory > peaks[third])); then peaks[third]=$memory; fi
    done
    eval "exec $to_game>&-"
    wait "$pid"
    echo "$1: $played frames; ${counts[*]@K}; peak MB by thirds: ${peaks[*]}"
    if grep -E 'Sanitizer|runtime error' "$game/log"; then exit 1; fi
    if grep -E ' in (update|draw|event|init|collision)' "$game/log" | grep -v saboteur.so; then exit 1; fi
    if ((peaks[2] * 100 > peaks[1] * 115)); then
        echo "$1: memory grew from ${peaks[1]} to ${peaks[2]} MB" >&2
        exit 1
    fi
    trap - EXIT
}

for sample in "${samples[@]}"; do soak "$sample"; done
