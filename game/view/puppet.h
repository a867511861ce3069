// A puppet is a posed figure as it is seen from the south and above: parts, such as a head or an
// arm, each made of rounded limbs. A costume adds them. Lengths are in hexes.
#pragma once

#include "engine/raster/shapes.h"
#include "game/view/pose.h"

enum { MOST_LIMBS = 96, MOST_PARTS = 24 };

#define COLOUR_OUTLINE ((Colour){14, 14, 26})

// The nearness of a body's middle parts. Whatever is held or hangs has its puppet_nearness.
#define NEARNESS_BEHIND (-2.0)
#define NEARNESS_LEGS (-1.0)
#define NEARNESS_TRUNK 0.0
#define NEARNESS_ARMS 0.06 // at the most, so that neither they nor what they hold hide the face
#define NEARNESS_COLLAR 0.07
#define NEARNESS_HEAD 0.08
#define NEARNESS_HAT 0.09
#define NEARNESS_FRONT 2.0

typedef struct Paint {
    Colour colour;
    double relief; // from 0, flat, to 1, as round as polished steel
    bool shines;   // so nothing shades it
} Paint;

typedef struct Limb {
    Capsule capsule; // on screen, from the feet
    Paint paint;
    bool is_marking; // it lies within the others, so it has no outline, and a ghost leaves it out
} Limb;

// Whether a part's outline also shows against the parts behind it, or only against the ground.
typedef enum Edge { EDGE_LINED, EDGE_MERGED } Edge;

// Its limbs are painted in the order that they were added.
typedef struct Part {
    const Limb *limbs;
    int count;
    double nearness; // to the viewer
    Edge edge;
} Part;

// It points into itself, so it is never copied.
typedef struct Puppet {
    Pose pose;
    double facing; // radians
    Vec forward;
    double foreshortening; // how much of a length toward the viewer shows on screen
    Joint waist;           // where its belt is
    bool has_lantern;      // one has been added
    Vec flame;             // where that is, on screen
    Limb limbs[MOST_LIMBS];
    Part parts[MOST_PARTS]; // from far to near
    int limb_count, part_count;
    Part *part; // that is being added to
} Puppet;

// A level slice through something round, such as a head or a waist.
typedef struct Girth {
    Joint centre;
    double radius;
} Girth;

// A stretch of a girth's surface.
typedef struct Patch {
    double bearing, spread; // radians: of its middle, to the right of ahead; and to either side
    double up, height;      // of its middle, above the girth; and from top to bottom
} Patch;

void puppet_start(Puppet *puppet, Pose pose, double facing);

// Where a place is on screen, from the feet.
Vec puppet_project(const Puppet *puppet, Joint joint);

// The direction that is to the right on screen, whichever way the puppet faces.
static inline Joint puppet_eastward(const Puppet *puppet) {
    return (Joint){puppet->forward.x, -puppet->forward.y, 0};
}

// How much nearer to the viewer than the neck a place is.
double puppet_nearness(const Puppet *puppet, Joint joint);

// For what the right hand holds: just behind that arm.
double puppet_grip_nearness(const Puppet *puppet);

// Whether the head is then in front of its nose, beard or beak.
static inline bool puppet_faces_away(const Puppet *puppet) {
    return puppet->forward.y < -0.3;
}

// The pose's aim, bent so that a shaft does not dwindle as it points toward the viewer.
Joint puppet_aim(const Puppet *puppet);

// What is added next belongs to this part.
void puppet_begin_part(Puppet *puppet, double nearness, Edge edge);

void puppet_add_limb(Puppet *puppet, Capsule capsule, Paint paint, bool is_marking);
void puppet_add(Puppet *puppet, Joint a, Joint b, double a_radius, double b_radius, Paint paint);
void puppet_add_ball(Puppet *puppet, Joint centre, double radius, Paint paint);

// A level disc, such as a hat's brim.
void puppet_add_disc(Puppet *puppet, Girth rim, Paint paint);

// A pleated cone with a level hem, such as a skirt.
void puppet_add_cone(Puppet *puppet, Girth top, Girth hem, Paint paint);

// These three are markings. A band is the near half of a belt. A patch narrows as it turns away.
void puppet_mark(Puppet *puppet, Joint a, Joint b, double a_radius, double b_radius, Paint paint);
void puppet_mark_band(Puppet *puppet, Girth girth, double height, Paint paint);
void puppet_mark_patch(Puppet *puppet, Girth girth, Patch patch, Paint paint);

// The rest each add parts of their own.
void puppet_add_legs(Puppet *puppet, Paint hose, Paint boots);
void puppet_add_arm(Puppet *puppet, Hand hand, double thickness, Paint sleeve, Paint glove);

// It swings from a hook as the puppet walks, and burns if that has a light. `size` 1 is large.
void puppet_add_lantern(Puppet *puppet, Joint hook, double size);
