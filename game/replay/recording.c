#include "game/replay/recording.h"

#include "game/replay/replay.h"

// A comment gives the time this often.
enum { CLOCK_TICKS = 10 * TICKS_PER_SECOND };

char recording_digit(StateHash hash) {
    const uint32_t all = hash.parts[PART_PLAYER] ^ hash.parts[PART_GUARDS] ^ hash.parts[PART_WORLD];
    return "0123456789abcdef"[hash_mix(all) % 16];
}

void recording_copy(Arena *arena, Recording *to, const Recording *from) {
    to->stage = from->stage;
    to->standing = from->standing;
    tape_copy(arena, &to->tape, &from->tape);
    ARRAY_COPY(arena, &to->landmarks, &from->landmarks);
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

static void write_checkpoint(const Recording *recording, int second, Ticks tick, Buffer *out) {
    const uint32_t *parts = recording->checkpoints.items[second].parts;
    const Ticks start = second * CHECKPOINT_TICKS;
    buffer_printf(out, "checkpoint %08x %08x %08x %.*s\n", (unsigned)parts[PART_PLAYER],
                  (unsigned)parts[PART_GUARDS], (unsigned)parts[PART_WORLD], tick - start,
                  recording->trail.items + start);
    if (tick % CLOCK_TICKS == 0) {
        buffer_printf(out, "\n// %s\n", format_clock(tick).chars);
    }
}

// A landmark's comment follows its very tick, so that an `expect` of it can go on the next line.
static void write_steps(const Recording *recording, Buffer *out) {
    const Landmark *landmark = recording->landmarks.items;
    int landmarks_left = recording->landmarks.count;
    Ticks written = 0;
    for (int second = 0; second < recording->checkpoints.count; second++) {
        const Ticks end = int_min((second + 1) * CHECKPOINT_TICKS, recording->tape.length);
        for (; landmarks_left > 0 && landmark->tick <= end; landmark++, landmarks_left--) {
            tape_write(&recording->tape, written + 1, landmark->tick, out);
            written = landmark->tick;
            buffer_printf(out, "// %s, tick %d: ", format_clock_tenths(written).chars, written);
            landmark_write(landmark, recording->stage->level, out);
            buffer_append_char(out, '\n');
        }
        tape_write(&recording->tape, written + 1, end, out);
        written = end;
        write_checkpoint(recording, second, end, out);
    }
}

void recording_write(const Recording *recording, Buffer *out) {
    const Standing *standing = &recording->standing;
    buffer_printf(out, "nightjar replay %d\nrecording begin\n", REPLAY_FORMAT_VERSION);
    const int start = out->length;
    buffer_printf(out, "rules %d\n", RULES_VERSION);
    if (standing->rewinds > 0) {
        buffer_printf(out, "rewinds %d\n", standing->rewinds);
    }
    buffer_append_char(out, '\n');
    recording_write_level(recording->stage->level, out);
    buffer_append_char(out, '\n');
    tuning_write(&recording->stage->tuning, out);
    buffer_append_char(out, '\n');
    write_steps(recording, out);
    buffer_printf(out, "\nexpect loot %d\nexpect %s\nexpect %s\n", standing->loot_taken,
                  standing->times_seen > 0 ? "seen" : "unseen", OUTCOME_NAMES[standing->outcome]);
    const Seal seal = seal_of(text_skip(buffer_text(out), start));
    buffer_printf(out, "recording end %08x %08x\n", (unsigned)seal.run, (unsigned)seal.checkpoints);
}
