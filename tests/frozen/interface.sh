#!/bin/sh
# Every command, flag, exit status and JSON field that a release had is still there.
#
# In a release's interface.txt, "$ STATUS ARGUMENTS" runs the program among copies of the release's
# samples. After it, "flag FLAG" must be in its help, and "field PATH [TYPE]" in its JSON. More of
# either is allowed.
frozen=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/check.sh
. "$frozen/../check.sh"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER

list_fields() {
    jq -r 'paths as $path | (getpath($path) | type) as $type
        | $path | map(strings // "[]") | join(".") | ., "\(.) \($type)"'
}

for interface in "$frozen"/*/interface.txt; do
    release=$(dirname "$interface")
    cp -R "$release" "$scratch/samples" && cd "$scratch/samples" || exit 2
    that "the samples in $release are as they were released" sha256sum --quiet --check SHA256SUMS
    while read -r kind rest; do
        case $kind in
        '$')
            # shellcheck disable=SC2086
            exits $rest </dev/null
            rm -f fields
            case $rest in "0 bench --quick --json") cp out "$scratch/bench" ;; esac
            ;;
        flag) that "it still has $rest" grep -qE -- "^  $rest( |\$)" out ;;
        field)
            [ -e fields ] || list_fields <out >fields
            that "its JSON still has $rest" grep -qxF -- "$rest" fields
            ;;
        *) that "'$kind $rest' is a comment" [ "${kind:-//}" = // ] ;;
        esac
    done <interface.txt
    cd "$scratch" && rm -rf samples
done

# The benchmark is too slow to run a second time, so this is also the test of what it measures.
holds bench '{"frames": {"width": 640, "height": 360, "window": false'
holds bench '"usual": {"columns": 48, "rows": 32, "guards": 12, "lamps": 12, "hexes_run": 4, "frames": 60,'
holds bench '"replay": {"minutes": 0.0, "key_changes_per_second": '

finish
