#!/bin/sh
# `resize` moves everything with the land, so that a level plays as it did, or changes nothing.
levels=$(cd "$(dirname "$0")/../levels" && pwd)
. "$(dirname "$0")/check.sh"

cat >small.level <<'EOF'
nightjar level 2
map
.@  .   .1a .>   // the road
  .   *   .   .
.   .   .   .
end
wall 1,1:nw (2.5 1) a   // a fence
guard Ada pace 1, 1 wait 2s  a:s
EOF
cat >wanted.level <<'EOF'
nightjar level 2
map
&   &   &   &   &   &
  &   &   &   &   &   &
&   .@  .   .1a .>  &   // the road
  &   .   *   .   .   &
end
wall 2,3:nw (3.5 2.73209) a   // a fence
guard Ada pace 2,3 wait 2s  a:s
EOF
cp small.level a.level
exits 0 resize a.level --top 2 --left 1 --right 1 --bottom -1 --fill forest
holds out "a.level: now 6 by 4 cells"
that "it is laid out as it was" cmp a.level wanted.level

sed 's/$/\r/' small.level | iconv -t UTF-16 >wide.level
exits 0 resize wide.level --top=2 --left=1 --right=1 --bottom=-1 --fill '&'
sed 's/$/\r/' wanted.level | iconv -t UTF-16 >wide-wanted.level
that "its encoding and line ends are kept" cmp wide.level wide-wanted.level

# refuses STATUS MESSAGE ARGUMENT...
refuses() {
    status=$1
    message=$2
    shift 2
    cp small.level a.level
    exits "$status" resize a.level "$@"
    holds err "$message"
    that "the level is as it was" cmp a.level small.level
}

refuses 2 "needs --top"
refuses 2 "only in pairs" --top 1
refuses 2 "a whole number" --left 1.5
refuses 2 "takes a terrain" --left 1 --fill lava
refuses 2 "leave nothing" --left -4 --right 2
refuses 2 "past the limit" --right 1024
refuses 1 "a.level:3:2: error: the mark '@' would be cut off" --left -1
refuses 1 "a.level:8:16: error: 1, 1 would be cut off" --bottom -2
refuses 2 "cannot read this file" --left 1 missing.replay
printf 'nightjar replay 1\nlevel small.level\nwalk to 1,0\n' >other.replay
refuses 1 "other.replay:2:7: error: this replay is of another level" --left 1 other.replay
printf 'nightjar replay 1\nlevel a.level\nwait 1s\ncheckpoint 00000000 00000000 00000000\n' >hashed.replay
refuses 1 "hashed.replay:4:1: error: a checkpoint cannot be moved" --left 1 hashed.replay
printf 'nightjar replay 1\nlevel a.level\ninclude part.replay\nexpect at 1,0\n' >whole.replay
printf 'nightjar replay 1\nwalk to 1,0\n' >part.replay
refuses 1 "give part.replay to 'resize' too" --left 1 whole.replay
exits 0 resize a.level whole.replay ./whole.replay part.replay --left 1
holds whole.replay "expect at 2,0"
exits 0 verify whole.replay
mkdir links
ln -s ../whole.replay links/whole.replay
exits 0 resize a.level links/whole.replay part.replay --left 1
holds whole.replay "expect at 3,0"
that "a link is still a link" [ -L links/whole.replay ]
exits 0 verify links/whole.replay

# Every proof wins on the same tick as before, and again once the land is taken away.
cp -R "$levels" levels
exits 0 verify levels
mv out before
for sides in '--top 2 --left 3 --right 1 --bottom 1' '--top -2 --left -3 --right -1 --bottom -1'; do
    for level in levels/*.level levels/examples/*.level; do
        name=$(basename "$level" .level)
        # shellcheck disable=SC2046,SC2086
        exits 0 resize "$level" $(find levels -name "$name.*replay") $sides
    done
    exits 0 verify levels
    that "all play as they did, after $sides" cmp out before
done
that "a level comes back as it was" cmp "$levels/01-the-tithe.level" levels/01-the-tithe.level

finish
