#include "game/edit/selection.h"

// As far as an opening cuts.
#define IN_WALL FIXED_MILLI(240)

// Lamps, figures and walls are drawn standing up from their places, and are clicked there.
#define UPRIGHT FIXED_MILLI(450)

typedef enum Rank {
    RANK_THING,
    RANK_OPENING,
    RANK_PROP,
    RANK_WALL,
    RANK_PLAN,
    RANK_RUG,
    RANK_FLOOR,
    RANK_MISSED,
} Rank;

typedef struct Nearness {
    Rank rank;
    int64_t size; // of the miss, or of the room
} Nearness;

bool selection_has(const Selection *selection, int object) {
    for (int i = 0; i < selection->count; i++) {
        if (selection->items[i] == object) {
            return true;
        }
    }
    return false;
}

void selection_toggle(Arena *arena, Selection *selection, int object) {
    for (int i = 0; i < selection->count; i++) {
        if (selection->items[i] == object) {
            selection->items[i] = selection->items[--selection->count];
            return;
        }
    }
    ARRAY_PUSH(arena, selection, object);
}

static bool covers(const Object *object, Point point) {
    return polygon_contains((Polygon){object->outline.items, object->outline.count}, point);
}

static Fixed distance_to_upright(Point foot, Point point) {
    const Wall body = wall_between(foot, point_sub(foot, (Point){0, UPRIGHT}), 0);
    return point_length(wall_offset_to(&body, point));
}

static Nearness nearness_within(Rank rank, Fixed distance, Fixed reach) {
    return (Nearness){distance <= reach ? rank : RANK_MISSED, distance};
}

static Nearness nearness_of_guard(const Object *object, Point point, Fixed reach, bool with_plans) {
    Fixed nearest = distance_to_upright(object->position, point);
    for (int i = 0; i < object->handles.count && with_plans; i++) {
        nearest = int_min(nearest, point_distance(object->handles.items[i].position, point));
    }
    return nearest <= reach || !with_plans
               ? nearness_within(RANK_THING, nearest, reach)
               : nearness_within(RANK_PLAN, object_distance(object, point, NULL), reach);
}

static Nearness nearness_of(const Object *object, Point point, Fixed reach, bool with_plans) {
    if (object->kind == OBJECT_GUARD) {
        return nearness_of_guard(object, point, reach, with_plans);
    }
    Fixed distance = object_distance(object, point, NULL);
    if (object->round && with_plans && selection_hit_handle(object, point, reach) != NO_HANDLE) {
        return (Nearness){RANK_THING, reach};
    }
    if (object->kind == OBJECT_EVENT || object->kind == OBJECT_PLACE ||
        object->kind == OBJECT_HINT) {
        return nearness_within(RANK_PLAN, distance, with_plans ? reach : -1);
    }
    if (object->prop) {
        const Rank rank = object->prop->kind->play == PROP_FLAT ? RANK_RUG : RANK_PROP;
        const Fixed off_middle = distance_to_upright(object->position, point);
        return (Nearness){covers(object, point) || off_middle <= reach ? rank : RANK_MISSED,
                          off_middle};
    }
    // A wall's face is drawn above its line.
    distance = object_is_built(object) || object_is_opening(object)
                   ? int_min(distance,
                             object_distance(object, point_add(point, (Point){0, UPRIGHT}), NULL))
                   : distance;
    if (object->room && distance > reach && covers(object, point)) {
        return (Nearness){RANK_FLOOR, object->room->area};
    }
    if (object_is_built(object) || object_is_opening(object)) {
        return nearness_within(object_is_built(object) ? RANK_WALL : RANK_OPENING, distance, reach);
    }
    return nearness_within(RANK_THING, distance_to_upright(object->position, point), reach);
}

ObjectHit selection_hit(const Objects *objects, Point point, Fixed reach, bool with_plans) {
    Nearness best = {RANK_MISSED, -1};
    int found = NO_OBJECT;
    for (int i = 0; i < objects->list.count; i++) {
        const Nearness nearness = nearness_of(&objects->list.items[i], point, reach, with_plans);
        if (nearness.rank < best.rank ||
            (nearness.rank == best.rank && nearness.size <= best.size)) {
            best = nearness;
            found = i;
        }
    }
    return (ObjectHit){found, best.rank == RANK_FLOOR};
}

int selection_hit_handle(const Object *object, Point point, Fixed reach) {
    int found = NO_HANDLE;
    for (int i = object->handles.count - 1; i >= 0; i--) {
        const Fixed distance = point_distance(object->handles.items[i].position, point);
        found = distance <= reach ? i : found;
        reach = int_min(reach, distance);
    }
    return found;
}

// A prop goes by its place, since it may stand in a wall.
static Polygon extent_of(const Object *object) {
    return object->prop ? (Polygon){&object->position, 1}
                        : (Polygon){object->outline.items, object->outline.count};
}

Selection selection_in_box(Arena *arena, const Objects *objects, Box box) {
    Selection selection = {0};
    for (int i = 0; i < objects->list.count && selection.count < MOST_SELECTED; i++) {
        const Object *object = &objects->list.items[i];
        if (object->kind != OBJECT_EVENT && box_contains(box, polygon_box(extent_of(object)).min) &&
            box_contains(box, polygon_box(extent_of(object)).max)) {
            ARRAY_PUSH(arena, &selection, i);
        }
    }
    return selection;
}

bool selection_holds_opening(const Object *built, const Object *opening) {
    return object_is_built(built) && object_is_opening(opening) &&
           object_distance(built, opening->position, NULL) <= IN_WALL;
}

static bool holds(const Object *holder, const Object *object) {
    if (selection_holds_opening(holder, object)) {
        return true;
    }
    if (holder->prop && holder->prop->kind->play == PROP_LOW &&
        (object->kind == OBJECT_LAMP || object->kind == OBJECT_LOOT ||
         object->kind == OBJECT_KEY)) {
        return object->mark == NO_WORD && covers(holder, object->position);
    }
    if (!holder->room || object->kind == OBJECT_EVENT ||
        (object->room && object->room->area >= holder->room->area)) {
        return false;
    }
    const Polygon extent = extent_of(object);
    const Fixed spare = object_is_built(object) ? IN_WALL : 0;
    for (int i = 0; i < extent.count; i++) {
        if (!covers(holder, extent.corners[i]) &&
            object_distance(holder, extent.corners[i], NULL) > spare) {
            return false;
        }
    }
    return true;
}

Selection selection_with_contents(Arena *arena, const Objects *objects,
                                  const Selection *selection) {
    Selection all = {0};
    for (int i = 0; i < objects->list.count; i++) {
        // What is carried goes with its guard.
        const int carrier = objects->list.items[i].carrier;
        const int decider = carrier != NO_OBJECT ? carrier : i;
        bool is_in = selection_has(selection, i);
        for (int j = 0; j < selection->count && !is_in; j++) {
            is_in = selection->items[j] == decider ||
                    holds(&objects->list.items[selection->items[j]], &objects->list.items[decider]);
        }
        if (is_in) {
            ARRAY_PUSH(arena, &all, i);
        }
    }
    return all;
}

static bool is_same(const Object *a, const Object *b) {
    return a->kind == b->kind && a->mark == b->mark &&
           (a->mark == NO_WORD ? text_equal(a->statement->text, b->statement->text)
                               : point_equal(a->position, b->position));
}

static int find_same(const Objects *objects, const Object *object, int likeliest) {
    for (int i = 0; i < objects->list.count; i++) {
        const int index = (likeliest + i) % objects->list.count;
        if (is_same(object, &objects->list.items[index])) {
            return index;
        }
    }
    return NO_OBJECT;
}

// One of the same kind that is new. If objects neither came nor went, it may be the first reworded.
static int find_changed(const Objects *old, int index, const Objects *new, const Selection *taken) {
    const Object *object = &old->list.items[index];
    const bool is_by_index = old->list.count == new->list.count && object->mark == NO_WORD;
    for (int i = 0; i < new->list.count; i++) {
        const Object *other = &new->list.items[i];
        const bool is_named_so = text_equal(other->name, object->name) &&
                                 (object->name.length > 0 || object->mark != NO_WORD);
        if (other->kind == object->kind && (is_by_index ? i == index : is_named_so) &&
            (is_by_index || find_same(old, other, i) == NO_OBJECT) && !selection_has(taken, i)) {
            return i;
        }
    }
    return NO_OBJECT;
}

Selection selection_follow(Arena *arena, const Objects *old, const Selection *selection,
                           const Objects *new, bool keeps_order) {
    Selection followed = {0};
    for (int i = 0; i < selection->count; i++) {
        const int index = selection->items[i];
        const bool stays = keeps_order && old->list.count == new->list.count &&
                           old->list.items[index].mark == NO_WORD;
        const int same = stays ? index : find_same(new, &old->list.items[index], index);
        const int found = same != NO_OBJECT ? same : find_changed(old, index, new, &followed);
        if (found != NO_OBJECT && !selection_has(&followed, found)) {
            ARRAY_PUSH(arena, &followed, found);
        }
    }
    return followed;
}

// Additions never reorder what was there, though they may reword it.
Selection selection_of_new(Arena *arena, const Objects *old, const Objects *new) {
    Selection added = {0};
    for (int i = 0, kept = 0; i < new->list.count; i++) {
        if (kept < old->list.count && old->list.items[kept].kind == new->list.items[i].kind) {
            kept++;
        } else {
            ARRAY_PUSH(arena, &added, i);
        }
    }
    return added;
}

Box selection_box(const Objects *objects, const Selection *selection) {
    const Point first = objects->list.items[selection->items[0]].position;
    Box box = {first, first};
    for (int i = 0; i < selection->count; i++) {
        const Polygon extent = extent_of(&objects->list.items[selection->items[i]]);
        box = extent.count > 0 ? box_union(box, polygon_box(extent)) : box;
    }
    return box;
}
