# Shared by tools/run, tools/test and .ci/run, which set $root to the checkout and source it.
# Everything here prints to stderr, so that stdout holds only what the game itself prints.
# shellcheck shell=sh disable=SC2034,SC2154

build_packages="gcc libc6-dev make cmake libsdl2-dev libsdl2-gfx-dev libchipmunk-dev libstb-dev
libfontconfig-dev libcjson-dev libzip-dev fonts-vollkorn fonts-inter"
test_packages="libcmocka-dev xvfb xdotool x11-utils x11-xkb-utils xclip locales vim neovim jq
zip fonts-wqy-microhei"

say() {
    printf '%s\n' "$*" >&2
}

has() {
    command -v "$1" >/dev/null 2>&1
}

uses_apt() {
    has apt-get && has dpkg-query
}

name_packages() {
    say "Nightjar needs a C compiler, CMake 3.21 or later, SDL2, SDL2_gfx, Chipmunk2D, fontconfig,"
    say "cJSON, libzip, the stb headers and a font (Vollkorn and Inter suit it best). The tests also"
    say "need cmocka, Xvfb, xdotool, xprop, xclip, jq, zip, Vim, Neovim and the font WenQuanYi Micro"
    say "Hei. Install them with your package manager; Debian calls them:"
    printf '%s %s\n' "$build_packages" "$test_packages" | tr '\n' ' ' | fold -sw 90 >&2
    say ""
}

# install_packages "NAME..." installs those that are missing. Without apt it does nothing, and the
# build names whatever it cannot find.
install_packages() {
    uses_apt || return 0
    missing=
    for package in $1; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0

    say "Installing missing packages:$missing"
    elevate=
    if [ "$(id -u)" -ne 0 ]; then
        if ! has sudo; then
            say "That needs root, and there is no sudo here. As root, run:"
            say "  apt-get install$missing"
            exit 2
        fi
        elevate=sudo
    fi
    # One unreachable source fails an update, but need not stop the install.
    $elevate apt-get update -qq >&2 || true
    # shellcheck disable=SC2086
    if ! $elevate env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends $missing >&2; then
        say "Could not install:$missing"
        exit 2
    fi
}

processors() {
    getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2
}

# build PRESET [TARGET] builds into build/PRESET, and shows its log only if that fails.
build() {
    log=$root/build/$1.log
    mkdir -p "$root/build"
    [ -x "$root/build/$1/nightjar" ] || say "Building Nightjar ($1)..."
    if ! has cmake || ! (cd "$root" && cmake --preset "$1") >"$log" 2>&1; then
        ! has cmake || cat "$log" >&2
        name_packages
        exit 2
    fi
    if ! cmake --build "$root/build/$1" --parallel "$(processors)" --target "${2:-all}" \
        >"$log" 2>&1; then
        cat "$log" >&2
        exit 2
    fi
}
