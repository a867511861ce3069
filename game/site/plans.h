// The plans by which places are laid out, and what they share. Private to game/site.
//
// Each adds the buildings, the yards and the outer wall, with no way through any of them yet.
#pragma once

#include "game/site/buildings.h"

#define STONE ((RoomMaterials){WALLS_STONE, ROOF_SLATE})
#define PLASTER ((RoomMaterials){WALLS_PLASTER, ROOF_THATCH})
#define TIMBER ((RoomMaterials){WALLS_TIMBER, ROOF_SHINGLE})
#define BOARDED ((RoomMaterials){WALLS_TIMBER, ROOF_THATCH})
#define CANVAS ((RoomMaterials){WALLS_CANVAS, ROOF_CANVAS})

// For a wall with square corners.
#define UNCUT ((const Tenths[4]){0})

// A length from `least` up, which grows with the site. It divides by four.
static inline Tenths any_length(Site *site, Tenths least, Tenths per_size) {
    return (least + per_size * site->size + site_roll(site, 0, least / 7)) / 4 * 4;
}

static inline Purpose either(Site *site, Purpose first, Purpose second) {
    return site_chance(site, 50) ? first : second;
}

void plan_farmyard(Site *site);
void plan_longhouse(Site *site);
void plan_farm_court(Site *site);
void plan_market(Site *site);
void plan_green(Site *site);
void plan_street(Site *site);
void plan_cloister(Site *site);
void plan_priory(Site *site);
void plan_round_church(Site *site);
void plan_castle(Site *site);
void plan_stockade(Site *site);
void plan_motte(Site *site);
void plan_quay(Site *site);
void plan_basin(Site *site);
void plan_manor(Site *site);
void plan_maze(Site *site);
void plan_camp_fire(Site *site);
void plan_camp_pavilion(Site *site);
void plan_camp_lines(Site *site);
