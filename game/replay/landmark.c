#include "game/replay/landmark.h"

enum { REPEAT_TICKS = 2 * TICKS_PER_SECOND };

static const char *const WORDS[LANDMARK_KIND_COUNT] = {
    [LANDMARK_LAMP] = "lamp doused",
    [LANDMARK_STONE] = "a stone lands",
    [LANDMARK_KEY] = "key taken",
    [LANDMARK_LOOT] = "loot taken",
    [LANDMARK_GLIMPSED] = "glimpsed by ",
    [LANDMARK_HEARD] = "a noise alerts ",
    [LANDMARK_SEEN] = "seen by ",
    [LANDMARK_CAUGHT] = "caught by ",
    [LANDMARK_WON] = "won",
};

// Returns false if the event is none.
static bool landmark_of(const Event *event, Landmark *landmark) {
    switch (event->kind) {
    case EVENT_LOOT_TAKEN:
        landmark->kind = LANDMARK_LOOT;
        return true;
    case EVENT_KEY_TAKEN:
        landmark->kind = LANDMARK_KEY;
        return true;
    case EVENT_LAMP_DOUSED:
        landmark->kind = LANDMARK_LAMP;
        return true;
    case EVENT_NOISE:
        landmark->kind = LANDMARK_STONE;
        return event->noise.kind == NOISE_STONE;
    case EVENT_GUARD_REACTED:
        landmark->kind = event->cause == CAUSE_GLIMPSE ? LANDMARK_GLIMPSED : LANDMARK_HEARD;
        landmark->guard = event->subject;
        return event->cause == CAUSE_GLIMPSE || event->cause == CAUSE_NOISE;
    default:
        return false;
    }
}

static bool repeats(const LandmarkList *landmarks, Landmark landmark) {
    for (int i = landmarks_until(landmarks, landmark.tick - REPEAT_TICKS); i < landmarks->count;
         i++) {
        if (landmarks->items[i].kind == landmark.kind) {
            return true;
        }
    }
    return false;
}

void landmarks_note(Arena *arena, LandmarkList *landmarks, const Sim *sim) {
    const State *state = sim->state;
    for (int i = 0; i < sim->event_count; i++) {
        Landmark landmark = {state->tick, .guard = NO_GUARD};
        if (landmark_of(&sim->events[i], &landmark) && !repeats(landmarks, landmark)) {
            ARRAY_PUSH(arena, landmarks, landmark);
        }
    }
    // A crowded tick drops events, so these do not depend on one.
    if (sim->seen_by != NO_GUARD) {
        ARRAY_PUSH(arena, landmarks, (Landmark){state->tick, LANDMARK_SEEN, sim->seen_by});
    }
    if (state->outcome == OUTCOME_CAUGHT) {
        ARRAY_PUSH(arena, landmarks, (Landmark){state->tick, LANDMARK_CAUGHT, state->caught_by});
    } else if (state->outcome == OUTCOME_WON) {
        ARRAY_PUSH(arena, landmarks, (Landmark){state->tick, LANDMARK_WON, NO_GUARD});
    }
}

int landmarks_until(const LandmarkList *landmarks, Ticks tick) {
    int count = landmarks->count;
    while (count > 0 && landmarks->items[count - 1].tick > tick) {
        count--;
    }
    return count;
}

void landmark_write(const Landmark *landmark, const Level *level, Buffer *out) {
    buffer_append(out, text_of(WORDS[landmark->kind]));
    if (landmark->guard != NO_GUARD) {
        buffer_printf(out, "%.*s", TEXT_ARG(level->rounds.items[landmark->guard].guard_name));
    }
}

bool landmark_read(Text words, LandmarkKind *kind, Text *guard_name) {
    for (*kind = 0; *kind < LANDMARK_KIND_COUNT; (*kind)++) {
        const Text start = text_of(WORDS[*kind]);
        const bool names_guard = start.chars[start.length - 1] == ' ';
        if (text_equal(names_guard ? text_clip(words, start.length) : words, start)) {
            *guard_name = text_skip(words, start.length);
            return true;
        }
    }
    return false;
}
