#!/bin/sh
# The commands that need no display, as a script would use them.
. "$(dirname "$0")/check.sh"

mkdir -p "runs/deep er" nothing
printf 'nightjar level 1\nmap\n.@ . .>\nend\n' >good.level
printf 'nightjar level 1\nmap\n.@ # .>\nend\n' >walled.level
printf 'nightjar level 1\nmap\n.@ ? .>\nend\nlmap \033[2J%%s\n' >bad.level
printf 'nightjar replay 1\nlevel ..\\..\\good.level\nwalk e 1s\nexpect won\n' >"runs/deep er/won.replay"
printf 'nightjar replay 1\nlevel good.level\nwait 30t\nexpect won\n' >"<false>.replay"
printf 'nightjar replay 1\nlevel gone.level\n' >orphan.replay

exits 0 --version
that "the version has three numbers" grep -qxE 'nightjar [0-9]+\.[0-9]+\.[0-9]+' out
exits 0 --help
for command in check fmt solve verify trace why; do
    exits 0 "$command" --help
    holds out "Usage: nightjar $command"
    exits 2 "$command"
    exits 2 "$command" missing
    holds err "missing: error: cannot read this file"
done
exits 2 chekc
holds err "did you mean 'check'?"
exits 2 verify runs --jsno
holds err "did you mean '--json'?"
exits 2 verify runs --junit

exits 0 check good.level
is_empty err
exits 1 check good.level bad.level
holds err "bad.level:3:4: error: unknown terrain '?'"
holds err "bad.level:5:1: error:"
holds err "hidden control character, U+001B"
that "no control code reaches the terminal" [ "$(tr -cd '\033' <err)" = "" ]
exits 1 check --json bad.level
holds out '"line": 3, "column": 4, "severity": "error"'
exits 2 check runs
dd if=/dev/null of=huge.level bs=1 seek=67108865 2>/dev/null
exits 2 check huge.level
holds err "limit of 64 MiB"

exits 0 verify runs
holds out "1 passed, 0 failed"
exits 1 verify nothing
exits 1 verify runs "<false>.replay" --junit report.xml
holds err "<false>.replay:4:1: error: tick 30: expected won, found playing"
holds report.xml 'tests="2" failures="1"'
holds report.xml 'name="&#60;false&#62;.replay"'
exits 2 verify runs --junit no/such/folder.xml
exits 0 verify --json runs
holds out '{"ok": true, "passed": 1, "failed": 0'
exits 1 verify runs --level walled.level
exits 1 verify runs --level bad.level --json
holds out '"file": "bad.level", "ok": false'
printf 'nightjar replay 1\nlevel good.level\nset player.walk 6\nwalk e 20t\nexpect won\n' >quick.replay
exits 0 verify quick.replay --level good.level
exits 1 check quick.replay
holds err "this is a Nightjar replay, not a level"
exits 2 verify orphan.replay
holds err "orphan.replay:2:7: error: cannot read the level"

exits 1 trace "<false>.replay"
that "a trace has a line for each tick" [ "$(wc -l <out)" -eq 30 ]
hash=$(tail -n 1 out | cut -d ' ' -f 2)
printf 'nightjar replay 1\nlevel good.level\nwait 30t\ncheckpoint %s\n' "$hash" >pinned.replay
exits 0 verify pinned.replay
printf 'wait 1t\ncheckpoint %s\n' "$hash" >>pinned.replay
exits 1 verify pinned.replay
holds err "last agreed at tick 30"
echo "expect playing" >>pinned.replay
exits 0 verify pinned.replay --level good.level

# lit_by STATEMENT JSON: `why` names the light that gave a crouching player away.
lit_by() {
    printf 'nightjar level 2\nmap\n.@ . . . . .\n. . . . . .>\nend\n' >lit.level
    printf 'guard Ada at 5,0 face w\n%s\n' "$1" >>lit.level
    exits 0 why lit.replay --json
    holds out "\"lit_by\": $2"
}
printf 'nightjar replay 1\nlevel lit.level\ncrouch 3s\n' >lit.replay
lit_by "lamp 1,0" '{"kind": "lamp", "guard": null, "place": [1.000, 0.000]}'
lit_by "guard Bo as lantern at 1,0 face e" '{"kind": "lantern", "guard": "Bo", "place": [1.000, 0.000]}'
lit_by "set guard.near 6" null

finish
