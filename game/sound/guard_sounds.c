#include "game/sound/guard_sounds.h"

#include "engine/base/vec.h"
#include "game/sim/smoke.h"
#include "game/sim/talk.h"

#define STRIDE FIXED_MILLI(700)
#define ANIMAL_STRIDE FIXED_MILLI(480)

// A guard answers a shout, speaks once it has woken, and blows a horn after its cry, this late.
#define SECOND_SOUND_SECONDS 0.45

enum {
    // So that a crowd is not a roar.
    SPEECH_TICKS = TICKS_PER_SECOND / 3,
    TREAD_TICKS = TICKS_PER_SECOND / 15,
    // How often each of these comes round.
    MURMUR_TICKS = TICKS_PER_SECOND * 11 / 10,
    SNORE_TICKS = 3 * TICKS_PER_SECOND,
    SNIFF_TICKS = TICKS_PER_SECOND * 9 / 10,
    COUGH_TICKS = TICKS_PER_SECOND * 6 / 5,
    PANT_TICKS = TICKS_PER_SECOND * 5 / 2,
    // So that no two guards breathe in time.
    STAGGER_TICKS = 37,
};

typedef struct Reaction {
    ClipId spoken, animal;
} Reaction;

static const Reaction REACTIONS[CAUSE_COUNT] = {
    [CAUSE_GLIMPSE] = {CLIP_GUARD_QUERY, CLIP_HOUND_GROWL},
    [CAUSE_CURIOSITY] = {CLIP_GUARD_GRUMBLE, CLIP_HOUND_SNIFF},
    [CAUSE_SEEN] = {CLIP_GUARD_ALARM, CLIP_HOUND_GROWL},
    [CAUSE_NOISE] = {CLIP_GUARD_QUERY, CLIP_HOUND_GROWL},
    [CAUSE_FAINT_NOISE] = {CLIP_GUARD_QUERY, CLIP_HOUND_SNIFF},
    [CAUSE_SHOUT] = {CLIP_GUARD_ANSWER, CLIP_HOUND_GROWL},
    [CAUSE_LAMP_OUT] = {CLIP_GUARD_GRUMBLE, CLIP_HOUND_SNIFF},
    [CAUSE_LOOT_MISSING] = {CLIP_GUARD_ALARM, CLIP_HOUND_GROWL},
    [CAUSE_LOST_SIGHT] = {CLIP_GUARD_GRUMBLE, CLIP_HOUND_WHINE},
    [CAUSE_NOTHING_THERE] = {CLIP_GUARD_SIGH, CLIP_HOUND_PANT},
    [CAUSE_GAVE_UP] = {CLIP_GUARD_SIGH, CLIP_HOUND_WHINE},
    [CAUSE_CUT_OFF] = {CLIP_GUARD_ANSWER, CLIP_HOUND_GROWL},
    [CAUSE_FETCH] = {CLIP_GUARD_ANSWER, CLIP_HOUND_BARK},
    [CAUSE_NO_WAY] = {CLIP_GUARD_GRUMBLE, CLIP_HOUND_WHINE},
    [CAUSE_WHISTLE] = {CLIP_GUARD_QUERY, CLIP_HOUND_PANT},
    [CAUSE_WHISTLES] = {CLIP_GUARD_ALARM, CLIP_HOUND_GROWL},
    [CAUSE_SMOKE] = {CLIP_GUARD_QUERY, CLIP_HOUND_SNIFF},
    [CAUSE_CHOKED] = {CLIP_GUARD_COUGH, CLIP_HOUND_WHINE},
    [CAUSE_SCENT] = {CLIP_HOUND_SNIFF, CLIP_HOUND_SNIFF},
    [CAUSE_SCENT_LOST] = {CLIP_GUARD_GRUMBLE, CLIP_HOUND_WHINE},
    [CAUSE_SAW_HIDE] = {CLIP_GUARD_ANSWER, CLIP_HOUND_GROWL},
    [CAUSE_COSHED] = {CLIP_GUARD_GRUNT, CLIP_HOUND_WHINE},
    [CAUSE_BODY] = {CLIP_GUARD_ALARM, CLIP_HOUND_WHINE},
    [CAUSE_CAME_TO] = {CLIP_GUARD_GROAN, CLIP_HOUND_GROWL},
    [CAUSE_DOZED] = {CLIP_GUARD_SIGH, CLIP_HOUND_PANT},
    [CAUSE_BELL] = {CLIP_GUARD_ANSWER, CLIP_HOUND_GROWL},
    [CAUSE_ROPE_CUT] = {CLIP_GUARD_ALARM, CLIP_HOUND_WHINE},
    [CAUSE_SENT] = {CLIP_GUARD_GRUMBLE, CLIP_HOUND_PANT},
};

// Each guard keeps to one of these.
static const double VOICE_PITCHES[] = {1, 0.89, 1.12, 0.94, 1.06, 0.84, 1.19};

static bool is_in_sight(const Sim *sim, Point place) {
    const Stage *stage = sim->stage;
    const Player *player = &sim->state->player;
    const Fixed range =
        player_is_hidden(player) ? stage->tuning.hidden_sight : stage->tuning.player_sight;
    if (!point_within(player->position, place, range)) {
        return false;
    }
    const Point eye = vision_eye(stage, player->position);
    return walls_line_clear(&stage->walls, vision_filter(stage, sim->state, eye, SIGHT_OPEN), eye,
                            place) &&
           !smoke_blocks(stage, sim->state, eye, place);
}

bool guard_sounds_is_shown(const Sim *sim, const Guard *guard) {
    const Vec player = vec_of(sim->state->player.position);
    return guard->meter > 0 || (guard->mood != MOOD_CALM &&
                                (vec_distance(vec_of(guard->position), player) < SOUND_SIGN_REACH ||
                                 is_in_sight(sim, guard->position)));
}

static SoundEvent louder(SoundEvent a, SoundEvent b) {
    return b.gain > a.gain ? b : a;
}

// Unless another of its sort has only just been heard. Returns whether it is.
static bool add_in_turn(SoundList *heard, SoundEvent sound, Ticks now, Ticks *turn_ends,
                        Ticks length) {
    if (sound.gain <= 0 || now < *turn_ends) {
        return false;
    }
    *turn_ends = now + length;
    sound_list_add(heard, sound);
    return true;
}

// Boots are heavier than a thief's shoes, and the deeper the voice the heavier the boot.
static SoundEvent step_of(const Sim *sim, int index) {
    const Guard *guard = &sim->state->guards[index];
    const GuardType *type = stage_guard_type(sim->stage, index);
    SoundEvent step =
        sound_placed_if_near(sim, sound_surface_at(sim, guard->position).step, guard->position);
    step.gain *= (guard->mood == MOOD_CHASING ? 1.5 : 1) * (type->is_animal ? 0.35 : 1);
    step.pitch = type->is_animal ? 1.25 : 0.78 * type->voice_percent / 100;
    return step;
}

// What a guard carries swings back and forth, so it sounds higher and lower by turns.
static SoundEvent tread_of(const Sim *sim, int index, const HeardGuard *guard) {
    const ClipId clip = clip_named(stage_guard_type(sim->stage, index)->tread);
    if (clip == CLIP_COUNT) {
        return (SoundEvent){0};
    }
    SoundEvent tread = sound_placed_if_near(sim, clip, guard->position);
    tread.pitch = guard->is_left ? 1 : 0.87;
    return tread;
}

static void hear_steps(GuardSounds *sounds, const Sim *sim, SoundList *heard) {
    SoundEvent step = {0};
    SoundEvent tread = {0};
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        const Guard *now = &sim->state->guards[i];
        HeardGuard *guard = &sounds->guards[i];
        const Fixed stride = stage_guard_type(sim->stage, i)->is_animal ? ANIMAL_STRIDE : STRIDE;
        guard->walked += point_distance(guard->position, now->position);
        guard->position = now->position;
        guard->is_asleep = now->task == TASK_SLEEP;
        if (guard->walked >= stride && now->clamber_ticks == 0) {
            guard->walked = 0;
            guard->is_left = !guard->is_left;
            step = louder(step, step_of(sim, i));
            tread = louder(tread, tread_of(sim, i, guard));
        }
    }
    if (add_in_turn(heard, step, sim->state->tick, &sounds->tread_ends, TREAD_TICKS)) {
        sound_list_add(heard, tread);
    }
}

static SoundEvent placed_at_guard(const Sim *sim, ClipId clip, int index) {
    const Guard *guard = &sim->state->guards[index];
    return guard_sounds_is_shown(sim, guard) ? sound_placed(sim, clip, guard->position)
                                             : sound_placed_if_near(sim, clip, guard->position);
}

static SoundEvent in_own_voice(const Sim *sim, SoundEvent sound, int index) {
    sound.pitch = VOICE_PITCHES[index % COUNT_OF(VOICE_PITCHES)] *
                  stage_guard_type(sim->stage, index)->voice_percent / 100;
    return sound;
}

static SoundEvent voiced(const Sim *sim, ClipId clip, int index) {
    return in_own_voice(sim, placed_at_guard(sim, clip, index), index);
}

static ClipId reaction_clip(const GuardType *type, Cause cause) {
    const ClipId clip = type->is_animal ? REACTIONS[cause].animal : REACTIONS[cause].spoken;
    return clip == CLIP_GUARD_ALARM && type->response == RESPONSE_FLEE ? CLIP_SERVANT_CRY : clip;
}

// A shout is heard as the guard's reaction, but a horn or a bark each time that it is given.
static SoundEvent call_of(const Sim *sim, Noise noise) {
    if (noise.kind == NOISE_HORN) {
        return sound_delayed(sound_placed(sim, CLIP_HORN, noise.place), SECOND_SOUND_SECONDS / 2);
    }
    return noise.kind == NOISE_BARK ? sound_placed(sim, CLIP_HOUND_BARK, noise.place)
                                    : (SoundEvent){0};
}

// The nearest of each.
typedef struct Voices {
    SoundEvent shout, speech, call, waking;
} Voices;

static void add_reaction(Voices *voices, const Sim *sim, const Event *event, bool was_asleep) {
    const ClipId clip = reaction_clip(stage_guard_type(sim->stage, event->subject), event->cause);
    const bool wakes = was_asleep && event->cause != CAUSE_COSHED;
    const bool is_late = wakes || event->cause == CAUSE_SHOUT || event->cause == CAUSE_BELL;
    SoundEvent *loudest =
        clip == CLIP_GUARD_ALARM || clip == CLIP_SERVANT_CRY ? &voices->shout : &voices->speech;
    *loudest = louder(*loudest, sound_delayed(voiced(sim, clip, event->subject),
                                              is_late ? SECOND_SOUND_SECONDS : 0));
    if (wakes) {
        voices->waking = louder(voices->waking, voiced(sim, CLIP_GUARD_WAKING, event->subject));
    }
}

static void hear_voices(GuardSounds *sounds, const Sim *sim, SoundList *heard) {
    Voices voices = {0};
    for (int i = 0; i < sim->event_count; i++) {
        const Event *event = &sim->events[i];
        if (event->kind == EVENT_GUARD_REACTED && event->cause != CAUSE_NONE) {
            add_reaction(&voices, sim, event, sounds->guards[event->subject].is_asleep);
        } else if (event->kind == EVENT_GUARD_CLAMBERS) {
            sound_list_add(heard, placed_at_guard(sim, CLIP_CLAMBER, event->subject));
        } else if (event->kind == EVENT_NOISE) {
            voices.call = louder(voices.call, call_of(sim, event->noise));
        }
    }
    const Ticks now = sim->state->tick;
    add_in_turn(heard, voices.shout, now, &sounds->shout_ends, SPEECH_TICKS);
    add_in_turn(heard, voices.speech, now, &sounds->speech_ends, SPEECH_TICKS);
    add_in_turn(heard, voices.call, now, &sounds->call_ends, SPEECH_TICKS);
    sound_list_add(heard, voices.waking);
}

// What goes on for as long as a task does. A snore and a pant have no sign, so the guard must be
// in view.
static SoundEvent breath_of(const Sim *sim, int index) {
    const Guard *guard = &sim->state->guards[index];
    const bool is_animal = stage_guard_type(sim->stage, index)->is_animal;
    const Ticks time = sim->state->tick + STAGGER_TICKS * index;
    if (guard->task == TASK_TRACK) {
        return time % SNIFF_TICKS == 0 ? voiced(sim, CLIP_HOUND_SNIFF, index) : (SoundEvent){0};
    }
    if (guard->task == TASK_CHOKE) {
        const bool coughs = guard->task_ticks > 0 && guard->task_ticks % COUGH_TICKS == 0;
        return coughs ? voiced(sim, CLIP_GUARD_COUGH, index) : (SoundEvent){0};
    }
    const bool snores = guard->task == TASK_SLEEP && time % SNORE_TICKS == 0;
    const bool pants = is_animal && !guard_is_down(guard) && time % PANT_TICKS == 0;
    return (snores || pants) && is_in_sight(sim, guard->position)
               ? voiced(sim, snores ? CLIP_GUARD_SNORE : CLIP_HOUND_PANT, index)
               : (SoundEvent){0};
}

static void hear_breathing(GuardSounds *sounds, const Sim *sim, SoundList *heard) {
    SoundEvent loudest = {0};
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        loudest = louder(loudest, breath_of(sim, i));
    }
    add_in_turn(heard, loudest, sim->state->tick, &sounds->breath_ends, SPEECH_TICKS);
}

// The words stay for a while after the voice has stopped, to be read.
static void hear_talk(const Sim *sim, SoundList *heard) {
    const State *state = sim->state;
    const Talk *talk = talk_in_progress(sim->stage, state);
    if (talk && (state->tick - state->overheard.start_tick) % MURMUR_TICKS == 0 &&
        state->tick + MURMUR_TICKS < state->overheard.end_tick) {
        const ClipId clip = stage_guard_type(sim->stage, talk->guard)->is_animal
                                ? CLIP_HOUND_PANT
                                : CLIP_GUARD_MURMUR;
        const Point place = state->guards[talk->guard].position;
        sound_list_add(heard, in_own_voice(sim, sound_placed(sim, clip, place), talk->guard));
    }
}

void guard_sounds_start(GuardSounds *sounds, const Sim *sim) {
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        const Guard *guard = &sim->state->guards[i];
        sounds->guards[i] = (HeardGuard){guard->position, .is_asleep = guard->task == TASK_SLEEP};
    }
}

void guard_sounds_collect(GuardSounds *sounds, const Sim *sim, SoundList *heard) {
    // The voices need to know who was asleep, which the steps bring up to date.
    hear_voices(sounds, sim, heard);
    hear_steps(sounds, sim, heard);
    hear_breathing(sounds, sim, heard);
    hear_talk(sim, heard);
}
