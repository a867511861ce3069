#!/bin/sh
# A shell test cannot take a memory error for the failure that it expects.
. "$(dirname "$0")/check.sh"

fails_to_finish() {
    ! (finish >/dev/null)
}

exits 1 nothing
for error in overrun overflow leak; do
    exits "$sanitizer_status" "$error"
    that "the $error fails a test that ignores the status" fails_to_finish
    rm -f "$reports"/*
done

finish
