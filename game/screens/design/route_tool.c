// Places for the solver's route to pass or to avoid, and saving the route as a proof.
#include "engine/system/system.h"
#include "game/replay/level_reference.h"
#include "game/replay/replay.h"
#include "game/screens/design/designer_internal.h"

#include <string.h>

enum { MOST_PLACES = 8 };

static bool remove_place_at(PlaceList *places, Point point, Fixed reach) {
    for (int i = 0; i < places->count; i++) {
        if (point_within(places->items[i], point, reach)) {
            memmove(&places->items[i], &places->items[i + 1],
                    (size_t)(--places->count - i) * sizeof(Point));
            return true;
        }
    }
    return false;
}

void route_tool_press(Designer *designer) {
    PlaceList *places = &designer->constraints[designer->toolbox.constraint];
    const Level *level = designer->stage->level;
    const Point point = mouse_point(designer);
    const Fixed reach = mouse_reach(designer);
    const bool is_via = designer->toolbox.constraint == CONSTRAINT_VIA;
    if (remove_place_at(&designer->constraints[CONSTRAINT_VIA], point, reach) ||
        remove_place_at(&designer->constraints[CONSTRAINT_AVOID], point, reach)) {
        designer_restart_analysis(designer);
    } else if (!map_touches(&level->map, point) || (is_via && level_is_solid_at(level, point))) {
        designer_notify(designer, "Nobody can stand there.");
    } else if (places->count == MOST_PLACES) {
        designer_notify(designer, "%d is the most. Click one to take it away.", MOST_PLACES);
    } else {
        ARRAY_PUSH(designer->arena, places, point);
        designer->shows[MAP_OVERLAY_ROUTE] = true;
        designer_restart_analysis(designer);
    }
}

void route_tool_clear(Designer *designer) {
    designer->constraints[CONSTRAINT_VIA].count = designer->constraints[CONSTRAINT_AVOID].count = 0;
    designer_restart_analysis(designer);
}

static const char *free_path(Arena *arena, const char *level_path) {
    Text stem = text_of(level_path);
    text_strip_suffix(&stem, ".level");
    const char *path = arena_printf(arena, "%.*s.replay", stem.length, stem.chars);
    for (int number = 2; system_exists(path); number++) {
        path = arena_printf(arena, "%.*s-%d.replay", stem.length, stem.chars, number);
    }
    return path;
}

void route_tool_save_proof(Designer *designer) {
    designer_catch_up(designer);
    if (designer_analysis(designer)->solution.result != SOLVE_ROUTE) {
        designer_notify(designer, "There is no route to save yet.");
        return;
    }
    if (document_is_unsaved(designer->document)) {
        designer_notify(designer, "Save the level first, since a proof is of its file.");
        return;
    }
    Arena arena = {0};
    const char *path = free_path(&arena, designer->document->path);
    Buffer text = {.arena = &arena};
    buffer_printf(&text, "nightjar replay %d\n", REPLAY_FORMAT_VERSION);
    level_reference_write(&arena, path, designer->stage->level, &text);
    buffer_append_char(&text, '\n');
    solution_write_steps(&designer_analysis(designer)->solution, &text);
    const char *failure = system_create_file(path, buffer_text(&text));
    if (failure) {
        designer_notify(designer, "The proof was not saved: %s.", failure);
    } else {
        designer_notify(designer, "Saved the route as %s.", system_file_name(path).chars);
    }
    arena_free(&arena);
}
