#include "game/replay/trace.h"

static void write_pose(Point position, Bearing facing, Buffer *out) {
    buffer_printf(out, " (%s %s) %ddeg", number_format(position.x, 3).chars,
                  number_format(position.y, 3).chars, bearing_whole_degrees(facing));
}

void trace_write(const Stage *stage, const State *state, Buffer *out) {
    const StateHash hash = state_hash(stage, state);
    buffer_printf(out, "%d %08x%08x%08x %s loot %d seen %d | player", state->tick,
                  (unsigned)hash.parts[PART_PLAYER], (unsigned)hash.parts[PART_GUARDS],
                  (unsigned)hash.parts[PART_WORLD], OUTCOME_NAMES[state->outcome],
                  state->loot_taken, state->times_seen);
    write_pose(state->player.position, state->player.facing, out);
    buffer_printf(out, " %s stones %d", GAIT_NAMES[state->player.gait],
                  state->player.tools[TOOL_STONE]);
    for (int i = 0; i < stage->level->guards.count; i++) {
        const Guard *guard = &state->guards[i];
        buffer_printf(out, " | ");
        // Letter case means nothing in a level, so it must not change a trace.
        buffer_append_folded(out, stage->level->guards.items[i].name);
        write_pose(guard->position, guard->facing, out);
        buffer_printf(out, " %s %s %s", MOOD_NAMES[guard->mood],
                      number_format(guard->meter, 2).chars, TASK_NAMES[guard->task]);
    }
    buffer_append_char(out, '\n');
}
