#include "tools/art/terrain_recipes.h"

// clang-format off
#define SNOW {TRIM_SNOW, {{104, 124, 168}, {208, 220, 242}}}
#define PINK {TRIM_BLOSSOM, {{126, 70, 112}, {232, 170, 192}}}
#define WHITE {TRIM_BLOSSOM, {{112, 124, 144}, {218, 212, 216}}}
#define MAY {TRIM_BLOSSOM, {{40, 84, 64}, {190, 208, 186}}}
#define BLUE {TRIM_BLOSSOM, {{84, 88, 190}, {150, 150, 240}}}
// clang-format on

static const SpriteRecipe SUMMER[SPRITE_COUNT] = {
    [SPRITE_PINE] = {paint_conifer, .palette = {{14, 48, 52}, {84, 156, 124}}},
    [SPRITE_FIR] = {paint_conifer, .palette = {{16, 50, 44}, {98, 158, 104}}},
    [SPRITE_SPRUCE] = {paint_conifer, .palette = {{16, 44, 60}, {92, 150, 148}}},
    [SPRITE_OAK] = {paint_broadleaf, .palette = {{18, 48, 48}, {100, 156, 106}}},
    [SPRITE_BEECH] = {paint_broadleaf, .palette = {{24, 56, 50}, {126, 168, 106}}},
    [SPRITE_BIRCH] = {paint_birch, .palette = {{32, 66, 58}, {146, 180, 128}}},
    [SPRITE_MAPLE] = {paint_broadleaf, .palette = {{62, 42, 40}, {204, 142, 72}}},
    [SPRITE_BUSH] = {paint_bush, .palette = {{16, 46, 42}, {92, 150, 98}}},
    [SPRITE_BRAMBLE] = {paint_bush, .palette = {{22, 44, 42}, {112, 142, 88}}},
    [SPRITE_REEDS] = {paint_tall_grass, .palette = {{58, 74, 52}, {170, 166, 114}}},
    [SPRITE_SEDGE] = {paint_tall_grass, .palette = {{54, 76, 54}, {146, 156, 106}}},
    [SPRITE_TUFT] = {paint_grass, .palette = {{38, 80, 68}, {108, 154, 116}}},
    [SPRITE_FERN] = {paint_fern, .palette = {{34, 78, 62}, {104, 164, 112}}},
    [SPRITE_FLOWERS] = {paint_flowers, .palette = {{50, 92, 60}, {118, 160, 98}}},
    [SPRITE_BOULDER] = {paint_rock, .palette = {{48, 52, 70}, {178, 182, 194}}},
    [SPRITE_CRAG] = {paint_rock, .palette = {{46, 48, 66}, {172, 170, 184}}},
    [SPRITE_MASONRY] = {paint_masonry, .palette = {{70, 70, 88}, {196, 192, 192}}},
};

static const SpriteRecipe AUTUMN[SPRITE_COUNT] = {
    [SPRITE_PINE] = {paint_conifer, .palette = {{16, 42, 44}, {80, 128, 98}}},
    [SPRITE_FIR] = {paint_conifer, .palette = {{48, 42, 34}, {176, 146, 66}}},
    [SPRITE_OAK] = {paint_broadleaf, .palette = {{54, 32, 34}, {204, 120, 52}}},
    [SPRITE_BEECH] = {paint_broadleaf, .palette = {{58, 26, 38}, {178, 84, 52}}},
    [SPRITE_BIRCH] = {paint_birch, .palette = {{72, 52, 34}, {226, 180, 72}}},
    [SPRITE_MAPLE] = {paint_broadleaf, .palette = {{56, 20, 40}, {152, 52, 60}}},
    [SPRITE_BUSH] = {paint_bush, .palette = {{38, 38, 36}, {140, 122, 62}}},
    [SPRITE_BRAMBLE] = {paint_bush, .palette = {{42, 24, 36}, {130, 74, 56}}},
    [SPRITE_REEDS] = {paint_tall_grass, .palette = {{76, 74, 56}, {204, 190, 138}}},
    [SPRITE_SEDGE] = {paint_tall_grass, .palette = {{72, 72, 54}, {180, 170, 120}}},
    [SPRITE_TUFT] = {paint_grass, .palette = {{52, 50, 42}, {116, 106, 74}}},
    [SPRITE_FERN] = {paint_fern, .palette = {{70, 42, 36}, {164, 94, 52}}},
    [SPRITE_FLOWERS] = {paint_fern, .palette = {{66, 36, 38}, {140, 80, 52}}},
};

static const SpriteRecipe WINTER[SPRITE_COUNT] = {
    [SPRITE_PINE] = {paint_conifer, {{10, 34, 46}, {48, 100, 98}}, SNOW},
    [SPRITE_FIR] = {paint_conifer, {{12, 36, 42}, {56, 104, 90}}, SNOW},
    [SPRITE_SPRUCE] = {paint_conifer, {{12, 32, 52}, {54, 98, 114}}, SNOW},
    [SPRITE_OAK] = {paint_bare_tree, {{40, 34, 40}, {84, 70, 68}}, SNOW},
    [SPRITE_BEECH] = {paint_bare_tree, {{40, 34, 40}, {84, 70, 68}}, SNOW},
    [SPRITE_BIRCH] = {paint_bare_tree, {{40, 34, 40}, {84, 70, 68}}, SNOW},
    [SPRITE_MAPLE] = {paint_bare_tree, {{40, 34, 40}, {84, 70, 68}}, SNOW},
    [SPRITE_BUSH] = {paint_bush, {{10, 32, 40}, {52, 98, 88}}, SNOW},
    [SPRITE_BRAMBLE] = {paint_bush, {{20, 28, 42}, {76, 88, 98}}, SNOW},
    [SPRITE_REEDS] = {paint_tall_grass, .palette = {{70, 58, 48}, {192, 176, 122}}},
    [SPRITE_SEDGE] = {paint_tall_grass, .palette = {{64, 56, 48}, {166, 154, 108}}},
    [SPRITE_TUFT] = {paint_grass, .palette = {{74, 88, 120}, {160, 176, 206}}},
    [SPRITE_FERN] = {paint_fern, .palette = {{66, 80, 112}, {168, 184, 212}}},
    [SPRITE_FLOWERS] = {paint_grass, .palette = {{60, 72, 98}, {96, 108, 132}}},
    [SPRITE_BOULDER] = {paint_rock, {{44, 50, 72}, {156, 162, 184}}, SNOW},
    [SPRITE_CRAG] = {paint_rock, {{42, 46, 68}, {150, 152, 176}}, SNOW},
};

static const SpriteRecipe SPRING[SPRITE_COUNT] = {
    [SPRITE_FIR] = {paint_conifer, .palette = {{18, 56, 44}, {106, 166, 100}}},
    [SPRITE_OAK] = {paint_broadleaf, .palette = {{24, 62, 46}, {124, 172, 98}}},
    [SPRITE_BEECH] = {paint_broadleaf, {{58, 44, 66}, {170, 120, 144}}, PINK},
    [SPRITE_BIRCH] = {paint_birch, .palette = {{38, 76, 54}, {156, 188, 116}}},
    [SPRITE_MAPLE] = {paint_broadleaf, {{48, 62, 64}, {150, 170, 146}}, WHITE},
    [SPRITE_BUSH] = {paint_bush, .palette = {{20, 56, 42}, {106, 164, 92}}},
    [SPRITE_BRAMBLE] = {paint_bush, {{20, 52, 44}, {92, 152, 98}}, MAY},
    [SPRITE_REEDS] = {paint_tall_grass, .palette = {{64, 80, 50}, {190, 184, 120}}},
    [SPRITE_SEDGE] = {paint_tall_grass, .palette = {{60, 82, 52}, {164, 172, 110}}},
    [SPRITE_TUFT] = {paint_grass, .palette = {{42, 92, 64}, {128, 180, 116}}},
    [SPRITE_FERN] = {paint_flowers, {{38, 86, 62}, {104, 168, 108}}, BLUE},
    [SPRITE_FLOWERS] = {paint_flowers,
                        {{50, 98, 60}, {122, 172, 98}},
                        {TRIM_BLOSSOM, {{222, 140, 180}, {226, 228, 236}}}},
};

SpriteRecipe sprite_recipe(Season season, SpriteId id) {
    static const SpriteRecipe *const RECIPES[SEASON_COUNT] = {
        [SEASON_SUMMER] = SUMMER,
        [SEASON_AUTUMN] = AUTUMN,
        [SEASON_WINTER] = WINTER,
        [SEASON_SPRING] = SPRING,
    };
    return RECIPES[season][id];
}
