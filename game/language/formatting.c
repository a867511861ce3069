#include "game/language/formatting.h"

#include "game/level_text/format.h"
#include "game/level_text/read.h"
#include "game/replay/format.h"

static Text formatted(Arena *arena, const TextFile *file) {
    const Source *source = &file->source;
    Report ignored = {0};
    Text text = file->typed;
    if (source->fault == SOURCE_OK && file->is_replay) {
        replay_format(arena, source, file->typed, &ignored, &text);
    } else if (source->fault == SOURCE_OK) {
        text = level_format(arena, level_read_partly(arena, source, source->text, &ignored), text);
    }
    report_free(&ignored);
    return text;
}

// The lines at either end that do not change are left out, so that an editor keeps its marks there.
Reformat reformat_file(Arena *arena, const TextFile *file) {
    Text old = file->typed;
    Text new = formatted(arena, file);
    int head = 0;
    for (int i = 0; i < int_min(old.length, new.length) && old.chars[i] == new.chars[i]; i++) {
        head = old.chars[i] == '\n' ? i + 1 : head;
    }
    old = text_skip(old, head);
    new = text_skip(new, head);
    int tail = 0;
    for (int i = 1; i <= int_min(old.length, new.length) &&
                    old.chars[old.length - i] == new.chars[new.length - i];
         i++) {
        tail = old.chars[old.length - i] == '\n' ? i - 1 : tail;
    }
    tail = text_equal(old, new) ? old.length : tail;
    return (Reformat){text_prefix(old, old.length - tail), text_prefix(new, new.length - tail)};
}
