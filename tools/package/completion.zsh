#compdef nightjar
# Completes nightjar's commands, options and files in zsh. It asks the program's own help, so it is
# never out of date.

local program=${~words[1]} line
local -a choices

# Sets REPLY to how a word of a usage line is completed.
_nightjar_action() {
    case $1 in
    *'|'*) REPLY="(${1//|/ })" ;;
    *LEVEL* | *OLD*) REPLY='_files -g "*.level"' ;;
    *REPLAY* | *PATH*) REPLY='_files -g "*.replay"' ;;
    *FILE* | *MAP* | *POINTS* | *.png) REPLY=_files ;;
    *) REPLY=' ' ;;
    esac
}

if ((CURRENT == 2)); then
    for line in ${(f)"$($program --help 2>/dev/null)"}; do
        [[ $line =~ '^  ([a-z]+) [^a-z]* ([a-z].*)' ]] && choices+=("$match[1]:$match[2]")
    done
    _describe command choices
    return
fi

for line in ${(f)"$($program $words[2] --help 2>/dev/null)"}; do
    if [[ $line == Usage:* ]]; then
        _nightjar_action ${line%%-*}
        choices+=("*:file:$REPLY")
    elif [[ $line =~ '^  (-[^ ]+) ([^ ]+)  +(.*)' ]]; then
        _nightjar_action $match[2]
        choices+=("${match[1]}[$match[3]]:$match[2]:$REPLY")
    elif [[ $line =~ '^  (-[^ ]+)  +(.*)' ]]; then
        choices+=("${match[1]}[$match[2]]")
    fi
done
shift words
((CURRENT--))
_arguments $choices
