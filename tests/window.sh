#!/usr/bin/env bash
# Plays the real game in a real window under Xvfb, with real key presses.
# Each step waits for its result, never for a fixed time, so a slow machine cannot fail it.
. "$(dirname "$0")/display.sh"
key_labels=$2

cat >corner.level <<'LEVEL'
nightjar level 1
name Corner
map
.@  .$  .   #
  #   #   .   #
#   #   #   .>
end
LEVEL
printf 'nightjar level 1\nmap\n.@ . . .>\nend\nguard Ada at 2,0 face w\n' >watched.level
printf 'nightjar level 1\nmap\n.@ ? .>\nend\n' >bad.level

exits 2 play corner.level
holds err "no display"
holds err "Only play, watch and design"
printf 'nightjar replay 1\nlevel watched.level\nwait 9s\nexpect won\n' >watched.replay
exits 2 watch watched.replay
holds err "no display"

start_display

start() {
    rm -f run.replay
    launch play "$1" --record run.replay
}

recorded() {
    grep -q "^expect $1" run.replay 2>/dev/null
}

lacks_win() {
    ! recorded won
}

is_at_start() {
    recorded playing && [ -z "$("$nightjar" trace run.replay 2>&1)" ]
}

has_quit() {
    xdotool key q
    has_ended
}

ends_with() {
    eventually has_ended || kill -KILL "$game"
    wait "$game"
    that "the game exits with 0" [ $? -eq 0 ]
    that "the recording ends with its outcome" [ "$(tail -n 2 run.replay | head -n 1)" = "expect $1" ]
    exits 0 verify run.replay
}

exits 2 play bad.level
holds err "bad.level:3:4: error:"
exits 2 play corner.level --record no/such/folder.replay
exits 2 play corner.level --record corner.level
holds err "would overwrite the level"

# Win, sliding round the corner, in a window that has been resized; then quit from the result.
# This once, the game chooses its own renderer, and has sound.
through=(env -u SDL_RENDER_DRIVER SDL_AUDIODRIVER=dummy)
start corner.level
through=()
xdotool windowsize --sync "$window" 520 340
xdotool keydown shift keydown d keydown Down
that "the level is won" eventually recorded won
xdotool keyup shift keyup d keyup Down
that "Q quits" eventually has_quit
ends_with won
holds run.replay "run se"
holds run.replay "expect loot 1"
that "the run is kept as the latest" cmp run.replay data/nightjar/replays/own-corner-*/latest.replay
that "and as the best" cmp run.replay data/nightjar/replays/own-corner-*/best.replay

# Pick the second tool and use it, and then the third by the wheel.
printf 'nightjar level 2\nstones 1\nwhistle\nsmoke 1\nmap\n.@ . . .>\nend\n' >tools.level
start tools.level
that "play is under way" eventually recorded playing
xdotool key v key f
that "V picks the whistle, and F uses it" eventually grep -q '^whistle' run.replay
xdotool mousemove --window "$window" 200 100 click 5 key f
that "a tap drops smoke underfoot" eventually grep -qF 'smoke (0 0.1)' run.replay
kill -TERM "$game"
ends_with playing

# On an AZERTY keyboard the keys in the WASD positions still move: keycodes 40 and 39.
setxkbmap fr
that "prompts name the keys as AZERTY marks them" [ "$("$key_labels")" = "ZQSD W" ]
start corner.level
xdotool keydown 54 keydown 40 keydown 39
that "the level is won on AZERTY" eventually recorded won
xdotool keyup 54 keyup 40 keyup 39
kill -TERM "$game"
ends_with won
holds run.replay "crouch se"

# And on a Cyrillic one.
setxkbmap ru
that "prompts name the keys in Cyrillic" [ "$("$key_labels")" = "ЦФЫВ Я" ]
start corner.level
xdotool keydown 40 keydown 39
that "the level is won on ЙЦУКЕН" eventually recorded won
xdotool keyup 40 keyup 39
kill -TERM "$game"
ends_with won
setxkbmap us

# A retry that is abandoned does not replace a win.
start corner.level
xdotool keydown shift keydown d keydown s
that "the level is won again" eventually recorded won
xdotool keyup shift keyup d keyup s key r key a key Escape
that "Q quits from the pause" eventually has_quit
ends_with won

# Nor does a later start in which nothing is touched. One that replaces it says where it went.
cp run.replay won.replay
launch play watched.level --record run.replay
that "the idle player is caught" eventually grep -rqs "^expect caught" data/nightjar/replays
kill -TERM "$game"
wait "$game"
that "the win is as it was" cmp won.replay run.replay
holds err "run.replay is left as it was"
launch play watched.level --record run.replay
xdotool keydown d
that "the player is caught" eventually recorded caught
xdotool keyup d
kill -TERM "$game"
wait "$game"
that "the win is where the game says" cmp won.replay "$(sed -n 's/.* is kept as //p' err)"

# A recording that has been edited is refused before a window is asked for, unless with --force.
echo "expect won" >>run.replay
DISPLAY='' exits 2 play corner.level --record run.replay
holds err "--force"
DISPLAY='' exits 2 play corner.level --record watched.level
holds err "--force"
launch play watched.level --record run.replay --force
xdotool keydown d
that "it is replaced" eventually lacks_win
xdotool keyup d
kill -TERM "$game"
wait "$game"
rm -r data/nightjar/replays/own-watched-*

# Be caught, retry, and be caught again while crouching: the file holds the second attempt.
start watched.level
that "the player is caught" eventually recorded caught
rm run.replay
xdotool keydown c keydown d key r
that "a retry starts a new run" eventually grep -qs "^crouch e" run.replay
that "which is caught too" eventually recorded caught
xdotool keyup c keyup d
kill -TERM "$game"
ends_with caught
that "the history has both" [ "$(cat data/nightjar/replays/own-watched-*/history/* | grep -c "^expect caught")" -eq 2 ]

# Be caught, ask why, rewind to the start and crouch: the file holds only what then happened.
printf 'nightjar level 1\nmap\n.@ . . . . . .>\nend\nguard Ada at 5,0 face w\n' >far.level
start far.level
that "the player is caught" eventually recorded caught
xdotool key Tab keydown c keydown z
that "time runs back to the start" eventually is_at_start
that "and stays there" steadily is_at_start
xdotool keyup z
that "letting go plays on" eventually grep -q "^crouch 1s" run.replay
kill -TERM "$game"
xdotool keyup c
ends_with playing
holds run.replay "rewinds 1"
holds run.replay "expect unseen"

# A pipe gets one recording, however many attempts there are.
latest=$(echo data/nightjar/replays/own-far-*)/latest.replay
mkfifo pipe
cat pipe >piped.replay &
reader=$!
rm "$latest"
launch play far.level --record pipe
that "the player is caught" eventually grep -qs "^expect caught" "$latest"
xdotool keydown c keydown a key r
that "the retry is under way" eventually grep -q "^crouch w" "$latest"
kill -TERM "$game"
wait "$game" "$reader"
xdotool keyup c keyup a
that "the pipe has the last attempt" cmp piped.replay "$latest"

# A kill that cannot be caught leaves a whole recording, with no option given.
rm "$latest"
launch play far.level
xdotool keydown c keydown a
that "the run is saved as it goes" eventually grep -qs "^crouch w 1s" "$latest"
kill -KILL "$game"
wait "$game" 2>/dev/null
xdotool keyup c keyup a
exits 0 verify "$latest"

# Play goes on where runs cannot be kept.
XDG_DATA_HOME=$scratch/corner.level start watched.level
that "the player is caught" eventually recorded caught
kill -TERM "$game"
wait "$game"
that "the game exits with 0" [ $? -eq 0 ]
holds err "runs cannot be saved here"

# The viewer takes every key and the mouse, and tells of a false expectation.
launch watch watched.replay
xdotool key space period comma Up Up Down Right Left End Home bracketright Tab Tab v g v w
xdotool mousemove --window "$window" 320 309 click 1
that "Q quits the viewer" eventually has_quit
wait "$game"
that "the viewer exits with 0" [ $? -eq 0 ]
holds err "expected won, found caught"

# A click throws a stone at the point under the pointer. The camera is over the middle of the map.
printf 'nightjar level 1\nstones 1\nmap\n.@ . . . .>\nend\n' >stone.level
start stone.level
has_thrown() {
    xdotool mousemove --window "$window" 350 180 click 1 sleep 0.2 key d key r
    grep -q "^throw" run.replay 2>/dev/null
}
that "a stone is thrown" eventually has_thrown
kill -TERM "$game"
ends_with playing
holds run.replay "throw (3.2 0.02)"

# With no level, Enter leads from the title through the briefing into the first one.
rm run.replay
launch play --record run.replay
xdotool mousemove 0 0 key Return key Return
has_moved() {
    xdotool key d key r
    grep -q "^walk e" run.replay 2>/dev/null
}
that "play begins" eventually has_moved
kill -TERM "$game"
ends_with playing
is_empty err

# The design view follows its file, even when that is replaced. The middle of the map is cell 2,0.
exits 2 design missing.level
holds err "nightjar new"
printf 'nightjar level 1\nmap\n.@ . . . .>\nend\n' >live.level
launch design live.level
that "a click copies the cell" eventually has_copied 272 2,0
printf 'nightjar level 1\nmap\n.@ * . . .> // mine\nend\n' >saved.tmp
mv saved.tmp live.level
xdotool key 3 click 1 key ctrl+s
that "paint is saved beside the edit" eventually grep -qF '.@ * .3 . .> // mine' live.level
# Shortcuts go by their letters on AZERTY, where Z is the key that pans north.
setxkbmap fr
xdotool key ctrl+z key ctrl+s
that "undo is saved too" eventually grep -qF '.@ * . . .> // mine' live.level
setxkbmap us
xdotool key x space r g p key p key 5 click 1 key ctrl+s 7 click 1
that "the brush works after playing" eventually grep -qF '* .5 .' live.level
xdotool key Escape
that "every key has been taken" eventually has_copied 322 3,0
xdotool windowclose "$window"
that "unsaved paint outlives the window" eventually grep -qsF '* .7 .' live.painted-1.level
wait "$game"
holds live.level '* .5 .'
holds err live.painted-1.level

for signal in TERM INT; do
    start corner.level
    kill -"$signal" "$game"
    ends_with playing
done

start corner.level
that "play is under way" eventually recorded playing
xdotool key Escape
rm run.replay
xdotool windowclose "$window"
ends_with playing

finish
