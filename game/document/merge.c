#include "game/document/merge.h"

#include "game/document/catch_up.h"
#include "game/document/map_realign.h"
#include "game/document/statement_changes.h"
#include "game/edit/brush_stroke.h"
#include "game/edit/level_edit.h"
#include "game/level_text/repaint.h"

#include <stdio.h>
#include <string.h>

// Each costs a reading of the level. Past this many, none is kept unless all are.
enum { MOST_TRIED_ALONE = 1000 };

typedef struct CellChange {
    Cell cell; // in the result
    Tile from, to;
    Text from_mark, to_mark;
} CellChange;

typedef struct Merger {
    Arena arena;
    Revision result; // so far
    ARRAY(CellChange) cells;
    StatementChanges statements;
    bool *keeps; // for each of those, and then for the marks, which go together
} Merger;

static int list_cell_changes(Merger *merger, const Level *from, const Level *to) {
    const Map *map = &from->map;
    const MapRealignment realignment = map_realign(map, &merger->result.level->map);
    int doubtful = 0;
    for (int i = 0; i < map->cols * map->rows; i++) {
        const Cell cell = {i % map->cols, i / map->cols};
        CellChange change = {cell, map->tiles[i], map_tile(&to->map, cell),
                             level_mark_on(from, cell), level_mark_on(to, cell)};
        if (!tile_equal(change.from, change.to) || !text_equal(change.from_mark, change.to_mark)) {
            doubtful += !map_realign_cell(&realignment, &change.cell) &&
                        map_contains(&merger->result.level->map, change.cell);
            ARRAY_PUSH(&merger->arena, &merger->cells, change);
        }
    }
    return doubtful;
}

static Revision read_quietly(const Merger *merger, Text bytes) {
    return text_equal(bytes, merger->result.bytes)
               ? revision_share(merger->result)
               : revision_read_quietly(merger->result.level->source->path, bytes);
}

static void paint(Merger *merger) {
    const Level *level = merger->result.level;
    const BrushStroke stroke = brush_stroke_begin(&merger->arena, level);
    for (int i = 0; i < merger->cells.count; i++) {
        const CellChange *change = &merger->cells.items[i];
        const Tile now = map_tile(&level->map, change->cell);
        if (now.terrain == change->from.terrain) {
            brush_stroke_paint(&stroke, change->cell,
                               (MapBrush){BRUSH_TERRAIN, change->to.terrain});
        }
        if (now.height == change->from.height) {
            brush_stroke_paint(&stroke, change->cell, (MapBrush){BRUSH_HEIGHT, change->to.height});
        }
    }
    const Revision painted = read_quietly(
        merger, level_repaint(&merger->arena, level, merger->result.bytes, &stroke.map));
    if (painted.level) {
        revision_replace(&merger->result, painted);
    }
}

static void write_marks(const Merger *merger, LevelEdit *edit) {
    for (int i = 0; i < merger->cells.count; i++) {
        const CellChange *change = &merger->cells.items[i];
        if (text_equal(change->from_mark, change->to_mark)) {
            continue;
        }
        const bool is_on_map = map_contains(&edit->level->map, change->cell);
        const Text now = is_on_map ? level_mark_on(edit->level, change->cell) : text_of("?");
        if (text_equal(now, change->from_mark)) {
            level_edit_mark(edit, change->cell, change->to_mark);
        } else if (!text_equal(now, change->to_mark)) {
            level_edit_refuse(edit, "the mark has changed");
        }
    }
}

// With the changes that it keeps. It is zeroed if they make an error.
static Revision try_changes(const Merger *merger) {
    Arena scratch = {0};
    LevelEdit edit = {&scratch, merger->result.level, .bytes = merger->result.bytes};
    for (int i = 0; i < merger->statements.list.count; i++) {
        const StatementChange change = merger->statements.list.items[i];
        if (!merger->keeps[i]) {
            continue;
        }
        if (!change.old) {
            level_edit_add(&edit, change.text);
        } else if (change.text.length == 0) {
            level_edit_remove(&edit, change.old);
        } else {
            level_edit_words(&edit, change.old, 0, change.old->word_count, change.text);
        }
    }
    if (merger->keeps[merger->statements.list.count]) {
        write_marks(merger, &edit);
    }
    const Revision revision =
        edit.refusal ? (Revision){0} : read_quietly(merger, level_edit_finish(&edit));
    arena_free(&scratch);
    return revision;
}

// All of them if they fit, and otherwise one at a time for as long as any does.
static void change_statements(Merger *merger, Conflicts *conflicts) {
    const int count = merger->statements.list.count + 1;
    merger->keeps = ARENA_NEW(&merger->arena, bool, count);
    memset(merger->keeps, true, (size_t)count);
    Revision best = try_changes(merger);
    int left = best.level ? 0 : count;
    memset(merger->keeps, false, (size_t)count);
    for (int i = 0, failures = 0; failures < left && count <= MOST_TRIED_ALONE;
         i = (i + 1) % count) {
        if (merger->keeps[i]) {
            continue;
        }
        merger->keeps[i] = true;
        const Revision tried = try_changes(merger);
        merger->keeps[i] = tried.level != NULL;
        failures = tried.level ? 0 : failures + 1;
        if (tried.level) {
            revision_replace(&best, tried);
            left--;
        }
    }
    for (int i = 0; i < count - 1 && left > 0; i++) {
        const StatementChange change = merger->statements.list.items[i];
        if (!merger->keeps[i]) {
            merger->statements.lost_example =
                change.text.length > 0 ? change.text : change.old->text;
        }
    }
    const Text example = merger->statements.lost_example;
    if (example.length > 0) {
        snprintf(conflicts->example, sizeof conflicts->example, "%.*s", TEXT_ARG(example));
    }
    conflicts->lost_statements += merger->statements.lost + left;
    if (best.level) {
        revision_replace(&merger->result, best);
    }
}

static int count_lost_cells(const Merger *merger) {
    const Map *map = &merger->result.level->map;
    int lost = 0;
    for (int i = 0; i < merger->cells.count; i++) {
        const CellChange *change = &merger->cells.items[i];
        const Tile now = map_tile(map, change->cell);
        lost += !map_contains(map, change->cell) ||
                (change->from.terrain != change->to.terrain && now.terrain != change->to.terrain) ||
                (change->from.height != change->to.height && now.height != change->to.height);
    }
    return lost;
}

Revision merge_changes(Revision from, Revision to, Revision onto, Conflicts *conflicts) {
    if (text_equal(from.bytes, onto.bytes) || text_equal(from.bytes, to.bytes)) {
        return revision_share(text_equal(from.bytes, to.bytes) ? onto : to);
    }
    from = revision_share(from);
    to = revision_share(to);
    catch_up(&from, &to, onto.level);
    const Map *old = &from.level->map;
    const bool is_resized = old->cols != onto.level->map.cols || old->rows != onto.level->map.rows;
    Merger merger = {.result = revision_share(onto)};
    conflicts->doubtful += list_cell_changes(&merger, from.level, to.level);
    // Paint may clear the ground that the start moves to, or cover that which it leaves.
    paint(&merger);
    merger.statements =
        statement_changes_find(&merger.arena, from.level, to.level, merger.result.level);
    conflicts->doubtful += is_resized ? merger.statements.list.count : 0;
    change_statements(&merger, conflicts);
    paint(&merger);
    conflicts->lost_cells += count_lost_cells(&merger);
    arena_free(&merger.arena);
    revision_release(from);
    revision_release(to);
    return merger.result;
}
