#!/bin/sh
# The build refuses an include or a dependency that points the wrong way. Its argument is cmake.
modules=$(cd "$(dirname "$0")/../tools/cmake" && pwd)/Modules.cmake
. "$(dirname "$0")/check.sh"

mkdir low middle high
for module in low middle high; do
    echo "int $module(void);" >"$module/$module.h"
    printf '#include "%s/%s.h"\nint %s(void) { return 0; }\n' "$module" "$module" "$module" \
        >"$module/$module.c"
done
cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.21)
project(Layers LANGUAGES C)
include("$modules")
nightjar_module(low USES \${LOW_USES})
nightjar_module(middle USES low SYSTEM_CALLS)
nightjar_module(high USES middle)
END
printf '#include "low/low.h"\n#include <stdio.h>\n' >>high/high.h
echo '#include <unistd.h>' >>middle/middle.c
exits 0 -B build
exits 0 --build build

# refuses FILE HEADER COMPLAINT
refuses() {
    cp "$1" kept
    echo "#include $2" >>"$1"
    "$nightjar" --build build --clean-first >out 2>&1
    that "$1 may not include $2" [ $? -ne 0 ]
    holds out "$3"
    cp kept "$1"
}

refuses low/low.c '"high/high.h"' "low/low.c includes high/high.h"
refuses low/low.h '"../high/high.h"' "low/low.h includes ../high/high.h"
refuses high/high.c '<unistd.h>' "high/high.c includes <unistd.h>"
exits 1 -B build -DLOW_USES=high
holds err "low uses high"

finish
