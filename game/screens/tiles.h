// The tiles of the level select: how they are laid out in rows and acts, and how each looks.
//
// A tile's id is its place in the list that is shown.
#pragma once

#include "game/catalogue/previews.h"
#include "game/widgets/menu.h"

// Each makes the menu's list fill a pane, from its second row on. An act starts a new row.
void tiles_lay_out_levels(Menu *menu, Pane pane, const LevelEntryList *levels);
void tiles_lay_out_packs(Menu *menu, Pane pane, int count);

static inline bool tile_is_shown(const Item *item) {
    return item->kind == ITEM_TILE && !item->is_hidden;
}

// Paints its plate, and returns the part of the canvas that is for its picture.
Image tile_paint(const Menu *menu, const Item *tile, const Image *canvas);

// The same part, with nothing painted and no pixels.
Image tile_picture_size(const Menu *menu, const Item *tile, const Image *canvas);

// The words and marks that go over that. The first tile of an act also has its title above it.
void tile_draw_level(const Menu *menu, const Item *tile, const Catalogue *catalogue,
                     const LevelEntry *entry);
void tile_draw_pack(const Menu *menu, const Item *tile, const Catalogue *catalogue,
                    const PackEntry *entry);
