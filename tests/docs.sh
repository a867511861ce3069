#!/bin/sh
# The examples in the format reference and the tutorial work as they are printed, and links lead somewhere.
docs=$(cd "$(dirname "$0")/../docs" && pwd)
. "$(dirname "$0")/check.sh"

example() {
    sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" "$docs/formats.md" | sed '1d;$d'
}

anchors() {
    sed -n 's/^##* //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9\n-'
}

for page in "$docs"/*.md "$docs"/../*.md; do
    grep -o '\]([^)]*' "$page" | cut -c 3- | grep -v '^https\?:' | while IFS='#' read -r file anchor; do
        target=$(dirname "$page")/${file:-$(basename "$page")}
        [ -e "$target" ] && { [ -z "$anchor" ] || anchors "$target" | grep -qx -- "$anchor"; } ||
            echo "$page links to $file#$anchor, which is missing"
    done
done >out
is_empty out

# The reference has every word that the game offers in place of a wrong one.
for statement in zzzzzz 'set zzzzzz 1' 'guard Ada as zzzzzz loop @' 'when zzzzzz' \
    'when alarm then zzzzzz' 'challenge zzzzzz'; do
    printf 'nightjar level 2\nmap\n.@ .>\nend\n%s\n' "$statement" >wrong.level
    exits 1 check wrong.level
    sed -n 's/^help: use one of: //p' err | tr -d ' ' | tr , '\n' >words
    that "the game offers words for '$statement'" [ -s words ]
    while read -r word; do
        grep -q "\`${word}[\` ]" "$docs/formats.md" || echo "docs/formats.md lacks \`$word\`"
    done <words >out
    is_empty out
done

example level >gate.level
example replay >gate.replay
exits 0 check gate.level
is_empty err
exits 0 solve gate.level
exits 0 verify gate.replay

# The tutorial's `level` and `diff` blocks edit the level. Its `console` blocks are run, and the page
# is written out again with what they really print. Progress depends on the machine, so is left out.
follow() {
    case $1 in
    'level '* | 'diff +'*) printf '%s\n' "${2#+}" >>grange.level ;;
    'diff -'*)
        grep -qxF -- "${2#-}" grange.level || echo "(the level has no such line)"
        grep -vxF -- "${2#-}" grange.level >edited && mv edited grange.level
        ;;
    'console $ '*) PATH=$scratch/bin:$PATH sh -c "${2#?}" </dev/null 2>&1 | grep -v '^solving ' ;;
    esac
}

mkdir bin
ln -s "$nightjar" bin/nightjar
block=
while IFS= read -r line; do
    case "$block $line" in
    *' ```' | ' ```'*) block=${line#???} ;;
    'console $ '*) ;;
    console*) continue ;;
    esac
    printf '%s\n' "$line"
    case $line in
    '```'*) ;;
    *) follow "$block $line" "$line" ;;
    esac
done <"$docs/designing.md" >followed.md
diff "$docs/designing.md" followed.md >out
that "the tutorial prints what it says" [ $? -eq 0 ]
that "and leaves its picture" [ -s grange.png ]

finish
