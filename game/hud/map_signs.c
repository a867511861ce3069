#include "game/hud/map_signs.h"

#include "game/hud/goal.h"
#include "game/hud/icons.h"
#include "game/hud/map_land.h"
#include "game/sim/doors.h"
#include "game/sim/win.h"
#include "game/view/ground_marks.h"

#include <stdio.h>

#define INK_THIEF ((Ink){150, 240, 250, 255})
#define INK_HIDING ((Ink){170, 232, 160, 255})

// In units.
#define SIGN_RADIUS 11.0
#define LABEL_HEIGHT 18.0

// On a crowded map, the signs after these go unnamed.
enum { MOST_NAMED = 48 };

typedef enum Sign {
    SIGN_THIEF,
    SIGN_LOOT,
    SIGN_EXTRA,
    SIGN_KEY,
    SIGN_EXIT,
    SIGN_BELL,
    SIGN_LEVER,
    SIGN_LOCKED,
    SIGN_BARRED,
    SIGN_GUARD,
    SIGN_HIDING_PLACE,
    SIGN_ROUND, // the map paints these three itself
    SIGN_STOP,
    SIGN_DOOR,
    SIGN_NONE,
} Sign;

typedef struct Label {
    Vec centre; // of its sign
    char words[MOST_TITLE_BYTES + 12];
    Ink ink;
    bool is_prize;
} Label;

typedef struct Signer {
    const Overlay *overlay;
    MapFrame frame;
    Label labels[MOST_NAMED];
    int label_count;
} Signer;

Colour map_signs_guard_colour(int guard) {
    static const Colour COLOURS[] = {{255, 138, 120}, {208, 164, 255}, {255, 178, 96},
                                     {255, 150, 204}, {150, 186, 255}, {226, 230, 150}};
    return COLOURS[guard % COUNT_OF(COLOURS)];
}

// A dart that points along `facing`. The size is in units.
static void draw_dart(const Overlay *overlay, Vec centre, double facing, double size, Ink ink) {
    const Vec ahead = vec_polar(facing, size * overlay->unit);
    const Vec back = vec_along(centre, ahead, -0.75);
    const Vec points[] = {vec_add(centre, ahead), vec_along(back, vec_right(ahead), 0.75),
                          vec_along(centre, ahead, -0.3), vec_along(back, vec_right(ahead), -0.75)};
    draw_polygon(overlay->window, points, COUNT_OF(points), ink);
}

static void draw_sign(const Overlay *overlay, Sign sign, Vec centre, double facing, Ink ink) {
    static const Icon ICONS[] = {[SIGN_KEY] = ICON_KEY,
                                 [SIGN_BELL] = ICON_BELL,
                                 [SIGN_LEVER] = ICON_LEVER,
                                 [SIGN_LOCKED] = ICON_PADLOCK,
                                 [SIGN_BARRED] = ICON_BOARDS};
    const double unit = overlay->unit;
    Window *window = overlay->window;
    const Pane square = {vec_along(centre, (Vec){-1, -1}, SIGN_RADIUS * unit),
                         vec_scale((Vec){2, 2}, SIGN_RADIUS * unit)};
    switch (sign) {
    case SIGN_THIEF:
        draw_disc(window, centre, 13 * unit, INK_BAR);
        draw_disc(window, centre, 11 * unit, ink);
        draw_dart(overlay, centre, facing, 8, INK_BAR);
        break;
    case SIGN_LOOT:
    case SIGN_EXTRA:
        draw_disc(window, centre, SIGN_RADIUS * unit, INK_BAR);
        draw_disc(window, centre, 9 * unit, sign == SIGN_LOOT ? ink : INK_BAR);
        overlay_label(overlay, overlay_text_style(overlay, 15, sign == SIGN_LOOT ? INK_BAR : ink),
                      text_of("$"), square, 0.5);
        break;
    case SIGN_KEY:
    case SIGN_BELL:
    case SIGN_LEVER:
    case SIGN_LOCKED:
    case SIGN_BARRED:
        draw_disc(window, centre, SIGN_RADIUS * unit, INK_BAR);
        icon_draw(overlay, ICONS[sign], centre, 16, 1);
        break;
    case SIGN_EXIT:
        overlay_regular(overlay, centre, 13, 6, INK_BAR);
        overlay_regular(overlay, centre, 10, 6, ink);
        overlay_regular(overlay, centre, 6, 6, INK_BAR);
        break;
    case SIGN_GUARD:
        draw_dart(overlay, centre, facing, 13, INK_BAR);
        draw_dart(overlay, centre, facing, 9, ink);
        break;
    case SIGN_HIDING_PLACE:
        overlay_regular(overlay, centre, 8, 4, INK_BAR);
        overlay_regular(overlay, centre, 5, 4, ink);
        break;
    case SIGN_ROUND:
        overlay_panel(overlay, pane_inset(square, 0, (SIGN_RADIUS - 1.5) * unit), 0, ink);
        draw_dart(overlay, centre, facing, 6, ink);
        break;
    case SIGN_STOP: {
        const Vec apex = pane_point(square, 0.15, 0.5);
        const Vec wedge[] = {apex, pane_point(square, 0.9, 0.1), pane_point(square, 1, 0.5),
                             pane_point(square, 0.9, 0.9)};
        draw_polygon(window, wedge, COUNT_OF(wedge), ink_faded(ink, 0.45));
        draw_disc(window, apex, 3.5 * unit, ink);
        break;
    }
    case SIGN_DOOR:
        overlay_panel(overlay, pane_inset(square, 2 * unit, (SIGN_RADIUS - 3) * unit), 2, ink);
        break;
    case SIGN_NONE:
        break;
    }
}

static Vec clamp_to(Pane pane, Vec point) {
    const Vec far = pane_point(pane, 1, 1);
    return (Vec){real_clamp(point.x, pane.corner.x, far.x),
                 real_clamp(point.y, pane.corner.y, far.y)};
}

typedef struct Marker {
    Sign sign;
    Vec place;
    double facing;
    Ink ink;
    Text name;        // or empty
    const char *noun; // that follows the name, or NULL
} Marker;

// One prize would hide another that lies beside it.
static Vec clear_of_others(const Signer *signer, Vec centre) {
    const double room = 1.8 * SIGN_RADIUS * signer->overlay->unit;
    for (int i = 0; i < int_min(signer->label_count, MOST_NAMED); i++) {
        const Vec other = signer->labels[i].centre;
        const double apart = vec_distance(centre, other);
        if (signer->labels[i].is_prize && apart < room) {
            centre =
                vec_along(other, apart > 0 ? vec_unit(vec_sub(centre, other)) : (Vec){1, 0}, room);
        }
    }
    return centre;
}

// An objective that is off the map keeps to its edge, and anything else is left out.
static void mark(Signer *signer, Marker marker) {
    const double inset = (SIGN_RADIUS + 2) * signer->overlay->unit;
    const Vec wanted = vec_along(signer->frame.origin, marker.place, signer->frame.scale);
    if (marker.sign > SIGN_EXIT && !pane_holds(signer->frame.pane, wanted)) {
        return;
    }
    const bool is_prize = marker.sign >= SIGN_LOOT && marker.sign <= SIGN_KEY;
    const Vec centre = clamp_to(pane_inset(signer->frame.pane, inset, inset),
                                is_prize ? clear_of_others(signer, wanted) : wanted);
    draw_sign(signer->overlay, marker.sign, centre, marker.facing, marker.ink);
    if (marker.name.length > 0) {
        // The last to be marked matter most.
        Label *label = &signer->labels[signer->label_count++ % MOST_NAMED];
        *label = (Label){centre, .ink = marker.ink, .is_prize = is_prize};
        snprintf(label->words, sizeof label->words, "%.*s%s",
                 TEXT_ARG(goal_short_title(marker.name)), marker.noun ? marker.noun : "");
    }
}

static bool overlap(Pane a, Pane b) {
    return a.corner.x < b.corner.x + b.size.x && b.corner.x < a.corner.x + a.size.x &&
           a.corner.y < b.corner.y + b.size.y && b.corner.y < a.corner.y + a.size.y;
}

// Each goes on the first side of its sign where it covers no other sign or name, if there is one.
static void draw_labels(const Signer *signer) {
    static const Vec SIDES[] = {{0, 1}, {0, -1}, {1, 0},  {-1, 0},
                                {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    const Overlay *overlay = signer->overlay;
    const double radius = SIGN_RADIUS * overlay->unit;
    const int count = int_min(signer->label_count, MOST_NAMED);
    Pane taken[2 * MOST_NAMED];
    int taken_count = 0;
    for (int i = 0; i < count; i++) {
        taken[taken_count++] = (Pane){vec_along(signer->labels[i].centre, (Vec){-1, -1}, radius),
                                      {2 * radius, 2 * radius}};
    }
    for (int i = 1; i <= count; i++) {
        const Label *label = &signer->labels[(signer->label_count - i) % MOST_NAMED];
        const TextStyle style = overlay_text_style(overlay, 13, label->ink);
        const Vec size = {font_width(style, text_of(label->words)) + 10 * overlay->unit,
                          LABEL_HEIGHT * overlay->unit};
        const Vec reach = vec_along(vec_scale(size, 0.5), (Vec){1, 1}, radius + 2 * overlay->unit);
        for (int side = 0; side < COUNT_OF(SIDES); side++) {
            const Vec centre =
                vec_add(label->centre, (Vec){SIDES[side].x * reach.x, SIDES[side].y * reach.y});
            const Pane pane = {vec_along(centre, size, -0.5), size};
            bool is_clear =
                pane_holds(pane_inset(signer->frame.pane, size.x / 2, size.y / 2), centre);
            for (int j = 0; j < taken_count; j++) {
                is_clear &= !overlap(pane, taken[j]);
            }
            if (is_clear) {
                taken[taken_count++] = pane;
                overlay_panel(overlay, pane, 4, INK_PANEL);
                overlay_label(overlay, style, text_of(label->words), pane, 0.5);
                break;
            }
        }
    }
}

bool map_signs_place_of(const Scene *scene, const Observations *observations, ThingKind kind,
                        int index, Vec *place) {
    const Thing *thing = &scene->stage->things[kind][index];
    if (state_flag(scene->stage, scene->state, thing_flag(kind), index)) {
        return false;
    }
    if (thing->carrier == NO_GUARD) {
        *place = vec_of(thing->position);
        return true;
    }
    if (win_needs(kind, thing) || observations_guard_shows(scene, thing->carrier)) {
        *place = vec_of(scene->state->guards[thing->carrier].position);
        return true;
    }
    const Observation *note = observations_latest(observations, thing->carrier);
    *place = note ? vec_of(note->to) : *place;
    return note != NULL;
}

static void mark_fittings(Signer *signer, const Scene *scene, const Observations *observations) {
    const Stage *stage = scene->stage;
    const Level *level = stage->level;
    for (int i = 0; i < stage->hiding_places.count; i++) {
        const Point place = level->props.list.items[stage->hiding_places.items[i]].position;
        if (!map_land_hides(level, observations, place)) {
            mark(signer, (Marker){SIGN_HIDING_PLACE, vec_of(place), .ink = INK_HIDING});
        }
    }
    const Thing *wanted = goal_lever(stage, scene->state);
    for (ThingKind kind = THING_BELL; kind <= THING_LEVER; kind++) {
        for (int i = 0; i < level->things[kind].count; i++) {
            const Thing *thing = &stage->things[kind][i];
            const Point place = thing->position;
            if (level_thing(level, kind, i) == wanted ||
                !map_land_hides(level, observations, place)) {
                mark(signer, (Marker){kind == THING_BELL ? SIGN_BELL : SIGN_LEVER, vec_of(place),
                                      .ink = INK_QUIET,
                                      .name = kind == THING_LEVER ? thing->name : text_of("bell")});
            }
        }
    }
}

static void mark_doors(Signer *signer, const Scene *scene, const Observations *observations) {
    const Stage *stage = scene->stage;
    for (int i = 0; i < stage->level->things[THING_DOOR].count; i++) {
        const Thing *door = level_thing(stage->level, THING_DOOR, i);
        const Vec middle = vec_mix(vec_of(door->a), vec_of(door->b), 0.5);
        if (state_flag(stage, scene->state, FLAG_DOOR_OPEN, i) ||
            map_land_hides_wall(stage->level, observations, middle,
                                vec_of(point_sub(door->b, door->a)))) {
            continue;
        }
        if (door_is_barred(stage, scene->state, i)) {
            mark(signer, (Marker){SIGN_BARRED, middle, .ink = INK_TEXT, .name = text_of("barred")});
        } else if (door->key != NO_KEY && !state_flag(stage, scene->state, FLAG_DOOR_UNLOCKED, i)) {
            mark(signer, (Marker){SIGN_LOCKED, middle, .ink = INK_TITLE,
                                  .name = level_thing(stage->level, THING_KEY, door->key)->name,
                                  .noun = " lock"});
        }
    }
}

// One who is out of sight has only its name, beside its round.
static void mark_guards(Signer *signer, const Scene *scene, const Observations *observations) {
    for (int i = 0; i < scene->stage->level->guards.count; i++) {
        const Guard *guard = &scene->state->guards[i];
        Marker marker = {SIGN_GUARD, vec_of(guard->position), radians_of(guard->facing),
                         ink_of(map_signs_guard_colour(i)),
                         .name = scene->stage->level->guards.items[i].name};
        const Observation *note = observations_latest(observations, i);
        if (observations_guard_shows(scene, i)) {
            mark(signer, marker);
        } else if (note) {
            marker.sign = SIGN_NONE;
            marker.place = vec_of(note->to);
            mark(signer, marker);
        }
    }
}

static Marker marker_of(ThingKind kind, const Thing *thing) {
    if (kind == THING_KEY) {
        return (Marker){SIGN_KEY, .ink = INK_TITLE, .name = thing->name, .noun = " key"};
    }
    const Text name =
        thing->title.length > 0 ? thing->title : text_of(thing->is_optional ? "extra" : "loot");
    return thing->is_optional ? (Marker){SIGN_EXTRA, .ink = INK_TEXT, .name = name}
                              : (Marker){SIGN_LOOT, .ink = ink_of(COLOUR_LOOT), .name = name};
}

static void mark_objectives(Signer *signer, const Scene *scene, const Observations *observations) {
    static const ThingKind PRIZES[] = {THING_KEY, THING_LOOT};
    // A prize on a belt stands this many units to one side, so that its carrier shows too.
    static const Vec ASIDE = {15, -13};
    const Level *level = scene->stage->level;
    for (int i = 0; i < level->things[THING_EXIT].count; i++) {
        mark(signer, (Marker){SIGN_EXIT, vec_of(level_thing(level, THING_EXIT, i)->position),
                              .ink = ink_of(COLOUR_EXIT), .name = text_of("exit")});
    }
    for (int prize = 0; prize < COUNT_OF(PRIZES); prize++) {
        for (int i = 0; i < level->things[PRIZES[prize]].count; i++) {
            const Thing *thing = level_thing(level, PRIZES[prize], i);
            Marker marker = marker_of(PRIZES[prize], thing);
            if (map_signs_place_of(scene, observations, PRIZES[prize], i, &marker.place)) {
                const double aside =
                    thing->carrier == NO_GUARD ? 0 : signer->overlay->unit / signer->frame.scale;
                marker.place = vec_along(marker.place, ASIDE, aside);
                mark(signer, marker);
            }
        }
    }
}

void map_signs_draw(const Overlay *overlay, MapFrame frame, const Scene *scene,
                    const Observations *observations) {
    const Player *player = &scene->state->player;
    Signer signer = {overlay, frame, .label_count = 0};
    mark_doors(&signer, scene, observations);
    mark_fittings(&signer, scene, observations);
    mark_guards(&signer, scene, observations);
    mark_objectives(&signer, scene, observations);
    mark(&signer, (Marker){SIGN_THIEF, vec_of(player->position), radians_of(player->facing),
                           INK_THIEF, .name = text_of("you")});
    draw_labels(&signer);
}

void map_signs_draw_legend(const Overlay *overlay, const Stage *stage, Pane pane) {
    const Ink guard = ink_of(map_signs_guard_colour(0));
    const bool has_guards = stage->level->guards.count > 0;
    const struct {
        Sign sign;
        Ink ink;
        const char *words;
        bool applies;
    } entries[] = {
        {SIGN_ROUND, guard, "a round, as watched", has_guards},
        {SIGN_STOP, guard, "a stop", has_guards},
        {SIGN_HIDING_PLACE, INK_HIDING, "hiding place", stage->hiding_places.count > 0},
        {SIGN_GUARD, guard, "a guard in sight", has_guards},
        {SIGN_EXTRA, INK_TEXT, "extra loot", stage->level->optional_loot.count > 0},
        {SIGN_DOOR, ink_of(COLOUR_MAP_DOOR), "door", stage->level->things[THING_DOOR].count > 0}};
    const TextStyle style = overlay_text_style(overlay, 13, INK_QUIET);
    const double sign_width = 32 * overlay->unit;
    for (int i = 0; i < COUNT_OF(entries); i++) {
        const double width = font_width(style, text_of(entries[i].words)) + 14 * overlay->unit;
        if (entries[i].applies && sign_width + width <= pane.size.x) {
            draw_sign(overlay, entries[i].sign,
                      pane_point(pane_take_left(&pane, sign_width), 0.5, 0.5), 0, entries[i].ink);
            overlay_label(overlay, style, text_of(entries[i].words), pane_take_left(&pane, width),
                          0);
        }
    }
}
