#!/usr/bin/env bash
# A new player's first sitting, with real key presses: from the title through the first level to its
# results, and then a second sitting that finds the progress there.
# It steers by the run that the game saves as it goes, so a slow machine only takes more steps.
# shellcheck disable=SC2119 # the game is launched with no argument
. "$(dirname "$0")/display.sh"

start_display
export SDL_AUDIODRIVER=dummy
saved=data/nightjar
latest=$saved/replays/the-tithe/latest.replay

# Sets `outcome`, `x` and `y`. Succeeds once the run is over, or a newer save has the player still.
look() {
    local states now
    states=$("$nightjar" trace "$latest" 2>/dev/null | tail -n 2 | tr -d '()')
    read -r now _ outcome _ _ _ _ _ _ x y _ <<<"$(tail -n 1 <<<"$states")"
    [ -n "$now" ] || return 1
    [ "$outcome" = playing ] || return 0
    [ "$now" -gt "$tick" ] && [ "$(cut -d' ' -f 10,11 <<<"$states" | uniq | wc -l)" -eq 1 ] && tick=$now
}

# go_to X Y SPEED holds the keys that lead most nearly there, a stretch at a time.
go_to() {
    local plan keys seconds
    for _ in {1..40}; do
        [ "$outcome" = playing ] || return
        plan=$(LC_ALL=C awk -v x="$x" -v y="$y" -v to_x="$1" -v to_y="$2" -v speed="$3" 'BEGIN {
            dx = to_x - x; dy = to_y - y; far = sqrt(dx * dx + dy * dy)
            if (far < 0.4) exit
            if (dx / far > 0.38) keys = "d "; else if (dx / far < -0.38) keys = "a "
            if (dy / far > 0.38) keys = keys "s"; else if (dy / far < -0.38) keys = keys "w"
            printf "%.2f %s", (far > 4 ? 4 : far * 0.9) / speed, keys
        }')
        [ -n "$plan" ] || return
        read -r seconds keys <<<"$plan"
        # shellcheck disable=SC2086
        xdotool keydown $keys && sleep "$seconds" && xdotool keyup $keys
        eventually look
    done
}

launch
xdotool mousemove 0 0 key Return key Return
tick=0
that "Enter leads from the title to the first level" eventually look
that "no progress is saved before a win" [ ! -e $saved/progress.txt ]

# Behind the wall and up the nave; then crouched, out of the side door and round by the south.
for _ in 1 2 3; do
    for place in "7.2 15.6" "7.5 13" "12 8.5" "16.5 8.5" "19 6.1" "29.5 6.1" "28.7 7" "28.7 8.3"; do
        # shellcheck disable=SC2086
        go_to $place 2.2
    done
    xdotool keydown c
    for place in "30 9.6" "30 15" "31.6 16.6" "35.5 16.45"; do
        # shellcheck disable=SC2086
        go_to $place 1.2
    done
    xdotool keyup c
    [ "$outcome" != won ] || break
    xdotool key r key w
    tick=0
    eventually grep -q "^expect playing" "$latest"
    eventually look
done
that "the first level is won" [ "$outcome" = won ]
that "the win is saved at once" eventually grep -qs "^level the-tithe won" $saved/progress.txt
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
