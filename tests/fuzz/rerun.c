// Takes libFuzzer's place in an ordinary build: it gives a target each file that is named.
#include "engine/system/system.h"
#include "tests/fuzz/fuzz.h"

#include <stdio.h>

int main(int count, char **paths) {
    REQUIRE(count > 1);
    for (int i = 1; i < count; i++) {
        Arena arena = {0};
        Text bytes = {0};
        fprintf(stderr, "%s\n", paths[i]);
        REQUIRE(!system_read_file(&arena, paths[i], SOURCE_LIMIT_BYTES, &bytes));
        LLVMFuzzerTestOneInput((const uint8_t *)bytes.chars, (size_t)bytes.length);
        arena_free(&arena);
    }
    return 0;
}
