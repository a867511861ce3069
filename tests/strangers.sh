#!/bin/sh
# What a stranger wrote in a level, a replay or a file's name stays text, and leads to no other file.
. "$(dirname "$0")/check.sh"

# An escape, a bell, an 8-bit escape, a right-to-left override and mark, and then what other
# languages would act on.
controls=$(printf '\033[2J\007\302\233\342\200\256\342\200\217')
nasty="$controls%n%s<b a=\"'&]]>\\"

is_printable() {
    ! LC_ALL=C grep -qa -e "$(printf '[\001-\011\013-\037\177]')" -e "$(printf '\302[\200-\237]')" \
        -e "$(printf '\342\200[\216\217\250-\256]')" "$@" && cat "$@" | iconv -f UTF-8 -t UTF-8 >converted
}

is_json() {
    jq -es 'length == 1 and (.[0] | type == "object")' out >/dev/null
}

# shows STATUS ARGUMENT...
shows() {
    exits "$@"
    that "nightjar $2 prints only text" is_printable out err
    case $* in
    *--json) that "nightjar $2 prints only JSON" is_json ;;
    esac
}

mkdir shared
level="shared/$nasty$(printf '\377').level"
cat >plain.level <<EOF
nightjar level 1 // $nasty
name ../../escaped $nasty
brief $nasty
hint @ {$nasty} {use}
ground $controls%n<b>
map
.> .@ . . . . . // $nasty
end
guard Ada'. at 6,0 face w // $nasty
key k'.. 2,0 // $nasty
EOF
cp plain.level "$level"
seen="shared/$nasty
.replay"
{
    printf 'nightjar replay 1\nlevel begin\n' && cat plain.level
    printf 'level end\nwait 3s\nexpect unseen // %s\n' "$nasty"
} >"$seen"
printf 'nightjar replay 1\nlevel %s\n' "$nasty" >"shared/$nasty lost.replay"
printf 'nightjar replay 1\nlevel ../plain.level\nexpect guard %s calm\n' "$nasty" >shared/guard.replay
for statement in "$nasty" "guard $nasty at @ face e" "key $nasty @" "lamp $nasty" "set $nasty 1"; do
    printf '%s\n' "$statement"
done | cat plain.level - >"$level.bad"
printf 'nightjar %s 1\n' "$nasty" >kind.level
printf 'poly 1 1 3 %s\n' "$nasty" >"shared/$nasty.poly"
printf '%s 1\n' "$nasty" >"shared/$nasty.points"
before=$(find . -type f | sort)

for json in "" --json; do
    shows 1 check "$level" "$level.bad" kind.level $json
    shows 0 solve "$level" $json
    shows 1 solve "$level.bad" $json
    shows 1 diff "$level" "$level.bad" $json
    shows 0 why "$seen" $json
    shows 1 verify "$seen" --level "$level.bad" $json
    shows 2 verify shared --junit report.xml $json
done
holds err "%n%s<b a="
that "the report is only text" is_printable report.xml
sed -e 1d -e 's/<\/\?\(testsuite\|testcase\|failure\)\( [a-z]*="[^"<]*"\)*>//g' -e 's/&#[0-9]*;//g' \
    report.xml >bare
that "and has no markup but its own" [ "$(tr -cd '<>&"' <bare)" = "" ]
holds report.xml 'tests="3" failures="3"'
shows 0 diff "$level" "$level"
shows 1 trace "$seen"
shows 0 fmt "$level"
shows 2 new "$level"
shows 0 render "$level" -o picture.png --size 64x64
shows 2 sight "shared/$nasty.poly" --from "shared/$nasty.points"

# A replay that carries its level may go to a terminal too.
"$nightjar" solve "$level" -o /dev/stdout 2>err | cat >solved.replay
shows 0 why "$seen" -o remedy.replay
that "the replays that are written are only text" is_printable solved.replay remedy.replay
exits 0 verify solved.replay remedy.replay

rm bare converted err out picture.png remedy.replay report.xml solved.replay
that "nothing else was written" [ "$(find . -type f | sort)" = "$before" ]

# Whatever a file names, nothing waits on it or quotes from it.
printf '#!/bin/sh\nexec timeout 120 "%s" "$@"\n' "$nightjar" >impatient
chmod +x impatient
nightjar=./impatient
mkfifo pipe.png
echo "dear diary" >private.txt
cp private.txt private.png
for path in pipe.png /dev/zero shared; do
    printf 'nightjar replay 1\nlevel %s\n' "$path" >nosy.replay
    exits 2 verify nosy.replay
    holds err "nosy.replay:2:7: error: cannot read the level $path: it is not an ordinary file"
done
printf 'nightjar replay 1\nlevel %s\n' "$scratch/private.txt" >nosy.replay
exits 1 verify nosy.replay --json --junit report.xml
holds err "private.txt is not a Nightjar level"
that "the file is not quoted" [ "$(cat out err report.xml | grep -c diary)" -eq 0 ]
for ground in pipe private; do
    printf 'nightjar level 1\nmap\n.@ .>\nend\nground %s\n' $ground >nosy.level
    "$nightjar" render nosy.level -o picture.png --size 64x64 >out 2>err
    that "a ground that is no picture is refused" grep -q "$ground.png: error" err
    that "and is not quoted" [ "$(grep -c diary err)" -eq 0 ]
done
mkdir parcel
mkfifo parcel/pipe.replay
exits 1 verify parcel

finish
