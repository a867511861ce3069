// How each kind of marker looks on a timeline: by its shape as well as its colour.
#pragma once

#include "game/replay/marker.h"
#include "game/widgets/overlay.h"

void marker_icon_draw(const Overlay *overlay, MarkerKind kind, Vec centre);
