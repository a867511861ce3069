#include "game/replay/marker.h"

enum { REPEAT_TICKS = 2 * TICKS_PER_SECOND };

static const char *const WORDS[MARKER_KIND_COUNT] = {
    [MARKER_LAMP] = "lamp doused",      [MARKER_STONE] = "a stone lands",
    [MARKER_WHISTLE] = "a whistle",     [MARKER_SMOKE] = "smoke bursts",
    [MARKER_HID] = "into hiding",       [MARKER_ROPE] = "bell rope cut",
    [MARKER_LEVER] = "lever pulled",    [MARKER_KEY] = "key taken",
    [MARKER_LOOT] = "loot taken",       [MARKER_POCKET] = "picked the pocket of ",
    [MARKER_COSH] = "laid out ",        [MARKER_GLIMPSED] = "glimpsed by ",
    [MARKER_HEARD] = "a noise alerts ", [MARKER_SCENT] = "scent picked up by ",
    [MARKER_BODY] = "body found by ",   [MARKER_TRIGGER] = "an event fires",
    [MARKER_BELL] = "a bell rings",     [MARKER_SEEN] = "seen by ",
    [MARKER_CAUGHT] = "caught by ",     [MARKER_WON] = "won",
};

static const struct {
    ThingKind thing;
    MarkerKind marker;
} THING_MARKERS[] = {{THING_LOOT, MARKER_LOOT},
                     {THING_KEY, MARKER_KEY},
                     {THING_LAMP, MARKER_LAMP},
                     {THING_BELL, MARKER_ROPE},
                     {THING_LEVER, MARKER_LEVER}};

static const struct {
    Cause cause;
    MarkerKind marker;
} CAUSE_MARKERS[] = {{CAUSE_GLIMPSE, MARKER_GLIMPSED}, {CAUSE_NOISE, MARKER_HEARD},
                     {CAUSE_WHISTLES, MARKER_HEARD},   {CAUSE_SCENT, MARKER_SCENT},
                     {CAUSE_COSHED, MARKER_COSH},      {CAUSE_BODY, MARKER_BODY}};

// Returns false if the event is none.
static bool marker_of(const Event *event, Marker *marker) {
    switch (event->kind) {
    case EVENT_THING_CHANGED:
        for (int i = 0; i < COUNT_OF(THING_MARKERS); i++) {
            if (THING_MARKERS[i].thing == event->change.kind) {
                marker->kind = THING_MARKERS[i].marker;
                return event->change.is_set;
            }
        }
        return false;
    case EVENT_NOISE:
        marker->kind = event->noise.kind == NOISE_STONE ? MARKER_STONE : MARKER_WHISTLE;
        return event->noise.kind == NOISE_STONE || event->noise.kind == NOISE_WHISTLE;
    case EVENT_GUARD_REACTED:
        for (int i = 0; i < COUNT_OF(CAUSE_MARKERS); i++) {
            if (CAUSE_MARKERS[i].cause == event->cause) {
                *marker = (Marker){marker->tick, CAUSE_MARKERS[i].marker, event->subject};
                return true;
            }
        }
        return false;
    case EVENT_POCKET_PICKED:
        *marker = (Marker){marker->tick, MARKER_POCKET, event->subject};
        return true;
    case EVENT_SMOKE_BURST:
        marker->kind = MARKER_SMOKE;
        return true;
    case EVENT_HID:
        marker->kind = MARKER_HID;
        return true;
    case EVENT_TRIGGER_FIRED:
        marker->kind = MARKER_TRIGGER;
        return true;
    case EVENT_BELL_RUNG:
        marker->kind = MARKER_BELL;
        return true;
    default:
        return false;
    }
}

static bool repeats(const MarkerList *markers, Marker marker) {
    for (int i = markers_until(markers, marker.tick - REPEAT_TICKS); i < markers->count; i++) {
        if (markers->items[i].kind == marker.kind) {
            return true;
        }
    }
    return false;
}

void markers_note(Arena *arena, MarkerList *markers, const Sim *sim) {
    const State *state = sim->state;
    for (int i = 0; i < sim->event_count; i++) {
        Marker marker = {state->tick, .guard = NO_GUARD};
        if (marker_of(&sim->events[i], &marker) && !repeats(markers, marker)) {
            ARRAY_PUSH(arena, markers, marker);
        }
    }
    // A crowded tick drops events, so these do not depend on one.
    if (sim->seen_by != NO_GUARD) {
        ARRAY_PUSH(arena, markers, (Marker){state->tick, MARKER_SEEN, sim->seen_by});
    }
    if (state->outcome == OUTCOME_CAUGHT) {
        ARRAY_PUSH(arena, markers, (Marker){state->tick, MARKER_CAUGHT, state->caught_by});
    } else if (state->outcome == OUTCOME_WON) {
        ARRAY_PUSH(arena, markers, (Marker){state->tick, MARKER_WON, NO_GUARD});
    }
}

int markers_until(const MarkerList *markers, Ticks tick) {
    int count = markers->count;
    while (count > 0 && markers->items[count - 1].tick > tick) {
        count--;
    }
    return count;
}

void marker_write(const Marker *marker, const Level *level, Buffer *out) {
    buffer_append(out, text_of(WORDS[marker->kind]));
    if (marker->guard != NO_GUARD) {
        buffer_printf(out, "%.*s", TEXT_ARG(level->guards.items[marker->guard].name));
    }
}

bool marker_read(Text words, MarkerKind *kind, Text *guard_name) {
    for (*kind = 0; *kind < MARKER_KIND_COUNT; (*kind)++) {
        const Text start = text_of(WORDS[*kind]);
        const bool names_guard = start.chars[start.length - 1] == ' ';
        if (text_equal(names_guard ? text_clip(words, start.length) : words, start)) {
            *guard_name = text_skip(words, start.length);
            return true;
        }
    }
    return false;
}
