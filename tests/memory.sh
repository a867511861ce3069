#!/bin/sh
# With too little memory a command says so and exits with 2. It neither crashes nor blames the file.
. "$(dirname "$0")/check.sh"

# within KIB ARGUMENT... leaves the exit status in `status`.
within() {
    kib=$1
    shift
    # shellcheck disable=SC3045 # dash and bash both have it
    (ulimit -v "$kib" && "$nightjar" "$@"; exit $?) >out 2>err
    status=$?
}

# The least in which the program's libraries load. A sanitizer cannot start within any such limit.
for least in $(seq 4000 4000 400000); do
    within "$least" --version
    [ "$status" -ne 0 ] || break
done
[ "$status" -eq 0 ] || exit 77

# runs_out ARGUMENT... tries ever more memory, so that it runs out at another place each time.
runs_out() {
    for more in 1000 2000 4000 8000; do
        within $((least + more)) "$@"
        that "$1 exits with 2, given $more KiB" [ "$status" -eq 2 ]
        holds err "nightjar: error: out of memory"
    done
}

exits 0 new big.level --size 1024x1024
printf 'nightjar replay 1\nlevel big.level\nwait 1s\nexpect playing\n' >big.replay
runs_out solve big.level
runs_out check big.level
runs_out diff big.level big.level
runs_out verify big.replay
runs_out why big.replay
runs_out trace big.replay
if "$nightjar" render --help >out 2>err; then
    exits 0 new small.level
    runs_out render small.level -o small.png

    # The steps are smaller than the picture, so that each of its copies is once the one to fail.
    exits 0 render small.level -o whole.png --size 1024x768
    for more in $(seq 8000 2500 400000); do
        within $((least + more)) render small.level -o small.png --size 1024x768
        [ "$status" -eq 2 ] || break
    done
    that "render exits with 2 until it succeeds" [ "$status" -eq 0 ]
    that "and then leaves nothing out" cmp -s whole.png small.png
fi

finish
