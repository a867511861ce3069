// The facts of an explanation. advice.c words its remedies.
#include "game/why/explanation.h"

#include "game/why/causes.h"

#include <assert.h>

typedef struct Writer {
    Arena *arena;
    const Stage *stage;
    const LeadUp *lead_up;
    Explanation *explanation;
} Writer;

static NumberText seconds_of(Ticks ticks) {
    return number_format(fixed_scale(FIXED_ONE, int_min(ticks, INT16_MAX), TICKS_PER_SECOND), 1);
}

static NumberText distance_of(const Glimpse *glimpse) {
    return number_format(point_distance(glimpse->eye, glimpse->target), 1);
}

// One whose cone has no striped end.
static bool is_lookout(const Writer *writer) {
    const GuardTuning *tuning = &writer->stage->guard_tunings[writer->lead_up->guard];
    return stage_keeps_post(writer->stage, writer->lead_up->guard) && tuning->near >= tuning->range;
}

static const Prop *prop_of(const Writer *writer, const Hideout *hideout) {
    return &writer->stage->level->props.list.items[hideout->prop];
}

static const char *finding_of(const Writer *writer, const Hideout *hideout) {
    const Text name = guard_name_of(writer->stage, hideout->finder);
    const char *prop = prop_of(writer, hideout)->kind->name;
    if (hideout->giveaway == GIVEAWAY_SEARCH) {
        return arena_printf(writer->arena, "%.*s was searching near the %s, and looked inside",
                            TEXT_ARG(name), prop);
    }
    return arena_printf(writer->arena, "%.*s %s the %s, and pulled you out", TEXT_ARG(name),
                        hideout->giveaway == GIVEAWAY_WATCHED ? "saw you get into" : "smelt you in",
                        prop);
}

// It follows "you were".
static const char *circumstance_of(const Writer *writer, const Glimpse *glimpse) {
    static const char *const WORDS[] = {
        [REASON_GRASS] = "upright, and showed above the tall grass",
        [REASON_LOW_COVER] = "upright, and showed above low cover",
        [REASON_NEARNESS] = "so near that any stance shows",
        [REASON_LAMPLIGHT] = "in lamplight, where any stance shows",
        [REASON_SHADOW] = "upright in the striped part of the cone",
    };
    static_assert(COUNT_OF(WORDS) == REASON_COUNT, "each reason needs its words");
    const Visibility *visibility = &glimpse->visibility;
    if (glimpse->was_hidden) {
        return glimpse->by_smell ? "in hiding, but near enough to be smelt"
                                 : "pulled out of hiding";
    }
    if (glimpse->by_smell) {
        return "out of sight, but near enough to be smelt";
    }
    if (glimpse->by_touch) {
        return "touching the guard, who felt you";
    }
    if (visibility->reason == REASON_NEARNESS && visibility->in_grass) {
        return "too near the guard for tall grass to hide you";
    }
    if (visibility->reason == REASON_LAMPLIGHT && glimpse->light.bearer != NO_GUARD) {
        return "in a lantern's light, where any stance shows";
    }
    if (visibility->reason == REASON_NEARNESS && is_lookout(writer)) {
        return visibility->over_low_wall
                   ? "in a lookout's cone, which looks over low cover from higher ground"
                   : "in a lookout's cone, where any stance shows without cover";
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
                              circumstance_of(writer, &lead_up->first), bump, turn);
}

static const char *reason_of(const Writer *writer) {
    const LeadUp *lead_up = writer->lead_up;
    if (glimpse_sense(&lead_up->last) == SENSE_RUMMAGE) {
        return arena_printf(writer->arena, "%s.", finding_of(writer, &lead_up->hideout));
    }
    if (lead_up->bump.by_touch && !lead_up->last.by_smell) {
        return bump_of(writer);
    }
    if (lead_up->first.by_smell && !lead_up->last.by_smell) {
        return arena_printf(writer->arena, "Your scent gave you away. Then you were %s.",
                            circumstance_of(writer, &lead_up->last));
    }
    return glimpses_agree(&lead_up->typical, &lead_up->last)
               ? arena_printf(writer->arena, "You were %s.",
                              circumstance_of(writer, &lead_up->last))
               : arena_printf(writer->arena, "Mostly you were %s. At the end you were %s.",
                              circumstance_of(writer, &lead_up->typical),
                              circumstance_of(writer, &lead_up->last));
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
    if (writer->lead_up->light_trigger != NO_TRIGGER) {
        return arena_printf(
            writer->arena, "Lit by the lamp in cell %s, which was lit %s", cell.chars,
            trigger_words(writer->arena, writer->stage->level, writer->lead_up->light_trigger));
    }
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

static void add_fact(const Writer *writer, const char *label, const char *words) {
    ARRAY_PUSH(writer->arena, &writer->explanation->facts, (Fact){label, .words = words});
}

static void add_time(const Writer *writer) {
    const Ticks tick = writer->lead_up->last.tick;
    add_fact(writer, "When",
             arena_printf(writer->arena, "%s, tick %d", format_clock_tenths(tick).chars, tick));
}

// What had woken the guard, moved its round, or turned it.
static void list_causes(const Writer *writer) {
    Arena *arena = writer->arena;
    const Stage *stage = writer->stage;
    const LeadUp *lead_up = writer->lead_up;
    const Stimulus *stimulus = &lead_up->stimulus;
    const Stimulus *woken_by = &lead_up->woken_by;
    const bool is_one_cause = woken_by->kind != STIMULUS_NONE && woken_by->tick == stimulus->tick;
    if (woken_by->kind != STIMULUS_NONE && !is_one_cause) {
        add_fact(writer, "Woken", stimulus_words(arena, stage, lead_up, woken_by));
    }
    const bool is_sending_told =
        (stimulus->kind == STIMULUS_SENT && stimulus->other == lead_up->sent_by) ||
        (woken_by->kind == STIMULUS_SENT && woken_by->other == lead_up->sent_by);
    if (lead_up->sent_by != NO_TRIGGER && !is_sending_told) {
        add_fact(writer, "Round",
                 arena_printf(arena, "Had been sent on a new one %s",
                              trigger_words(arena, stage->level, lead_up->sent_by)));
    }
    if (stimulus->kind != STIMULUS_NONE) {
        ARRAY_PUSH(arena, &writer->explanation->facts,
                   (Fact){is_one_cause ? "Woken" : "Alerted",
                          stimulus_words(arena, stage, lead_up, stimulus), true});
    }
    if (lead_up->smoke_tick > 0) {
        add_fact(
            writer, "Smoke",
            arena_printf(arena, "Hid you until %s, when it %s",
                         format_clock_tenths(lead_up->smoke_tick).chars,
                         lead_up->has_smoke_cleared ? "cleared" : "was no longer between you"));
    }
}

// Lines of sight, light and cover have no part in a bump, a scent or an opened hiding place.
static void list_bump_facts(const Writer *writer) {
    const LeadUp *lead_up = writer->lead_up;
    add_fact(writer, "When",
             arena_printf(writer->arena, "Felt at %s, and found out at %s",
                          format_clock_tenths(lead_up->bump.tick).chars,
                          format_clock_tenths(lead_up->last.tick).chars));
    add_fact(writer, "Stance",
             arena_printf(writer->arena, "%s, but a guard feels a touch in any stance",
                          GAIT_LABELS[lead_up->bump.gait]));
    list_causes(writer);
}

static void list_smell_facts(const Writer *writer) {
    const Glimpse *glimpse = &writer->lead_up->last;
    const GuardTuning *tuning = &writer->stage->guard_tunings[writer->lead_up->guard];
    add_time(writer);
    add_fact(writer, "Scent",
             arena_printf(
                 writer->arena,
                 "Carried from cell %s to cell %s, with no water, smoke or shut door to stop it",
                 format_cell(glimpse->target).chars, format_cell(glimpse->eye).chars));
    add_fact(writer, "Distance",
             arena_printf(writer->arena, "%s hexes (smell: %s, all round)",
                          distance_of(glimpse).chars, number_format(tuning->smell, 1).chars));
    add_fact(writer, "Stance",
             glimpse->was_hidden
                 ? "Hidden, but a scent carries out of any hiding place"
                 : arena_printf(writer->arena, "%s, but no stance or cover hides a scent",
                                GAIT_LABELS[glimpse->gait]));
    list_causes(writer);
    add_fact(writer, "Meter", meter_of(writer));
}

static void list_rummage_facts(const Writer *writer) {
    Arena *arena = writer->arena;
    const Hideout *hideout = &writer->lead_up->hideout;
    const Prop *prop = prop_of(writer, hideout);
    add_time(writer);
    add_fact(
        writer, "Hiding",
        arena_printf(arena, "In the %s in cell %s%s%s", prop->kind->name,
                     format_cell(prop->position).chars, hideout->entered_tick > 0 ? ", since " : "",
                     hideout->entered_tick > 0 ? format_clock_tenths(hideout->entered_tick).chars
                                               : ""));
    list_causes(writer);
    if (hideout->giveaway == GIVEAWAY_SEARCH) {
        const Fixed reach = writer->stage->guard_tunings[hideout->finder].rummage;
        add_fact(writer, "Search",
                 arena_printf(arena, "Opens every hiding place within %s hexes of its middle",
                              number_format(reach, 1).chars));
    }
}

static const char *reach_of(const Writer *writer) {
    const GuardTuning *tuning = &writer->stage->guard_tunings[writer->lead_up->guard];
    const NumberText range = number_format(tuning->range, 1);
    if (is_lookout(writer)) {
        return arena_printf(writer->arena, "a lookout's range: %s", range.chars);
    }
    return tuning->smell > 0 ? arena_printf(writer->arena, "smell: %s, sight: %s",
                                            number_format(tuning->smell, 1).chars, range.chars)
                             : arena_printf(writer->arena, "near: %s, range: %s",
                                            number_format(tuning->near, 1).chars, range.chars);
}

static void list_sight_facts(const Writer *writer) {
    const Glimpse *glimpse = &writer->lead_up->last;
    add_time(writer);
    add_fact(writer, "Sight", sight_of(writer));
    add_fact(
        writer, "Distance",
        arena_printf(writer->arena, "%s hexes (%s)", distance_of(glimpse).chars, reach_of(writer)));
    add_fact(writer, "Stance",
             glimpse->leaping ? "Upright, from a vault or a drop" : GAIT_LABELS[glimpse->gait]);
    if (glimpse->visibility.zone != ZONE_NONE) {
        add_fact(writer, "Light", light_of(writer));
        add_fact(writer, "Cover", cover_of(&glimpse->visibility));
    }
    list_causes(writer);
    add_fact(writer, "Meter", meter_of(writer));
}

static const char *called_by(const Writer *writer, const Sequel *sequel) {
    if (sequel->called_count == 0) {
        return "nobody";
    }
    const Text name = guard_name_of(writer->stage, sequel->first_called);
    const int others = sequel->called_count - 1;
    return others == 0 ? arena_printf(writer->arena, "%.*s", TEXT_ARG(name))
                       : arena_printf(writer->arena, "%.*s and %d more", TEXT_ARG(name), others);
}

static const char *summons_of(const Writer *writer, const Sequel *sequel) {
    Arena *arena = writer->arena;
    const NumberText clock = format_clock_tenths(sequel->summons_tick);
    const NumberText cell = format_cell(sequel->summons_place);
    switch (sequel->summons) {
    case SUMMONS_HORN:
        return arena_printf(arena, "Sounded the horn at %s, which called %s", clock.chars,
                            called_by(writer, sequel));
    case SUMMONS_BELL:
        return arena_printf(
            arena, "Ran to the bell in cell %s and rang it at %s, which set every guard searching",
            cell.chars, clock.chars);
    case SUMMONS_CUT_ROPE:
        return arena_printf(arena, "Ran to the bell in cell %s, and found its rope cut at %s",
                            cell.chars, clock.chars);
    default:
        return arena_printf(arena, "Ran for help, and at %s told %s", clock.chars,
                            called_by(writer, sequel));
    }
}

static void list_sequel(const Writer *writer, const Sequel *sequel) {
    if (sequel->summons != SUMMONS_NONE) {
        add_fact(writer, "Then", summons_of(writer, sequel));
    }
    const Hideout *hideout = &sequel->hideout;
    if (hideout->found_tick > 0) {
        add_fact(writer, "Found",
                 arena_printf(writer->arena, "%s, at %s", finding_of(writer, hideout),
                              format_clock_tenths(hideout->found_tick).chars));
    }
}

Explanation explanation_begin(Arena *arena, Timeline *timeline, Sim *sim, Marker sighting) {
    static const char *const VERBS[SENSE_COUNT] = {"Seen", "Seen", "Smelt", "Found"};
    Explanation explanation = {.sequel = sequel_replay(timeline, sim, sighting)};
    explanation.lead_up = lead_up_replay(timeline, sim, sighting);
    const Writer writer = {arena, sim->stage, &explanation.lead_up, &explanation};
    const Sense sense = glimpse_sense(&explanation.lead_up.last);
    explanation.title = arena_printf(arena, "%s by %.*s", VERBS[sense],
                                     TEXT_ARG(guard_name_of(sim->stage, sighting.guard)));
    explanation.reason = reason_of(&writer);
    if (sense == SENSE_RUMMAGE) {
        list_rummage_facts(&writer);
    } else if (sense == SENSE_SMELL) {
        list_smell_facts(&writer);
    } else if (explanation.lead_up.bump.by_touch) {
        list_bump_facts(&writer);
    } else {
        list_sight_facts(&writer);
    }
    list_sequel(&writer, &explanation.sequel);
    explanation.advice_heading = "Looking for what would have saved you…";
    return explanation;
}

Explanation explanation_make(Arena *arena, Timeline *timeline, Sim *sim, Marker sighting) {
    Explanation explanation = explanation_begin(arena, timeline, sim, sighting);
    explanation_advise(arena, timeline, sim, &(Budget){0}, &explanation);
    timeline_seek(timeline, sim, sighting.tick);
    return explanation;
}
