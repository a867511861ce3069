#!/bin/sh
# `solve` says how fair its route is, can be steered, and mends a proof that an edit broke.
project=$(cd "$(dirname "$0")/.." && pwd)
. "$(dirname "$0")/check.sh"

gives() {
    that "the result has $1" jq -e "$1" out >/dev/null
}

cp "$project/tests/solve/levels/two-ways.level" house.level
{ cat "$project/tests/solve/levels/lane.level" && printf 'set guard.%s 2.93\n' range near; } >lane.level

# Margin
exits 0 solve lane.level
holds err "hex of margin, and a person needs 0.15"
holds out "narrowest"
exits 0 solve lane.level --json
gives '.fair == false and .margin < 0.15 and .slack_seconds == 1 and .narrowest.guard != null'
exits 0 solve house.level --json
gives '.fair and .margin >= 0.15 and .still >= 0 and .still < 1'
gives '.unused == [{kind: "key", name: "iron"}, {kind: "stones"}]'
gives 'has("suggested_par_seconds") | not'

# A place is written as in a level, or is the name of a thing.
exits 0 solve house.level --via well --exit 19,12 -o south.replay
exits 0 verify south.replay
for place in 10,11 '10, 11' '(10 9.5)'; do
    exits 0 solve house.level --via "$place" --exit 19,12 --json
    gives '.fair'
done
exits 0 solve house.level --via 10, 11 --via iron --avoid 9,3 --json
gives '.unused == [{kind: "stones"}]'

exits 2 solve house.level --via 40,2
holds err "--via 40,2: cell 40,2 is off the map"
exits 2 solve house.level --avoid wall
holds err "--avoid wall:"
exits 2 solve house.level --exit well
holds err "there is no exit there; the nearest is at 19,12"
exits 1 solve house.level --avoid gold -o none.replay --json
holds err "no way was found to the loot"
gives '.result == "not-found" and .stuck == null'
that "no replay is written" [ ! -e none.replay ]

# An edit breaks a proof, which is then mended in place.
printf 'wall (15 8.5) (15 11)\n' >>house.level
exits 1 verify south.replay
cp south.replay before.replay
exits 2 solve house.level --like south.replay -o south.replay
holds err "add --force"
that "the proof is untouched" cmp south.replay before.replay
exits 0 solve house.level --like south.replay -o south.replay --force
exits 0 verify south.replay
holds south.replay "walk to (19 10)"

# Keys that were held serve as well as places.
printf 'nightjar replay 1\nlevel house.level\nwalk s 2.5s\nwalk e 3s\n' >held.replay
exits 0 solve house.level --like held.replay
printf 'nightjar replay 1\nlevel house.level\ninclude held.replay\n' >including.replay
cp held.replay before.replay
exits 2 solve house.level --like including.replay -o held.replay
that "an included file is untouched" cmp held.replay before.replay
printf 'nightjar replay 1\nlevel house.level\nwait 1s\n' >idle.replay
exits 2 solve house.level --like idle.replay
holds err "the player never moves"
printf 'nightjar replay 1\nlevel house.level\nstart at well\nwalk e 1s\n' >elsewhere.replay
exits 2 solve house.level --like elsewhere.replay
holds err "it has 'start at'"
exits 2 solve house.level --like house.level
holds err "not a replay"

# However quick the machine, the route is no slower than the first.
exits 0 solve house.level --json
first=$(jq .ticks out)
exits 0 solve house.level --quickest --time 4 --json -o quick.replay
gives ".fair and .ticks <= $first and .suggested_par_seconds > .seconds"
exits 0 verify quick.replay

exits 0 solve house.level --json
mv out threaded
NIGHTJAR_WORKERS=0 exits 0 solve house.level --json
that "threads change nothing" cmp out threaded

finish
