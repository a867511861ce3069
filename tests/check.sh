# Shared by the shell tests, which take the program's path as their argument and work in a
# scratch folder.
# shellcheck shell=sh

nightjar=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch" "$reports"' EXIT
cd "$scratch" || exit 2
passed=0
failed=0

# A sanitizer exits with 1 unless told, as the program does for a wrong file. Its reports go to
# files, so that `finish` sees those of a run whose status nothing checks.
sanitizer_status=70
reports=$(mktemp -d)
export ASAN_OPTIONS="exitcode=$sanitizer_status:log_path=$reports/report"
export UBSAN_OPTIONS="$ASAN_OPTIONS"

# that DESCRIPTION COMMAND...
that() {
    description=$1
    shift
    if "$@"; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        echo "FAILED: $description"
        cat out err 2>/dev/null
    fi
}

# exits STATUS ARGUMENT... runs the program, leaving what it prints in `out` and `err`.
exits() {
    wanted=$1
    shift
    "$nightjar" "$@" >out 2>err
    that "nightjar $* exits with $wanted" [ $? -eq "$wanted" ]
}

holds() {
    that "$1 holds '$2'" grep -qF -- "$2" "$1"
}

is_empty() {
    that "$1 is empty" [ ! -s "$1" ]
}

finish() {
    for report in "$reports"/*; do
        [ ! -e "$report" ] || that "no sanitizer reports: $(cat "$report")" false
    done
    echo "$passed passed, $failed failed"
    [ "$failed" -eq 0 ]
}
