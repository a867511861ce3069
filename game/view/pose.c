#include "game/view/pose.h"

#include "game/view/motions.h"

// Hexes a second.
#define RUNNING_SPEED 4.0

#define STANDING_HIPS 0.29
#define SPINE 0.245
#define NECK 0.125
#define ANKLE 0.035

static const Posture CROUCHING = {{{0.11, -0.14, -0.17}, {0.08, 0.15, -0.17}},
                                  {0.08, 0.08},
                                  {1, 0, 0},
                                  .sink = 0.18,
                                  .stoop = 1.0,
                                  .stance = 0.05};
static const Posture LEAPING = {
    {{-0.02, -0.32, 0.04}, {-0.02, 0.32, 0.04}}, .aim = {1, 0, 0}, .sink = 0.08, .stoop = 0.6};

Posture posture_mix(Posture from, const Posture *to, double share) {
    for (Hand hand = 0; hand < HAND_COUNT; hand++) {
        from.hands[hand] = joint_mix(from.hands[hand], to->hands[hand], share);
        from.swings[hand] = real_mix(from.swings[hand], to->swings[hand], share);
    }
    from.aim = joint_mix(from.aim, to->aim, share);
    from.sweep = real_mix(from.sweep, to->sweep, share);
    from.sink = real_mix(from.sink, to->sink, share);
    from.stoop = real_mix(from.stoop, to->stoop, share);
    from.stance = real_mix(from.stance, to->stance, share);
    from.legs = real_mix(from.legs, to->legs, share);
    from.splay = real_mix(from.splay, to->splay, share);
    from.nod = real_mix(from.nod, to->nod, share);
    return from;
}

static Posture posture_of(const Actor *actor, const Posture *postures) {
    Posture posture = postures[MOOD_CALM];
    for (Mood mood = MOOD_CALM + 1; mood < MOOD_COUNT; mood++) {
        if (actor->moods[mood] > 0) {
            posture = posture_mix(posture, &postures[mood], actor->moods[mood]);
        }
    }
    posture = posture_mix(posture_mix(posture, &CROUCHING, actor->crouch), &LEAPING, actor->leap);
    for (Activity activity = 0; activity < ACTIVITY_COUNT; activity++) {
        if (actor->activities[activity] > 0) {
            Posture busy = motions_posture(activity, actor->seconds, &posture);
            // Guards see a crouch, so the thief keeps to one whatever the hands do.
            busy.sink = real_max(busy.sink, CROUCHING.sink * actor->crouch);
            busy.stoop = real_max(busy.stoop, real_mix(-1, 0.6, actor->crouch));
            posture = posture_mix(posture, &busy, actor->activities[activity]);
        }
    }
    return posture;
}

// From 0 to 1, how far a clamber has taken over the pose.
static double climbing(const Actor *actor) {
    return real_ease(0, 0.18, actor->clamber) * real_ease(1, 0.85, actor->clamber);
}

// Knees bend as the hips sink, and a foot lifts as it swings forward. Over a wall the right leg
// goes first, knee high, while the left trails and is then dragged after it.
static void place_leg(Pose *pose, const Actor *actor, const Posture *posture, Hand side) {
    const double sign = hand_sign(side);
    const double lift = 0.08 * real_max(pose->lift * sign, 0) * (1 - 0.6 * pose->crouch);
    const double planted = posture->stance * real_ease(0.3, 0, pose->pace);
    const Joint walking = {(0.165 * pose->swing - planted) * sign + posture->legs,
                           (0.06 + 0.5 * planted + posture->splay) * sign, ANKLE + lift};
    const Joint tucked = {0.04 + 0.13 * sign, 0.06 * sign, 0.09};
    const double over = side == HAND_RIGHT ? real_ease(-0.3, 0.4, actor->clamber)
                                           : real_ease(0.45, 0.95, actor->clamber);
    const Joint astride = {real_mix(-0.27, 0.24, over), 0.13 * sign, 0.14 * sin(PI * over) - 0.02};
    const Joint foot = joint_mix(joint_mix(walking, tucked, pose->leap), astride, climbing(actor));
    const double bend = real_max(STANDING_HIPS - ANKLE - (pose->hips.up - foot.up), 0);
    pose->feet[side] = foot;
    pose->knees[side] =
        joint_add(joint_mix(pose->hips, foot, 0.5),
                  (Joint){0.6 * bend - 0.42 * posture->legs, (0.03 + 0.15 * bend) * sign,
                          0.25 * bend + 0.3 * real_min(posture->legs, 0.05)});
}

// The left hand also climbs, and waves for help.
static void place_hands(Pose *pose, const Actor *actor, const Posture *posture) {
    for (Hand hand = 0; hand < HAND_COUNT; hand++) {
        const double reach = -posture->swings[hand] * pose->swing * hand_sign(hand);
        const double raised = posture->swings[hand] * 0.6 * pose->pace * pose->pace;
        pose->hands[hand] = joint_add(joint_add(pose->neck, posture->hands[hand]),
                                      (Joint){reach, 0, raised + 0.25 * real_max(reach, 0)});
    }
    const Joint waving =
        joint_add(pose->neck, (Joint){0.05, -0.26 + 0.06 * sin(pose->clock * 11), 0.25});
    const Joint on_the_wall = {real_mix(0.32, -0.04, actor->clamber), -0.2, 0.1};
    pose->hands[HAND_LEFT] = joint_mix(joint_mix(pose->hands[HAND_LEFT], waving, actor->wave),
                                       on_the_wall, climbing(actor));
}

static Joint aim_of(const Posture *posture, double clock) {
    const Joint aim = joint_add(posture->aim, (Joint){0, posture->sweep * sin(clock * 2.4), 0});
    const double length = hypot(hypot(aim.forward, aim.right), aim.up);
    return joint_along((Joint){0}, aim, 1 / real_max(length, 0.01));
}

// The slower of the two velocities outlasts the other, so cloth swings past its rest on a halt.
static Joint drag_of(const Actor *actor) {
    const Vec air = vec_scale(vec_mix(actor->earlier, actor->recent, 1.8), -1 / RUNNING_SPEED);
    const Vec forward = vec_polar(actor->facing + actor->turn, 1);
    return (Joint){real_clamp(vec_dot(air, forward), -1.1, 0.2),
                   real_clamp(vec_dot(air, vec_right(forward)), -0.7, 0.7), 0};
}

Pose pose_of(const Actor *actor, Carriage carriage, double clock) {
    const Posture posture = posture_of(actor, carriage.postures);
    const double climb = climbing(actor);
    const double pace = real_min(actor->speed / RUNNING_SPEED, 1) * (1 - climb) * (1 - actor->leap);
    const Vec cycle =
        vec_polar(actor->distance / carriage.stride * 2 * PI, real_ease(0, 0.35, pace));
    Pose pose = {.actor = actor,
                 .nod = posture.nod,
                 .aim = aim_of(&posture, clock),
                 .drag = drag_of(actor),
                 .clock = clock,
                 .pace = pace,
                 .swing = cycle.y * (0.7 + 0.6 * pace),
                 .lift = cycle.x * (0.5 + 1.0 * pace),
                 .crouch = actor->crouch,
                 .leap = actor->leap,
                 .shout = real_max(actor->moods[MOOD_CHASING], actor->wave),
                 .has_light = actor->has_light};
    const double stoop = real_mix(posture.stoop + 0.42 * pace * pace, 0.85, climb);
    const Vec spine = vec_polar(stoop, SPINE + 0.007 * sin(clock * 2.2));
    const double sink = real_mix(posture.sink, 0.07, climb) + 0.022 * fabs(cycle.y);
    // The hips go back as the head goes forward, which keeps the body over its footprint.
    pose.hips = (Joint){-0.4 * spine.y, 0, STANDING_HIPS - sink};
    pose.neck = joint_add(pose.hips, (Joint){spine.y, 0, spine.x});
    pose.head = joint_add(pose.neck, (Joint){0.01 + 0.3 * spine.y, 0, NECK - 0.2 * spine.y});
    pose.head = joint_along(pose.head, (Joint){0.06, 0, -0.05}, posture.nod);
    place_leg(&pose, actor, &posture, HAND_LEFT);
    place_leg(&pose, actor, &posture, HAND_RIGHT);
    place_hands(&pose, actor, &posture);
    return pose;
}
