// A puppet is a figure's body, made of rounded limbs and posed for any facing, stance and gait.
// costumes.c dresses one. Lengths are in hexes.
#pragma once

#include "engine/raster/shapes.h"
#include "game/view/actor.h"

enum { MOST_LIMBS = 48 };

#define COLOUR_OUTLINE ((Colour){10, 12, 22})

// From the figure's feet.
typedef struct Joint {
    double forward, right, up;
} Joint;

typedef struct Limb {
    Capsule capsule; // in pixels
    Colour colour;
    double nearness; // to the viewer
    bool shines;     // so nothing shades it
} Limb;

typedef struct Puppet {
    Vec feet; // in pixels
    Vec forward;
    double scale;
    double clock;                 // seconds, for what moves only for show
    double pace;                  // from 0, still, to 1, at a run
    double swing, lift;           // of the right leg, from -1 to 1
    double crouch;                // from 0 to 1
    double clamber, wave;         // as an Actor has them
    double climbing;              // from 0 to 1, how far a clamber has taken over its pose
    double hips, shoulders, lean; // two heights, and how far the shoulders are ahead
    bool has_light;
    bool has_lantern; // one has been added
    Vec flame;        // where that is, in pixels
    Limb limbs[MOST_LIMBS];
    int count;
} Puppet;

// With no limbs yet. `feet` is in pixels, and `scale` is pixels to a hex.
Puppet puppet_pose(const Actor *actor, Vec feet, double scale, double clock);

void puppet_add(Puppet *puppet, Joint a, Joint b, double a_radius, double b_radius, Colour colour);
void puppet_add_ball(Puppet *puppet, Joint centre, double radius, Colour colour);
void puppet_add_legs(Puppet *puppet, Colour hose, Colour boots);

// Where a hand hangs, on the left (-1) or the right (1). The left also climbs and waves.
Joint puppet_hand(const Puppet *puppet, int side, double reach);

// Returns the hand.
Joint puppet_add_arm(Puppet *puppet, int side, Joint hand, Colour sleeve, Colour glove);

// They show only while the face is turned toward the viewer.
void puppet_add_eyes(Puppet *puppet, Joint middle);

// It swings from a hook as the puppet walks, and burns if that has a light. `size` 1 is large.
void puppet_add_lantern(Puppet *puppet, Joint hook, double size);
