#!/bin/sh
# What `verify` and `why` print of challenges, tools and a replay that starts elsewhere.
. "$(dirname "$0")/check.sh"

row='. . . . . . . . . . . .'
cat >moor.level <<EOF
nightjar level 2
map
$row
$row
$row
$row
$row
$row
$row
end
start 11,6
exit 9,6
smoke 1
prop barrel (5.5 2.9)
guard Wat as lookout at 0,3 face e
set guard.range 9.5 for Wat
challenge no-run
challenge no-crouch
EOF

# replay NAME STEP... writes a replay of that level.
replay() {
    name=$1
    shift
    printf '%s\n' 'nightjar replay 1' 'level moor.level' "$@" >"$name.replay"
}

replay win 'crouch to >' 'expect won'
exits 0 verify win.replay
holds out "; earned no-run; missed no-crouch)"
exits 0 verify --json win.replay
holds out '"challenges": ["no-run"]'

replay elsewhere 'start at 10,6' 'walk to >' 'expect won'
exits 0 verify elsewhere.replay
holds out "; missed no-crouch, no-run)"

replay cross 'start at 9,0' 'crouch to >'
exits 0 why --json cross.replay -o saved.replay
holds out '"guard_kind": "lookout"'
holds out '"by": "horn"'
holds out '"kind": "smoke"'
holds saved.replay "start at (9 0)"
holds saved.replay "smoke ("
holds saved.replay "expect unseen"
exits 0 verify saved.replay

sed 's/as lookout at 0,3/at 1,3/; /^set /d' moor.level >edited && mv edited moor.level
replay found 'start at 5,3' 'wait 0.5s' use 'wait 9s'
exits 0 why --json found.replay
holds out '"decided_by": "rummage"'
holds out '"by": "watched"'
holds out '"kind": "hiding-place"'

finish
