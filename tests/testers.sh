#!/bin/sh
# `include`, `extract`, `shrink`, `--level` and `fmt` on replays, as a tester would use them.
record=$2
# shellcheck source=tests/check.sh
. "$(dirname "$0")/check.sh"

replay() {
    file=$1
    shift
    printf '%s\n' 'nightjar replay 1' "$@" >"$file"
}

printf '%s\n' 'nightjar level 2' map '.@ . . . . . . . . . .>' end 'guard Ada at 9,0 face w' >lane.level
sed 's/face w/face e/' lane.level >turned.level
mkdir -p suite/parts elsewhere

# A file that is only there to be included is no test, but one that nothing includes is a fault.
replay suite/parts/opening.replay 'include step.replay' 'expect at 1,0'
replay suite/parts/step.replay 'walk to 1,0'
replay suite/idle.replay 'level ../lane.level' 'wait 1s'
replay suite/test.replay 'level ../lane.level' 'include idle.replay' 'include "parts\opening.replay"'
exits 0 verify suite
holds out 'skip  suite/parts/step.replay (only included by others)'
holds out '1 passed, 0 failed'
is_empty err
exits 0 verify suite --json
holds out '"skipped": ["suite/idle.replay", '
exits 1 verify suite/parts suite/idle.replay
holds out '0 passed, 3 failed'
ln -s ../suite/test.replay elsewhere/link.replay
exits 0 verify elsewhere

replay far.replay 'level lane.level' 'walk to 2,0' 'wait 1t' 'include far.steps'
replay far.steps 'expect at 1,0'
exits 1 verify far.replay --json
holds out '"file": "far.steps", "line": 2'
holds out '"origin": "included from far.replay:5"'
exits 1 verify far.replay
holds out '(at far.steps:2, included from far.replay:5)'
replay other.replay 'level turned.level' 'include suite/test.replay'
exits 0 verify other.replay
holds err 'suite/test.replay:2:7: warning: these steps are run on the level in turned.level'

# Nothing is quoted from a file that is no replay, and no pipe is waited on.
echo 'password hunter2' >secret
mkfifo pipe
ln -s stranger.replay alias
for case in '1 secret' '1 lane.level' '2 pipe' '2 suite' '2 missing' '1 alias'; do
    replay stranger.replay 'level lane.level' "include ${case#* }" 'expect playing'
    exits "${case%% *}" verify stranger.replay
    holds err 'stranger.replay:3:'
    that "nothing is quoted from it" [ "$(grep -c hunter2 err)" -eq 0 ]
done
holds err 'the includes form a loop: stranger.replay -> alias'

# No output replaces a file that is read, even by force.
replay caught.steps 'wait 1s' 'walk e 1s' 'use' 'walk e 2s' 'wait 9s'
replay caught.replay 'level lane.level' 'include caught.steps' 'expect won'
cp caught.steps kept
for target in caught.steps caught.replay lane.level; do
    for command in 'why -o' 'shrink -o' 'extract -o' 'verify --junit'; do
        exits 2 "${command% *}" caught.replay --force "${command#* }" "$target"
        holds err 'would overwrite'
    done
done
that "the included file is as it was" cmp caught.steps kept

exits 1 trace caught.replay --level turned.level
holds out ' 90deg calm '
exits 0 why caught.replay --level lane.level
holds out 'Ada'
exits 2 why caught.replay --level missing.level

# shrink
exits 0 shrink caught.replay -o elsewhere/small.replay
holds out ', from 5'
holds out 'expected won, found caught'
exits 1 verify elsewhere/small.replay
holds err 'caught by Ada'
holds elsewhere/small.replay 'level ../lane.level'
cp elsewhere/small.replay first
exits 0 shrink caught.replay -o elsewhere/small.replay
that "it gives the same file again" cmp first elsewhere/small.replay
exits 0 fmt --check elsewhere/small.replay
echo '// mine' >>elsewhere/small.replay
exits 2 shrink caught.replay -o elsewhere/small.replay
exits 0 shrink caught.replay -o elsewhere/small.replay --force
exits 1 shrink suite/test.replay -o none.replay
holds err 'this replay does not fail'
replay won.replay 'level turned.level' 'set guard.range 0' 'start at 10,0' 'wait 1t' 'expect won'
replay after.replay 'include won.replay' 'wait 1s'
exits 1 shrink after.replay -o none.replay
holds err 'going on after an included run has ended'
replay typo.replay 'level lane.level' 'wlak e 1s' 'expect won'
exits 1 shrink typo.replay -o none.replay
holds err "did you mean 'walk'?"
holds err 'was not shrunk'
replay drift.replay 'level lane.level' 'wait 1s' 'checkpoint 00000000 00000000 00000000'
exits 1 shrink drift.replay -o none.replay
holds err 'only a checkpoint fails'
exits 1 extract drift.replay -o none.replay
holds err 'does not run to its end'

# A typed replay's own rules go with it.
replay tuned.replay 'rules 1' 'level lane.level' 'set guard.range 9 for Ada' 'set player.walk 1' \
    'walk e 2s' 'wait 9s' 'expect unseen'
exits 0 shrink tuned.replay -o /dev/stdout
for line in 'rules 1' 'set player.walk 1' 'set guard.range 9 for Ada'; do
    holds out "$line"
done

# extract
"$record" 3 >run.replay
sed -n '/^level begin/,/^level end/p' run.replay | sed '1d;$d' >run.level
exits 0 extract run.replay --level run.level -o suite/run.replay
holds suite/run.replay 'level ../run.level'
exits 0 verify suite/run.replay
exits 0 extract run.replay -o whole.replay
holds whole.replay 'level begin'
exits 0 verify whole.replay
exits 0 fmt --check whole.replay suite/run.replay run.replay
exits 2 extract run.replay -o first
head -c 3000 run.replay >cut.replay
for command in extract shrink; do
    exits 1 $command cut.replay -o none.replay
    holds err 'this recording is cut off'
done

replay seen.replay 'level lane.level' 'walk e 3s' 'wait 5s' 'expect caught'
exits 1 extract seen.replay --level turned.level -o none.replay
holds err "it was recorded as 'caught by Ada, first seen by Ada, loot 0', but there it ends as 'playing, unseen"
that "nothing was written for any of those" [ ! -e none.replay ]
sed -i 's/expect caught/expect unseen/' seen.replay
exits 0 extract seen.replay --level turned.level -o mended.replay
exits 0 verify mended.replay
exits 0 extract seen.replay -o red.replay
holds err 'warning: tick'
holds err 'this is false in the recording too'
exits 1 verify red.replay
exits 0 verify red.replay --level turned.level

# fmt
replay rough.replay 'LEVEL  lane.level' 'Walk  To 1, 0' 'expect playing'
exits 1 fmt --check rough.replay lane.level
holds out 'rough.replay: not formatted'
exits 0 fmt rough.replay
holds rough.replay 'walk to 1,0'
exits 0 fmt --check rough.replay far.steps
cp cut.replay kept
exits 1 fmt cut.replay typo.replay
that "a file with an error is left alone" cmp cut.replay kept

finish
