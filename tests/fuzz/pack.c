// The input is the pack.txt of a zip. Whatever it lists must be a file of that pack, and only once.
#include "game/pack/pack.h"
#include "tests/fuzz/fuzz.h"

void fuzz_check(const FuzzInput *input) {
    static const char *const NAMES[] = {"top/01-the-tithe.level", "top/a.level", "top/b c/d.level",
                                        "top/é.level", "outside.txt"};
    Bundle bundle = {"fuzz.zip", .id = 1};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        ARRAY_PUSH(input->arena, &bundle.files, (BundledFile){text_of(NAMES[i]), text_of("")});
    }
    ARRAY_PUSH(input->arena, &bundle.files, (BundledFile){text_of("top/pack.txt"), input->bytes});
    bundle_finish(&bundle);

    const Pack *pack = pack_read(input->arena, file_of_bundle(&bundle), input->report);
    REQUIRE(pack && pack->name.length > 0);
    REQUIRE(pack->levels.count > 0 || input->report->error_count > 0);
    for (int i = 0; i < pack->levels.count; i++) {
        const PackLevel *level = &pack->levels.items[i];
        Text path = text_of(level->file.path);
        REQUIRE(text_strip_prefix(&path, "fuzz.zip/top/") && file_exists(level->file));
        REQUIRE(level->act >= NO_ACT && level->act < pack->acts.count);
        for (int j = 0; j < i; j++) {
            REQUIRE(!file_is_same(level->file, pack->levels.items[j].file));
        }
    }
}
