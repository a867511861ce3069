#include "game/hud/observations.h"

#include <string.h>

// A stride ends where the guard crosses into another square of this size, so that each lap of a
// round is cut into the same ones.
#define SQUARE_SIZE FIXED_HALF
// A longer step between two frames is a jump in time.
#define LONGEST_STRIDE (2 * FIXED_ONE)
#define FACING_STEP DEGREES(15)

#define PLAIN_PRESENCE 0.5

Observations *observations_new(Arena *arena, const Stage *stage) {
    Observations *observations = ARENA_NEW(arena, Observations, 1);
    observations->guard_count = stage->level->guards.count;
    observations->tails = ARENA_NEW(arena, Tail, observations->guard_count);
    return observations;
}

static Point square_of(Point point) {
    return (Point){int_floor_div(point.x, SQUARE_SIZE), int_floor_div(point.y, SQUARE_SIZE)};
}

static uint32_t key_of(const Observation *note, bool is_whole) {
    const Point from = square_of(note->from);
    const Point to = square_of(note->to);
    const int32_t parts[] = {(int32_t)note->kind,
                             note->subject,
                             note->sent_by,
                             from.x,
                             from.y,
                             to.x,
                             to.y,
                             (note->facing + FACING_STEP / 2) / FACING_STEP,
                             is_whole};
    uint32_t hash = 0;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        hash = hash_add(hash, parts[i]);
    }
    return hash > 0 ? hash : 1;
}

// Where a key is, or would go.
static int slot_of(const Observations *observations, uint32_t key) {
    uint32_t slot = key % (2 * MOST_OBSERVATIONS);
    while (observations->keys[slot] != 0 && observations->keys[slot] != key) {
        slot = (slot + 1) % (2 * MOST_OBSERVATIONS);
    }
    return (int)slot;
}

static void add(Observations *observations, Observation note, bool is_whole) {
    note.tick = observations->tick;
    note.key = key_of(&note, is_whole);
    uint32_t *slot = &observations->keys[slot_of(observations, note.key)];
    if (*slot == 0 && observations->count < MOST_OBSERVATIONS) {
        *slot = note.key;
        observations->items[observations->count++] = note;
    }
}

// Keys go in the reverse of the order that they came, so none is cut off from its first slot.
void observations_forget_after(Observations *observations, Ticks tick) {
    while (observations->count > 0 && observations->items[observations->count - 1].tick > tick) {
        const uint32_t key = observations->items[--observations->count].key;
        observations->keys[slot_of(observations, key)] = 0;
    }
    memset(observations->tails, 0, (size_t)observations->guard_count * sizeof(Tail));
    observations->tick = tick;
}

bool observations_guard_shows(const Scene *scene, int guard) {
    const Actor *actor = &scene->guards[guard];
    return actor->presence >= PLAIN_PRESENCE && camera_sees(&scene->camera, actor->position, 0);
}

static bool keeps_its_round(const Guard *guard) {
    return (guard->task == TASK_ROUND || guard->task == TASK_SLEEP) && guard->way_back.count == 0;
}

// It is not only turning a corner, or still turning to face the way that it will wait.
static bool is_at_stop(const Guard *guard, const Round *round) {
    return guard->task == TASK_SLEEP || guard->pause_ticks > 0 || guard->held_ticks > 0 ||
           (round->stops.count == 1 && guard->arrived && guard->facing == guard->intent);
}

static void follow(Observations *observations, const Scene *scene, int index) {
    const Guard *guard = &scene->state->guards[index];
    Tail *tail = &observations->tails[index];
    Observation note = {OBSERVED_STRIDE, .subject = index, .sent_by = guard->sent_by,
                        .from = tail->from, .to = guard->position};
    if (!tail->is_followed || !point_within(tail->from, guard->position, LONGEST_STRIDE)) {
        *tail = (Tail){true, false, guard->position};
    } else if (!point_equal(square_of(tail->from), square_of(guard->position))) {
        add(observations, note, tail->is_from_edge);
        *tail = (Tail){true, true, guard->position};
    }
    if (is_at_stop(guard, state_round(scene->stage, scene->state, index))) {
        note.kind = OBSERVED_STOP;
        note.from = guard->position;
        note.facing = guard->facing;
        add(observations, note, true);
    }
}

static Observation room_note(int room) {
    return (Observation){OBSERVED_ROOM, .subject = room};
}

void observations_note(Observations *observations, const Scene *scene) {
    const State *state = scene->state;
    if (state->tick < observations->tick) {
        observations_forget_after(observations, state->tick);
        return;
    }
    observations->tick = state->tick;
    for (int i = 0; i < observations->guard_count; i++) {
        if (observations_guard_shows(scene, i) && keeps_its_round(&state->guards[i])) {
            follow(observations, scene, i);
        } else {
            observations->tails[i].is_followed = false;
        }
    }
    const Rooms *rooms = &scene->stage->level->rooms;
    const BoxIndexes near = box_grid_at(&rooms->grid, state->player.position);
    for (int i = 0; i < near.count; i++) {
        if (polygon_contains(rooms->list.items[near.items[i]].outline, state->player.position)) {
            add(observations, room_note(near.items[i]), true);
        }
    }
}

bool observations_has_room(const Observations *observations, int room) {
    const Observation note = room_note(room);
    return observations->keys[slot_of(observations, key_of(&note, true))] != 0;
}

const Observation *observations_latest(const Observations *observations, int guard) {
    for (int i = observations->count - 1; i >= 0; i--) {
        const Observation *note = &observations->items[i];
        if (note->kind != OBSERVED_ROOM && note->subject == guard) {
            return note;
        }
    }
    return NULL;
}
