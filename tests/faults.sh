#!/usr/bin/env bash
# The commands that need no window, when a save is killed, the disk is full, a folder is read-only
# or a pipe is closed.
tests=$(cd -- "$(dirname "$0")" && pwd)
# shellcheck source=tests/check.sh
. "$tests/check.sh"
# shellcheck source=tests/faults_common.sh
. "$tests/faults_common.sh"

printf 'nightjar level 1\nmap\n.@ . .>\n. . .\nend\n' >lane.level
printf 'nightjar level 1\nmap\n.@ . . . . . .>\nend\nguard Ada at 5,0 face w\n' >far.level
printf 'nightjar replay 1\nlevel far.level\nwait 3s\nexpect seen\n' >seen.replay
printf 'nightjar replay 1\nlevel lane.level\nwait 600s\n' >long.replay
mkdir disk

# `old` is what the file holds before each try, or is missing if the file is too.
put_back() {
    rm -f "$file"
    [ ! -e old ] || cp old "$file"
}

is_as_it_was() {
    if [ -e old ]; then cmp -s old "$file"; else [ ! -e "$file" ]; fi
}

# The first save of a report is the one that stands until the run ends.
is_finished() {
    case $file in
    *.xml) grep -q "the run did not finish" "$file" && [ "$(tail -n 1 "$file")" = "</testsuite>" ] ;;
    *) cmp -s new "$file" ;;
    esac
}

# try FAULT STEP ARGUMENT... leaves the exit status in `status`.
try() {
    put_back
    { "${faulty[@]}" FAULT="$1" FAULT_STEP="$2" FAULT_PATH=disk/ "$nightjar" "${@:3}" >out 2>err; } 2>/dev/null
    status=$?
}

# survives STEPS FILE ARGUMENT... has the command write the file, with a fault at each of those
# steps: in mid-write, before the sync, and before the file gets its name.
survives() {
    local steps=$1 step
    file=$2
    shift 2
    for step in $steps; do
        try full "$step" "$@"
        that "$1 fails on a full disk at step $step" [ "$status" -eq 2 ]
        that "and names the file and the cause" grep -q "$file.*No space left on device" err
        that "and leaves the file as it was" is_as_it_was
        that "and nothing else" has_no_temporary

        try kill "$step" "$@"
        that "$1 is killed at step $step" [ "$status" -eq 137 ]
        that "and leaves the file as it was" is_as_it_was
    done
    exits 0 "$@"
    that "the next save removes what a kill left" has_no_temporary
    mv "$file" new
    try interrupt 1 "$@"
    that "$1 ends when it is asked to in mid-write" [ "$status" -eq 143 ]
    that "but leaves no temporary file" has_no_temporary
    that "and finishes the file" is_finished

    # The folder has no slash after its name, so only this FAULT_PATH counts its sync as a step.
    put_back
    { "${faulty[@]}" FAULT=kill FAULT_STEP=4 FAULT_PATH=disk "$nightjar" "$@" >out 2>err; } 2>/dev/null
    that "$1 goes on to sync the folder" [ $? -eq 137 ]
    that "once the file has its name" is_finished
    rm -f disk/.nightjar-*
}

survives "1 2 3" disk/new.level new disk/new.level
cp lane.level old
survives "1 2 3" disk/lane.level fmt disk/lane.level
echo "what was here" >old
survives "1 2 3" disk/route.replay solve lane.level -o disk/route.replay --force
survives 1 disk/remedy.replay why seen.replay -o disk/remedy.replay --force
survives 1 disk/report.xml verify seen.replay --junit disk/report.xml --force
survives 1 disk/lane.png render lane.level -o disk/lane.png --size 64x64 --force

# The system's own ways to run out of room.
cp lane.level disk/lane.level
said=$(trap '' XFSZ && ulimit -f 0 && "$nightjar" fmt disk/lane.level 2>&1)
that "a limit on size is told of" [ "$said" = "disk/lane.level: error: cannot write this file: File too large" ]
that "and the level is as it was" cmp lane.level disk/lane.level
exits 2 solve lane.level -o /dev/full
holds err "cannot write the replay /dev/full: No space left on device"

mkdir -m 777 open
: >open/.nightjar-route.replay-1.tmp
chmod 444 open/.nightjar-route.replay-1.tmp
"${ordinary[@]}" "$nightjar" solve lane.level -o open/route.replay >out 2>err
that "a read-only temporary file is removed too" [ ! -e open/.nightjar-route.replay-1.tmp ]

chmod a-w disk
for words in "fmt disk/lane.level" "new disk/other.level" "solve lane.level -o disk/route.replay"; do
    # shellcheck disable=SC2086
    "${ordinary[@]}" "$nightjar" $words >out 2>err
    that "$words fails in a read-only folder" [ $? -eq 2 ]
    holds err "Permission denied"
done
chmod u+w disk
that "and the level is as it was" cmp lane.level disk/lane.level

# Copies of the program that write one file at once do not take each other's
# temporary files for abandoned.
writers=()
for _ in {1..8}; do
    "$nightjar" solve lane.level -o disk/shared.replay >/dev/null &
    writers+=($!)
done
for writer in "${writers[@]}"; do
    that "each of eight writers succeeds" wait "$writer"
done
exits 0 verify disk/shared.replay
exec 4>disk/.nightjar-shared.replay-1.tmp
flock 4
exits 0 solve lane.level -o disk/shared.replay
that "a temporary file that is in use is left alone" [ -e disk/.nightjar-shared.replay-1.tmp ]
exec 4>&-

# A link stays a link, even one to nothing yet, and a name for an open file is added to.
ln -s disk/later.replay link.replay
exits 0 solve lane.level -o link.replay
that "the link is kept" [ -L link.replay ]
holds disk/later.replay "expect won"
echo "an earlier line" >log
"$nightjar" solve lane.level -o /dev/fd/1 >>log
"$nightjar" solve lane.level -o /dev/fd/3 3>>log >/dev/null
holds log "an earlier line"
that "both routes follow it" [ "$(grep -c "expect won" log)" -eq 2 ]

mkdir suite
mkfifo suite/pipe.replay
cp seen.replay far.level suite/
timeout 60 "$nightjar" verify suite >out 2>err
that "a pipe among the replays in a folder is passed over" [ $? -eq 0 ]
mkdir -p suite/shut/deeper
for mode in 000 444; do
    chmod "$mode" suite/shut
    "${ordinary[@]}" "$nightjar" verify suite --junit open/report.xml >out 2>err
    that "a folder of mode $mode fails the run" [ $? -eq 2 ]
    holds open/report.xml '<failure message="cannot search suite/shut'
done
chmod 755 suite/shut

# A reader that has had enough ends the program quietly, as it does any other.
env --default-signal=PIPE "$nightjar" trace long.replay 2>err | head -n 1 >out
that "trace ends with its pipe" [ "${PIPESTATUS[0]}" -eq 141 ]
is_empty err
"$nightjar" trace seen.replay 2>err >/dev/full
that "results that are lost are a failure" [ $? -eq 2 ]
holds err "cannot write the results: No space left on device"
env --ignore-signal=PIPE "$nightjar" trace long.replay 2>err | true
that "so is a closed pipe, where that is no signal" [ "${PIPESTATUS[0]}" -eq 2 ]
holds err "cannot write the results: Broken pipe"
"$nightjar" fmt disk/lane.level >&- 2>err
that "and a closed stdout" [ $? -eq 2 ]
holds err "cannot write the results: Bad file descriptor"
exits 0 fmt --check disk/lane.level
"$nightjar" check missing.level >out 2>&-
that "a closed stderr does not change the status" [ $? -eq 2 ]

finish
