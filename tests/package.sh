#!/bin/sh
# Builds the packages from a fresh clone, deletes the clone, and tries each way of installing.
# Its arguments are options for CMake.
# Nothing is installed on this machine: dpkg works in a scratch root, on a copy of its own records.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
. "$root/tools/setup.sh"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

quietly() {
    "$@" >"$scratch/log" 2>&1 || { cat "$scratch/log" && exit 1; }
}

git clone --quiet "$root" clone
(
    cd clone
    # Where ccache is in use, this lets it reuse what the checkout has compiled.
    export CCACHE_BASEDIR="$PWD"
    quietly cmake --preset release -DBUILD_TESTING=OFF "$@"
    quietly cmake --build --preset release --parallel "$(processors)"
    quietly cmake --install build/release --prefix "$scratch/prefix"
    quietly cpack --config build/release/CPackConfig.cmake -B "$scratch/packages"
)
rm -rf clone

echo "A prefix that has been moved:"
mv prefix "déjà vu"
"$root/tests/installed.sh" "$scratch/déjà vu/bin/nightjar"

echo "The tarball:"
tar -xzf packages/nightjar-*.tar.gz
"$root/tests/installed.sh" "$scratch"/nightjar-*/bin/nightjar

echo "The .deb:"
mkdir -p system records/updates
cp -R /var/lib/dpkg/status /var/lib/dpkg/info records
quietly env PATH="$PATH:/usr/sbin:/sbin" dpkg --admindir="$scratch/records" \
    --instdir="$scratch/system" --log=/dev/null --force-not-root --no-triggers \
    --install packages/nightjar_*.deb
"$root/tests/installed.sh" "$scratch/system/usr/bin/nightjar"

depends=$(dpkg-deb --field packages/nightjar_*.deb Depends)
for library in $(objdump -p system/usr/bin/nightjar | sed -n 's/^ *NEEDED *//p'); do
    dpkg-query --search "*/$library" | cut -d : -f 1 >owners
    if ! printf '%s\n' "$depends" | grep -qwFf owners; then
        echo "FAILED: the game needs $library, but the .deb depends only on $depends"
        exit 1
    fi
done
echo "It depends on $depends."
