#include "game/art/theme_styles.h"

const SeasonStyle SEASON_STYLES[SEASON_COUNT] = {
    [SEASON_SUMMER] = {.cone_dimming = 60, .lamp_glow = 20},
    [SEASON_AUTUMN] = {{.dryness = -0.7F, .flowers = 0.2F, .conifers = -0.7F},
                       .cone_dimming = 60,
                       .lamp_glow = 44},
    [SEASON_WINTER] = {{.dryness = -1, .glare = -0.6F, .flowers = -0.2F, .conifers = 0.2F},
                       .cone_shadow = {40, 52, 0},
                       .cone_dimming = 100,
                       .lamp_glow = 16,
                       .keyline = 0.6},
    [SEASON_SPRING] = {{.dryness = -0.3F, .glare = -0.35F, .flowers = 0.55F, .conifers = -0.7F},
                       .cone_dimming = 56,
                       .lamp_glow = 24},
};

// No light may come near the amber of a lamp or the yellow of a cone.
const SkyStyle SKY_STYLES[SKY_COUNT] = {
    [SKY_MOON] = {.gloom = {255, 255, 255}, .glint = {200, 228, 244}, .fog.colour = {24, 32, 52}},
    [SKY_DUSK] = {.grade = &(const Grading){0.9F, {276, 216, 280}, {292, 238, 224}},
                  .gloom = {272, 226, 250},
                  .glint = {250, 196, 196},
                  .fog = {{32, 26, 56}, {104, 42, 6}}},
    [SKY_DAWN] = {.grade = &(const Grading){0.9F, {232, 280, 346}, {296, 266, 232}},
                  .gloom = {240, 300, 290},
                  .glint = {255, 228, 200},
                  .fog = {{38, 56, 86}, {108, 54, 14}}},
    [SKY_STORM] = {.grade = &(const Grading){0.72F, {212, 238, 266}, {218, 238, 250}},
                   .gloom = {255, 262, 220},
                   .glint = {176, 196, 204},
                   .fog = {{22, 30, 38}, {16, 20, 20}}},
    [SKY_STARS] = {.grade = &(const Grading){0.8F, {228, 214, 306}, {228, 226, 270}},
                   .gloom = {250, 226, 290},
                   .glint = {214, 208, 255},
                   .fog = {{18, 14, 44}, {14, 8, 30}}},
};
