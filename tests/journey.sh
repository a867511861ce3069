#!/usr/bin/env bash
# A new player's first session, with real key presses: from the title through the first level to its
# results, and then a second session that finds the progress there.
# It steers by the run that the game saves as it goes. Each leg ends in a corner, where the thief
# stays unseen however long the keys are held, so no timing can change the result.
# shellcheck disable=SC2119 # the game is launched with no argument
. "$(dirname "$0")/display.sh"

start_display
export SDL_AUDIODRIVER=dummy
saved=data/nightjar
latest=$saved/replays/the-tithe/latest.replay

# A slow machine slows the game, and a leg has up to ten seconds of it.
patience_seconds=120

# shows WORDS holds the last line of the saved run's trace.
shows() {
    "$nightjar" trace "$latest" 2>/dev/null | tail -n 1 | grep -qF "$1"
}

# hold KEY... changes keys during a pause, so that they all change on one tick.
held=()
hold() {
    local key steps=()
    for key in "${held[@]}"; do steps+=(keyup "$key"); done
    for key; do steps+=(keydown "$key"); done
    xdotool key Escape "${steps[@]}" key Escape
    held=("$@")
}

# leg WHERE X Y KEY...
leg() {
    hold "${@:4}"
    that "${*:4} leads to $1" eventually shows "player ($2 $3)"
    [ "$failed" -eq 0 ] || exit 1
}

launch
xdotool mousemove 0 0 key Return key Return
that "Enter leads from the title to the first level" eventually shows playing
that "no progress is saved before a win" [ ! -e $saved/progress.txt ]

leg "the woods north of the start" 3.996 11.780 w
leg "the woods south of the bridge" 10.797 18.362 s d
leg "the woods beyond Odo's cone" 10.997 8.316 c w
leg "the chapel's east wall" 30.600 6.712 d
leg "its north wall, by way of the silver" 29.326 4.300 w
leg "the woods south of the road" 29.495 16.799 s
hold shift d
that "the first level is won" eventually shows "won loot 1"
xdotool keyup shift keyup d
that "the win is saved at once" eventually grep -qs "^level the-tithe-2 won" $saved/progress.txt
cp $saved/progress.txt first.txt

# From the results, Enter leads on to the second level.
has_gone_on() {
    xdotool key Return
    [ -e $saved/replays/the-orchard/latest.replay ]
}
that "the results lead to the next level" eventually has_gone_on
xdotool key F11
that "a setting is saved" eventually grep -qs "^fullscreen on" config/nightjar/settings.txt
kill -TERM "$game"
wait "$game"
that "the game exits with 0" [ $? -eq 0 ]
is_empty err

rm -r $saved/replays
launch
that "after a restart, the title continues with the second level" eventually has_gone_on
that "and not the first" [ ! -e "$latest" ]
kill -TERM "$game"
wait "$game"
that "the progress is as it was" cmp first.txt $saved/progress.txt
is_empty err

finish
