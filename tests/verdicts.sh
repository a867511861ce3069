#!/bin/sh
# `verify` passes only what it has run and checked, and says what happened when it does not.
release=$(cd "$(dirname "$0")/frozen/1.0" && pwd)
. "$(dirname "$0")/check.sh"

printf 'nightjar level 1\nmap\n.@ . .>\nend\n' >lane.level
printf 'nightjar level 1\nmap\n.@ # .>\nend\n' >walled.level
printf 'nightjar level 1\nmap\n.@ .$ .>\nend\n' >loot.level
printf 'nightjar level 1\nmap\n.@ . . . . . .>\nend\nguard Ada at 5,0 face w\n' >far.level

# replay FILE LEVEL STEP...
replay() {
    file=$1
    level=$2
    shift 2
    printf '%s\n' "nightjar replay 1" "level $level.level" "$@" >"$file"
}

# judged STATUS LEVEL STEP...
judged() {
    status=$1
    shift
    replay test.replay "$@"
    exits "$status" verify test.replay
}

# Links are followed, and each test is run once, by its own name where it has one.
mkdir -p suite/real elsewhere
replay suite/real/good.replay ../../lane "walk e 1s" "expect won"
replay elsewhere/bad.replay ../lane "wait 1s" "expect won"
ln -s ../elsewhere suite/one
ln -s ../elsewhere suite/two
ln -s ../suite elsewhere/back
ln -s real suite/alias
ln -s circle suite/circle
ln -s ../../elsewhere/bad.replay suite/real/link.replay
ln -s gone suite/.#lock.replay
exits 1 verify suite elsewhere ./elsewhere/bad.replay
holds out "ok    suite/real/good.replay"
holds out "expected won, found playing"
holds out "1 passed, 1 failed"
rm suite/real/link.replay
exits 1 verify suite
holds out "FAIL  suite/one/bad.replay"
holds out "1 passed, 1 failed"

mkdir many
cp lane.level many
for number in $(seq 40); do replay "many/$number.replay" lane "expect playing"; done
exits 0 verify many many
holds out "40 passed, 0 failed"

# Beside another level, the same file is another test.
mkdir open shut
replay open/win.replay lane "walk e 1s" "expect won"
ln -s ../open/win.replay shut/win.replay
cp lane.level open
cp walled.level shut/lane.level
exits 1 verify open shut
holds out "1 passed, 1 failed"

ln -s gone open/lost.replay
exits 2 verify open
holds out "FAIL  open/lost.replay: cannot read this file"
mv open/lost.replay open/v1.2
exits 2 verify open
mv open/v1.2 open/shared
exits 2 verify open --junit report.xml
holds out "cannot search open/shared: the link leads to nothing"

# The report is red whenever the run is, and has only attributes that Jenkins's schema allows.
holds report.xml '<testsuite name="nightjar" tests="2" failures="1" errors="0" time="'
holds report.xml '<failure message="cannot search open/shared'
holds report.xml '<testsuite name="open/win.replay" file="open/win.replay" tests="1" failures="0" errors="0"'
that "each case has a time" \
    [ "$(grep -cE '<testcase classname="replay" name="[^"]*" time="[0-9]+\.[0-9]{3}">' report.xml)" -eq 2 ]
mkdir nothing
exits 1 verify nothing --junit report.xml
holds report.xml 'name="nightjar" tests="1" failures="1" errors="0"'
holds report.xml '<failure message="no .replay file was found'
exits 2 verify many --level gone.level --junit report.xml
holds report.xml 'name="nightjar" tests="1" failures="1" errors="0"'
printf '%s\n' '<?xml version="1.0" encoding="UTF-8"?>' \
    '<testsuite name="nightjar" tests="0" failures="0">' '</testsuite>' >from-1.0.xml
exits 0 verify many --junit from-1.0.xml
holds from-1.0.xml 'name="nightjar" tests="40" failures="0" errors="0"'

# A run that is killed leaves no green report from the one before. This one waits on a pipe.
mkfifo slow.replay
"$nightjar" verify slow.replay --junit from-1.0.xml >out 2>err &
exec 3>slow.replay
kill -KILL $!
exec 3>&-
holds from-1.0.xml '<failure message="the run did not finish'

cp many/1.replay first.replay
exits 2 verify many --junit many/1.replay --force
exits 2 verify many --level many/lane.level --junit many/lane.level --force
that "what is being read is not replaced" cmp first.replay many/1.replay
that "nor is the level" cmp lane.level many/lane.level

# A replay that checks nothing is no test, but can still be looked at.
judged 1 far "wait 9s"
holds out "this replay checks nothing"
holds err "it ends with 'expect caught' and 'expect seen'"
exits 0 trace test.replay
exits 0 why test.replay
is_empty err
grep -v '^expect' "$release/recordings/mill-won.replay" >checkpoints.replay
exits 0 verify checkpoints.replay
exits 1 verify checkpoints.replay --level "$release/mill.level"
holds out "its checkpoints do not apply to another level"

# Steps that the end of the run leaves undone must be accounted for.
judged 1 far "wait 9s" "expect loot 0"
holds err "test.replay:3:1: error: tick 151: caught by Ada at 0:02.5, with steps left"
judged 1 far "wait 2s" "expect seen" "wait 9s"
judged 1 far "wait 151t" "use" "expect loot 0"
judged 1 far "walk to >" "expect loot 0"
judged 0 far "wait 151t" "expect loot 0"
judged 0 far "wait 9s" "walk to >" "expect seen"
judged 0 far "wait 9s" "expect caught" "use"
judged 0 lane "walk e 9s" "expect unseen"
judged 1 lane "walk e 9s" "wait 1s" "expect unseen"
holds out "won at 0:00.6, with steps left"
judged 0 lane "walk e 9s" "wait 1s" "expect won"

# The help is about what did happen.
caught="help: the player was seen by Ada at 0:01.2 (tick 75) and caught by Ada at 0:02.5 (tick 151)"
for expected in won playing "at 6,0" "loot 1" "guard Ada calm"; do
    judged 1 far "wait 9s" "expect $expected"
    holds err "$caught"
    that "the catch is one error" [ "$(grep -c error: err)" -eq 1 ]
done
sed 's/^\.@ \./.@ .$/' far.level >guarded.level
judged 1 guarded "wait 9s" "expect won"
holds err "$caught"
judged 1 far "wait 2s" "expect unseen"
holds err "help: the player was first seen by Ada at 0:01.2 (tick 75)"
judged 1 far "wait 2s" "expect caught"
holds err "but is still free"
judged 1 far "wait 1s" "expect seen"
holds err "help: no guard's meter has filled, though one glimpsed the player at 0:01.0"
judged 1 lane "wait 1s" "expect caught"
holds err "help: no guard has noticed the player"
judged 1 lane "walk e 1s" "expect playing"
holds err "help: the run ended when the player won at 0:00.6"
judged 1 lane "expect won"
holds err "help: the player is in cell 0,0, and has yet to reach an exit"
judged 1 loot "expect won"
holds err "help: an exit needs all the loot, and the player has 0 of 1"

# A search for remedies that is cut short is no answer.
{
    printf 'nightjar level 1\nmap\n. .@ # . .>\nend\nguard Ada at 0,0 face e\n'
    printf 'set %s\n' "guard.notice.close 4s" "guard.notice.far 4s" "guard.cone 360"
    seq 400 | sed 's/.*/guard g& at 3,0 face e/'
} >crowd.level
replay crowd.replay crowd "wait 5s"
exits 1 why crowd.replay --json
holds out '"gave_up": true'
holds out '"ok": false'
holds err "gave up unfinished"

finish
