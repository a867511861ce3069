#include "game/replay/recorder.h"

#include "game/replay/replay.h"

enum { CHECKPOINT_TICKS = TICKS_PER_SECOND };

// Equal commands in a row, ending at a checkpoint or a change. Only the first tick may act.
typedef struct Stretch {
    Command command;
    Ticks ticks;
    bool has_checkpoint;
    StateHash hash;
} Stretch;

struct Recorder {
    Arena *arena;
    ARRAY(Stretch) stretches;
    bool has_movement;
};

Recorder *recorder_new(Arena *arena) {
    Recorder *recorder = ARENA_NEW(arena, Recorder, 1);
    recorder->arena = arena;
    return recorder;
}

void recorder_clear(Recorder *recorder) {
    recorder->stretches.count = 0;
    recorder->has_movement = false;
}

static bool continues(const Stretch *stretch, Command command) {
    const Command held = stretch->command;
    const bool same_stance = (held.gait == GAIT_CROUCH) == (command.gait == GAIT_CROUCH);
    const bool same_move = held.gait == command.gait && held.degrees == command.degrees;
    return !stretch->has_checkpoint && command.act == ACT_NONE && held.moving == command.moving &&
           (command.moving ? same_move : same_stance);
}

void recorder_step(Recorder *recorder, Sim *sim, Command command) {
    const State *state = sim->state;
    if (state->outcome != OUTCOME_PLAYING || state->tick >= TICKS_LIMIT) {
        sim->event_count = 0;
        return;
    }
    sim_step(sim, command);
    recorder->has_movement |= command.moving;
    const int count = recorder->stretches.count;
    if (count == 0 || !continues(&recorder->stretches.items[count - 1], command)) {
        ARRAY_PUSH(recorder->arena, &recorder->stretches, (Stretch){.command = command});
    }
    Stretch *stretch = &recorder->stretches.items[recorder->stretches.count - 1];
    stretch->ticks++;
    if (state->tick % CHECKPOINT_TICKS == 0) {
        stretch->has_checkpoint = true;
        stretch->hash = state_hash(sim->stage, state);
    }
}

bool recorder_has_movement(const Recorder *recorder) {
    return recorder->has_movement;
}

static void write_level(const Level *level, Buffer *out) {
    buffer_printf(out, "level begin\n");
    for (Text rest = level->text; rest.length > 0;) {
        const Text line = text_take_line(&rest);
        buffer_append(out, text_of(line.length > 0 ? "  " : ""));
        buffer_append(out, line);
        buffer_append_char(out, '\n');
    }
    buffer_printf(out, "level end\n");
}

static void write_checkpoint(StateHash hash, Buffer *out) {
    buffer_printf(out, "checkpoint %08x %08x %08x\n", (unsigned)hash.parts[PART_PLAYER],
                  (unsigned)hash.parts[PART_GUARDS], (unsigned)hash.parts[PART_WORLD]);
}

static void write_stretch(const Stretch *stretch, Buffer *out) {
    const Command command = stretch->command;
    if (command.act == ACT_USE) {
        buffer_printf(out, "use\n");
    } else if (command.act == ACT_THROW) {
        buffer_printf(out, "throw (%s %s)\n", number_format_exact(command.aim.x).chars,
                      number_format_exact(command.aim.y).chars);
    }
    if (command.moving) {
        buffer_printf(out, "%s %s", GAIT_NAMES[command.gait],
                      format_direction(command.degrees).chars);
    } else {
        buffer_append(out, text_of(command.gait == GAIT_CROUCH ? "crouch" : "wait"));
    }
    buffer_printf(out, " %s\n", format_time(stretch->ticks).chars);
    if (stretch->has_checkpoint) {
        write_checkpoint(stretch->hash, out);
    }
}

void recorder_write(const Recorder *recorder, const Sim *sim, Buffer *out) {
    const State *state = sim->state;
    buffer_printf(out, "nightjar replay %d\nrules %d\n\n", REPLAY_FORMAT_VERSION, RULES_VERSION);
    write_level(sim->stage->level, out);
    buffer_append_char(out, '\n');
    tuning_write(&sim->stage->tuning, out);
    buffer_append_char(out, '\n');
    for (int i = 0; i < recorder->stretches.count; i++) {
        write_stretch(&recorder->stretches.items[i], out);
    }
    if (state->tick % CHECKPOINT_TICKS != 0) {
        write_checkpoint(state_hash(sim->stage, state), out);
    }
    buffer_printf(out, "\nexpect loot %d\nexpect %s\nexpect %s\n", state->loot_taken,
                  state->times_seen > 0 ? "seen" : "unseen", OUTCOME_NAMES[state->outcome]);
}
