#include "engine/system/output_file.h"

#include "engine/base/hash.h"
#include "engine/system/source_file.h"
#include "engine/system/system.h"

#include <inttypes.h>

// An empty file, as from mktemp, holds nothing to lose.
static bool is_replaceable(OutputFile file) {
    if (file.force || !system_exists(file.path) || system_is_stream(file.path) ||
        system_is_folder(file.path)) {
        return true;
    }
    Arena arena = {0};
    Text bytes = {0};
    const bool replaceable =
        !system_read_ordinary_file(&arena, file.path, SOURCE_LIMIT_BYTES, &bytes) &&
        (bytes.length == 0 || (file.kind->is_own && file.kind->is_own(bytes)));
    arena_free(&arena);
    return replaceable;
}

static const char *refusal(OutputFile file) {
    if (is_replaceable(file)) {
        return NULL;
    }
    return file.kind->is_own ? "that file is not this command's own output, or has been edited "
                               "since; choose another name, or replace it with --force"
                             : "it is there already; choose another name, or replace it with "
                               "--force";
}

const char *output_check(OutputFile file) {
    const char *failure = refusal(file);
    return failure ? failure : system_check_writable(file.path);
}

const char *output_write(OutputFile file, Text contents) {
    if (!file.force && !file.kind->is_own && !system_exists(file.path)) {
        return system_create_file(file.path, contents);
    }
    const char *failure = refusal(file);
    return failure ? failure : source_save(file.path, contents);
}

// It hashes the decoded text, which is the same however an editor or Git has saved the file.
static const char *signature_of(Arena *arena, Text bytes, const char *writer) {
    const Text text = source_decode(arena, "", bytes).text;
    uint32_t hash = 0;
    for (int i = 0; i < text.length; i++) {
        hash = hash_add(hash, (uint8_t)text.chars[i]);
    }
    return arena_printf(
        arena, "// '%s' wrote this file, and may replace it unless it is edited. %08" PRIx32,
        writer, hash);
}

void output_sign(Buffer *text, const char *writer) {
    Arena arena = {0};
    buffer_printf(text, "%s\n", signature_of(&arena, buffer_text(text), writer));
    arena_free(&arena);
}

bool output_is_signed(Text bytes, const char *writer) {
    Arena arena = {0};
    const Text text = source_decode(&arena, "", bytes).text;
    Text last = text_prefix(text, 0);
    for (Text rest = text; rest.length > 0;) {
        last = text_take_line(&rest);
    }
    const Text body = text_prefix(text, (int)(last.chars - text.chars));
    const bool is_signed = text_equal(last, text_of(signature_of(&arena, body, writer)));
    arena_free(&arena);
    return is_signed;
}
