#include "game/art/sprite_table.h"

#include <string.h>

int sprite_table_find(const SpriteTable *table, const char *name) {
    for (int id = 0; name && id < table->count; id++) {
        if (strcmp(table->types[id].name, name) == 0) {
            return id;
        }
    }
    return NO_SPRITE;
}

static void add_look(SpriteTable *table, const ThingLook *look) {
    if (look->sprite && sprite_table_find(table, look->sprite) == NO_SPRITE) {
        table->types[table->count++] = (SpriteType){
            look->sprite, look->width / 1000.0, look->height / 1000.0, look->foot / 1000.0, false};
    }
}

SpriteTable sprite_table_make(void) {
    SpriteTable table = {.count = SPRITE_COUNT};
    memcpy(table.types, SPRITE_TYPES, sizeof SPRITE_TYPES);
    for (int kind = 0; kind < THING_KIND_COUNT; kind++) {
        add_look(&table, &THING_TYPES[kind].states[0].look);
        add_look(&table, &THING_TYPES[kind].states[1].look);
        add_look(&table, &THING_TYPES[kind].lock);
        const ThingStyles styles = thing_styles((ThingKind)kind);
        for (int i = 0; i < styles.count; i++) {
            add_look(&table, &styles.items[i].looks[0]);
            add_look(&table, &styles.items[i].looks[1]);
        }
    }
    add_look(&table, &BELL_SWINGS[0]);
    add_look(&table, &BELL_SWINGS[1]);
    add_look(&table, &DOOR_BOARDS);
    return table;
}
