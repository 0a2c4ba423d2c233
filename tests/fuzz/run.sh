#!/bin/bash
# run.sh BUILD SECONDS [NAME...]
#
# Runs each fuzzer, or the named ones, of a folder that was built with the preset "fuzz". A corpus
# grows in that folder, and what a fuzzer finds is written beside it.
set -euo pipefail
cd "${1:?usage: run.sh BUILD SECONDS [NAME...]}/tests/fuzz"
declare -r seconds=$2 here=$PWD
shift 2
declare -a programs=("${@/%/_fuzz}")
if (($# == 0)); then programs=(*_fuzz); fi
for program in "${programs[@]}"; do
    mkdir -p "$program.corpus"
    FUZZ_SEED=$here/$program.corpus/seed "./$program" -runs=1 2>/dev/null
    "./$program" "$here/$program.corpus" -max_total_time="$seconds" -timeout=10 -close_fd_mask=2 \
        -artifact_prefix="$here/$program-" -verbosity=0 -print_funcs=0 -print_final_stats=1
done
