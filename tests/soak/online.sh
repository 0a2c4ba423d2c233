#!/bin/bash
# online.sh BUILD MINUTES [DELAY]
#
# Has four players of the brawl play at random for so many minutes of game time, on a folder that
# was built with the preset "test". Each link holds a packet up for DELAY ms each way, by default
# 75, and loses one in ten. Now and then a guest is frozen past the timeout, or killed and started
# again. It fails unless all end with one hash, and none has been healed.
set -euo pipefail
cd "$(dirname "$0")/../.."
declare -r build=$PWD/${1:?usage: online.sh BUILD MINUTES [DELAY]} work=$PWD/$1/soak/online
declare -ri frames=$(($2 * 3600)) delay=${3:-75}
declare -r game=$build/tests/samples/brawl
declare -ra keys=(A D W S Space)
declare -a pids=()
rm -rf "$work"
mkdir -p "$work"

# A guest that returns is at a later frame, so each step is to a frame, and not a number of them.
write_script() {
    local -a verbs=(press release)
    local -i frame=0
    RANDOM=$1
    while ((frame += 1 + RANDOM % 12, frame < frames)); do
        echo "${verbs[RANDOM % 2]} ${keys[RANDOM % 5]}"
        echo "step $frames until game frame >= $frame"
        if ((RANDOM % 400 == 0)); then echo "print game frame"; fi
        # Left alone, they would hardly ever all stand under the sign.
        if (($1 == 1 && RANDOM % 300 == 0)); then echo "scene round"; fi
    done
    printf '%s\n' "step $frames until game frame == $frames" confirm dump
}

start() {
    setsid "$build/bin/graft" run "$game" --headless --script "$work/$1.script" --password soak \
        --data "$work/data$1" --input-delay auto "${@:2}" >"$work/$1.out" 2>>"$work/$1.log" &
    pids[$1]=$!
}

count() { grep -c "$1" "$work/1.log" || true; }

await() {
    for _ in {1..600}; do
        if (($(count "$1") >= $2)); then return; fi
        sleep 0.1
    done
    echo "the host has not logged \"$1\" $2 times" >&2
    exit 1
}

progress() { tail -n 1 "$work/1.out" | grep -x '[0-9]*' || echo "$frames"; }

trap 'for pid in "${pids[@]}"; do kill -KILL -- "-$pid" 2>/dev/null || true; done' EXIT
for player in 1 2 3 4; do write_script $player >"$work/$player.script"; done
start 1 --host 127.0.0.1:0 --players 4 --delay $delay --jitter $((delay / 5)) --loss 10
await 'who join with' 1
address=$(sed -n 's/.*--join \([^ ]*\).*/\1/p' "$work/1.log")
for player in 2 3 4; do
    start $player --join "$address"
    await 'is on the way' $((player - 1))
done

declare -i drops=0
while sleep 45 && (($(progress) < frames - 12000)); do
    player=$((2 + drops % 3))
    if ((drops++ % 2)); then
        kill -KILL -- "-${pids[player]}"
        await 'has dropped' $drops
        start $player --join "$address"
    else
        kill -STOP -- "-${pids[player]}"
        await 'has dropped' $drops
        kill -CONT -- "-${pids[player]}"
    fi
    await 'has returned' $drops
done
for pid in "${pids[@]}"; do wait "$pid"; done

hashes=$(tail -qn 1 "$work"/?.out | sed -n 's/^{"frame": '$frames',.*"hash": "\([0-9a-f]*\)".*/\1/p')
echo "online: $frames frames in $SECONDS s; $(count 'has dropped') drops, $(count 'has returned') returns;" \
    "hashes: ${hashes//$'\n'/ }"
if grep -E 'desync|Sanitizer|runtime error|paused after' "$work"/?.log; then exit 1; fi
[[ $(wc -l <<<"$hashes") == 4 && $(sort -u <<<"$hashes" | wc -l) == 1 ]]
