# Shared by the tests of faults, which take the path of the library made from faults_shim.c as their
# second argument. Source it after check.sh.
# shellcheck shell=bash disable=SC2034

export LC_ALL=C

# "${faulty[@]}" FAULT=... COMMAND runs a command with a fault that faults_shim.c describes.
faulty=(env "LD_PRELOAD=$2" "ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0")

# "${ordinary[@]}" COMMAND runs one that must obey the modes of files, as root otherwise need not.
ordinary=(env)
if [ "$(id -u)" -eq 0 ]; then
    ordinary=(setpriv --inh-caps=-all "--bounding-set=-dac_override,-dac_read_search")
fi

has_no_temporary() {
    [ -z "$(find . -name '.nightjar-*')" ]
}
