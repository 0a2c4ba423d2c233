#!/bin/bash
# A launcher for emcc, which takes longer to start than most files take to compile. What only
# compiles goes straight to GRAFT_CLANG, which is emcc's own Clang and flags, quoted for a shell.
if [[ " $* " != *" -c "* ]]; then exec "$@"; fi
shift
eval "exec $GRAFT_CLANG \"\$@\""
