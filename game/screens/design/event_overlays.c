// What the design screen draws of a level's events: a thread from each cause to what it moves, the
// rounds that guards are sent on, and the names that `when` statements use.
#include "game/screens/design/designer_internal.h"

static const Pen SENT_PEN = {{255, 200, 90}, 2.4, 20, 8};
static const Pen THREAD_PEN = {{255, 200, 90}, .width = 1};

// Past this many, threads and labels would only hide the map.
enum { MOST_DRAWN = 80 };

static Vec place_of(const Stage *stage, ThingKind kind, int index) {
    return vec_of(stage->things[kind][index].position);
}

static void paint_thread(const Objects *objects, const Trigger *trigger, const MapPicture *sheet) {
    const Object *event = &objects->list.items[objects_written_at(objects, trigger->written)];
    if (event->outline.count == 2) {
        const Vec ends[] = {vec_of(event->outline.items[0]), vec_of(event->outline.items[1])};
        pen_draw(sheet, THREAD_PEN, ends, 2);
        pen_arrow(sheet, THREAD_PEN.colour, ends[0], ends[1]);
    }
}

void event_overlays_paint(const Designer *designer, const MapPicture *map_picture) {
    const Level *level = designer->stage->level;
    const PatrolPathList *rounds = &designer_analysis(designer)->sent_rounds;
    for (int i = 0; i < level->triggers.count && level->triggers.count <= MOST_DRAWN; i++) {
        paint_thread(&designer->draft.objects, &level->triggers.items[i], map_picture);
    }
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        if (trigger->effect == EFFECT_SEND) {
            map_overlays_paint_round(map_picture, SENT_PEN, &trigger->round,
                                     i < rounds->count ? rounds->items[i] : (PatrolPath){0});
        }
    }
}

// Such as "postern, barred". It is empty for a thing that no event has to do with.
static void write_label(const Thing *thing, ThingKind kind, Buffer *label) {
    const bool is_dark = kind == THING_LAMP && thing->starts_set;
    const bool is_worked = THING_TYPES[kind].states[0].use != NULL;
    const bool is_plain = THING_TYPES[kind].since == 1 && !thing->is_barred && !is_dark;
    if (is_worked && thing->name.length > 0) {
        buffer_append(label, thing->name);
    } else if (!is_plain) {
        buffer_append(label, text_of(THING_TYPES[kind].keyword));
    }
    buffer_printf(label, "%s%s", thing->is_barred ? ", barred" : "", is_dark ? ", dark" : "");
}

void event_overlays_draw_legend(const Overlay *overlay, Vec origin) {
    origin.x = pen_draw_legend(overlay, origin, (Pen){SENT_PEN.colour, SENT_PEN.width, 10, 6},
                               "round once sent");
    pen_draw_legend(overlay, origin, THREAD_PEN, "event, to what it moves");
}

void event_overlays_draw(const Designer *designer, const Overlay *overlay,
                         const MapPicture *map_picture) {
    const Stage *stage = designer->stage;
    const Level *level = stage->level;
    const Ink ink = ink_of(SENT_PEN.colour);
    Arena arena = {0};
    Buffer label = {.arena = &arena};
    int drawn = 0;
    for (ThingKind kind = 0; kind < THING_KIND_COUNT && level->version > 1; kind++) {
        for (int i = 0; i < level->things[kind].count && drawn < MOST_DRAWN; i++) {
            buffer_clear(&label);
            if (camera_sees(&designer->map_camera.camera, place_of(stage, kind, i), 0)) {
                write_label(&stage->things[kind][i], kind, &label);
            }
            if (label.length > 0) {
                drawn++;
                pen_label(overlay, map_picture, place_of(stage, kind, i), LABEL_BELOW,
                          buffer_text(&label), ink);
            }
        }
    }
    for (int i = 0; i < level->triggers.count && level->triggers.count <= MOST_DRAWN; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        if (trigger->effect == EFFECT_SEND) {
            buffer_clear(&label);
            buffer_printf(&label, "%.*s, once sent",
                          TEXT_ARG(level->guards.items[trigger->target].name));
            pen_label(overlay, map_picture, vec_of(trigger->round.stops.items[0].position),
                      LABEL_ABOVE, buffer_text(&label), ink);
        }
    }
    arena_free(&arena);
}
