#include "game/site/places.h"

#include "game/site/plans.h"

const SiteType SITE_TYPES[SITE_KIND_COUNT] = {
    [SITE_FARM] = {{plan_farmyard, plan_longhouse, plan_farm_court},
                   {GROUND_ORCHARD, GROUND_MEADOW, GROUND_PADDOCK},
                   true},
    [SITE_VILLAGE] = {{plan_market, plan_green, plan_street},
                      {GROUND_GRAVEYARD, GROUND_GARDEN, GROUND_ORCHARD},
                      true},
    [SITE_ABBEY] = {{plan_cloister, plan_priory, plan_round_church},
                    {GROUND_MEADOW, GROUND_GARDEN, GROUND_ORCHARD},
                    true},
    [SITE_FORT] = {{plan_stockade, plan_castle, plan_motte},
                   {GROUND_BUTTS, GROUND_WOODYARD, ROOM_COTTAGE},
                   false},
    [SITE_PORT] = {{plan_quay, plan_basin}, {GROUND_WOODYARD, ROOM_COTTAGE, GROUND_MEADOW}, false},
    [SITE_MANOR] = {{plan_manor, plan_maze}, {GROUND_GARDEN, ROOM_STABLE, GROUND_ORCHARD}, false},
    [SITE_CAMP] = {{plan_camp_fire, plan_camp_pavilion, plan_camp_lines},
                   {GROUND_PADDOCK, GROUND_BUTTS, GROUND_MEADOW},
                   false},
};

int site_plan_count(SiteKind kind) {
    return SITE_TYPES[kind].plans[MOST_PLANS - 1] ? MOST_PLANS : MOST_PLANS - 1;
}
