#include "game/saved_runs/record_file.h"

#include "engine/system/system.h"
#include "game/saved_runs/run_file.h"

static bool is_untouched_recording(Text bytes) {
    Arena scratch = {0};
    const RunFile file = run_file_parse(&scratch, bytes);
    const bool is_untouched = run_file_is_untouched(&file);
    arena_free(&scratch);
    return is_untouched;
}

const OutputKind RECORDING_OUTPUT = {"recording", is_untouched_recording};

// No copy is ever removed, since the user chose to keep this run by name.
static const char *copy_as(Arena *arena, Text stem, Text bytes, const char **copy) {
    text_strip_suffix(&stem, ".replay");
    const char *path = NULL;
    for (int number = 1; !path || system_exists(path); number++) {
        path = arena_printf(arena, "%.*s-earlier-%d.replay", stem.length, stem.chars, number);
    }
    const char *failure = system_make_way_to(path);
    failure = failure ? failure : system_create_file(path, bytes);
    *copy = failure ? NULL : path;
    return failure;
}

// The copy goes in the data folder, to leave the user's own tidy, unless that cannot be written.
static const char *copy_earlier_run(Arena *arena, const RecordFile *file, const char **copy) {
    const RunFile earlier = run_file_read(arena, file->output.path);
    if (!earlier.is_recording || run_file_is_idle(&earlier)) {
        return NULL;
    }
    if (file->data_folder) {
        const Text name = system_file_name(file->output.path);
        const char *stem =
            arena_printf(arena, "%sreplaced/%.*s", file->data_folder, name.length, name.chars);
        if (!copy_as(arena, text_of(stem), earlier.bytes, copy)) {
            return NULL;
        }
    }
    return copy_as(arena, text_of(file->output.path), earlier.bytes, copy);
}

const char *record_file_write(Arena *arena, RecordFile *file, Text recording, const char **copy) {
    OutputFile output = file->output;
    const uint64_t stamp = system_is_stream(output.path) ? 0 : system_file_stamp(output.path);
    const char *failure = NULL;
    if (stamp != 0 && stamp != file->stamp) {
        // Once the game has written it, --force is no leave to replace a later edit.
        output.force &= file->stamp == 0;
        failure = output_check(output);
        failure = failure ? failure : copy_earlier_run(arena, file, copy);
    } else {
        // It has not changed, so it need not be read again at every save.
        output.force = stamp != 0;
    }
    failure = failure ? failure : output_write(output, recording);
    file->stamp = failure ? file->stamp : system_file_stamp(output.path);
    return failure;
}
