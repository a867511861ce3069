// An arrow that shows which way something is.
#pragma once

#include "game/widgets/overlay.h"

// It is about twice `radius` long, which is in units. With no direction it points down.
void arrow_draw(const Overlay *overlay, Vec centre, Vec direction, double radius, Ink ink);
