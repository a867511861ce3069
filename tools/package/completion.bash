# Completes nightjar's commands, options and files in bash. It asks the program's own help, so it
# is never out of date.
# shellcheck shell=bash

_nightjar() {
    local word=$2 previous=$3 program=${1/#\~/$HOME} usage wanted
    if [ "$COMP_CWORD" -eq 1 ]; then
        wanted=$("$program" --help 2>/dev/null | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p')
        mapfile -t COMPREPLY < <(compgen -W "$wanted --help --version" -- "$word")
        return
    fi
    usage=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | sed 1q)
    usage=${usage//[][]/}
    if [[ $previous == -* && $usage == *" $previous "[!-]* ]]; then
        wanted=${usage#*" $previous "}
        wanted=${wanted%% *}
    elif [[ $word == -* ]]; then
        wanted="--help|$(grep -o ' -[-a-z]*' <<<"$usage" | tr '\n' '|')"
    else
        wanted=${usage%% -*}
    fi

    local ending=
    case $wanted in
    *'|'*)
        mapfile -t COMPREPLY < <(compgen -W "${wanted//|/ }" -- "$word")
        return
        ;;
    *LEVEL* | *OLD*) ending=.level ;;
    *REPLAY* | *PATH*) ending=.replay ;;
    *FILE* | *MAP* | *POINTS* | *.png) ;;
    *) return ;;
    esac
    compopt -o filenames -o plusdirs 2>/dev/null
    mapfile -t COMPREPLY < <(compgen -f -X "!*$ending" -- "$word")
    if [[ -n $ending && $previous != -* ]] && "$program" "${COMP_WORDS[1]}" --help | grep -q zip; then
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -X '!*.zip' -- "$word")
    fi
}

complete -F _nightjar nightjar
