#!/bin/sh
# check, solve and verify take a pack, as a folder or as a zip that `zip` made.
project=$(cd "$(dirname "$0")/.." && pwd)
. "$(dirname "$0")/check.sh"

field() {
    printf 'nightjar level 2\nmap\n.@ . . . .>\n . . . . .\nend\n'
}

# has FILTER holds the JSON in `out`.
has() {
    that "the JSON has $1" jq -e "$1" out >answer
}

mkdir -p "jobs/act 2" jobs/proofs plain
field >jobs/ford.level
{ field && printf 'ground reeds\nkind idol tall 0.5\nprop idol 2,1\n'; } >"jobs/act 2/écluse.level"
cp "$project/assets/desktop/nightjar.png" "jobs/act 2/reeds.png"
cp "$project/assets/desktop/nightjar.png" "jobs/act 2/IDOL.PNG"
printf 'nightjar replay 1\nwalk to >\n' >jobs/proofs/east.replay
printf 'nightjar replay 1\nlevel ../ford.level\ninclude east.replay\nexpect won\n' >jobs/proofs/ford.replay
sed -n "/^\`\`\`pack\$/,/^\`\`\`\$/p" "$project/docs/packs.md" | sed '1d;$d' >jobs/pack.txt
for number in 10 2; do field >plain/$number.level; done

# takes PACK FOLDER, where FOLDER is what messages call the one that has pack.txt.
takes() {
    exits 0 check "$1"
    is_empty err
    holds out "$2/act 2/écluse.level: ok"
    holds out "2 of 2 levels passed in 'River Jobs', by Ann Otter"
    exits 0 check "$1" --json
    has "[.levels[].file] == [\"$2/ford.level\", \"$2/act 2/écluse.level\"]"
    has '.packs[0] | .name == "River Jobs" and [.order[].act] == ["Upstream", "Downstream"]'
    exits 0 solve "$1" --json
    has '.ok and [.levels[].result] == ["solved", "solved"]'
    exits 0 verify "$1"
    holds out "ok    $2/proofs/ford.replay"
    holds out "skip  $2/proofs/east.replay"
}

takes jobs jobs
takes jobs/ jobs
takes jobs/pack.txt jobs
exits 0 check plain --json
has '[.levels[].file] == ["plain/2.level", "plain/10.level"] and .packs[0].name == "plain"'
exits 2 solve jobs -o route.replay
holds err "-o is for one level"

echo wrong >plain/3.level
exits 1 check plain
holds out "2 of 3 levels passed"
exits 1 solve plain
holds out "2 of 3 levels solved"

# A pack.txt that is not the game's is no fault in a folder of replays, but a lost level is.
cp -R jobs lost
echo "what to take on holiday" >lost/pack.txt
exits 0 verify lost
ln -s ../plain/2.level lost/linked.level
printf 'nightjar pack 1\nlevel ford.level\nlevel gone.level\nlevel linked.level\n' >lost/pack.txt
for command in check solve verify; do
    exits 1 $command lost
    holds err "lost/pack.txt:3:7: error: the pack has no file 'gone.level'"
    holds err "lost/pack.txt:4:7: error: 'linked.level' is outside the pack"
done

# Nothing of the campaign's folder is left out, or passed over without a word.
exits 0 check "$project/levels" "$project/levels/examples" --json
is_empty err
has "(.levels | length) == $(find "$project/levels" -name '*.level' | wc -l)"
has '.packs[0].skipped | length == 1'

zip -qr jobs.zip jobs
if "$nightjar" --help | grep -q headless; then
    exits 2 check jobs.zip
    holds err "jobs.zip: error: cannot read this zip: this headless build has no zip library"
    finish
    exit
fi

(cd jobs && zip -qr ../FLAT.ZIP .)
mkdir temporary
export TMPDIR="$scratch/temporary"
takes jobs.zip jobs.zip/jobs
takes FLAT.ZIP FLAT.ZIP
that "nothing is unpacked" [ -z "$(ls -A temporary)" ]

# A file in a zip can be named, and nothing then replaces the zip.
exits 0 solve FLAT.ZIP/ford.level -o route.replay
exits 0 verify route.replay FLAT.ZIP/proofs/ford.replay
exits 2 solve FLAT.ZIP/ford.level -o FLAT.ZIP --force
exits 2 verify FLAT.ZIP --junit FLAT.ZIP --force
exits 2 play FLAT.ZIP --record FLAT.ZIP --force
holds err "would overwrite"
exits 2 play jobs --record jobs/ford.level --force
holds err "would overwrite"

# Each of these paths leads to a sound file, from where the zip was made.
mkdir nosy
cp "$project/assets/desktop/nightjar.png" reeds.png
{ field && echo "ground reeds"; } >nosy/a.level
number=0
for lines in "level ../jobs/ford.level" "level $scratch/jobs/ford.level" \
    "level a.level\ninclude ../jobs/proofs/east.replay"; do
    number=$((number + 1))
    printf 'nightjar replay 1\n%b\nexpect unseen\n' "$lines" >nosy/$number.replay
done
exits 0 verify nosy
(cd nosy && zip -qr ../nosy.zip .)
exits 2 verify nosy.zip --json
has '.failed == 3 and all(.replays[].diagnostics[0].message; endswith("it is outside the zip"))'
exits 0 check nosy.zip
holds err "nosy.zip/a.level:6:8: warning: there is no ground 'reeds'"

# refuses ZIP REASON
refuses() {
    for command in check solve verify play; do
        exits 2 $command "$1"
        holds err "$1: error: cannot read this zip: $2"
    done
}

(cd lost && zip -qry ../links.zip .)
refuses links.zip "its entry 'linked.level' is a link"
(cd nosy && zip -q ../climbs.zip a.level ../reeds.png)
refuses climbs.zip "its entry '../reeds.png' leads outside the zip"
dd if=/dev/null of=huge.zip bs=1 seek=67108865 2>/dev/null
refuses huge.zip "it is past the limit of 64 MiB"
zip -q1 bomb.zip -n .none huge.zip
refuses bomb.zip "it is past the limit of 64 MiB, once unzipped"
: >empty.zip
refuses empty.zip "it is not a zip"
mkfifo pipe.zip
refuses pipe.zip "it is not an ordinary file"

mkdir odd
odd=$(printf '\033[2J%%n')
field >"odd/$odd.level"
printf 'nightjar pack 1\nname %s\nauthor %s\n' "$odd" "$odd" >odd/pack.txt
zip -qr odd.zip odd
exits 0 check odd.zip
that "a stranger's words do not drive the terminal" [ "$(cat out err | tr -cd '\033')" = "" ]

finish
