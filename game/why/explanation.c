#include "game/why/explanation.h"

#include <assert.h>

typedef struct Writer {
    Arena *arena;
    const Stage *stage;
    const LeadUp *lead_up;
} Writer;

static NumberText seconds_of(Ticks ticks) {
    return number_format(fixed_scale(FIXED_ONE, int_min(ticks, INT16_MAX), TICKS_PER_SECOND), 1);
}

static NumberText distance_of(const Glimpse *glimpse) {
    return number_format(point_distance(glimpse->eye, glimpse->target), 1);
}

// It follows "you were".
static const char *circumstance_of(const Glimpse *glimpse) {
    static const char *const WORDS[] = {
        [REASON_GRASS] = "upright, and showed above the tall grass",
        [REASON_LOW_COVER] = "upright, and showed above low cover",
        [REASON_NEARNESS] = "so near that any stance shows",
        [REASON_LAMPLIGHT] = "in lamplight, where any stance shows",
        [REASON_SHADOW] = "upright in the striped part of the cone",
    };
    static_assert(COUNT_OF(WORDS) == REASON_COUNT, "each reason needs its words");
    const Visibility *visibility = &glimpse->visibility;
    if (glimpse->by_touch) {
        return "touching the guard, who felt you";
    }
    if (visibility->reason == REASON_NEARNESS && visibility->in_grass) {
        return "too near the guard for tall grass to hide you";
    }
    if (visibility->reason == REASON_LAMPLIGHT && glimpse->light.bearer != NO_GUARD) {
        return "in a lantern's light, where any stance shows";
    }
    return visibility->reason == REASON_NEARNESS && visibility->over_low_wall
               ? "near, and the guard looked over the low wall or prop from higher ground"
               : WORDS[visibility->reason];
}

// After a touch the player is soon in plain view, but that is not the cause.
static const char *bump_of(const Writer *writer) {
    const LeadUp *lead_up = writer->lead_up;
    const char *bump = lead_up->was_bump_the_players
                           ? "bumped into the guard, who felt you"
                           : "were in the way of the guard, who bumped into you";
    const char *turn = lead_up->last.by_touch ? "" : " and then saw you";
    return lead_up->first.by_touch
               ? arena_printf(writer->arena, "You %s%s.", bump, turn)
               : arena_printf(writer->arena, "At first you were %s. Then you %s%s.",
                              circumstance_of(&lead_up->first), bump, turn);
}

static const char *reason_of(const Writer *writer) {
    const LeadUp *lead_up = writer->lead_up;
    if (lead_up->bump.by_touch) {
        return bump_of(writer);
    }
    return glimpses_agree(&lead_up->typical, &lead_up->last)
               ? arena_printf(writer->arena, "You were %s.", circumstance_of(&lead_up->last))
               : arena_printf(writer->arena, "Mostly you were %s. At the end you were %s.",
                              circumstance_of(&lead_up->typical), circumstance_of(&lead_up->last));
}

static const char *sight_of(const Writer *writer) {
    const Glimpse *glimpse = &writer->lead_up->last;
    return arena_printf(writer->arena, "%s from cell %s to cell %s",
                        glimpse->by_touch ? "Only a touch," : "A clear line",
                        format_cell(glimpse->eye).chars, format_cell(glimpse->target).chars);
}

static const char *light_of(const Writer *writer) {
    const Glimpse *glimpse = &writer->lead_up->last;
    const Light *light = &glimpse->light;
    if (!glimpse->is_lit) {
        return "In shadow";
    }
    const NumberText cell = format_cell(light->position);
    if (light->bearer == NO_GUARD) {
        return arena_printf(writer->arena, "Lit by the %s in cell %s",
                            THING_TYPES[light->kind].keyword, cell.chars);
    }
    return arena_printf(writer->arena, "Lit by the lantern that %.*s carried, in cell %s",
                        TEXT_ARG(writer->stage->level->guards.items[light->bearer].name),
                        cell.chars);
}

static const char *cover_of(const Visibility *visibility) {
    if (visibility->in_grass) {
        return visibility->reason == REASON_GRASS ? "Tall grass"
                                                  : "Tall grass, but too near the guard to hide in";
    }
    if (visibility->over_low_wall) {
        return "A low wall or prop, but the guard stood higher";
    }
    return visibility->behind_cover ? "A low wall or prop, or a rise in the ground" : "None";
}

static const char *stimulus_of(const Writer *writer) {
    const Stimulus *stimulus = &writer->lead_up->stimulus;
    const char *place =
        writer->lead_up->bump.by_touch
            ? (stimulus->kind == STIMULUS_NOISE && stimulus->noise == NOISE_SHOUT ? " about" : "")
            : arena_printf(writer->arena, " in cell %s", format_cell(stimulus->place).chars);
    return arena_printf(writer->arena, "%s%s, at %s", stimulus_words(stimulus).phrase, place,
                        format_clock_tenths(stimulus->tick).chars);
}

static const char *meter_of(const Writer *writer) {
    const LeadUp *lead_up = writer->lead_up;
    Buffer words = {.arena = writer->arena};
    buffer_printf(&words, "Began at %s, %s hexes off, and took %s s to fill",
                  format_clock_tenths(lead_up->first.tick).chars,
                  distance_of(&lead_up->first).chars, seconds_of(lead_up->ticks_in_view).chars);
    if (lead_up->first_meter > 0) {
        buffer_printf(&words, "; it was still %d%% full",
                      fixed_scale(lead_up->first_meter, 100, FIXED_ONE));
    }
    buffer_printf(&words, "%s%s", lead_up->last.hastened ? "; running hurried it" : "",
                  lead_up->last.wary ? "; a search had left the guard wary" : "");
    return buffer_text(&words).chars;
}

// Lines of sight, light and cover have no part in a bump.
static void list_bump_facts(const Writer *writer, Explanation *explanation) {
    const LeadUp *lead_up = writer->lead_up;
    Arena *arena = writer->arena;
    const char *when = arena_printf(arena, "Felt at %s, and found out at %s",
                                    format_clock_tenths(lead_up->bump.tick).chars,
                                    format_clock_tenths(lead_up->last.tick).chars);
    const char *stance = arena_printf(arena, "%s, but a guard feels a touch in any stance",
                                      GAIT_LABELS[lead_up->bump.gait]);
    ARRAY_PUSH(arena, &explanation->facts, (Fact){"When", .words = when});
    ARRAY_PUSH(arena, &explanation->facts, (Fact){"Stance", .words = stance});
    if (lead_up->stimulus.kind != STIMULUS_NONE) {
        ARRAY_PUSH(arena, &explanation->facts, (Fact){"Alerted", stimulus_of(writer), true});
    }
}

static void list_facts(const Writer *writer, Explanation *explanation) {
    const GuardTuning *tuning = &writer->stage->guard_tunings[writer->lead_up->guard];
    const Glimpse *glimpse = &writer->lead_up->last;
    Arena *arena = writer->arena;
    const char *distance =
        arena_printf(arena, "%s hexes (near: %s, range: %s)", distance_of(glimpse).chars,
                     number_format(tuning->near, 1).chars, number_format(tuning->range, 1).chars);
    const char *when =
        arena_printf(arena, "%s, tick %d", format_clock_tenths(glimpse->tick).chars, glimpse->tick);
    ARRAY_PUSH(arena, &explanation->facts, (Fact){"When", .words = when});
    ARRAY_PUSH(arena, &explanation->facts, (Fact){"Sight", .words = sight_of(writer)});
    ARRAY_PUSH(arena, &explanation->facts, (Fact){"Distance", .words = distance});
    ARRAY_PUSH(arena, &explanation->facts,
               (Fact){"Stance", .words = glimpse->leaping ? "Upright, from a vault or a drop"
                                                          : GAIT_LABELS[glimpse->gait]});
    if (glimpse->visibility.zone != ZONE_NONE) {
        ARRAY_PUSH(arena, &explanation->facts, (Fact){"Light", .words = light_of(writer)});
        ARRAY_PUSH(arena, &explanation->facts,
                   (Fact){"Cover", .words = cover_of(&glimpse->visibility)});
    }
    if (writer->lead_up->stimulus.kind != STIMULUS_NONE) {
        ARRAY_PUSH(arena, &explanation->facts, (Fact){"Alerted", stimulus_of(writer), true});
    }
    ARRAY_PUSH(arena, &explanation->facts, (Fact){"Meter", .words = meter_of(writer)});
}

static const char *change_of(Arena *arena, const Remedy *remedy) {
    static const char *const WORDS[REMEDY_KIND_COUNT] = {
        [REMEDY_WALK] = "Walking the same path from",
        [REMEDY_CROUCH] = "Crouching from",
        [REMEDY_STOP] = "Keeping still from",
        [REMEDY_HIDE] = "Crouching and keeping still from",
    };
    const int seconds = remedy->length / TICKS_PER_SECOND;
    if (remedy->kind == REMEDY_PAUSE) {
        return arena_printf(arena, "Taking the same path after a wait of %d s at", seconds);
    }
    if (remedy->kind == REMEDY_DODGE) {
        return arena_printf(arena, "%s %s for %d s at",
                            remedy->move.gait == GAIT_CROUCH ? "Creeping" : "Walking",
                            direction_name(remedy->move.degrees), seconds);
    }
    const bool creeps =
        remedy->kind == REMEDY_CROUCH && command_log_has_action(&remedy->command_log);
    return creeps ? "Crouching along the same path from" : WORDS[remedy->kind];
}

// A remedy that gives up the way gives up a throw on it too, which may be all that matters.
static bool forgoes_throw(const Remedy *remedy, const CommandLog *run, Ticks seen_tick) {
    bool threw = false;
    for (Ticks tick = remedy->start + 1; tick <= seen_tick && !threw; tick++) {
        threw = command_log_command(run, tick).act == ACT_THROW;
    }
    return threw && !remedy_keeps_the_way(remedy->kind);
}

static const char *advice_of(Arena *arena, const Remedy *remedy, bool without_throw) {
    return arena_printf(arena, "%s %s%s: %s %s", change_of(arena, remedy),
                        format_clock_tenths(remedy->start).chars,
                        without_throw ? ", with no stone thrown" : "",
                        remedy->wins ? "you get away at" : "still unseen at",
                        format_clock_tenths(remedy_end(remedy)).chars);
}

static const char *heading_of(const Explanation *explanation) {
    if (explanation->remedies.count > 0) {
        return explanation->gave_up
                   ? "What would have saved you (there was too much to simulate to try the rest)"
                   : "What would have saved you (each was played out)";
    }
    return explanation->gave_up ? "There was too much to simulate to find what would have saved you"
                                : "No small change that was tried would have saved you";
}

Explanation explanation_begin(Arena *arena, Timeline *timeline, Sim *sim, Marker sighting) {
    const Stage *stage = sim->stage;
    Explanation explanation = {.lead_up = lead_up_replay(timeline, sim, sighting)};
    const Text name = stage->level->guards.items[sighting.guard].name;
    const Writer writer = {arena, stage, &explanation.lead_up};
    explanation.title = arena_printf(arena, "Seen by %.*s", TEXT_ARG(name));
    explanation.reason = reason_of(&writer);
    if (explanation.lead_up.bump.by_touch) {
        list_bump_facts(&writer, &explanation);
    } else {
        list_facts(&writer, &explanation);
    }
    explanation.advice_heading = "Looking for what would have saved you…";
    return explanation;
}

void explanation_advise(Arena *arena, Timeline *timeline, Sim *sim, Budget *budget,
                        Explanation *explanation) {
    const LeadUp *lead_up = &explanation->lead_up;
    explanation->remedies =
        remedies_find(arena, timeline, sim, lead_up, budget, &explanation->gave_up);
    explanation->advice_heading = heading_of(explanation);
    for (int i = 0; i < explanation->remedies.count; i++) {
        const Remedy *remedy = &explanation->remedies.items[i];
        const bool without_throw =
            forgoes_throw(remedy, timeline_command_log(timeline), lead_up->last.tick);
        ARRAY_PUSH(arena, &explanation->advice, advice_of(arena, remedy, without_throw));
    }
}

Explanation explanation_make(Arena *arena, Timeline *timeline, Sim *sim, Marker sighting) {
    Explanation explanation = explanation_begin(arena, timeline, sim, sighting);
    explanation_advise(arena, timeline, sim, &(Budget){0}, &explanation);
    timeline_seek(timeline, sim, sighting.tick);
    return explanation;
}
