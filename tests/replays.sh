#!/bin/sh
# `verify` and `why` on recordings, as a tester would use them.
record=$2
. "$(dirname "$0")/check.sh"

"$record" 3 >run.replay
exits 0 verify run.replay --json
holds out '"ok": true'
is_empty err

head -c 3000 run.replay >cut.replay
exits 1 verify cut.replay run.replay --junit report.xml
holds out "FAIL  cut.replay: this recording is cut off"
holds out "1 passed, 1 failed"
holds report.xml 'message="this recording is cut off'
exits 1 trace cut.replay
that "what is left of it still runs" [ -s out ]
exits 1 why cut.replay

sed 's/^set guard.patrol .*/set guard.patrol 1/' run.replay >edited.replay
exits 1 verify edited.replay --json
holds err "this recording is damaged"
holds out '"mismatch": {"last_agreed": '
holds out '"parts": ["guards"]'

# An edited level is tried with --level, which takes that level's tuning and no checkpoints.
sed -n '/^level begin/,/^level end/p' run.replay | sed '1d;$d' >same.level
exits 0 verify run.replay --level same.level
exits 1 verify cut.replay --level same.level

printf 'nightjar level 1\nmap\n.@ . . . . . .>\nend\nguard Ada at 5,0 face w\n' >far.level
printf 'nightjar replay 1\nlevel far.level\nwait 5s\nexpect unseen\n' >seen.replay
exits 1 verify seen.replay
holds out "FAIL  seen.replay: tick"
exits 0 why seen.replay -o saved.replay
holds out "Seen by Ada. You were upright in the striped part of the cone."
holds out "Crouching from 0:00.0"
holds saved.replay "expect unseen"
exits 0 verify saved.replay
exits 0 why saved.replay
holds out "never seen"
exits 1 why saved.replay -o none.replay --json
holds out '"ok": false'
that "no remedy is made up" [ ! -e none.replay ]
for file in seen.replay far.level; do
    cp "$file" kept
    exits 2 why seen.replay -o "$file"
    exits 2 verify --junit "$file" run.replay
    that "$file is left alone" cmp -s "$file" kept
done
exits 0 why seen.replay --json
holds out '"guard": "Ada", "tick": 75, "from": [5.000, 0.000], "to": [0.000, 0.000]'
holds out '"kind": "crouch", "from_tick": 0'

# A long run says how it is getting on, and not among the results.
{
    printf 'nightjar replay 1\nlevel begin\nnightjar level 1\nmap\n.@ .> # .\nend\n'
    seq 1 399 | sed 's/.*/guard g& at 3,0 face e/'
    printf 'level end\nwait 170s\nexpect unseen\n'
} >long.replay
exits 0 verify long.replay run.replay
holds err "running long.replay (1 of 2): 2:46 of 2:50"
that "results are three lines" [ "$(wc -l <out)" -eq 3 ]

finish
