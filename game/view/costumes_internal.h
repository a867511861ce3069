// What the guards' costumes share, and what those in files of their own give to the table.
#pragma once

#include "game/view/costumes.h"

extern const Paint PAINT_RED, PAINT_SKIN, PAINT_LEATHER, PAINT_WOOD, PAINT_BRASS, PAINT_INK;

// The eyes shut in sleep, and are crosses in one who is out cold.
void costume_mark_face(Puppet *puppet, Girth head);
void costume_mark_mouth(Puppet *puppet, Girth head);
void costume_add_nose(Puppet *puppet, Girth head);
void costume_mark_belt(Puppet *puppet, Girth waist);

// A part of its own, with a face, a mouth and a nose.
void costume_add_beardless_head(Puppet *puppet, double radius, Paint hair);

// A cross for an eye. `size` is the length of each arm.
void costume_mark_cross(Puppet *puppet, Joint centre, double size);

// It swings with the stride, and lags behind a run.
Joint costume_hem_below(const Pose *pose, double drop);

// The middle of the head that a hat would fit. It slips over a sleeper's brow, and a cosh knocks it
// off.
Joint costume_hat_place(const Puppet *puppet);

void costume_dress_hound(Puppet *puppet);
void costume_dress_lookout(Puppet *puppet);
void costume_dress_lord(Puppet *puppet);
void costume_dress_servant(Puppet *puppet);

extern const Posture LOOKOUT_POSTURES[MOOD_COUNT], LORD_POSTURES[MOOD_COUNT],
    SERVANT_POSTURES[MOOD_COUNT];
