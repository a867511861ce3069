#!/bin/sh
# `check` warns of whatever a level names that would not be shown. It runs on either build.
project=$(cd "$(dirname "$0")/.." && pwd)
. "$(dirname "$0")/check.sh"

# checks STATEMENT... makes a level with them from line 5 on, which must be ok.
checks() {
    printf '%s\n' 'nightjar level 1' map '.@ . .>' end "$@" >my.level
    exits 0 check my.level
}

checks 'ground desert' 'hint 1,0 Press {crouhc} to hide'
holds out "ok, with 2 warnings"
holds err "my.level:5:8: warning: there is no ground 'desert'"
holds err "my.level:6:16: warning: '{crouhc}' names no action"
holds err "did you mean '{crouch}'?"
checks 'ground treetop'
holds err "did you mean 'treetops'?"
for picture in "$project"/assets/ground/*.png; do
    checks "ground $(basename "$picture" .png)"
    is_empty err
done
cp "$project/assets/ground/sea.png" desert.png
for name in desert Desert.PNG SEA; do
    checks "ground $name"
    is_empty err
done

mkdir no-fonts
echo "<fontconfig><dir>$PWD/no-fonts</dir><cachedir>$PWD/cache</cachedir></fontconfig>" >bare.conf
japanese() {
    checks 'name The 夜鷹' 'guard 太郎 at 2,0 face e' 'hint @ Château, Дозорный, しゃがむ'
}
japanese
is_empty err
export FONTCONFIG_FILE="$PWD/bare.conf"
japanese
# The headless build has no fonts or pictures, and so says nothing of them.
if "$nightjar" --help | grep -q headless; then
    is_empty err
    finish
    exit
fi
holds out "ok, with 3 warnings"
holds err "my.level:5:10: warning: no installed font can draw '夜' (U+591C)"
holds err "my.level:6:7: warning: no installed font can draw '太'"
holds err "my.level:7:27: warning: no installed font can draw 'し'"

head -c 200 "$project/assets/ground/sea.png" >desert.png
checks 'ground desert'
holds err "my.level:5:8: warning: cannot read the picture of this ground"

finish
