// Small pictures of the thief's tools and of things on the map, drawn from shapes so that they are
// sharp at any size.
#pragma once

#include "game/level/tools.h"
#include "game/widgets/overlay.h"

// The first are in the order of the tools.
typedef enum Icon {
    ICON_STONE,
    ICON_WHISTLE,
    ICON_SMOKE,
    ICON_COSH,
    ICON_KEY,
    ICON_BELL,
    ICON_LEVER,
    ICON_PADLOCK,
    ICON_BOARDS,
    ICON_HURRY,
    ICON_COUNT,
} Icon;

static inline Icon icon_of_tool(Tool tool) {
    return (Icon)(ICON_STONE + tool);
}

// It fills a square of `size` units.
void icon_draw(const Overlay *overlay, Icon icon, Vec centre, double size, double opacity);
