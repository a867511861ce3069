#include "game/why/account.h"

#include <assert.h>
#include <stdio.h>

typedef struct Writer {
    Arena *arena;
    const Stage *stage;
    const Inquiry *inquiry;
    const char *name; // the guard's
} Writer;

static NumberText seconds_of(Ticks ticks) {
    return number_format(fixed_scale(FIXED_ONE, int_min(ticks, INT16_MAX), TICKS_PER_SECOND), 1);
}

static NumberText distance_of(const Glimpse *glimpse) {
    return number_format(point_distance(glimpse->eye, glimpse->target), 1);
}

static NumberText cell_of(Point point) {
    const Cell cell = hex_at(point);
    NumberText text;
    snprintf(text.chars, sizeof text.chars, "%d,%d", cell.col, cell.row);
    return text;
}

static const char *reason_of(const Writer *writer) {
    static const char *const REASONS[] = {
        [DECIDER_GRASS] = "You were upright in tall grass, which is too short to hide that.",
        [DECIDER_LOW_COVER] = "You were upright behind low cover, and showed over it.",
        [DECIDER_NEARNESS] = "You were so near that any stance shows: the solid part of the cone.",
        [DECIDER_LAMPLIGHT] = "You were in lamplight, where any stance shows.",
        [DECIDER_SHADOW] = "You were upright in the striped part of the cone.",
    };
    static_assert(COUNT_OF(REASONS) == DECIDER_COUNT, "each decider needs its words");
    const Glimpse *glimpse = &writer->inquiry->last;
    return glimpse->by_touch
               ? arena_printf(writer->arena, "You were touching %s, who felt you.", writer->name)
               : REASONS[glimpse->look.decider];
}

static const char *sight_of(const Writer *writer) {
    const Glimpse *glimpse = &writer->inquiry->last;
    return arena_printf(writer->arena, "%s from cell %s to cell %s",
                        glimpse->by_touch ? "Only a touch," : "A clear line",
                        cell_of(glimpse->eye).chars, cell_of(glimpse->target).chars);
}

static const char *light_of(const Writer *writer) {
    const int lamp = writer->inquiry->last.lamp;
    return lamp == NO_LAMP ? "In shadow"
                           : arena_printf(writer->arena, "Lit by the lamp in cell %s",
                                          cell_of(writer->stage->lamps[lamp].position).chars);
}

static const char *cover_of(const Look *look) {
    if (look->in_grass) {
        return look->decider == DECIDER_GRASS ? "Tall grass"
                                              : "Tall grass, but too near the guard to hide in";
    }
    return look->behind_cover ? "A low wall or a rise in the ground" : "None";
}

static const char *lead_of(const Writer *writer) {
    static const char *const WORDS[] = {
        [LEAD_FOOTSTEPS] = "Heard your footsteps",
        [LEAD_RUNNING] = "Heard you running",
        [LEAD_DROP] = "Heard you drop",
        [LEAD_STONE] = "Heard your stone land",
        [LEAD_SHOUT] = "Was told by a shout that you were",
        [LEAD_GLIMPSE] = "Came to look, having glimpsed you",
        [LEAD_CHASE] = "Was searching, having lost you",
        [LEAD_LAMP] = "Set off to relight the lamp",
        [LEAD_LOOT] = "Missed the loot",
    };
    static_assert(COUNT_OF(WORDS) == LEAD_KIND_COUNT, "each lead needs its words");
    const Lead *lead = &writer->inquiry->lead;
    return arena_printf(writer->arena, "%s in cell %s, at %s", WORDS[lead->kind],
                        cell_of(lead->place).chars, format_clock_tenths(lead->tick).chars);
}

static const char *meter_of(const Writer *writer) {
    const Inquiry *inquiry = writer->inquiry;
    Buffer words = {.arena = writer->arena};
    buffer_printf(&words, "Began at %s, %s hexes off, and filled after %s s in view",
                  format_clock_tenths(inquiry->first.tick).chars,
                  distance_of(&inquiry->first).chars, seconds_of(inquiry->ticks_in_view).chars);
    if (inquiry->first_meter > 0) {
        buffer_printf(&words, "; it was still %d%% full",
                      fixed_scale(inquiry->first_meter, 100, FIXED_ONE));
    }
    buffer_printf(&words, "%s%s", inquiry->last.hastened ? "; running hurried it" : "",
                  inquiry->last.wary ? "; a search had left the guard wary" : "");
    return buffer_text(&words).chars;
}

static void list_facts(const Writer *writer, Account *account) {
    static const char *const STANCES[GAIT_COUNT] = {
        [GAIT_WALK] = "Standing", [GAIT_RUN] = "Running", [GAIT_CROUCH] = "Crouched"};
    const Tuning *tuning = &writer->stage->tuning;
    const Glimpse *glimpse = &writer->inquiry->last;
    Arena *arena = writer->arena;
    const char *distance = arena_printf(
        arena, "%s hexes (near: %s, range: %s)", distance_of(glimpse).chars,
        number_format(tuning->guard_near, 1).chars, number_format(tuning->guard_range, 1).chars);
    const char *when =
        arena_printf(arena, "%s, tick %d", format_clock_tenths(glimpse->tick).chars, glimpse->tick);
    ARRAY_PUSH(arena, &account->facts, (Fact){"When", .words = when});
    ARRAY_PUSH(arena, &account->facts, (Fact){"Sight", .words = sight_of(writer)});
    ARRAY_PUSH(arena, &account->facts, (Fact){"Distance", .words = distance});
    ARRAY_PUSH(arena, &account->facts, (Fact){"Stance", .words = STANCES[glimpse->gait]});
    if (glimpse->look.zone != ZONE_NONE) {
        ARRAY_PUSH(arena, &account->facts, (Fact){"Light", .words = light_of(writer)});
        ARRAY_PUSH(arena, &account->facts, (Fact){"Cover", .words = cover_of(&glimpse->look)});
    }
    if (writer->inquiry->lead.kind != LEAD_NONE) {
        ARRAY_PUSH(arena, &account->facts, (Fact){"Alerted", lead_of(writer), true});
    }
    ARRAY_PUSH(arena, &account->facts, (Fact){"Meter", .words = meter_of(writer)});
}

static const char *change_of(Arena *arena, const Remedy *remedy) {
    static const char *const WORDS[REMEDY_KIND_COUNT] = {
        [REMEDY_WALK] = "Walking, not running, as far as you went, from",
        [REMEDY_CROUCH] = "Crouching from",
        [REMEDY_STOP] = "Keeping still from",
        [REMEDY_HIDE] = "Crouching and keeping still from",
    };
    const int seconds = remedy->length / TICKS_PER_SECOND;
    if (remedy->kind == REMEDY_PAUSE) {
        return arena_printf(arena, "Going the same way after a wait of %d s at", seconds);
    }
    if (remedy->kind == REMEDY_DODGE) {
        return arena_printf(arena, "%s %s for %d s at",
                            remedy->move.gait == GAIT_CROUCH ? "Creeping" : "Walking",
                            direction_name(remedy->move.degrees), seconds);
    }
    const bool creeps = remedy->kind == REMEDY_CROUCH && tape_has_action(&remedy->tape);
    return creeps ? "Crouching as far as you went, from" : WORDS[remedy->kind];
}

static const char *advice_of(Arena *arena, const Remedy *remedy) {
    return arena_printf(arena, "%s %s: %s %s", change_of(arena, remedy),
                        format_clock_tenths(remedy->start).chars,
                        remedy->wins ? "you get away at" : "still unseen at",
                        format_clock_tenths(remedy_end(remedy)).chars);
}

Account account_make(Arena *arena, Timeline *timeline, Sim *sim, Landmark sighting) {
    const Stage *stage = sim->stage;
    Account account = {.inquiry = inquiry_hold(timeline, sim, sighting)};
    account.remedies = remedies_find(arena, timeline, sim, &account.inquiry, &account.gave_up);
    timeline_seek(timeline, sim, sighting.tick);

    const Text name = stage->level->rounds.items[sighting.guard].guard_name;
    const Writer writer = {arena, stage, &account.inquiry,
                           arena_printf(arena, "%.*s", TEXT_ARG(name))};
    account.title = arena_printf(arena, "Seen by %s", writer.name);
    account.reason = reason_of(&writer);
    list_facts(&writer, &account);
    account.advice_heading = account.remedies.count > 0
                                 ? "What would have saved you, tried by running it again"
                                 : "No small change that was tried would have saved you";
    if (account.gave_up && account.remedies.count == 0) {
        account.advice_heading = "There was too much to simulate to find what would have saved you";
    }
    for (int i = 0; i < account.remedies.count; i++) {
        ARRAY_PUSH(arena, &account.advice, advice_of(arena, &account.remedies.items[i]));
    }
    return account;
}
