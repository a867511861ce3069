// What is drawn for a prop that has no picture: a plain block of its class and size.
#pragma once

#include "game/art/prop_sheet.h"

// It fills the kind's cell.
Image prop_stand_in_paint(Arena *arena, const PropKind *kind, int facing);
