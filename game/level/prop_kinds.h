// The kinds of prop, a row each: furniture, carts, haystacks and the like.
//
// A kind's class and footprint decide its play, so once it is released they never change.
#pragma once

#include <stdbool.h>

typedef enum PropClass {
    PROP_FLAT, // does nothing
    PROP_LOW,  // stops bodies, and is low cover
    PROP_TALL, // stops bodies, sight and light
} PropClass;

// Sizes are in thousandths of a hex. None of the game's own, unless it is flat, reaches as far as
// 0.7 from its place.
typedef struct PropKind {
    const char *name;
    PropClass play;
    int width; // across its front
    int depth; // from front to back; or 0 if it is round, and as deep as it is wide
    int height;
    bool is_hiding_place;
    bool is_own; // the level's, whose picture lies beside it
} PropKind;

extern const PropKind PROP_KINDS[];
extern const int PROP_KIND_COUNT;
