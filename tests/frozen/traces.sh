#!/bin/sh
# The campaign of 1.0, its proofs and seeded random play on it give the hashes that 1.0 gave, on
# every tick.
samples=$(cd "$(dirname "$0")/1.0-traces" && pwd)
# shellcheck source=tests/check.sh
. "$samples/../../check.sh"
cp -R "$samples/." .
that "the samples are as they were released" sha256sum --quiet --check SHA256SUMS

# A line for each 600 ticks of the trace in `out`: its first tick, and the SHA-256 of its ticks and
# hashes. So a failure says where a run went astray, and a trace is free to gain fields.
digest() {
    rm -rf blocks && mkdir blocks
    cut -d ' ' -f 1,2 out | split -l 600 - blocks/
    for block in blocks/*; do
        read -r tick _ <"$block"
        echo "$1 $tick $(sha256sum <"$block" | cut -d ' ' -f 1)"
    done
}

for replay in *.replay */*.replay; do
    "$nightjar" trace "$replay" >out 2>err
    status=$?
    digest "$replay" >>found
    rm out
    that "$replay runs to its end" [ "$status" -eq 0 ]
done
sort -o found found
sort -o traces.txt traces.txt
that "every tick has the hash that it had" diff traces.txt found

finish
