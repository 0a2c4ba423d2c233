# Completion of `graft` for bash. It asks the program itself for commands and flags.
_graft() {
    local -r program=$1 word=$2 before=$3
    local offers=
    if ((COMP_CWORD == 1)); then
        offers=$("$program" --help | sed -n 's/^  \([a-z]\+\) .*/\1/p')
    elif [[ $before == --target ]]; then
        offers='linux web'
        if [[ ${COMP_WORDS[1]} == package ]]; then offers+=' windows'; fi
    elif [[ $before == --fonts ]]; then
        offers='cut whole'
    elif [[ $word == -* ]]; then
        offers=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n 's/^  \(--[a-z-]*\) .*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$word")
}
complete -o default -F _graft graft
