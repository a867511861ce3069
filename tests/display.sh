# Shared by the shell tests that play the real game under Xvfb.
# shellcheck shell=bash
. "$(dirname "$0")/check.sh"

unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
export XDG_RUNTIME_DIR=$scratch XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config
# Mixing never rests, so there is an audio device only where a test asks for one.
export SDL_AUDIODRIVER=none
# Looking for a GPU loads all of OpenGL, only to find none.
export SDL_RENDER_DRIVER=software
# Xlib and the graphics drivers keep memory until exit, and are unloaded before a leak is reported.
export ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0

patience_seconds=30

eventually() {
    local deadline=$((SECONDS + patience_seconds))
    until "$@"; do
        [ "$SECONDS" -lt "$deadline" ] || return 1
        sleep 0.05
    done
}

# The command must hold at every poll for over two seconds, in which a run is saved twice.
steadily() {
    local deadline=$((SECONDS + 3))
    while [ "$SECONDS" -lt "$deadline" ]; do
        "$@" || return 1
        sleep 0.05
    done
}

start_display() {
    # The window shrinks to fit, and a small one is cheap to paint.
    Xvfb -displayfd 3 -screen 0 640x360x24 -nolisten tcp -noreset 3>display 2>/dev/null &
    # shellcheck disable=SC2034
    display=$!
    trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$scratch" "$reports"' EXIT
    if ! eventually [ -s display ]; then
        echo "This test needs Xvfb, xdotool and setxkbmap; tools/test installs them."
        exit 1
    fi
    DISPLAY=:$(cat display)
    export DISPLAY
}

find_window() {
    window=$(xdotool search --onlyvisible --pid "$game" --name Nightjar 2>/dev/null)
}

# The words of any command that the game is to be run through.
through=()

launch() {
    "${through[@]}" "$nightjar" "$@" >out 2>err &
    game=$!
    that "a window opens" eventually find_window
    xdotool windowfocus --sync "$window"
}

has_ended() {
    ! kill -0 "$game" 2>/dev/null
}

# has_copied X PLACE clicks across the middle of a map of one row, in the design view.
has_copied() {
    xdotool mousemove --window "$window" "$1" 179 click 1
    [ "$(timeout 5 xclip -o -selection clipboard 2>/dev/null)" = "$2" ]
}
