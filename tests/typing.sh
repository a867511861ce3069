#!/bin/sh
# Paths, notes and command-line values as people type them.
. "$(dirname "$0")/check.sh"

mkdir "sub dir"
printf 'nightjar level 1\nmap\n.@ .>\nend\n' >"sub dir/b.level"
cp "sub dir/b.level" café.level

# names LEVEL writes a replay that wins it.
names() {
    printf 'nightjar replay 1\nlevel %s\nwalk to 1, 0\nexpect won\n' "$1" >a.replay
}

# shellcheck disable=SC1112 # The curly quotes are the point.
for path in '"sub dir/b.level"' "'sub dir/b.level'" '“sub dir/b.level” // why' 'sub dir/b.level'; do
    names "$path"
    exits 0 verify a.replay
done
names '""'
exits 1 verify a.replay
holds err "expected the path of a level"
names 'café.level # the first'
exits 2 verify a.replay
holds err "a comment starts with //, not #"
names "$(printf 'cafe\314\201.level')"
exits 2 verify a.replay
holds err "combining accent, U+0301"
{ echo '# The first level' && cat café.level; } >noted.level
names noted.level
exits 1 verify a.replay
holds err "noted.level:1:1: error: a comment starts with //, not #"

{ cat café.level && printf 'name Cell #3\nbrief Get out # quickly\nhint 0, 0 Go # east // # fine\n'; } >text.level
exits 0 check text.level
holds out "ok, with 2 warnings"
holds err "text.level:6:15: warning: this '#' starts no comment"
holds err "text.level:7:14: warning: this '#' starts no comment"
names text.level
exits 0 verify a.replay
is_empty err

{ cat café.level && printf 'ground sea # calm\nbrief See https:   //example.org\nname So: //note\n'; } >more.level
exits 0 check more.level
holds err "more.level:5:12: warning: this '#' starts no comment"
holds err "more.level:6:20: warning: the space before this makes it a comment"
that "a plain comment is left alone" [ "$(grep -c ':7:' err)" -eq 0 ]
for statement in 'par 90s#note' 'stones 3#two more' 'season winter#cold'; do
    { cat café.level && echo "$statement"; } >joined.level
    exits 1 check joined.level
    holds err "a comment starts with //, not #"
done

exits 0 new clean.level --size 12x8
for size in '12 x 8' 12×8 12X8; do
    exits 0 new "$size.level" --size "$size"
    that "--size $size is 12x8" cmp -s clean.level "$size.level"
done
exits 0 solve café.level --time '30 s'
exits 0 solve --time 30 seconds café.level
exits 2 solve café.level --time '30 deg'
holds err "not '30 deg'"
cp café.level s
exits 0 solve --time 30 s
exits 2 check café.level –json
holds err "typographic dash"

finish
