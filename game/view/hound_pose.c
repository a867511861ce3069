#include "game/view/hound_pose.h"

// Hexes covered in one cycle of all four legs. A gallop's is a multiple, so that they keep in step.
#define STRIDE 0.8
#define GALLOP_STRIDE (2 * STRIDE)

#define BACK_HEIGHT 0.3
#define PAW_HEIGHT 0.028

// How a hound holds itself, before its gait is added.
typedef struct HoundPosture {
    Joint head;
    double pitch;
    double chest, rump; // how far each is let down
    double tail;        // radians above straight back
    double wag;         // how far its tip goes to each side
    double jaw, ears;
    double paw;   // from 0 to 1, how far the left forepaw is raised while it stands
    double brace; // how far the forepaws are planted ahead and apart
} HoundPosture;

// At ease; pointing; prowling; crouched to spring.
static const HoundPosture MOODS[MOOD_COUNT] = {
    [MOOD_CALM] = {{0.28, 0, 0.47}, -0.1, .tail = 0.9, .wag = 0.06},
    [MOOD_SUSPICIOUS] = {{0.27, 0, 0.58}, 0.1, -0.03, 0.02, .tail = 0.1, .ears = 0.6, .paw = 1},
    [MOOD_SEARCHING] = {{0.36, 0, 0.33}, -0.15, 0.04, 0, 1.4, 0.1, .jaw = 0.3},
    [MOOD_CHASING] =
        {{0.36, 0, 0.32}, 0.15, 0.1, -0.02, 0.45, .jaw = 0.9, .ears = 1, .brace = 0.09},
};

static const HoundPosture DROWSY = {{0.3, 0, 0.33}, -0.45, 0.04, 0.08, .tail = -0.7};
static const HoundPosture NOSE_DOWN = {{0.35, 0, 0.19}, -0.8, 0.06, -0.01, 1.35, .wag = 0.12};
static const HoundPosture SNEEZING = {{0.28, 0, 0.26}, -0.6,         0.07, 0.08, -0.9,
                                      .jaw = 0.5,      .brace = 0.07};
static const HoundPosture BARKING = {{0.29, 0, 0.55}, 0.5,         -0.02,        0.03, 1.1,
                                     .jaw = 1.2,      .ears = 0.7, .brace = 0.05};
static const HoundPosture LIMP = {{0.36, 0, 0.33}, -0.1,        .tail = 0.15,
                                  .jaw = 0.5,      .ears = 0.8, .brace = 0.06};

static HoundPosture mix(HoundPosture from, const HoundPosture *to, double share) {
    return (HoundPosture){
        joint_mix(from.head, to->head, share),  real_mix(from.pitch, to->pitch, share),
        real_mix(from.chest, to->chest, share), real_mix(from.rump, to->rump, share),
        real_mix(from.tail, to->tail, share),   real_mix(from.wag, to->wag, share),
        real_mix(from.jaw, to->jaw, share),     real_mix(from.ears, to->ears, share),
        real_mix(from.paw, to->paw, share),     real_mix(from.brace, to->brace, share)};
}

// From 0 to 1, how far its nose is to the ground, a hiding place or a body.
static double nosing(const Actor *actor) {
    const double *doing = actor->activities;
    return real_max(doing[ACTIVITY_TRACKING],
                    real_max(doing[ACTIVITY_RUMMAGING], doing[ACTIVITY_REVIVING]));
}

static HoundPosture posture_of(const Actor *actor, double gallop) {
    static const HoundPosture GALLOPING = {{0.39, 0, 0.41}, 0,        0.02, 0, 0.15,
                                           .jaw = 0.7,      .ears = 1};
    const double *doing = actor->activities;
    HoundPosture posture = MOODS[MOOD_CALM];
    for (Mood mood = MOOD_CALM + 1; mood < MOOD_COUNT; mood++) {
        posture = mix(posture, &MOODS[mood], actor->moods[mood]);
    }
    const double beat = fabs(sin(actor->seconds * 11));
    posture = mix(posture, &GALLOPING, gallop);
    posture = mix(posture, &DROWSY, doing[ACTIVITY_NODDING_OFF]);
    posture = mix(posture, &NOSE_DOWN, nosing(actor));
    posture = mix(posture, &SNEEZING, doing[ACTIVITY_CHOKING] * (0.55 + 0.45 * beat));
    posture = mix(posture, &BARKING, doing[ACTIVITY_CALLING] * (0.4 + 0.6 * beat));
    return mix(posture, &LIMP, doing[ACTIVITY_OUT_COLD]);
}

// From 0 to 1 each.
typedef struct Footwork {
    double moving, trot, gallop;
} Footwork;

// How far a paw is ahead of its place, and above it.
static Vec step_of(double turns, double reach) {
    const Vec cycle = vec_polar(2 * PI * turns, reach);
    return (Vec){cycle.y, 0.55 * real_max(cycle.x, 0)};
}

// A walk lifts each leg in turn, a trot each diagonal pair, and a gallop the fore and then the
// hind.
static HoundLeg leg_of(const HoundPose *pose, const HoundPosture *posture, const Actor *actor,
                       Footwork footwork, int index) {
    static const double WALK[HOUND_LEGS] = {0, 0.5, 0.25, 0.75};
    static const double TROT[HOUND_LEGS] = {0, 0.5, 0.5, 1};
    static const double GALLOP[HOUND_LEGS] = {0, 0.1, 0.5, 0.6};
    const bool is_hind = index >= 2;
    const double side = index % 2 ? 1 : -1;
    const Vec walking =
        step_of(actor->distance / STRIDE + real_mix(WALK[index], TROT[index], footwork.trot),
                real_mix(0.1, 0.14, footwork.trot) * footwork.moving);
    const Vec step = vec_mix(
        walking, step_of(actor->distance / GALLOP_STRIDE + GALLOP[index], 0.22), footwork.gallop);
    const double still = 1 - footwork.moving;
    const double brace = posture->brace * still;
    const double raised = index == 0 ? posture->paw * still : 0;
    const Joint top = joint_add(is_hind ? pose->rump : pose->chest, (Joint){0, 0.06 * side, -0.03});
    const Joint paw = {
        top.forward + step.x + (is_hind ? -0.04 - 0.6 * brace : brace + 0.07 * raised),
        top.right + (0.025 + 0.6 * brace) * side, PAW_HEIGHT + step.y + 0.11 * raised};
    const double bend = 0.012 + 0.5 * step.y + 0.08 * raised;
    return (HoundLeg){top,
                      joint_add(joint_mix(top, paw, 0.55),
                                (Joint){is_hind ? -0.03 - bend : bend, 0, 0.04 * raised}),
                      paw, is_hind};
}

// It lies in a ring with its nose on its tail, turned so that the face is toward the viewer.
static void curl_up(HoundPose *pose, const Actor *actor, double clock) {
    const double share = pose->curl;
    const double side = cos(actor->facing) < -0.01 ? -1 : 1;
    const Vec forward = vec_polar(actor->facing, 1);
    const Joint east = {side * forward.x, -side * forward.y, 0};
    const Joint south = {forward.y, forward.x, 0};
    const double breath = 0.008 * sin(clock * 2.1);
    const struct {
        Joint *joint;
        double east, south, up;
    } PLACES[] = {
        {&pose->chest, 0.09, -0.04, 0.1 + breath},
        {&pose->loin, -0.08, -0.09, 0.12 + breath},
        {&pose->rump, -0.19, 0, 0.09},
        {&pose->head, 0.17, 0.1, 0.1},
        {&pose->tail[0], -0.26, 0.05, 0.06},
        {&pose->tail[1], -0.25, 0.16, 0.04},
        {&pose->tail[2], -0.11, 0.2, 0.03},
    };
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        const Joint place = joint_along(
            joint_along((Joint){0, 0, PLACES[i].up}, east, PLACES[i].east), south, PLACES[i].south);
        *PLACES[i].joint = joint_mix(*PLACES[i].joint, place, share);
    }
    for (HoundLeg *leg = pose->legs; leg < pose->legs + HOUND_LEGS; leg++) {
        const Joint tucked = joint_along((Joint){0, 0, 0.04}, south, 0.04);
        leg->top = joint_mix(leg->top, leg->is_hind ? pose->rump : pose->chest, share);
        leg->knee = joint_mix(leg->knee, joint_mix(leg->top, tucked, 0.6), share);
        leg->paw = joint_mix(leg->paw, tucked, share);
    }
    pose->pitch = real_mix(pose->pitch, -0.1, share);
    pose->yaw = real_mix(pose->yaw, remainder(PI / 2 + side * 0.75 - actor->facing, 2 * PI), share);
    pose->jaw *= 1 - share;
    pose->ears *= 1 - share;
}

HoundPose hound_pose_of(const Actor *actor, double clock) {
    const Footwork footwork = {real_ease(0, 0.8, actor->speed), real_ease(1.5, 2.1, actor->speed),
                               real_ease(2.7, 3.4, actor->speed)};
    const HoundPosture posture = posture_of(actor, footwork.gallop);
    // At a gallop the back stretches and rocks, and otherwise it bobs twice in a stride.
    const Vec rock = vec_polar(2 * PI * actor->distance / GALLOP_STRIDE, footwork.gallop);
    const double bob =
        0.012 * footwork.moving * (1 - footwork.gallop) * sin(4 * PI * actor->distance / STRIDE);
    const double half_length = 0.16 + 0.025 * rock.y;
    const double sniffing = nosing(actor) * real_mix(1, 0.4, footwork.moving);
    const double sway = sniffing * sin(actor->seconds * 4.5);
    // End on, its hindquarters swing out, so that there is a body to see.
    const double askew = 0.11 * pow(sin(actor->facing), 4);
    HoundPose pose = {
        .chest = {half_length - 0.02, 0, BACK_HEIGHT - posture.chest + bob + 0.04 * rock.x},
        .rump = {-half_length - 0.02, askew,
                 BACK_HEIGHT + 0.01 - posture.rump + bob - 0.03 * rock.x},
        .head = joint_add(posture.head, (Joint){0.02 * rock.y, 0.07 * sway,
                                                0.03 * rock.x - bob +
                                                    0.012 * sniffing * sin(actor->seconds * 26)}),
        .pitch = posture.pitch,
        .yaw = 0.5 * sway,
        .jaw = posture.jaw,
        .ears = posture.ears * (1 + 0.25 * rock.y) + 8 * bob,
        .curl = actor->activities[ACTIVITY_SLEEPING] * (1 - actor->activities[ACTIVITY_OUT_COLD]),
    };
    pose.loin = joint_above(joint_mix(pose.chest, pose.rump, 0.6), 0.012 - 0.02 * rock.y);
    const double wag = posture.wag * sin(clock * 9);
    const Vec root = vec_polar(posture.tail - 0.25, 0.12);
    const Vec tip = vec_polar(posture.tail + 0.35 + 2 * wag, 0.12);
    pose.tail[0] = joint_add(pose.rump, (Joint){-0.06, 0, 0.04});
    pose.tail[1] = joint_add(pose.tail[0], (Joint){-root.x, 0.4 * wag + 0.6 * askew, root.y});
    pose.tail[2] = joint_add(pose.tail[1], (Joint){-tip.x, wag, tip.y});
    for (int i = 0; i < HOUND_LEGS; i++) {
        pose.legs[i] = leg_of(&pose, &posture, actor, footwork, i);
    }
    if (pose.curl > 0) {
        curl_up(&pose, actor, clock);
    }
    return pose;
}
