#include "engine/terrain/land.h"

#include "engine/terrain/noise.h"

// How far a slope reaches to either side of the edge between its cells.
#define SLOPE_REACH 0.21

// A cliff's face is drawn on the lower cell, where whoever is below can see it.
#define CLIFF_SHIFT 0.11

void patch_move_to(Patch *patch, const Map *map, Vec point) {
    const Cell cell = hex_at(vec_to_point(point));
    if (patch->loaded && cell_equal(cell, patch->cell)) {
        return;
    }
    *patch = (Patch){.cell = cell, .loaded = true, .level = true};
    for (int i = 0; i < PATCH_CELLS; i++) {
        const Cell member = i == 0 ? cell : hex_neighbour(cell, (HexSide)(i - 1));
        patch->tiles[i] = map_tile(map, member);
        patch->centres[i] = vec_of(hex_centre(member));
        // The ground keeps its height as it fades out past the edge of the map.
        const Cell nearest = {int_clamp(member.col, 0, map->cols - 1),
                              int_clamp(member.row, 0, map->rows - 1)};
        patch->tiles[i].height = map_tile(map, nearest).height;
        patch->level &= patch->tiles[i].height == patch->tiles[0].height;
    }
}

// How deep `point` is in the cells at least `height` high; negative outside them.
static double depth_in_plateau(const Patch *patch, Vec point, int height) {
    double nearest_in = 4;
    double nearest_out = 4;
    for (int i = 0; i < PATCH_CELLS; i++) {
        const Vec offset = vec_sub(point, patch->centres[i]);
        double *nearest = patch->tiles[i].height >= height ? &nearest_in : &nearest_out;
        *nearest = real_min(*nearest, vec_dot(offset, offset));
    }
    return (nearest_out - nearest_in) / 2;
}

Relief land_relief(const Land *land, Patch *patch, Vec point) {
    patch_move_to(patch, land->map, point);
    int low = patch->tiles[0].height;
    int high = low;
    if (patch->level) {
        return (Relief){.height = (float)low};
    }
    for (int i = 1; i < PATCH_CELLS; i++) {
        low = int_min(low, patch->tiles[i].height);
        high = int_max(high, patch->tiles[i].height);
    }
    const double wobble =
        0.045 * noise_at(land->seed + 1, point, 3) + 0.014 * noise_at(land->seed + 2, point, 11);
    double depths[MAP_HEIGHT_LIMIT + 2] = {0};
    double steepness = 0;
    for (int height = low + 1; height <= high; height++) {
        depths[height] = depth_in_plateau(patch, point, height) + wobble;
        if (height > low + 1) {
            // Two contours that run together are a cliff.
            const double apart = fabs(depths[height - 1] - depths[height]);
            steepness = real_max(steepness, real_ease(0.2, 0.02, apart) *
                                                real_ease(0.4, 0.3, fabs(depths[height])));
        }
    }
    Relief relief = {.height = (float)low};
    for (int height = low + 1; height <= high; height++) {
        const double across = (depths[height] + CLIFF_SHIFT * steepness) / SLOPE_REACH;
        // Five bands across a slope: riser, tread, riser, tread, riser.
        const double band = real_clamp((across + 1) * 2.5, 0, 5);
        const int riser = int_min((int)(band / 2), 2);
        const double up_riser = real_clamp(band - 2 * riser, 0, 1);
        const double stairs = (riser + real_ease(0, 1, up_riser)) / 3;
        relief.height += (float)real_mix(stairs, real_ease(-0.9, 0.9, across), steepness);
        relief.exposure += (float)((across < 0 ? 0.2 : 0.1) * real_clamp(across, -1, 1) *
                                   real_ease(0.44, 0.2, fabs(depths[height])));
        relief.riser =
            (float)real_max(relief.riser, 4 * up_riser * (1 - up_riser) * (1 - steepness));
        relief.cliff = (float)real_max(relief.cliff, real_ease(0.9, 0.7, fabs(across)) * steepness);
    }
    relief.exposure = (float)real_clamp(relief.exposure, -0.35, 0.2);
    return relief;
}

CellRange land_cells_in(Vec min, Vec max) {
    const double pitch = real_of(HEX_ROW_PITCH);
    return (CellRange){{real_floor(min.x), real_floor(min.y / pitch)},
                       {real_floor(max.x), real_floor(max.y / pitch)}};
}
