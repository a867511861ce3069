#!/bin/sh
# The commands for making levels, as a designer or a script would use them.
project=$(cd "$(dirname "$0")/.." && pwd)
. "$(dirname "$0")/check.sh"

# The starter is clean, formatted and fair, and nothing is ever overwritten by it.
exits 0 new "my first.level"
exits 0 check "my first.level"
is_empty err
exits 0 fmt --check "my first.level" "$project"/levels/*.level
mkdir proofs
exits 0 solve "my first.level" -o proofs/first.replay
holds out "won unseen"
is_empty err
holds proofs/first.replay "level ../my first.level"
holds proofs/first.replay "expect unseen"
exits 0 verify proofs
for size in 4x4 48X32; do
    exits 0 new "$size.level" --size "$size"
    exits 0 fmt --check "$size.level"
    exits 0 solve "$size.level"
done
exits 2 new wide.level --size 1025x9
echo mine >mine.level
exits 2 new mine.level
ln -s nowhere dangling.level
exits 2 new dangling.level
exits 2 new no/such/folder.level
exits 2 solve "my first.level" -o mine.level
exits 2 solve "my first.level" --time soon
that "the file is left alone" [ "$(cat mine.level)" = mine ]

printf 'nightjar replay 1\nlevel my first.level\nexpect guard Zebedee calm\n' >stranger.replay
exits 1 verify stranger.replay
holds err "the level has Ada"

# fmt
printf 'nightjar level 1\r\nMAP\r\n.@ . // start\r\n. .>\r\nend' >untidy.level
printf 'nightjar level 1\r\nmap\r\n.@  .   // start\r\n  .   .>\r\nend\r\n' >tidy.level
cp untidy.level copy.level
exits 1 fmt --check untidy.level tidy.level
holds out "untidy.level: not formatted"
that "--check changes nothing" cmp untidy.level copy.level
ln -s untidy.level link.level
exits 1 fmt link.level mine.level
that "the good file is formatted through its link" cmp untidy.level tidy.level
that "which is still a link" [ -L link.level ]
that "the bad one is left alone" [ "$(cat mine.level)" = mine ]

# fmt --upgrade
holds "my first.level" "nightjar level 2"
holds 4x4.level "nightjar level 2"
printf 'nightjar level 1\r\nmap\r\n.@ . .> # . .\r\nend\r\nplace  open 4,0 // here\r\n' >old.level
printf 'guard Ada as lantern loop open\r\n' >>old.level
sed 's/level 1/level 2/; s/open/open-place/' old.level >new.level
cp old.level copy.level
exits 1 check old.level
holds err "fmt --upgrade"
exits 1 fmt --upgrade --check old.level new.level
holds out "old.level: not upgraded"
holds out "climbs over low walls"
that "--check upgrades nothing" cmp old.level copy.level
exits 1 fmt --upgrade old.level mine.level
holds out "old.level: upgraded to level 2"
holds out "the place 'open' becomes 'open-place'"
holds out "'set guard.standoff 0s' keeps the old rule"
that "only the header and the name change" cmp old.level new.level
that "a faulty file is left alone" [ "$(cat mine.level)" = mine ]
exits 0 fmt --upgrade old.level
is_empty out
that "a second upgrade changes nothing" cmp old.level new.level
cp tidy.level unguarded.level
exits 0 fmt --upgrade unguarded.level
holds out "is the same"
exits 0 fmt --check unguarded.level

# She cannot be lured away, or be passed before she notices.
statue='guard Ada at 11,0 face w\nset guard.patrol 0\nset guard.chase 0\nset guard.cone 360'

# The two ways of failing are told apart, and neither writes a replay.
printf 'nightjar level 1\nmap\n.@ . # .>\nend\n' >walled.level
printf 'nightjar level 1\nmap\n.@ . . . . . . . . . .> .\nend\n%b\n' "$statue" >hopeless.level
exits 1 check walled.level
exits 1 solve walled.level -o no.replay
holds err "cannot be reached"
exits 1 solve hopeless.level -o no.replay --time 2
holds err "found none in the time"
holds err "Ada watches"
that "no replay is written" [ ! -e no.replay ]
exits 1 solve walled.level --json
holds out '"result": "unreachable"'
exits 1 solve hopeless.level --json --time 0.2
holds out '"result": "not-found"'
exits 1 solve mine.level --json
holds out '"result": "invalid"'

# A route says what it uses, and can be made to do without.
exits 0 solve "$project/tests/solve/heists/cosh.level" --json --without crouch,run
holds out '"uses": ["walk", "cosh"]'
exits 1 solve "$project/tests/solve/heists/cosh.level" --without cosh --time 0.2
for list in fly walk,,run ""; do
    exits 2 solve hopeless.level --without "$list"
    holds err "walk, run, crouch, stones, lamps, vaults, whistle, smoke, cosh, hiding"
done
exits 2 solve hopeless.level --without run,coshes
holds err "did you mean 'cosh'?"
exits 2 solve hopeless.level --without walk,run,crouch
holds err "no way to move"

# A door just behind another is a way through.
exits 0 check "$project/tests/check/double-door.level"
is_empty err
exits 0 solve "$project/tests/check/double-door.level"

# A gap too tight to be sure of is called neither open nor shut.
printf 'nightjar level 1\nmap\n. . . .\n.@ . . .>\n. . . .\nend\n' >tight.level
printf 'wall (1 -2) (1 0.67)\nwall (1 1.063) (1 4)\n' >>tight.level
exits 1 check tight.level
holds err "cannot tell whether the exit"
exits 1 solve tight.level
holds out "cannot tell whether it can be won"
that "the time is not blamed" [ "$(cat out err | grep -c 'the time')" -eq 0 ]
exits 1 solve tight.level --json
holds out '"result": "not-found", "stuck": null'
exits 1 diff walled.level tight.level
holds out "cannot tell whether it can be won"

# diff
corridor() {
    printf 'nightjar level 1\nmap\n.@ . . . %s . . . . . . .>\nend\n%b\n' "$1" "$2"
}
corridor . "" >plain.level
corridor '~' "" >wet.level
corridor '#' "" >shut.level
corridor . "$statue" >guarded.level
exits 0 diff plain.level plain.level
holds out "can still be won"
holds out "(the same)"
exits 0 diff plain.level wet.level
holds out "s longer)"
holds out "still wins unseen"
exits 1 diff plain.level shut.level
holds out "can no longer be won"
exits 0 diff shut.level plain.level
holds out "can now be won"
exits 1 diff plain.level guarded.level --time 4
holds out "is seen by Ada"
that "it says where is more watched" grep -q "more watched .* cells round [78],0: standing 0% -> 100%" out
exits 0 diff guarded.level plain.level --time 8
holds out "no route is known through the old level"
exits 0 diff guarded.level plain.level --time 8 --json
holds out '"more_watched": []'
holds out '"standing": {"old": '
grep -v '^guard' "$project/tests/solve/levels/run.level" >idle.level
exits 0 diff idle.level "$project/tests/solve/levels/run.level"
holds out "(at least 0."
holds err "a person needs a quarter of a second"
holds err "give Ada a longer wait"
exits 0 diff plain.level tidy.level
holds err "the map was 12 by 1 and is 2 by 2"
exits 1 diff plain.level mine.level --json
holds out '"ok": false'
holds out '"plain.level", "result": null'
holds out '"mine.level", "result": "invalid"'
exits 2 diff missing.level plain.level
exits 2 diff plain.level

# A decimal comma in the locale changes nothing that is read or written.
localedef -i de_DE -f ISO-8859-1 "$scratch/de_DE"
that "the locale has a decimal comma" [ "$(LOCPATH=$scratch LC_ALL=de_DE locale decimal_point)" = , ]
sed 's/radius 2/radius 2.5/' "my first.level" >comma.level
exits 0 solve comma.level --json
LOCPATH=$scratch LC_ALL=de_DE "$nightjar" solve comma.level --json >german
that "the results are the same" cmp out german

finish
