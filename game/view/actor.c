#include "game/view/actor.h"

#define LEAP_HASTE 1.3
#define LEAP_HEIGHT 0.3
#define CLAMBER_HEIGHT 0.26
// Hexes a second. Anything faster is a jump in time, which should not whip a cloak about.
#define FASTEST_DRAG 4.5

static double turn_toward(double from, double to, double share) {
    return from + remainder(to - from, 2 * PI) * share;
}

static void move(Actor *actor, Point before, Point now, double blend, double seconds) {
    const Vec position = vec_mix(vec_of(before), vec_of(now), blend);
    const double step = vec_distance(position, actor->position);
    if (seconds > 0) {
        actor->speed = real_mix(actor->speed, step / seconds, actor_easing(seconds, 0.07));
        const Vec velocity = vec_scale(vec_unit(vec_sub(position, actor->position)),
                                       real_min(step / seconds, FASTEST_DRAG));
        actor->recent = vec_mix(actor->recent, velocity, actor_easing(seconds, 0.13));
        actor->earlier = vec_mix(actor->earlier, velocity, actor_easing(seconds, 0.3));
    }
    actor->distance += step;
    actor->position = position;
}

// In play a leap takes no time, and recovering from it some. It is drawn during that.
static double leap_progress(const Tuning *tuning, const Player *player) {
    return player->recovery_ticks == 0 || actor_is_pulled_out(player)
               ? 1
               : real_min(LEAP_HASTE * (1 - (double)player->recovery_ticks / tuning->player_leap),
                          1);
}

static Point drawn_position(const Tuning *tuning, const Player *player) {
    return vec_to_point(vec_mix(vec_of(player->leapt_from), vec_of(player->position),
                                leap_progress(tuning, player)));
}

void actor_follow_player(Actor *actor, const Tuning *tuning, PlayerBlend stride, double seconds) {
    const Player *player = stride.now;
    move(actor, drawn_position(tuning, stride.before), drawn_position(tuning, player), stride.blend,
         seconds);
    actor->leap = sin(PI * leap_progress(tuning, player));
    actor->hop = LEAP_HEIGHT * actor->leap;
    actor->facing =
        turn_toward(actor->facing, radians_of(player->facing), actor_easing(seconds, 0.05));
    actor->crouch =
        real_mix(actor->crouch, player->gait == GAIT_CROUCH, actor_easing(seconds, 0.05));
    actor->presence = 1;
}

static double clamber_progress(const GuardTuning *tuning, const Guard *before, const Guard *now,
                               double blend) {
    const double ticks_left = before->clamber_ticks > now->clamber_ticks
                                  ? real_mix(before->clamber_ticks, now->clamber_ticks, blend)
                                  : now->clamber_ticks;
    return ticks_left > 0 ? 1 - ticks_left / tuning->clamber : 0;
}

void actor_follow_guard(Actor *actor, const GuardTuning *tuning, TickBlend moment, int index,
                        double seconds) {
    const Guard *before = &moment.before->guards[index];
    const Guard *now = &moment.now->guards[index];
    move(actor, before->position, now->position, moment.blend, seconds);
    // Not eased: the cone must point where the guard really looks.
    actor->facing = turn_toward(radians_of(before->facing), radians_of(now->facing), moment.blend);
    actor->clamber = clamber_progress(tuning, before, now, moment.blend);
    actor->hop = CLAMBER_HEIGHT * real_ease(0.02, 0.3, actor->clamber) *
                 real_ease(0.95, 0.55, actor->clamber);
    actor->wave = real_mix(actor->wave, now->task == TASK_FETCH, actor_easing(seconds, 0.12));
    for (Mood mood = 0; mood < MOOD_COUNT; mood++) {
        actor->moods[mood] =
            real_mix(actor->moods[mood], now->mood == mood, actor_easing(seconds, 0.1));
    }
    actor->has_light = tuning->light > 0;
}
