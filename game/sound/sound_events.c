#include "game/sound/sound_events.h"

#include "engine/base/vec.h"

// So that the music does not waver as a guard goes in and out of sight.
enum { ALARM_HOLD_TICKS = 2 * TICKS_PER_SECOND };

// What an event does is heard this long after its sting begins.
#define AFTER_STING_SECONDS 0.3
// A guard starts to fall this long after the cosh is swung.
#define FALL_SECONDS 0.2

static const struct {
    double gain, pitch;
} TREADS[GAIT_COUNT] = {
    [GAIT_CROUCH] = {0.3, 0.88},
    [GAIT_WALK] = {0.8, 1},
    [GAIT_RUN] = {1.5, 1.04},
};

static const ClipId TOOL_CLIPS[TOOL_COUNT] = {[TOOL_STONE] = CLIP_THROW,
                                              [TOOL_WHISTLE] = CLIP_WHISTLE,
                                              [TOOL_SMOKE] = CLIP_SMOKE_THROW,
                                              [TOOL_COSH] = CLIP_COSH};

static void hear_player(SoundEvents *events, const Sim *sim) {
    const Map *map = &sim->stage->level->map;
    const Player *player = &sim->state->player;
    SoundEvent step = sound_at_hand(sound_surface_at(sim, player->position).step);
    if (player->recovery_ticks > events->player.recovery_ticks) {
        const int fall =
            map_height_at(map, player->leapt_from) - map_height_at(map, player->position);
        SoundEvent thud = sound_at_hand(CLIP_DROP);
        thud.gain = fall >= CLIFF_HEIGHT;
        // A leap is drawn during the recovery from it.
        thud.delay_seconds = step.delay_seconds = 0.8 * player->recovery_ticks / TICKS_PER_SECOND;
        sound_list_add(&events->heard, sound_at_hand(CLIP_VAULT));
        sound_list_add(&events->heard, thud);
        sound_list_add(&events->heard, step);
    } else if (player->walked < events->player.walked) {
        // A crouch makes no noise in play, so there is no event to go by.
        step.gain = TREADS[events->player.gait].gain;
        step.pitch = TREADS[events->player.gait].pitch;
        sound_list_add(&events->heard, step);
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
    return type->is_taken ? sound_at_hand(clip)
                          : sound_placed_if_near(sim, clip, vec_to_point(nearest));
}

static SoundEvent at_thing(const Sim *sim, ClipId clip, ThingKind kind, int index) {
    return sound_placed(sim, clip, sim->stage->things[kind][index].position);
}

// The horn and the hound's bark are in guard_sounds.c.
static SoundEvent sound_of(const Sim *sim, const Event *event) {
    switch (event->kind) {
    case EVENT_THING_CHANGED:
        return thing_sound(sim, event);
    case EVENT_THING_LOCKED:
        return sound_at_hand(CLIP_DOOR_LOCKED);
    case EVENT_TOOL_USED:
        return sound_at_hand(TOOL_CLIPS[event->tried.tool]);
    case EVENT_TOOL_REFUSED:
        return sound_at_hand(CLIP_MENU_REFUSE);
    case EVENT_POCKET_PICKED:
        return sound_at_hand(CLIP_POCKET);
    case EVENT_HID:
        return sound_at_hand(CLIP_HIDE_IN);
    case EVENT_EMERGED:
        return sound_at_hand(CLIP_HIDE_OUT);
    case EVENT_RUMMAGED:
        return sound_placed_if_near(sim, CLIP_HIDE_OPENED,
                                    sim->stage->level->props.list.items[event->subject].position);
    case EVENT_SMOKE_BURST:
        return sound_placed(sim, CLIP_SMOKE_BURST, sim->state->clouds[event->subject].centre);
    case EVENT_BELL_RUNG:
        return at_thing(sim, CLIP_BELL, THING_BELL, event->subject);
    case EVENT_BELL_TRIED:
        return at_thing(sim, CLIP_ROPE_SLACK, THING_BELL, event->subject);
    case EVENT_TRIGGER_FIRED:
        return sound_at_hand(CLIP_STING);
    case EVENT_NOISE:
        return event->noise.kind == NOISE_STONE
                   ? sound_placed(sim, sound_surface_at(sim, event->noise.place).stone,
                                  event->noise.place)
                   : (SoundEvent){0};
    default:
        return (SoundEvent){0};
    }
}

// What follows the first sound of an event.
static SoundEvent sequel_of(const Sim *sim, const Event *event) {
    if (event->kind == EVENT_SMOKE_BURST) {
        return sound_placed(sim, CLIP_SMOKE_HISS, sim->state->clouds[event->subject].centre);
    }
    if (event->kind == EVENT_TOOL_USED && event->tried.tool == TOOL_COSH) {
        const Point body = sim->state->guards[event->subject].position;
        return sound_delayed(sound_placed(sim, CLIP_FALL, body), FALL_SECONDS);
    }
    if (event->kind == EVENT_TRIGGER_FIRED) {
        const Trigger *trigger = &sim->stage->level->triggers.items[event->subject];
        if (trigger->effect == EFFECT_SHUT) {
            return sound_delayed(at_thing(sim, CLIP_BAR, THING_DOOR, trigger->target),
                                 AFTER_STING_SECONDS);
        }
    }
    return (SoundEvent){0};
}

// One lever may light ten lamps, and ten of a sound at once would only be one that is too loud.
static void hear_once(SoundList *heard, SoundEvent sound) {
    for (int i = 0; i < heard->count; i++) {
        if (heard->items[i].clip == sound.clip) {
            heard->items[i] = sound.gain > heard->items[i].gain ? sound : heard->items[i];
            return;
        }
    }
    sound_list_add(heard, sound);
}

static void gauge_alarm(SoundEvents *events, const Sim *sim) {
    Mood worst = MOOD_CALM;
    Fixed fullest = 0;
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        const Guard *guard = &sim->state->guards[i];
        if (guard->mood > worst && guard_sounds_is_shown(sim, guard)) {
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
    guard_sounds_start(&events->guards, sim);
}

void sound_events_collect(SoundEvents *events, const Sim *sim) {
    const State *state = sim->state;
    const bool is_repeat = sim->stage == events->stage && state->tick == events->tick;
    if (sim->stage != events->stage || state->tick != events->tick + 1) {
        start_afresh(events, sim);
    }
    events->tick = state->tick;
    events->heard.count = 0;
    gauge_alarm(events, sim);
    if (is_repeat) {
        return;
    }
    // In a crowd, the event that says so may have been dropped.
    if (state->outcome != OUTCOME_PLAYING) {
        sound_list_add(&events->heard,
                       sound_at_hand(state->outcome == OUTCOME_WON ? CLIP_WON : CLIP_CAUGHT));
    }
    hear_player(events, sim);
    guard_sounds_collect(&events->guards, sim, &events->heard);
    for (int i = 0; i < sim->event_count; i++) {
        hear_once(&events->heard, sound_of(sim, &sim->events[i]));
        hear_once(&events->heard, sequel_of(sim, &sim->events[i]));
    }
    events->player = state->player;
}
