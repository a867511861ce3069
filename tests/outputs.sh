#!/bin/sh
# A command replaces only its own kind of output, unless it is given --force.
assets=$(cd "$(dirname "$0")/../assets" && pwd)
. "$(dirname "$0")/check.sh"

printf 'nightjar level 1\nmap\n.@ . .>\nend\n' >lane.level
printf 'nightjar level 1\nmap\n.@ . . . . . .>\nend\nguard Ada at 5,0 face w\n' >far.level
printf 'nightjar replay 1\nlevel far.level\nwait 3s\nexpect seen\n' >seen.replay

# writes COMMAND STATUS FILE [--force]
writes() {
    writer=$1
    status=$2
    shift 2
    case $writer in
    solve) exits "$status" solve lane.level -o "$@" ;;
    why) exits "$status" why seen.replay -o "$@" ;;
    verify) exits "$status" verify seen.replay --junit "$@" ;;
    render) exits "$status" render lane.level --size 32x32 -o "$@" ;;
    new) exits "$status" new "$@" ;;
    esac
}

# refuses COMMAND FILE tries it on a copy of the file, by a name that tells nothing.
refuses() {
    cp "$2" target
    writes "$1" 2 target
    holds err "--force"
    that "$1 leaves $2 as it was" cmp -s "$2" target
}

mkdir samples
echo "Ask Ada about the shed." >samples/notes.txt
echo '<?xml version="1.0" encoding="UTF-8"?><testsuite name="other" tests="0"/>' >samples/other.xml
cp far.level seen.replay "$assets/ground/sea.png" samples
commands="solve why verify render new"
for command in $commands; do
    writes "$command" 0 "samples/$command"
done
head -n -1 samples/why >samples/recording

for command in $commands; do
    for sample in samples/*; do
        if [ "$sample" = "samples/$command" ] && [ "$command" != new ]; then
            writes "$command" 0 "$sample"
        else
            refuses "$command" "$sample"
        fi
    done

    ln -sf samples/notes.txt link
    writes "$command" 2 link
    holds samples/notes.txt "Ask Ada"

    cp samples/notes.txt target
    writes "$command" 0 target --force
    that "--force replaces notes" [ "$(grep -c "Ask Ada" target)" -eq 0 ]
    : >target
    writes "$command" 0 target
    that "an empty file is filled" [ -s target ]
done

# Any edit makes a replay the user's own, but line ends and a byte-order mark are no edit.
for command in solve why; do
    # shellcheck disable=SC2016
    for edit in '$a expect loot 0' '2a // by the shed' 's/^expect unseen/expect seen/' '/^rules/d'; do
        sed "$edit" "samples/$command" >edited
        refuses "$command" edited
    done
    { printf '\357\273\277' && sed 's/$/\r/' "samples/$command"; } >target
    writes "$command" 0 target
    exits 0 verify target
done

# Not even --force lets a command write over what it is reading.
cp lane.level old
exits 2 solve lane.level -o ./lane.level --force
exits 2 render lane.level -o ./lane.level --force
that "the level is as it was" cmp -s old lane.level

# The chunk that marks a picture has the right CRC, which is also the one that ends a gzip file.
crc=$(tail -c +38 samples/render | head -c 28 | gzip | tail -c 8 | od -An -N4 -tx4 --endian=little)
that "the mark is a sound PNG chunk" [ "$crc" = "$(od -An -j65 -N4 -tx4 --endian=big samples/render)" ]

finish
