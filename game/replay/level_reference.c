#include "game/replay/level_reference.h"

#include "engine/system/system.h"
#include "game/replay/recording.h"
#include "game/replay/replay.h"

// Whether a `level` statement with this path, read back from the replay, leads to the level.
static bool leads_to_level(Arena *arena, const char *path, const char *output, const Level *level) {
    Report ignored = {0};
    const Source source = source_decode(
        arena, output, text_of(arena_printf(arena, "nightjar replay 1\nlevel %s\n", path)));
    const Replay *replay = replay_open(arena, &source, &ignored);
    report_free(&ignored);
    return replay && text_equal(replay->level_path, text_of(path)) &&
           system_is_same_file(system_path_beside(arena, output, replay->level_path),
                               level->source->path);
}

void level_reference_write(Arena *arena, const char *output, const Level *level, Buffer *out) {
    const bool has_file =
        text_equal(level->text, level->source->text) && !system_is_stream(level->source->path);
    const char *path = has_file && !system_is_stream(output)
                           ? system_path_from(arena, output, level->source->path)
                           : NULL;
    if (path && leads_to_level(arena, path, output, level)) {
        buffer_printf(out, "level %s\n", path);
    } else {
        recording_write_level(level, out);
    }
}
