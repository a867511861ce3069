#!/usr/bin/env bash
# How the real windows behave towards the desktop, under Xvfb.
. "$(dirname "$0")/display.sh"

printf 'nightjar level 1\nmap\n.@ . . .>\nend\n' >field.level
printf 'nightjar replay 1\nlevel field.level\nwait 600s\nexpect playing\n' >long.replay
settings=config/nightjar/settings.txt

SDL_VIDEODRIVER='' timeout 30 "$nightjar" play field.level >out 2>err
that "an empty SDL_VIDEODRIVER asks for no driver" [ $? -eq 2 ]
holds err "no display"

start_display

stop() {
    kill -TERM "$game" 2>/dev/null
    wait "$game"
    that "the game exits with 0" [ $? -eq 0 ]
}

# Q leaves only from a pause.
setxkbmap -option caps:swapescape
launch play field.level
xdotool key 66 key q
that "the key that the user has made Escape pauses" eventually has_ended
stop
setxkbmap -option ''

mkdir -p "${settings%/*}"
echo 'nightjar settings 1' >$settings
SDL_RENDER_DRIVER=Software launch
printf '// Mine\nmusic 10\n' >>$settings
xdotool mousemove 0 0 key alt+Return
that "Alt+Enter is fullscreen" eventually grep -q "^fullscreen on" $settings
holds $settings "// Mine"
holds $settings "music 10"
that "SDL_RENDER_DRIVER takes any case" [ "$(grep -c 'libE\?GL' "/proc/$game/maps")" -eq 0 ]
# From the title, and from no other screen, Up leads to Quit.
xdotool key Up key Return
that "and Alt+Enter chose nothing" eventually has_ended
stop
rm $settings

# In hundredths of a second, so far.
processor_time() {
    local fields
    read -ra fields <"/proc/$game/stat"
    echo $((fields[13] + fields[14]))
}

is_idle() {
    local before
    before=$(processor_time)
    sleep 1
    [ $(($(processor_time) - before)) -le 2 ]
}

has_workers() {
    grep -qx worker "/proc/$game"/task/*/comm
}

lacks_workers() {
    ! has_workers
}

for command in "play field.level" "watch long.replay" "design field.level"; do
    # shellcheck disable=SC2086
    NIGHTJAR_WORKERS=0 launch $command
    xprop -id "$window" >properties
    holds properties WM_CLASS
    that "$command leaves the compositor on" [ "$(grep -c BYPASS_COMPOSITOR properties)" -eq 0 ]
    # The design view's guards run only when told to.
    [[ $command != design* ]] || that "the map is shown" eventually has_copied 272 2,0
    [[ $command != design* ]] || xdotool key space
    xdotool windowunmap --sync "$window"
    that "$command idles when hidden" eventually is_idle
    that "$command starts no thread under NIGHTJAR_WORKERS=0" lacks_workers
    stop
done

NIGHTJAR_WORKERS=1 launch design field.level
that "a thread can be seen when there is one" eventually has_workers
stop

# A program with no data of its own does not take that of the checkout.
mkdir bin
cp "$nightjar" bin/
nightjar=bin/nightjar
"$nightjar" render field.level -o field.png --size 64x36 >out 2>err
holds err "bin/../share/nightjar/assets"

finish
