#!/bin/sh
# Each limit can be reached, and one more is refused by name, all within 1 GiB.
#
# With `floods` after the program's path, it goes on to fill 64 MiB with one thing at a time, and
# prints the seconds and memory that each takes. That is minutes of work, and needs GNU time.
wants_floods=${2:-}
. "$(dirname "$0")/check.sh"

# AddressSanitizer cannot start within any such limit.
# shellcheck disable=SC3045 # dash and bash both have it
if (ulimit -v 1048576 && "$nightjar" --version; exit $?) >out 2>&1; then
    ulimit -v 1048576
fi

MIB64=67108864

# repeat COUNT TEXT writes it so many times, with its number in place of a %d.
repeat() {
    awk -v count="$1" -v text="$2" 'BEGIN { for (i = 0; i < count; i++) printf text, i }'
}

small_level() {
    printf 'nightjar level 2\nmap\n.@ .> # .a\nend\n'
}

small_level >small.level
printf 'nightjar replay 1\nlevel big.level\nwait 1t\nexpect playing\n' >big.replay

# level_limit MESSAGE COUNT START PIECE
level_limit() {
    { small_level && printf %b "$3" && repeat "$2" "$4"; } >big.level
    exits 0 verify big.replay
    { small_level && printf %b "$3" && repeat $(($2 + 1)) "$4"; } >big.level
    exits 1 check big.level
    holds err "past the limit of $1"
    holds out "big.level: 1 error"
}

level_limit "1,000 guards" 1000 "" 'guard g%d at a face e\n'
level_limit "200,000 wall segments" 199998 'window 0,0:n a:n\ndoor 0,0:s a:s\nwall a' ' a'
level_limit "10,000,000 hexes of walls" 1249 'window (-4000 9) (4000 9)\n' \
    'wall (-4000 5) (4000 5)\n'
level_limit "1,000,000 hexes of low walls and doors" 499 'wall low (0 9) (2000 9)\n' \
    'door (0 5) (2000 5)\n'
{ small_level && repeat 200001 'wall (0 5) (99 5)\n'; } >big.level
exits 1 check big.level
holds err "past the limit of 10,000,000 hexes of walls"
holds err "past the limit of 200,000 wall segments"
level_limit "100,000 lamps" 100000 "" 'lamp a\n'
level_limit "100 rooms in a square" 100 "" 'room r%d (0 5) (128 133)\n'
level_limit "1,000 props in a square" 1000 "" 'prop well a\n'
level_limit "200 kinds of prop" 200 "" 'kind k%d low 1\n'
level_limit "1,000 'loot' and 'exit' statements" 999 'exit a\n' 'loot l%d a\n'
{ small_level && printf 'room big' && repeat 257 ' (0.%03d 5)'; } >big.level
exits 1 check big.level
holds err "past the limit of 256 corners"
{ small_level && repeat 3000 'wall (0 5) (9 5)\ngap (4 5)\n'; } >big.level
exits 1 check big.level
holds err "past the limit of walls and openings that lie on each other"
holds out "big.level: 1 error"
level_limit "1,000 keys" 1000 "" 'key k%d a\n'
level_limit "1,000,000 stops" 1000000 "guard Ada loop" ' a'

# The count comes before all else, so the statements need not be good ones.
{ small_level && yes x | head -n 1999997; } >big.level
exits 1 check big.level
holds err "big.level:2000001:1: error: the level is past the limit of 2,000,000 statements"
holds out "big.level: 1 error"

# map COLUMNS ROWS
map() {
    printf 'nightjar level 1\nmap\n.@ .>%s\n' "$(repeat $(($1 - 2)) ' .')"
    yes "$(repeat "$1" ' .')" | head -n $(($2 - 1))
    echo end
}

# spread_limit MESSAGE COUNT PIECE, in which the last two numbers are a column and a row.
spread_limit() {
    for more in 0 1; do
        map 220 110 | sed 's/level 1/level 2/' >big.level
        awk -v count=$(($2 + more)) -v text="$3" \
            'BEGIN { for (i = 0; i < count; i++) printf text, i, i % 200 + 5, i / 200 + 2 }' >>big.level
        exits $more verify big.replay
    done
    holds err "past the limit of $1"
}

spread_limit "2,000 rooms" 2000 'room r%d round %d,%d radius 0.6\n'
spread_limit "20,000 props" 20000 '// %d\nprop stool %d,%d\n'
{ small_level && repeat 500 'wall (0 5) (999 5)\n' && repeat 500 'gap (%d.5 5) width 0.5\n'; } >big.level
exits 1 check big.level
holds err "past the limit of 200,000 wall segments, once its openings have cut them"

map 1024 1024 >big.level
exits 0 verify big.replay
for size in "1025 1" "2 1025"; do
    map "${size% *}" "${size#* }" >big.level
    exits 1 check big.level
    holds err "past the limit of 1024 by 1024 cells"
done

# fill BYTE copies its input, and then that byte up to the limit of a file.
fill() {
    { cat && tr '\0' "$1" </dev/zero; } | head -c $MIB64
}

{ small_level && printf //; } | fill x >big.level
exits 0 verify big.replay
exits 2 solve big.level -o /dev/stdout
holds err "cannot write the replay /dev/stdout: it would be past the limit of 64 MiB"
printf x >>big.level
exits 2 verify big.replay
holds err "past the limit of 64 MiB"

printf 'nightjar replay 1\nlevel small.level\nwalk e 1s\nwait 86399s\nexpect won\n' >day.replay
exits 0 verify day.replay
echo 'wait 1t' >>day.replay
exits 1 verify day.replay
holds err "day.replay:6:1: error: the replay is past the limit of 24 hours"

{ printf 'nightjar replay 1\nlevel ' && repeat 4097 x; } >path.replay
exits 1 verify path.replay
holds err "past the limit of 4,096 bytes"

# No number wraps round into its range.
for huge in 4294967297 18446744073709551617 -4294967295; do
    for statement in "seed $huge" "stones $huge" "par ${huge}t" "par ${huge}s" "lamp $huge,0" \
        "lamp a radius $huge" "wall a (0 $huge)" "guard Ada at a face ${huge}deg" \
        "set guard.range $huge" "set guard.look ${huge}t"; do
        { small_level && echo "$statement"; } >big.level
        exits 1 check big.level
    done
done

# Every tuning number at its least, and then at its most, with walls and aims at the furthest
# coordinates. The ranges come from the advice for a number that is out of range.
{ small_level && echo 'set x 1'; } >big.level
exits 1 check big.level
for name in $(sed -n 's/^help: use one of: //p' err | tr -d ,); do
    { small_level && echo "set $name 9999" && echo "set $name 9999s"; } >big.level
    "$nightjar" check big.level 2>&1 | sed -n "s/^help: use a [a-z]* from \(.*\) to /$name \1 /p"
done >ranges
holds ranges "guard.search 0s 600s"
for end in 2 3; do
    cat >big.level <<EOF
nightjar level 2
map
.@ .  :  ~  .a .9 .
.  *  .2 .  .  .b .
.$ .  .  T  .c .  .>
end
wall (-4096 -4096) (4096 -4096) (4096 4096) (-4096 4096) (-4096 -4096)
wall low (-4096 -4096) (4096 4096)
door (-4096 4096) (4096 -4090)
lamp a radius 64
lamp b radius 0.1
guard Ada loop a wait 86400s c
guard Bo pace b 0,2 face 360deg
seed 4294967295
stones 9999
par 86400s
$(cut -d ' ' -f "1,$end" ranges | sed 's/^/set /')
EOF
    printf '%s\n' 'nightjar replay 1' 'level big.level' 'throw (4096 -4096)' 'run e 1s' use \
        'throw (-4096 4096)' 'run s 2s' use 'crouch nw 5s' 'expect unseen' >far.replay
    exits 0 verify far.replay
    exits 0 why far.replay
    "$nightjar" check big.level >out 2>err
    that "check has its say" grep -q '^big.level: ' out
done

if [ "$wants_floods" != floods ]; then
    finish
    exit
fi

# measure TITLE EXPECTED ARGUMENT...
measure() {
    title=$1 expected=$2
    shift 2
    command time -o cost -f '%U s, %M KiB' "$nightjar" "$@" >out 2>&1
    printf '%-28s %-7s %s\n' "$title" "$1" "$(tail -n 1 cost)"
    holds out "$expected"
}

# lines TEXT writes whole lines of it, up to nearly the limit of a file.
lines() {
    yes "$1" | head -c $((MIB64 - 200)) | sed '$d'
}

# level_flood TITLE EXPECTED takes the statements from big.body.
level_flood() {
    { small_level && cat big.body; } >big.level
    if [ "$2" = ok ]; then
        measure "$1" "big.level: ok" check big.level
        measure "$1" "1 passed" verify big.replay
        measure "$1" "not formatted" fmt --check big.level
    else
        measure "$1" "$2" check big.level
    fi
}

# replay_flood TITLE EXPECTED
replay_flood() {
    { printf 'nightjar replay 1\nlevel small.level\n' && cat big.body; } >steps.replay
    measure "$1" "$2" verify steps.replay --junit report.xml
}

lines "" >big.body && level_flood "blank lines" ok
lines " //" >big.body && level_flood comments ok
{ printf 'name  ' && repeat 33000000 'x '; } >big.body && level_flood "one huge line" ok
repeat 1999996 'hint  a Some words of advice.\n' >big.body && level_flood hints ok
{
    repeat 1999995 'hint  a x\n' && printf 'guard Ada loop' && repeat 1000000 ' a wait 1s face e'
} >big.body && level_flood "the most words" ok
{ small_level | sed 's/level 2/level 1/' && echo 'place of a' && repeat 1999995 'hint of Some advice.\n'; } >big.level
measure "renamed places" "not upgraded" fmt --upgrade --check big.level
repeat 1999996 'place  p%d 0,0:ne\n' >big.body && level_flood places ok
{
    awk 'BEGIN { for (i = 1; i < 1999996; i++) printf "place  p%d p%d\n", i - 1, i }'
    echo 'place p1999995 a'
} >big.body && level_flood "a chain of places" ok
{ repeat 1000000 'place p%d a\n' && repeat 2000 'lamp q%d\n'; } >big.body &&
    level_flood "unknown places" "2000 errors"
repeat 1999996 'gaurd g%d at a face e\n' >big.body && level_flood errors "1999996 errors"
repeat 666665 'map\n.\nend\n' >big.body && level_flood maps "666665 errors"
lines "lamp a" >big.body && level_flood lamps "2,000,000 statements"
repeat 1999996 'door 0,0:n 0,0:s\n' >big.body && level_flood doors "200,000 wall segments"
repeat 1999996 'key k%d a\n' >big.body && level_flood keys "1,000 keys"
{ printf 'guard Ada loop' && repeat 33000000 ' a'; } >big.body && level_flood stops "1,000,000 stops"
head -c $((MIB64 - 200)) /dev/zero >big.body && level_flood "NUL bytes" "a NUL byte"

{ printf 'nightjar level 1\nmap\n' && repeat 1024 "$(repeat 65000 x) " && echo; } >big.level
measure "errors in one huge row" "1027 errors" check big.level
map 1024 1024 | sed '4,$s/ \./ .$/g' >big.level
measure loot "1 passed" verify big.replay
{ small_level && repeat 1300000 'hint  a 夜の鳥 夜の鳥 夜の鳥 夜の鳥\n'; } |
    iconv -f UTF-8 -t UTF-16 >big.level
measure UTF-16 "big.level: ok" check big.level
measure UTF-16 "not formatted" fmt --check big.level

printf 'wait 86400s\nexpect playing\n' >big.body && replay_flood "24 hours" "at tick 5184000"
printf 'wait 86400s\nuse\n' >big.body && replay_flood "24 hours and a tick" "24 hours"
lines use >big.body && replay_flood "use" "24 hours"
lines "wait 0t" >big.body && replay_flood "empty waits" "8,000,000 steps"
{ repeat 7999999 'wait 0t\n' && echo 'expect playing'; } >big.body &&
    replay_flood "the most steps" "1 passed"
lines "expect won" >big.body && replay_flood "false expectations" "expected won"
lines x >big.body && replay_flood "bad steps" "expected a statement"
printf 'nightjar replay 1\nlevel small.level\nwait 1t\n' >tick.replay
{ echo 'wait 1t' && lines "checkpoint $("$nightjar" trace tick.replay | cut -d ' ' -f 2)"; } >big.body &&
    replay_flood checkpoints "1 passed"

finish
