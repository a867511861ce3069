#!/bin/sh
# The examples in the format reference work as they are printed.
reference=$(cd "$(dirname "$0")/../docs" && pwd)/formats.md
. "$(dirname "$0")/check.sh"

example() {
    sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" "$reference" | sed '1d;$d'
}

example level >gate.level
example replay >gate.replay
exits 0 check gate.level
exits 0 verify gate.replay

finish
