#!/bin/sh
# Builds the headless game three ways, and holds each to the same bytes as the release: the trace of
# every replay in the project and of seeded random play that each build records for itself, some of
# their `why`; the routes that `solve` writes for three puzzles, when steered and when mending;
# and drafts of generated levels, and one that is proven.
# It needs gcc, clang, aarch64-linux-gnu-gcc and qemu-aarch64. Builds go in build/everywhere.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
. "$root/tools/setup.sh"
cd "$root"
seeds=$(seq 1 36)

# This replay's level is in UTF-16. The cross compiler's glibc comes without converters, so the
# aarch64 build traces it on the same level in UTF-8.
narrow=build/everywhere/utf-8
mkdir -p "$narrow"
cp tests/frozen/1.0/typed.replay "$narrow"
iconv -f UTF-16 -t UTF-8 tests/frozen/1.0/mill-from-windows.level >"$narrow/mill-from-windows.level"

# record NAME RUNNER BUILD-FOLDER
record() {
    runner=$2
    folder=$3
    out=build/everywhere/$1.out
    rm -rf "$out"
    mkdir -p "$out"
    for seed in $seeds; do
        $runner "$folder/tests/random-recording" "$seed" >"$out/random-$seed.replay"
    done
    find levels tests "$out" -name '*.replay' | while IFS= read -r replay; do
        name=$(printf %s "${replay#"$out"/}" | tr / -)
        [ "$1 $replay" != "aarch64 tests/frozen/1.0/typed.replay" ] || replay=$narrow/typed.replay
        $runner "$folder/nightjar" trace "$replay" >"$out/$name.trace"
    done
    for seed in 1 3 5 7 25 27 29; do
        $runner "$folder/nightjar" why "$out/random-$seed.replay" >"$out/random-$seed.why"
    done
    # With time to spare, since only the clock could make two searches differ.
    for puzzle in levels/stone levels/wait heists/mixed-cast; do
        $runner "$folder/nightjar" solve "tests/solve/$puzzle.level" --time 600 \
            -o "$out/${puzzle#*/}.solved" >"$out/${puzzle#*/}.summary" 2>/dev/null
    done
    house=tests/solve/levels/two-ways.level
    $runner "$folder/nightjar" solve "$house" --via well --avoid 4,5 --time 600 --json \
        >"$out/steered.json" 2>/dev/null
    $runner "$folder/nightjar" solve "$house" --like levels/01-the-tithe.replay --time 600 --json \
        >"$out/mended.json" 2>/dev/null
    $runner "$folder/tests/heist-drafts" >"$out/drafts"
    $runner "$folder/nightjar" generate "$out/generated.level" --seed 6 --difficulty 2 \
        -o "$out/generated.proof" >/dev/null
}

# run NAME RUNNER CMAKE-OPTION...
run() {
    name=$1
    runner=$2
    folder=build/everywhere/$name
    shift 2
    cmake -S . -B "$folder" -DNIGHTJAR_HEADLESS=ON -DNIGHTJAR_WERROR=ON "$@" >/dev/null
    cmake --build "$folder" --parallel "$(processors)" >"$folder.log" 2>&1 ||
        { cat "$folder.log" && exit 1; }
    record "$name" "$runner" "$folder"
}

build release
record release env build/release
{
    run gcc-debug env -DCMAKE_C_COMPILER=gcc -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS=-funsigned-char
    run clang env -DCMAKE_C_COMPILER=clang "-DCMAKE_C_FLAGS=-ffast-math -march=native"
} &
native=$!
# With no floating-point registers, any float in these commands fails to compile.
run aarch64 qemu-aarch64 -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
    -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_C_FLAGS=-mgeneral-regs-only \
    -DCMAKE_EXE_LINKER_FLAGS=-static
wait "$native"

# glibc loads its UTF-16 converters at run time, and the static build may find none under qemu. It
# must then say so. The others must read the file, and what they write back.
wide=build/everywhere/utf-16.level
iconv -f UTF-8 -t UTF-16 tests/frozen/1.0/mill.level >"$wide"
for native in gcc-debug clang; do
    "build/everywhere/$native/nightjar" fmt "$wide" >/dev/null
    "build/everywhere/$native/nightjar" fmt --check "$wide" >/dev/null
done
qemu-aarch64 build/everywhere/aarch64/nightjar check "$wide" 2>&1 |
    grep -qE ': ok$|:1:1: error: this system.s iconv has no converter'

cd build/everywhere
for other in gcc-debug clang aarch64; do
    if ! diff -r release.out "$other.out" >differences; then
        echo "The $other build differs from the release:"
        head -n 6 differences | cut -c 1-200
        exit 1
    fi
done
echo "All four builds agree on $(cat release.out/*.trace | wc -l) ticks."
