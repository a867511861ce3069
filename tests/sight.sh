#!/bin/sh
# `nightjar sight`, on maps whose areas can be worked out by hand.
. "$(dirname "$0")/check.sh"

# has_area LINE AREA
has_area() {
    # shellcheck disable=SC2016
    that "line $1 has area $2" awk -v line="$1" -v area="$2" \
        'NR == line { good = $3 > area * 0.9995 && $3 < area * 1.0005 } END { exit !good }' out
}

# refuses CONTENTS MESSAGE
refuses() {
    printf '%s\n' "$1" >bad.poly
    exits 2 sight bad.poly --from eyes
    holds err "$2"
    is_empty out
}

printf 'poly\r\n1 2\t4 -4 -4 4 -4\n4 4 -4e0 4\n\n2 2 -1 2 1' >room.poly
printf '0 0\n// beside the wall\n3.0 2.5e-1\n' >eyes
printf 'nightjar level 1\nmap\n.@ .2 .>\nend\nwall (-4 -4) (4 -4) (4 4) (-4 4) (-4 -4)\n' >mound.level

sed 's/-/−/g' room.poly >typeset.poly
exits 0 sight typeset.poly --from eyes
mv out typeset.out
exits 0 sight room.poly --from eyes
that "a typographic minus is a minus" cmp -s out typeset.out

for method in fast plain; do
    exits 0 sight room.poly --from eyes --method $method
    that "only results are printed" [ "$(wc -l <out)" -eq 2 ]
    is_empty err
    holds out "3.0 2.5e-1 "
    has_area 1 58
    exits 0 sight room.poly --from eyes --method $method --range 1.5
    has_area 1 7.06858
done

printf '4 3\n-4 3\n4 4\n4 -4\n' >on-the-border
printf 'poly 1 1 4 -4 -4 4 -4 4 4 -4 4' >empty.poly
exits 0 sight empty.poly --from on-the-border
for line in 1 2 3 4; do
    has_area $line 64
done

exits 0 sight room.poly --from eyes --outline
holds out " 4.000000000 4.000000000"

# The mound hides a wedge from the ground beside it, and nothing from its top.
printf '0 0\n1 0\n' >levels
exits 0 sight mound.level --from levels
has_area 1 54.907
has_area 2 64

refuses "poly 1 1 2 0 1 1 1" "eyes:1:1: error: the map bad.poly is open"
exits 0 sight bad.poly --from eyes --range 2
refuses "polly 1 0" "bad.poly:1:1: error: expected 'poly'"
refuses "poly 2 0" "bad.poly:1:6: error: expected poly format version 1"
refuses "poly 1 1 3 0 0 1 1" "ends after 2 of the 3 points of ring 1"
refuses "poly 1 1 2 0 0 1,5 1" "not a comma"
refuses "poly 1 1 2 0 0 nan 1" "bad.poly:1:16: error: expected a coordinate"
refuses "poly 1 1 2 0 0 1e999 1" "past the limit of 4096"
refuses "poly 1 1 200001" "200,000 wall segments"
refuses "poly 1 -1" "out of range for the number of rings"
refuses "poly 1 0 7" "more here than the 0 rings"

printf '1,2\n3\n' >bad-eyes
exits 2 sight room.poly --from bad-eyes
holds err "bad-eyes:1:1: error:"
holds err "bad-eyes:2:2: error:"
exits 2 sight room.poly --from /dev/null
exits 2 sight room.poly
exits 2 sight room.poly --from eyes --range 0
exits 2 sight room.poly --from eyes --method slow

finish
