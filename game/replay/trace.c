#include "game/replay/trace.h"

#include "game/sim/doors.h"

// Of a kind with more things than this, only those that have changed are named, and only so many.
enum { MOST_NAMED = 16 };

static void write_pose(Point position, Bearing facing, Buffer *out) {
    buffer_printf(out, " (%s %s) %ddeg", number_format(position.x, 3).chars,
                  number_format(position.y, 3).chars, bearing_whole_degrees(facing));
}

static void write_thing(const Stage *stage, const State *state, ThingKind kind, int index,
                        Buffer *out) {
    const Thing *thing = level_thing(stage->level, kind, index);
    const NumberText cell = format_cell(thing->position);
    buffer_append_folded(out, thing->name.length > 0 ? thing->name : text_of(cell.chars));
    buffer_printf(out, " %s", state_of_thing(stage, state, kind, index)->name);
    if (kind == THING_DOOR && door_is_barred(stage, state, index)) {
        buffer_printf(out, " barred");
    } else if (kind == THING_DOOR && door_is_locked(stage, state, index)) {
        buffer_printf(out, " locked");
    }
}

static void write_things(const Stage *stage, const State *state, ThingKind kind, Buffer *out) {
    const ThingType *type = &THING_TYPES[kind];
    const ThingList *things = &stage->level->things[kind];
    if (things->count == 0) {
        return;
    }
    buffer_printf(out, " | %ss", type->keyword);
    // A key is of no interest until it is held.
    const bool names_all = things->count <= MOST_NAMED && !type->is_taken;
    int set_count = 0;
    int named = 0;
    for (int i = 0; i < things->count; i++) {
        const bool is_set = state_flag(stage, state, thing_flag(kind), i);
        set_count += is_set;
        if ((names_all || is_set != things->items[i].starts_set) && named++ < MOST_NAMED) {
            buffer_append(out, text_of(named > 1 ? ", " : " "));
            write_thing(stage, state, kind, i, out);
        }
    }
    if (things->count > MOST_NAMED) {
        buffer_printf(out, "%s (%d %s, %d %s)", named > MOST_NAMED ? ", ..." : "",
                      things->count - set_count, type->states[0].name, set_count,
                      type->states[1].name);
    } else if (named == 0) {
        buffer_printf(out, " none");
    }
}

static void write_tools(const Level *level, const Player *player, Buffer *out) {
    const char *before = " | tools ";
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        if (level->tools[tool] == 0) {
            continue;
        }
        buffer_printf(out, "%s%s ", before, TOOL_TYPES[tool].keyword);
        before = ", ";
        if (TOOL_TYPES[tool].is_spent) {
            buffer_printf(out, "%d", player->tools[tool]);
        } else {
            buffer_append(out, text_of(player->whistle_ticks > 0 ? "resting" : "ready"));
        }
    }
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
    write_things(stage, state, THING_DOOR, out);
    write_things(stage, state, THING_LAMP, out);
    write_things(stage, state, THING_KEY, out);
    write_tools(stage->level, &state->player, out);
    write_things(stage, state, THING_BELL, out);
    write_things(stage, state, THING_LEVER, out);
    buffer_append(out, text_of(player_is_hidden(&state->player) ? " | hidden\n" : "\n"));
}
