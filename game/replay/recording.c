#include "game/replay/recording.h"

#include "game/level_text/set_statement.h"
#include "game/replay/replay.h"

// A comment gives the time this often.
enum { CLOCK_TICKS = 10 * TICKS_PER_SECOND };

char recording_digit(StateHash hash) {
    const uint32_t all = hash.parts[PART_PLAYER] ^ hash.parts[PART_GUARDS] ^ hash.parts[PART_WORLD];
    return "0123456789abcdef"[hash_mix(all) % 16];
}

void recording_copy(Arena *arena, Recording *to, const Recording *from) {
    to->stage = from->stage;
    to->result = from->result;
    to->has_own_start = from->has_own_start;
    to->start = from->start;
    command_log_copy(arena, &to->command_log, &from->command_log);
    ARRAY_COPY(arena, &to->markers, &from->markers);
    ARRAY_COPY(arena, &to->checkpoints, &from->checkpoints);
    ARRAY_COPY(arena, &to->trail, &from->trail);
}

void recording_write_level(const Level *level, Buffer *out) {
    buffer_printf(out, "level begin\n");
    for (Text rest = level->text; rest.length > 0;) {
        const Text line = text_take_line(&rest);
        buffer_append(out, text_of(line.length > 0 ? "  " : ""));
        buffer_append_printable(out, line);
        buffer_append_char(out, '\n');
    }
    buffer_printf(out, "level end\n");
}

void recording_write_clock(Ticks tick, Buffer *out) {
    buffer_printf(out, "// %s", format_clock(tick).chars);
}

void recording_write_marker_time(Ticks tick, Buffer *out) {
    buffer_printf(out, "// %s, tick %d: ", format_clock_tenths(tick).chars, tick);
}

void recording_write_expectations(RunResult result, Buffer *out) {
    buffer_printf(out, "expect loot %d\nexpect %s\nexpect %s\n", result.loot_taken,
                  result.times_seen > 0 ? "seen" : "unseen", OUTCOME_NAMES[result.outcome]);
}

static void write_checkpoint(const Recording *recording, int second, Ticks tick, Buffer *out) {
    const uint32_t *parts = recording->checkpoints.items[second].parts;
    const Ticks start = second * CHECKPOINT_TICKS;
    buffer_printf(out, "checkpoint %08x %08x %08x %.*s\n", (unsigned)parts[PART_PLAYER],
                  (unsigned)parts[PART_GUARDS], (unsigned)parts[PART_WORLD], tick - start,
                  recording->trail.items + start);
    if (tick % CLOCK_TICKS == 0) {
        buffer_append_char(out, '\n');
        recording_write_clock(tick, out);
        buffer_append_char(out, '\n');
    }
}

// A marker's comment follows its very tick, so that an `expect` of it can go on the next line.
static void write_steps(const Recording *recording, Buffer *out) {
    const Marker *marker = recording->markers.items;
    int markers_left = recording->markers.count;
    Ticks written = 0;
    for (int second = 0; second < recording->checkpoints.count; second++) {
        const Ticks end = int_min((second + 1) * CHECKPOINT_TICKS, recording->command_log.length);
        for (; markers_left > 0 && marker->tick <= end; marker++, markers_left--) {
            command_log_write(&recording->command_log, written + 1, marker->tick, out);
            written = marker->tick;
            recording_write_marker_time(written, out);
            marker_write(marker, recording->stage->level, out);
            buffer_append_char(out, '\n');
        }
        command_log_write(&recording->command_log, written + 1, end, out);
        written = end;
        write_checkpoint(recording, second, end, out);
    }
}

void recording_write(const Recording *recording, Buffer *out) {
    const RunResult result = recording->result;
    buffer_printf(out, "nightjar replay %d\nrecording begin\n", REPLAY_FORMAT_VERSION);
    const int start = out->length;
    buffer_printf(out, "rules %d\n", recording->stage->rules.version);
    if (result.rewinds > 0) {
        buffer_printf(out, "rewinds %d\n", result.rewinds);
    }
    buffer_append_char(out, '\n');
    recording_write_level(recording->stage->level, out);
    buffer_append_char(out, '\n');
    set_write_all(recording->stage->level, &recording->stage->rules, out);
    buffer_append_char(out, '\n');
    if (recording->has_own_start) {
        buffer_printf(out, "start at (%s %s)\n", number_format_exact(recording->start.x).chars,
                      number_format_exact(recording->start.y).chars);
    }
    write_steps(recording, out);
    buffer_append_char(out, '\n');
    recording_write_expectations(result, out);
    const Seal seal = seal_of(text_skip(buffer_text(out), start));
    buffer_printf(out, "recording end %08x %08x\n", (unsigned)seal.run, (unsigned)seal.checkpoints);
}
