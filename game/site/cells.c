#include "game/site/cells.h"

CellWalk cells_near(FixedCapsule capsule, Fixed gap) {
    capsule.radius += gap;
    const Box box = capsule_box(capsule);
    const Cell first = {int_max(box.min.x / FIXED_ONE, 0), int_max(box.min.y / HEX_ROW_PITCH, 0)};
    const Cell last = {int_min(box.max.x / FIXED_ONE, SITE_COLS - 1),
                       int_min(box.max.y / HEX_ROW_PITCH, SITE_ROWS - 1)};
    return (CellWalk){capsule, first, last, .cell = {first.col - 1, first.row}};
}

bool cells_next(CellWalk *walk) {
    Cell *cell = &walk->cell;
    do {
        if (++cell->col > walk->last.col) {
            *cell = (Cell){walk->first.col, cell->row + 1};
        }
        if (cell->row > walk->last.row || cell->col > walk->last.col) {
            return false;
        }
    } while (!capsules_meet(walk->capsule, capsule_round(hex_centre(*cell), 0), 0));
    walk->index = cell_index(*cell);
    return true;
}

static int noise_at(uint32_t seed, int x, int y) {
    return (int)(hash_add(hash_add(seed, x), y) % 101);
}

static int blend(int from, int to, Fixed share) {
    return from + fixed_mul(to - from, share);
}

int cell_noise(uint32_t seed, int index, int size) {
    const Point point = point_scale(cell_centre(index), 1, size);
    const int x = point.x / FIXED_ONE;
    const int y = point.y / FIXED_ONE;
    const Fixed across = point.x % FIXED_ONE;
    return blend(blend(noise_at(seed, x, y), noise_at(seed, x + 1, y), across),
                 blend(noise_at(seed, x, y + 1), noise_at(seed, x + 1, y + 1), across),
                 point.y % FIXED_ONE);
}

int *cells_steps_from(const Site *site, const bool *marked) {
    int *steps = ARENA_NEW(site->arena, int, SITE_CELLS);
    int *queue = ARENA_NEW(site->arena, int, SITE_CELLS);
    int count = 0;
    for (int i = 0; i < SITE_CELLS; i++) {
        steps[i] = marked[i] ? 0 : SITE_CELLS;
        queue[count] = i;
        count += marked[i];
    }
    for (int i = 0; i < count; i++) {
        for (HexSide side = 0; side < SIDE_COUNT; side++) {
            const int next = cell_beside(queue[i], side);
            if (next != NO_CELL && steps[next] > steps[queue[i]] + 1) {
                steps[next] = steps[queue[i]] + 1;
                queue[count++] = next;
            }
        }
    }
    return steps;
}
