// Draws a model as the game shows the world: the ground from straight above, and whatever is higher
// that much further north. The moon is in the north-east.
#pragma once

#include "tools/art/props/depth_map.h"

enum { SKY_LIGHTS = 24 };

// A model, with the shadows that the sky gives it whichever way it faces.
typedef struct LitModel {
    const Solids *solids;
    Shadows sky[SKY_LIGHTS];
    Shadows overhead;
    double back, top; // how far it reaches
} LitModel;

LitModel render_prepare(Arena *arena, const Solids *solids);

typedef struct Shot {
    Vec pivot; // the pixel where the model's origin goes
    int pixels_per_hex;
    double turn;  // in radians clockwise, from facing south
    bool is_flat; // its heights are left out
    // From 0 to 1, how far its front is sloped back when that looks east or west, where an upright
    // face would be edge on.
    double lean;
} Shot;

// `snow` gets only the snow that would lie on it, to be laid over the picture. It may be NULL.
void render_view(const LitModel *model, Shot shot, const Image *picture, const Image *snow);
