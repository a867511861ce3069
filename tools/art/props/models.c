#include "tools/art/props/models.h"

#include <string.h>

static const PropModel *find(const PropModel *const *sets, int count, const char *name) {
    for (int i = 0; i < count; i++) {
        for (const PropModel *model = sets[i]; model->name; model++) {
            if (strcmp(model->name, name) == 0) {
                return model;
            }
        }
    }
    return NULL;
}

const PropModel *model_of_prop(const char *kind) {
    static const PropModel *const SETS[] = {
        FLAT_MODELS, HOME_MODELS, KITCHEN_MODELS, INN_MODELS,  CHAPEL_MODELS, MARKET_MODELS,
        FARM_MODELS, MILL_MODELS, DOCK_MODELS,    CAMP_MODELS, HALL_MODELS};
    return find(SETS, COUNT_OF(SETS), kind);
}

const PropModel *model_of_sprite(const char *sprite) {
    static const PropModel *const SETS[] = {LAMP_MODELS, LOOT_MODELS, DEVICE_MODELS};
    return find(SETS, COUNT_OF(SETS), sprite);
}
