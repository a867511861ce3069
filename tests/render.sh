#!/bin/sh
# The render command, with no display.
assets=$(cd "$(dirname "$0")/../assets" && pwd)
. "$(dirname "$0")/check.sh"

unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
export XDG_RUNTIME_DIR="$scratch"

cat >yard.level <<'LEVEL'
nightjar level 1
name Yard
map
&  .1 .3 ~  T  #
 .@ *  :  =  _$ .>
^  .  .  ~  .  -
end
wall low (0.5 1.5) (1.5 1.7)
lamp 2,2
guard Ada pace 4,2 wait 1s face s 4,1 wait 1s face e
LEVEL
printf 'nightjar replay 1\nlevel yard.level\nwalk e 1s\n' >walk.replay

differ() {
    ! cmp -s "$1" "$2"
}

# The size is in a PNG's header.
has_size() {
    [ "$(od -An -tu1 -j16 -N8 "$1" | tr -s ' ')" = " 0 0 $(($2 / 256)) $(($2 % 256)) 0 0 $(($3 / 256)) $(($3 % 256))" ]
}

# draws NAME ARGUMENT... and again with no workers, which must give the same file.
draws() {
    name=$1
    shift
    export NIGHTJAR_WORKERS=3
    exits 0 render "$@" -o "$name.png" --size 160x100
    is_empty out
    is_empty err
    that "$name.png is 160 by 100" has_size "$name.png" 160 100
    NIGHTJAR_WORKERS=0
    exits 0 render "$@" -o again.png --size 160x100
    that "$name.png is the same every time" cmp -s "$name.png" again.png
    unset NIGHTJAR_WORKERS
}

draws whole yard.level
for variant in "later yard.level --at 2s" "tilted yard.level --tilt 50" "heat yard.level --exposure" \
    "end walk.replay" "middle walk.replay --at 30t"; do
    # shellcheck disable=SC2086 # the words are the arguments
    draws $variant
    that "$variant is a picture of its own" differ "${variant%% *}.png" whole.png
done
exits 0 render yard.level --tilt '50 deg' --size '160 x 100' -o typed.png
that "values are read as people type them" cmp -s typed.png tilted.png
exits 0 render walk.replay --at 30 ticks --size 160x100 -o typed.png
that "a unit may be a word of its own" cmp -s typed.png middle.png
that "--at chooses a replay's frame" differ middle.png end.png
exits 0 render walk.replay --at 1s -o last.png --size 160x100
that "a replay is drawn at its end" cmp -s last.png end.png

for size in 16x16 2000x16 16x2000; do
    for file in yard.level walk.replay "yard.level --tilt 80" "yard.level --exposure"; do
        # shellcheck disable=SC2086
        exits 0 render $file -o odd.png --size $size
    done
done

# What cannot be used is named, and nothing is written.
refuses() {
    message=$1
    shift
    exits 2 render "$@"
    holds err "$message"
    that "nothing is written" [ ! -e no.png ]
}
printf 'nightjar level 1\nmap\n.@ ? .>\nend\n' >bad.level
refuses "needs -o" yard.level
refuses "bad.level:3:4: error:" bad.level -o no.png
refuses "cannot read this file" absent.level -o no.png
refuses "such as 1280x720" yard.level -o no.png --size 1280
refuses "past the limits" yard.level -o no.png --size 99999999999x20
refuses "from 0 to 80" yard.level -o no.png --tilt 90
refuses "such as 1.5s" yard.level -o no.png --at 3
refuses "past the end of the replay" walk.replay -o no.png --at 61t
refuses "takes no --tilt" yard.level -o no.png --tilt 10 --exposure
refuses "would overwrite" yard.level -o ./yard.level
refuses "would overwrite" walk.replay -o yard.level
refuses "cannot write the picture" yard.level -o no/such/folder.png

echo "expect won" | cat walk.replay - >fails.replay
exits 1 render fails.replay -o failed.png --size 160x100
that "a replay that fails is still drawn" cmp -s failed.png end.png

# A level swaps its ground for one from the assets or from beside it.
with_ground() {
    echo "ground $1" | cat yard.level - >ground.level
    exits 0 render ground.level -o "$2" --size 160x100
}
with_ground Sea sea.out
that "the ground is swapped" differ sea.out whole.png
cp "$assets/ground/sea.png" "my own.png"
with_ground "my own" own.out
that "a ground is found beside the level" cmp -s own.out sea.out
with_ground moon moon.out
holds err "ground.level:11:8: warning: there is no ground 'moon'"
holds err "mist, sea, treetops"
mkfifo pipe.png
with_ground pipe pipe.out
holds err "pipe.png: error: cannot read this picture: it is not an ordinary file"
that "a stand-in shows" cmp -s pipe.out moon.out

# Walls to the furthest coordinates, and the furthest sight and noise.
cat yard.level - >far.level <<'LEVEL'
wall (-4096 -4096) (4096 4096)
wall low (-4096 4096) (4096 -4090)
window (5.2 -4096) (5.2 4096)
door (-4096 2) (4096 2)
door (1 0) (1.0001 0)
lamp 3,1 radius 32
weather rain
set guard.range 64
set guard.cone 360
set guard.near 64
set player.sight 64
set noise.walk 24
set player.leap 0s
LEVEL
sed s/yard/far/ walk.replay >far.replay
for file in far.replay "far.level --tilt 0"; do
    # shellcheck disable=SC2086
    exits 0 render $file -o far.png --size 160x100
done

printf 'season winter\nsky dusk\nweather snow\n' | cat yard.level - >winter.level
draws winter winter.level
that "a season and a sky are drawn" differ winter.png whole.png

# A copy of the game, with a picture damaged and then gone.
mkdir copy
cp -R "$nightjar" "$assets" copy/
sed 's/^lamp 2,2/lamp 1,1/' yard.level >moved.level
printf 'nightjar replay 1\ninclude walk.replay\n' >outer.replay
exits 0 render walk.replay -o own.png --size 160x100
exits 0 render outer.replay --level moved.level -o moved.png --size 160x100
that "a replay is drawn on the level that is given" differ own.png moved.png
exits 2 render yard.level --level moved.level -o moved.png
holds err "--level is for a replay"
for input in walk.replay yard.level moved.level; do
    exits 2 render outer.replay --level moved.level -o $input --force
    holds err "would overwrite $input"
done

original=$nightjar
nightjar=$scratch/copy/nightjar
# damaged PICTURE REASON COMMAND... puts what the command makes of the picture in its place.
damaged() {
    picture=$1.png
    reason=$2
    shift 2
    "$@" "$assets/$picture" >"copy/assets/$picture" || rm "copy/assets/$picture"
    exits 0 render yard.level -o damaged.png --size 160x100
    holds err "$picture: error: cannot read this picture: $reason"
    that "there is one message" [ "$(grep -c error: err)" -eq 1 ]
    that "a stand-in shows" differ damaged.png whole.png
    cp "$assets/$picture" "copy/assets/$picture"
}
damaged sprites/lamp "it is damaged or cut short" head -c 300
damaged terrain/gravel-mixer "it is not a PNG image" head -c 0
damaged stonework/low-wall "No such file" false
damaged ground/mist "it is not a PNG image" tail -c 300

: >copy/assets/seasons/winter/sprites/pine.png
exits 0 render yard.level -o damaged.png --size 160x100
is_empty err
exits 0 render winter.level -o damaged.png --size 160x100
holds err "winter/sprites/pine.png: error: cannot read this picture"
rm -r copy/assets/seasons
exits 0 render winter.level -o damaged.png --size 160x100
holds err "seasons/winter: error: cannot find this folder"
nightjar=$original

finish
