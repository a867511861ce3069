#!/usr/bin/env bash
# The game and the design view in a real window, when a save is killed, the disk is full, the home
# is read-only, or a sound, the audio device, a stream or the display goes missing.
tests=$(cd -- "$(dirname "$0")" && pwd)
# shellcheck source=tests/display.sh
. "$tests/display.sh"
# shellcheck source=tests/faults_common.sh
. "$tests/faults_common.sh"

start_display
printf 'nightjar level 1\nmap\n.@ .>\nend\n' >step.level
printf 'nightjar level 1\nmap\n.@ . . . .>\nend\n' >lane.level
progress=data/nightjar/progress.txt
settings=config/nightjar/settings.txt
mkdir -p data/nightjar config/nightjar
printf 'nightjar progress 1\nlevel the-tithe won 901t\n' | tee old-progress >$progress
printf 'nightjar settings 1\nbrightness 120\n' | tee old-settings >$settings

says() {
    that "the game says '$1'" eventually grep -qF -- "$1" err
}

# ends STATUS
ends() {
    eventually has_ended || kill -ABRT "$game"
    wait "$game"
    that "the game ends with $1" [ $? -eq "$1" ]
    xdotool keyup d
} 2>/dev/null

quits() {
    kill -TERM "$game"
    ends "$1"
}

has_won() {
    grep -qs "^expect won" "$1"
}

paint_and_save() {
    cp lane.level live.level
    launch design live.level
    that "the level is shown" eventually has_copied 272 2,0
    xdotool key 3 click 1 key ctrl+s
}

# Killed with each kind of file half written. A recording's fourth step starts its second save.
through=("${faulty[@]}" FAULT=kill FAULT_PATH=run.replay FAULT_STEP=4)
"${through[@]}" "$nightjar" play step.level --record run.replay &
game=$!
ends 137
exits 0 verify run.replay

through=("${faulty[@]}" FAULT=kill FAULT_PATH=progress.txt)
launch play step.level
xdotool keydown d
ends 137
that "the progress is as it was" cmp old-progress $progress
# The next start would take the time from the best run.
rm -r data/nightjar/replays

through=("${faulty[@]}" FAULT=kill FAULT_PATH=settings.txt)
launch play step.level
xdotool key F11
ends 137
that "the settings are as they were" cmp old-settings $settings

through=("${faulty[@]}" FAULT=kill FAULT_PATH=live.level)
paint_and_save
ends 137
that "the level is as it was" cmp lane.level live.level

# Paint that there is no room for beside its level is kept among the temporary files.
mkdir spare
through=("${faulty[@]}" FAULT=full FAULT_PATH=live. "TMPDIR=$scratch/spare")
paint_and_save
xdotool key Escape
that "every key has been taken" eventually has_copied 322 3,0
quits 0
that "the level is as it was" cmp lane.level live.level
that "the paint is kept" grep -qF ". .3 ." spare/*painted.level
holds err "the edited level is in $scratch/spare/"

# Play goes on with a full disk, and all is saved once there is room.
rm -rf data/nightjar/replays
through=("${faulty[@]}" FAULT=full "FAULT_PATH=$scratch/" FAULT_OVER=room)
launch play step.level --record "$scratch/run.replay"
xdotool keydown d key F11
says "settings.txt: warning: cannot be saved: No space left on device"
says "progress.txt: warning: cannot be saved: No space left on device"
that "the progress is as it was" cmp old-progress $progress
that "the settings are as they were" cmp old-settings $settings
that "the older recording is whole" grep -q "^recording end" run.replay
touch room
quits 0
holds $progress "level the-tithe won 901t"
holds $progress "level own-"
holds $settings "brightness 120"
holds $settings "fullscreen on"
that "the win is recorded" has_won run.replay
that "and is the best" cmp run.replay data/nightjar/replays/own-step-*/best.replay
that "and is in the history" cmp run.replay data/nightjar/replays/own-step-*/history/1-won.replay
that "those saves removed what the kills left" has_no_temporary
cp old-settings $settings

# A recording that was asked for by name is an error to lose.
rm -r data/nightjar/replays $progress
through=(prlimit --fsize=200)
launch play step.level --record run.replay
xdotool keydown d
that "the level is won" eventually [ -e $progress ]
quits 2
holds err "File too large"
that "the older recording is kept" has_won run.replay

# A read-only home. An empty variable is one that is not set.
mkdir home
chmod a-w home
through=("${ordinary[@]}" env "HOME=$scratch/home" XDG_DATA_HOME= XDG_CONFIG_HOME=)
launch play step.level
xdotool keydown d key F11
says "home/.config/nightjar/settings.txt: warning: cannot be saved: Permission denied"
says "home/.local/share/nightjar/progress.txt: warning: cannot be saved: Permission denied"
quits 0
holds err "best.replay: warning: runs cannot be saved here: Permission denied"

# A sound is missing and the audio device fails at its first write. Nor is there any home.
mkdir copy
cp "$nightjar" copy/
cp -Rs "$tests/../assets" copy/
rm copy/assets/sounds/won.wav run.replay
through=(env -u HOME -u XDG_DATA_HOME SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=/dev/full)
nightjar=copy/nightjar launch play step.level --record run.replay
xdotool keydown d
that "the level is won" eventually has_won run.replay
quits 0
holds err "won.wav: warning: this sound will be silent: No such file"
holds err "neither HOME nor XDG_DATA_HOME is set"

# No audio device, and no stream for a warning: it must not go to the display's socket instead.
rm run.replay
# shellcheck disable=SC2016
through=(sh -c 'exec "$@" <&- >&- 2>&-' sh env XDG_DATA_HOME=/dev/null)
launch play step.level --record run.replay
xdotool keydown d
that "the level is won" eventually has_won run.replay
that "nothing has taken the place of stderr" [ -d "/proc/$game/fd/2" ]
quits 0

# A pipe that nobody ever reads does not keep the game from ending.
mkfifo pipe
through=()
launch play step.level --record pipe
quits 2
holds err "cannot write the recording pipe: Broken pipe"

# The display goes in mid-play.
rm run.replay
launch play lane.level --record run.replay
that "play is under way" eventually [ -e run.replay ]
xdotool key Escape
kill "$display"
ends 0
exits 0 verify run.replay

finish
