#include "game/sound/sound_events.h"

#include "engine/base/vec.h"

#define GUARD_STRIDE FIXED_MILLI(700)
// A sound this many hexes to one side is placed as far that way as any is.
#define WIDEST_OFFSET 5.0
#define WIDEST_PAN 0.9
// A sound this many hexes off has half the gain.
#define HALVING_DISTANCE 8.0

enum {
    // So that the music does not waver as a guard goes in and out of sight.
    ALARM_HOLD_TICKS = 2 * TICKS_PER_SECOND,
    // So that a crowd is not a roar.
    SPEECH_TICKS = TICKS_PER_SECOND / 3,
    TREAD_TICKS = TICKS_PER_SECOND / 15,
};

typedef struct Surface {
    ClipId step, stone;
} Surface;

// Any other is grass.
static const struct {
    Terrain terrain;
    Surface surface;
} SURFACES[] = {
    {TERRAIN_TALL_GRASS, {CLIP_STEP_TALL_GRASS, CLIP_STONE_GRASS}},
    {TERRAIN_GRAVEL, {CLIP_STEP_GRAVEL, CLIP_STONE_GRAVEL}},
    {TERRAIN_FLOOR, {CLIP_STEP_FLOOR, CLIP_STONE_FLOOR}},
    {TERRAIN_WATER, {CLIP_STEP_WATER, CLIP_STONE_WATER}},
    {TERRAIN_BRIDGE, {CLIP_STEP_BRIDGE, CLIP_STONE_BRIDGE}},
};

static const struct {
    double gain, pitch;
} TREADS[GAIT_COUNT] = {
    [GAIT_CROUCH] = {0.3, 0.88},
    [GAIT_WALK] = {0.8, 1},
    [GAIT_RUN] = {1.5, 1.04},
};

static const ClipId REACTIONS[CAUSE_COUNT] = {
    [CAUSE_GLIMPSE] = CLIP_GUARD_QUERY,      [CAUSE_CURIOSITY] = CLIP_GUARD_GRUMBLE,
    [CAUSE_SEEN] = CLIP_GUARD_ALARM,         [CAUSE_NOISE] = CLIP_GUARD_QUERY,
    [CAUSE_FAINT_NOISE] = CLIP_GUARD_QUERY,  [CAUSE_SHOUT] = CLIP_GUARD_ANSWER,
    [CAUSE_LAMP_OUT] = CLIP_GUARD_GRUMBLE,   [CAUSE_LOOT_MISSING] = CLIP_GUARD_ALARM,
    [CAUSE_LOST_SIGHT] = CLIP_GUARD_GRUMBLE, [CAUSE_NOTHING_THERE] = CLIP_GUARD_SIGH,
    [CAUSE_GAVE_UP] = CLIP_GUARD_SIGH,       [CAUSE_CUT_OFF] = CLIP_GUARD_ANSWER,
    [CAUSE_FETCH] = CLIP_GUARD_ANSWER,       [CAUSE_NO_WAY] = CLIP_GUARD_GRUMBLE,
};

// Each guard keeps to one of these.
static const double VOICE_PITCHES[] = {1, 0.89, 1.12, 0.94, 1.06, 0.84, 1.19};

static Surface surface_at(const Sim *sim, Point place) {
    static const Terrain SOUNDS_LIKE[FLOOR_MATERIAL_COUNT] = {[FLOOR_FLAGS] = TERRAIN_FLOOR,
                                                              [FLOOR_BOARDS] = TERRAIN_BRIDGE,
                                                              [FLOOR_RUG] = TERRAIN_GRASS,
                                                              [FLOOR_EARTH] = TERRAIN_GRASS,
                                                              [FLOOR_STRAW] = TERRAIN_TALL_GRASS};
    const Level *level = sim->stage->level;
    const FloorMaterial floor = rooms_floor_at(&level->rooms, place);
    const Terrain terrain = floor != FLOOR_NONE
                                ? SOUNDS_LIKE[floor]
                                : (Terrain)map_tile(&level->map, hex_at(place)).terrain;
    for (int i = 0; i < COUNT_OF(SURFACES); i++) {
        if (SURFACES[i].terrain == terrain) {
            return SURFACES[i].surface;
        }
    }
    return (Surface){CLIP_STEP_GRASS, CLIP_STONE_GRASS};
}

static Vec offset_to(const Sim *sim, Point place) {
    return vec_sub(vec_of(place), vec_of(sim->state->player.position));
}

static SoundEvent at_hand(ClipId clip) {
    return (SoundEvent){clip, .gain = 1, .pitch = 1};
}

static SoundEvent placed(const Sim *sim, ClipId clip, Point place) {
    const Vec offset = offset_to(sim, place);
    return (SoundEvent){clip, .gain = 1 / (1 + vec_length(offset) / HALVING_DISTANCE),
                        .pan = WIDEST_PAN * real_clamp(offset.x / WIDEST_OFFSET, -1, 1),
                        .pitch = 1};
}

// For what is shown only where it happens, and has no sign at the edge of the window.
static SoundEvent placed_if_near(const Sim *sim, ClipId clip, Point place) {
    SoundEvent heard = placed(sim, clip, place);
    heard.gain *=
        real_ease(SOUND_NEAR_REACH, SOUND_NEAR_REACH - 2, vec_length(offset_to(sim, place)));
    return heard;
}

static void hear(SoundEvents *events, SoundEvent heard) {
    if (heard.gain > 0 && events->heard_count < MOST_HEARD) {
        events->heard[events->heard_count++] = heard;
    }
}

static bool is_in_sight(const Sim *sim, Point place) {
    const Stage *stage = sim->stage;
    if (!point_within(sim->state->player.position, place, stage->tuning.player_sight)) {
        return false;
    }
    const Point eye = vision_eye(stage, sim->state->player.position);
    return walls_line_clear(&stage->walls, vision_filter(stage, sim->state, eye, SIGHT_OPEN), eye,
                            place);
}

static bool shows_sign(const Sim *sim, const Guard *guard) {
    return guard->meter > 0 || (guard->mood != MOOD_CALM &&
                                (vec_length(offset_to(sim, guard->position)) < SOUND_SIGN_REACH ||
                                 is_in_sight(sim, guard->position)));
}

static void hear_player(SoundEvents *events, const Sim *sim) {
    const Map *map = &sim->stage->level->map;
    const Player *player = &sim->state->player;
    SoundEvent step = at_hand(surface_at(sim, player->position).step);
    if (player->recovery_ticks > events->player.recovery_ticks) {
        const int fall =
            map_height_at(map, player->leapt_from) - map_height_at(map, player->position);
        SoundEvent thud = at_hand(CLIP_DROP);
        thud.gain = fall >= CLIFF_HEIGHT;
        // A leap is drawn during the recovery from it.
        thud.delay_seconds = step.delay_seconds = 0.8 * player->recovery_ticks / TICKS_PER_SECOND;
        hear(events, at_hand(CLIP_VAULT));
        hear(events, thud);
        hear(events, step);
    } else if (player->walked < events->player.walked) {
        // A crouch makes no noise in play, so there is no event to go by.
        step.gain = TREADS[events->player.gait].gain;
        step.pitch = TREADS[events->player.gait].pitch;
        hear(events, step);
    }
    if (player->tools[TOOL_STONE] < events->player.tools[TOOL_STONE]) {
        hear(events, at_hand(CLIP_THROW));
    }
}

static SoundEvent louder(SoundEvent a, SoundEvent b) {
    return b.gain > a.gain ? b : a;
}

static const GuardType *type_of(const Sim *sim, int guard) {
    return &GUARD_TYPES[sim->stage->level->guards.items[guard].kind];
}

// What a guard carries swings back and forth, so it sounds higher and lower by turns.
static SoundEvent tread_of(const Sim *sim, int guard, const Footsteps *footsteps) {
    const ClipId clip = clip_named(type_of(sim, guard)->tread);
    if (clip == CLIP_COUNT) {
        return (SoundEvent){0};
    }
    SoundEvent tread = placed_if_near(sim, clip, footsteps->position);
    tread.pitch = footsteps->is_left ? 1 : 0.87;
    return tread;
}

static void hear_guards_tread(SoundEvents *events, const Sim *sim) {
    SoundEvent loudest = {0};
    SoundEvent loudest_tread = {0};
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        const Guard *guard = &sim->state->guards[i];
        Footsteps *footsteps = &events->guards[i];
        footsteps->walked += point_distance(footsteps->position, guard->position);
        footsteps->position = guard->position;
        if (footsteps->walked >= GUARD_STRIDE && guard->clamber_ticks == 0) {
            footsteps->walked = 0;
            footsteps->is_left = !footsteps->is_left;
            loudest_tread = louder(loudest_tread, tread_of(sim, i, footsteps));
            SoundEvent step =
                placed_if_near(sim, surface_at(sim, guard->position).step, guard->position);
            step.gain *= guard->mood == MOOD_CHASING ? 1.5 : 1;
            step.pitch = 0.78; // heavier boots than a thief's
            loudest = louder(loudest, step);
        }
    }
    if (loudest.gain > 0 && events->tick >= events->tread_ends) {
        events->tread_ends = events->tick + TREAD_TICKS;
        hear(events, loudest);
        hear(events, loudest_tread);
    }
}

static SoundEvent placed_at_guard(const Sim *sim, ClipId clip, int index) {
    const Guard *guard = &sim->state->guards[index];
    return shows_sign(sim, guard) ? placed(sim, clip, guard->position)
                                  : placed_if_near(sim, clip, guard->position);
}

static SoundEvent reaction_of(const Sim *sim, const Event *event) {
    SoundEvent heard = placed_at_guard(sim, REACTIONS[event->cause], event->subject);
    heard.pitch = VOICE_PITCHES[event->subject % COUNT_OF(VOICE_PITCHES)] *
                  type_of(sim, event->subject)->voice_percent / 100;
    heard.delay_seconds = event->cause == CAUSE_SHOUT ? 0.45 : 0;
    return heard;
}

// The nearest shout of alarm, and the nearest of anything else.
static void hear_guards_speak(SoundEvents *events, const Sim *sim) {
    SoundEvent shout = {0};
    SoundEvent speech = {0};
    for (int i = 0; i < sim->event_count; i++) {
        const Event *event = &sim->events[i];
        if (event->kind == EVENT_GUARD_REACTED && event->cause != CAUSE_NONE &&
            event->cause <= CAUSE_NO_WAY) {
            const SoundEvent heard = reaction_of(sim, event);
            SoundEvent *loudest = heard.clip == CLIP_GUARD_ALARM ? &shout : &speech;
            *loudest = louder(*loudest, heard);
        }
    }
    if (shout.gain > 0 && events->tick >= events->shout_ends) {
        events->shout_ends = events->tick + SPEECH_TICKS;
        hear(events, shout);
    }
    if (speech.gain > 0 && events->tick >= events->speech_ends) {
        events->speech_ends = events->tick + SPEECH_TICKS;
        hear(events, speech);
    }
}

static SoundEvent thing_sound(const Sim *sim, const Event *event) {
    const ThingType *type = &THING_TYPES[event->change.kind];
    const Thing *thing = &sim->stage->things[event->change.kind][event->subject];
    const ClipId clip = clip_named(type->states[event->change.is_set].sound);
    if (clip == CLIP_COUNT) {
        return (SoundEvent){0};
    }
    const Vec a = vec_of(thing->a);
    const Vec b = vec_of(thing->b);
    const Vec nearest = vec_mix(a, b, vec_project(vec_of(sim->state->player.position), a, b));
    return type->is_taken ? at_hand(clip) : placed_if_near(sim, clip, vec_to_point(nearest));
}

static SoundEvent sound_of(const Sim *sim, const Event *event) {
    switch (event->kind) {
    case EVENT_THING_CHANGED:
        return thing_sound(sim, event);
    case EVENT_THING_LOCKED:
        return at_hand(CLIP_DOOR_LOCKED);
    case EVENT_GUARD_CLAMBERS:
        return placed_at_guard(sim, CLIP_CLAMBER, event->subject);
    case EVENT_TOOL_REFUSED:
        return at_hand(CLIP_MENU_REFUSE);
    case EVENT_NOISE:
        return event->noise.kind == NOISE_STONE
                   ? placed(sim, surface_at(sim, event->noise.place).stone, event->noise.place)
                   : (SoundEvent){0};
    default:
        return (SoundEvent){0};
    }
}

static void gauge_alarm(SoundEvents *events, const Sim *sim) {
    Mood worst = MOOD_CALM;
    Fixed fullest = 0;
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        const Guard *guard = &sim->state->guards[i];
        if (guard->mood > worst && shows_sign(sim, guard)) {
            worst = guard->mood;
        }
        if (guard->sees_player && guard->mood != MOOD_CHASING) {
            fullest = int_max(fullest, guard->meter);
        }
    }
    if (worst >= events->alarm || events->tick >= events->alarm_ends) {
        events->alarm = worst;
        events->alarm_ends = events->tick + ALARM_HOLD_TICKS;
    }
    events->meter = worst == MOOD_CHASING ? 0 : real_of(fullest);
}

static void start_afresh(SoundEvents *events, const Sim *sim) {
    *events = (SoundEvents){.stage = sim->stage, .player = sim->state->player};
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        events->guards[i].position = sim->state->guards[i].position;
    }
}

void sound_events_collect(SoundEvents *events, const Sim *sim) {
    const State *state = sim->state;
    const bool is_repeat = sim->stage == events->stage && state->tick == events->tick;
    if (sim->stage != events->stage || state->tick != events->tick + 1) {
        start_afresh(events, sim);
    }
    events->tick = state->tick;
    events->heard_count = 0;
    gauge_alarm(events, sim);
    if (is_repeat) {
        return;
    }
    // In a crowd, the event that says so may have been dropped.
    if (state->outcome != OUTCOME_PLAYING) {
        hear(events, at_hand(state->outcome == OUTCOME_WON ? CLIP_WON : CLIP_CAUGHT));
    }
    hear_player(events, sim);
    hear_guards_tread(events, sim);
    hear_guards_speak(events, sim);
    for (int i = 0; i < sim->event_count; i++) {
        hear(events, sound_of(sim, &sim->events[i]));
    }
    events->player = state->player;
}
