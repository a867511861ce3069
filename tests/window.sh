#!/usr/bin/env bash
# Plays the real game in a real window under Xvfb, with real key presses.
# Each step waits for its result, never for a fixed time, so a slow machine cannot fail it.
. "$(dirname "$0")/check.sh"

unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
export XDG_RUNTIME_DIR=$scratch
# Xlib and the graphics drivers keep memory until exit, and are unloaded before a leak is reported.
export ASAN_OPTIONS=detect_leaks=0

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
holds err "check, verify"

eventually() {
    local deadline=$((SECONDS + 30))
    until "$@"; do
        [ "$SECONDS" -lt "$deadline" ] || return 1
        sleep 0.05
    done
}

Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp -noreset 3>display 2>/dev/null &
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$scratch"' EXIT
if ! eventually [ -s display ]; then
    echo "This test needs Xvfb, xdotool and setxkbmap; tools/test installs them."
    exit 1
fi
DISPLAY=:$(cat display)
export DISPLAY

find_window() {
    window=$(xdotool search --onlyvisible --pid "$game" --name Nightjar 2>/dev/null)
}

start() {
    rm -f run.replay
    "$nightjar" play "$1" --record run.replay >out 2>err &
    game=$!
    that "a window opens" eventually find_window
    xdotool windowfocus --sync "$window"
}

recorded() {
    grep -q "^expect $1" run.replay 2>/dev/null
}

has_quit() {
    xdotool key q
    has_ended
}

has_ended() {
    ! kill -0 "$game" 2>/dev/null
}

ends_with() {
    eventually has_ended || kill -KILL "$game"
    wait "$game"
    that "the game exits with 0" [ $? -eq 0 ]
    that "the recording ends with its outcome" [ "$(tail -n 1 run.replay)" = "expect $1" ]
    exits 0 verify run.replay
}

exits 2 play bad.level
holds err "bad.level:3:4: error:"
exits 2 play corner.level --record no/such/folder.replay
exits 2 play corner.level --record corner.level
holds err "would overwrite the level"

# Win, sliding round the corner, in a window that has been resized; then quit from the result.
start corner.level
xdotool windowsize --sync "$window" 700 500
xdotool keydown shift keydown d keydown Down
that "the level is won" eventually recorded won
xdotool keyup shift keyup d keyup Down
that "Q quits" eventually has_quit
ends_with won
holds run.replay "run se"
holds run.replay "expect loot 1"

# On an AZERTY keyboard the keys in the WASD positions still move: keycodes 40 and 39.
setxkbmap fr
start corner.level
xdotool keydown 54 keydown 40 keydown 39
that "the level is won on AZERTY" eventually recorded won
xdotool keyup 54 keyup 40 keyup 39
kill -TERM "$game"
ends_with won
holds run.replay "crouch se"
setxkbmap us

# A retry that is abandoned does not replace a win.
start corner.level
xdotool keydown shift keydown d keydown s
that "the level is won again" eventually recorded won
xdotool keyup shift keyup d keyup s key r key a key Escape
that "Q quits from the pause" eventually has_quit
ends_with won

# Be caught, retry, and be caught again while crouching: the file holds the second attempt.
start watched.level
that "the player is caught" eventually recorded caught
rm run.replay
xdotool keydown c key r
that "a retry starts a new run" eventually recorded caught
xdotool keyup c
kill -TERM "$game"
ends_with caught
holds run.replay "crouch "

# A click throws a stone at the point under the pointer. The camera is over the middle of the map.
printf 'nightjar level 1\nstones 1\nmap\n.@ . . . .>\nend\n' >stone.level
start stone.level
has_thrown() {
    xdotool mousemove --window "$window" 700 360 click 1 sleep 0.2 key d key r
    grep -q "^throw" run.replay 2>/dev/null
}
that "a stone is thrown" eventually has_thrown
kill -TERM "$game"
ends_with playing
holds run.replay "throw (3.26 0.01)"

# With no level, Enter leads from the title into the first one.
rm run.replay
"$nightjar" play --record run.replay >out 2>err &
game=$!
that "the title opens" eventually find_window
xdotool windowfocus --sync "$window"
has_moved() {
    xdotool key Return key d key r
    grep -q "^walk e" run.replay 2>/dev/null
}
that "play begins" eventually has_moved
kill -TERM "$game"
ends_with playing
is_empty err

for signal in TERM INT; do
    start corner.level
    kill -"$signal" "$game"
    ends_with playing
done

start corner.level
xdotool windowclose "$window"
ends_with playing

finish
