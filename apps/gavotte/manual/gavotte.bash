# Bash completion. It asks the program for its commands and options, so it is never out of date.
# shellcheck shell=bash

_gavotte() {
    local program=$1 word=$2 before=$3 command=${COMP_WORDS[1]} choices=
    if ((COMP_CWORD == 1)); then
        choices="--help --version $("$program" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')"
    elif [[ $word == -* ]]; then
        choices="--help --help-all $("$program" "$command" --help-all 2>/dev/null | sed -n 's/^  \(--[a-z-]*\).*/\1/p')"
    elif [[ $before =~ ^--(to|from|engine|method|branch|judge|variant|difficulty|symmetry)$ ]]; then
        # The error for a wrong value lists the right ones.
        choices=$("$program" "$command" "$before" '?' 2>&1 </dev/null | sed -n "s/.* takes \(.*\), not '?'.*/\1/p" | sed 's/,\| or / /g')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _gavotte gavotte
