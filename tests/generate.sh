#!/bin/sh
# `generate` writes a level that the other commands vouch for, and loses nobody's file.
. "$(dirname "$0")/check.sh"

mkdir 'my levels'
level='my levels/à.level'
exits 0 generate "$level" --seed 4294967295 --difficulty 1 -o proof.replay
holds out "another way"
holds "$level" "--seed 4294967295 --difficulty 1"
exits 0 check "$level"
is_empty err
exits 0 fmt --check "$level"
holds proof.replay "level my levels/à.level"
holds proof.replay "expect unseen"
exits 0 verify proof.replay

NIGHTJAR_WORKERS=0 "$nightjar" generate /dev/stdout --seed ' 4294967295' --difficulty=1 | cat >again.level
that "with no threads, and through a pipe, it is the same" cmp again.level "$level"

# refuses MESSAGE ARGUMENT...
refuses() {
    message=$1
    shift
    exits 2 generate "$@"
    holds err "$message"
    that "it wrote no level" [ ! -e new.level ]
}

for seed in -1 4294967296 99999999999999999999999 1.5 1e3 0x10 tonight ''; do
    refuses "from 0 to 4294967295, not '$seed'" new.level --seed "$seed"
done
for difficulty in 0 6 -3 2.5 hard ''; do
    refuses "from 1 to 5, not '$difficulty'" new.level --seed 1 --difficulty "$difficulty"
done
refuses "--seed" new.level

cp proof.replay kept.replay
refuses "--force" "$level" --seed 1
refuses "--force" new.level --seed 1 -o proof.replay
refuses "would overwrite the level" new.level --seed 1 -o './my levels/../new.level' --force
refuses "no-folder/a.replay" new.level --seed 1 -o no-folder/a.replay
that "the level is as it was" cmp again.level "$level"
that "and so is the replay" cmp kept.replay proof.replay

exits 0 generate "$level" --seed 5 --difficulty 1 -o proof.replay --force
exits 0 verify proof.replay
holds "$level" "--seed 5 "

finish
