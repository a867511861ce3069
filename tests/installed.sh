#!/bin/bash
# An installed game has all its parts and works from another folder. tests/package.sh runs this,
# with the program's path, once the checkout that it came from is gone.
. "$(dirname "$0")/check.sh"
share=$(dirname "$nightjar")/../share

exits 0 new my.level
iconv -f UTF-8 -t UTF-16 my.level >wide.txt
exits 0 check wide.txt
exits 0 solve my.level -o my.replay
exits 0 verify my.replay "$share/nightjar/levels"
exits 0 render my.replay -o my.png --size 320x180
is_empty err
holds my.png IHDR

# The system has the same fonts, so only damage shows which are read.
fonts=0
for font in "$share"/nightjar/assets/fonts/*.[ot]tf; do
    fonts=$((fonts + 1))
    that "$font has its licence" grep -qi 'licen[cs]e' "${font%.*}-licence.txt"
    mv "$font" font && echo damaged >"$font"
    "$nightjar" render my.level -o my.png --size 64x36 2>err
    holds err "assets/fonts/${font##*/}: error: cannot read this font"
    mv font "$font"
done
that "it has two fonts" [ "$fonts" -eq 2 ]

holds "$share/doc/nightjar/copyright" "MIT License"
holds "$share/icons/hicolor/256x256/apps/nightjar.png" IHDR
that "the desktop entry is valid" desktop-file-validate "$share/applications/nightjar.desktop"

# starts PATH has GLib run the entry in the menu, as a desktop would. With no display, the game ends
# at once and says so. `gio launch` would not tell the entry where it is, so it handles folders here.
mkdir -p menu/applications tools
printf '[%s]\ninode/directory=nightjar.desktop\n' 'Added Associations' 'Default Applications' \
    >menu/mimeapps.list
ln -s "$(command -v sh)" "$(command -v readlink)" "$(command -v gio)" tools/
starts() {
    env -i PATH="$1" HOME="$scratch" XDG_{CONFIG,DATA}_{HOME,DIRS}="$scratch/menu" gio open . 2>&1 |
        cat >err
    grep -q "no display" err
}
ln -s "$share/applications/nightjar.desktop" menu/applications/
that "a link to the entry starts the game, which is not on PATH" starts "$scratch/tools"
cp --remove-destination "$share/applications/nightjar.desktop" menu/applications/
that "a copy of it starts the one on PATH" starts "$scratch/tools:$(dirname "$nightjar")"

groff -man -ww -Tascii -P-cbou -rLL=200n "$share/man/man6/nightjar.6" >manual 2>err
is_empty err
for command in $("$nightjar" --help | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p'); do
    holds manual "$("$nightjar" "$command" --help | sed -n '1s/^Usage: nightjar //p')"
done

# completes "WANTED..." WORD... holds bash's completion of the last word.
completes() {
    local wanted=$1 COMP_WORDS=("$nightjar" "${@:2}") COMP_CWORD=$(($# - 1)) COMPREPLY=()
    _nightjar "$nightjar" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    that "'${*:2}' completes to '$wanted', not '${COMPREPLY[*]}'" [ "${COMPREPLY[*]}" = "$wanted" ]
}

# shellcheck source=tools/package/completion.bash
. "$share/bash-completion/completions/nightjar"
completes "watch why" w
completes "--junit --json" verify --j
completes my.level solve my
completes my.replay verify my
completes my.level verify --level my
completes my.level check --json my
touch jobs.zip
completes jobs.zip check jo
completes "" design jo
completes --from sight my.level --f
completes my.replay render my.level -o my.r
completes plain sight --method p
completes "" solve --time ""
holds "$share/zsh/site-functions/_nightjar" "#compdef nightjar"

finish
