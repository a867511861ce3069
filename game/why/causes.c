#include "game/why/causes.h"

#include <assert.h>

// A phrase goes before the place. Those that name somebody or something are made below.
static const struct {
    const char *name, *phrase;
} STIMULI[] = {
    [STIMULUS_NONE] = {"none", "Was on its round"},
    [STIMULUS_GLIMPSE] = {"glimpse", "Came to look, having glimpsed you"},
    [STIMULUS_CHASE] = {"chase", "Was searching, having lost you"},
    [STIMULUS_LAMP] = {"lamp", "Set off to relight the lamp"},
    [STIMULUS_LOOT] = {"loot", "Missed the loot"},
    [STIMULUS_CUT_OFF] = {"cut-off", "Could not get to you, and went to cut off the exit"},
    [STIMULUS_FETCH] = {"fetch", "Could not get to you, and went for help"},
    [STIMULUS_TRAIL] = {"trail", "Picked up the trail of your scent"},
    [STIMULUS_POOL] = {"pool", "Was drawn by your scent, which spread while you kept still"},
    [STIMULUS_SMOKE] = {"saw-smoke", "Saw your smoke"},
    [STIMULUS_SAW_HIDE] = {"saw-hide", "Saw you get into a hiding place"},
    [STIMULUS_BODY] = {"body", NULL},
    [STIMULUS_CAME_TO] = {"came-to", "Came to, and searched where you had struck"},
    [STIMULUS_BELL] = {"bell", NULL},
    [STIMULUS_SENT] = {"event", NULL},
};
static_assert(COUNT_OF(STIMULI) == STIMULUS_SENT + 1, "each stimulus needs its words");

const char *stimulus_name(const Stimulus *stimulus) {
    return stimulus->kind == STIMULUS_NOISE ? NOISE_TYPES[stimulus->noise].name
                                            : STIMULI[stimulus->kind].name;
}

// The names of rooms, levers and loot are the author's own, which a player never reads.
const char *trigger_words(Arena *arena, const Level *level, int trigger) {
    const Trigger *when = &level->triggers.items[trigger];
    if (when->kind == TRIGGER_TAKEN) {
        const Text title = level_thing(level, THING_LOOT, when->subject)->title;
        return arena_printf(arena, "when you took %.*s",
                            TEXT_ARG(title.length > 0 ? title : text_of("the loot")));
    }
    if (when->kind == TRIGGER_ENTERED) {
        return arena_printf(arena, "when you entered the room round cell %s",
                            format_cell(level->rooms.list.items[when->subject].middle).chars);
    }
    return when->kind == TRIGGER_PULLED ? "when you pulled the lever" : "when the bell rang";
}

static const char *bell_phrase(Arena *arena, const Stage *stage, const LeadUp *lead_up,
                               int ringer) {
    if (ringer != NO_GUARD) {
        return arena_printf(arena,
                            "Was called by the bell, which %.*s rang on seeing you, to search",
                            TEXT_ARG(guard_name_of(stage, ringer)));
    }
    return lead_up->ring_trigger == NO_TRIGGER
               ? "Was called by the bell to search"
               : arena_printf(arena, "Was called by the bell, which rang %s, to search",
                              trigger_words(arena, stage->level, lead_up->ring_trigger));
}

static const char *phrase_of(Arena *arena, const Stage *stage, const LeadUp *lead_up,
                             const Stimulus *stimulus) {
    if (stimulus->kind == STIMULUS_NOISE) {
        return stimulus->noise == NOISE_WHISTLE && stimulus->tick == lead_up->last_straw_tick
                   ? "Heard one whistle too many, and ran to search for you"
                   : NOISE_TYPES[stimulus->noise].heard;
    }
    if (stimulus->kind == STIMULUS_BELL) {
        return bell_phrase(arena, stage, lead_up, stimulus->other);
    }
    if (stimulus->kind == STIMULUS_BODY) {
        return arena_printf(arena, "Began a search on finding %.*s laid out",
                            TEXT_ARG(guard_name_of(stage, stimulus->other)));
    }
    if (stimulus->kind == STIMULUS_CAME_TO && stimulus->other != NO_GUARD) {
        return arena_printf(arena, "Was brought round by %.*s, and searched where you had struck",
                            TEXT_ARG(guard_name_of(stage, stimulus->other)));
    }
    return stimulus->kind == STIMULUS_GLIMPSE && lead_up->first.by_smell
               ? "Came to look, having caught your scent"
               : STIMULI[stimulus->kind].phrase;
}

const char *stimulus_words(Arena *arena, const Stage *stage, const LeadUp *lead_up,
                           const Stimulus *stimulus) {
    const NumberText clock = format_clock_tenths(stimulus->tick);
    if (stimulus->kind == STIMULUS_SENT) {
        const bool is_sent = stage->level->triggers.items[stimulus->other].effect == EFFECT_SEND;
        return arena_printf(arena, "%s %s, at %s", is_sent ? "Was sent on a new round" : "Got up",
                            trigger_words(arena, stage->level, stimulus->other), clock.chars);
    }
    const bool is_call =
        stimulus->kind == STIMULUS_NOISE && NOISE_TYPES[stimulus->noise].source == NOISE_OF_GUARD;
    const char *place = lead_up->bump.by_touch ? (is_call ? " about" : "")
                                               : arena_printf(arena, " in cell %s",
                                                              format_cell(stimulus->place).chars);
    return arena_printf(arena, "%s%s, at %s", phrase_of(arena, stage, lead_up, stimulus), place,
                        clock.chars);
}
