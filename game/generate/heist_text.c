#include "game/generate/heist_text.h"

#include "game/generate/cast.h"
#include "game/generate/story.h"
#include "game/site/cells.h"
#include "game/site/doorways.h"

typedef struct Writer {
    Arena *arena;
    const Heist *heist;
    const Site *site;
    Point origin;
    Buffer out;
} Writer;

typedef struct Crop {
    Cell first, last;
} Crop;

static Crop crop_of(const Site *site) {
    Crop crop = {{SITE_COLS, SITE_ROWS}, {0, 0}};
    for (int i = 0; i < SITE_CELLS; i++) {
        const Cell cell = cell_of_index(i);
        if (site->map.tiles[i].terrain != TERRAIN_NOTHING) {
            crop.first =
                (Cell){int_min(crop.first.col, cell.col), int_min(crop.first.row, cell.row)};
            crop.last = (Cell){int_max(crop.last.col, cell.col), int_max(crop.last.row, cell.row)};
        }
    }
    // Odd rows are shifted, and must stay so.
    crop.first.row -= crop.first.row % 2;
    return crop;
}

Point heist_text_origin(const Heist *heist) {
    return number_round_point(hex_centre(crop_of(&heist->site).first), 1);
}

static NumberText exact_place(const Writer *self, Point place) {
    return format_point(point_sub(place, self->origin));
}

static Fixed to_twentieth(Fixed value) {
    return number_round(2 * value, 1) / 2;
}

// Only walls need hundredths.
static NumberText rough_place(const Writer *self, Point place) {
    const Point point = point_sub(place, self->origin);
    return format_point((Point){to_twentieth(point.x), to_twentieth(point.y)});
}

static NumberText direction_text(Bearing bearing) {
    return format_direction(bearing_whole_degrees(bearing));
}

static NumberText length_text(Tenths length) {
    return number_format_exact(number_round(fixed_of_tenths(length), 1));
}

static void write_scenery(Writer *self) {
    static const Weather WEATHERS[SEASON_COUNT][3] = {
        [SEASON_SPRING] = {WEATHER_CLEAR, WEATHER_CLEAR, WEATHER_FIREFLIES},
        [SEASON_SUMMER] = {WEATHER_CLEAR, WEATHER_FIREFLIES, WEATHER_FIREFLIES},
        [SEASON_AUTUMN] = {WEATHER_CLEAR, WEATHER_LEAVES, WEATHER_LEAVES},
        [SEASON_WINTER] = {WEATHER_CLEAR, WEATHER_SNOW, WEATHER_SNOW}};
    const HeistSeed seed = self->heist->seed;
    Rng rng = {hash_add(seed.number, -seed.difficulty)};
    const Season season = (Season)rng_between(&rng, 0, SEASON_COUNT - 1);
    const Sky sky = (Sky)rng_between(&rng, 0, SKY_COUNT - 1);
    const Weather weather = sky != SKY_STORM          ? WEATHERS[season][rng_between(&rng, 0, 2)]
                            : season == SEASON_WINTER ? WEATHER_SNOW
                                                      : WEATHER_RAIN;
    buffer_printf(&self->out, "seed %lu\nseason %s\nsky %s\nweather %s\n",
                  (unsigned long)seed.number, SEASON_NAMES[season], SKY_NAMES[sky],
                  WEATHER_NAMES[weather]);
    static const char *const GROUNDS[] = {[BORDER_WOODS] = "mist",
                                          [BORDER_FOREST] = "treetops",
                                          [BORDER_CRAGS] = "mist",
                                          [BORDER_SEA] = "sea"};
    buffer_printf(&self->out, "ground %s\n", GROUNDS[self->site->border]);
}

static void write_heading(Writer *self) {
    const Heist *heist = self->heist;
    Buffer *out = &self->out;
    buffer_printf(out, "// Made by 'nightjar generate FILE --seed %lu --difficulty %d'.\n",
                  (unsigned long)heist->seed.number, heist->seed.difficulty);
    buffer_printf(out, "nightjar level 2\nname %s\nbrief %s\nafter %s\n",
                  story_title(self->arena, heist), story_brief(self->arena, heist),
                  heist->prize->after);
    write_scenery(self);
    if (heist->par > 0) {
        buffer_printf(out, "par %s\n", format_time(heist->par).chars);
    }
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        if (heist->tools[tool] > 0 && TOOL_TYPES[tool].is_spent) {
            buffer_printf(out, "%s %d\n", TOOL_TYPES[tool].keyword, heist->tools[tool]);
        } else if (heist->tools[tool] > 0) {
            buffer_printf(out, "%s\n", TOOL_TYPES[tool].keyword);
        }
    }
    for (ChallengeKind kind = 0; kind < CHALLENGE_KIND_COUNT; kind++) {
        if (heist->challenges & challenge_bit(kind)) {
            buffer_printf(out, "challenge %s\n", CHALLENGE_TYPES[kind].keyword);
        }
    }
}

static void write_map(Writer *self) {
    const Crop crop = crop_of(self->site);
    const bool is_crag_bare = self->site->has_crag && cast_count(self->heist, GUARD_LOOKOUT) == 0;
    buffer_printf(&self->out, "\nmap\n");
    for (int row = crop.first.row; row <= crop.last.row; row++) {
        for (int col = crop.first.col; col <= crop.last.col; col++) {
            Tile tile = map_tile(&self->site->map, (Cell){col, row});
            if (is_crag_bare &&
                point_within(hex_centre((Cell){col, row}), self->site->crag, CRAG_RADIUS)) {
                tile.terrain = TERRAIN_ROCK;
            }
            // With no digits asked for, a height of 0 is left out.
            buffer_printf(&self->out, "%c%.0d ", TERRAIN_TYPES[tile.terrain].symbol, tile.height);
        }
        buffer_printf(&self->out, "\n");
    }
    buffer_printf(&self->out, "end\n\nstart %s\nexit %s\n",
                  rough_place(self, self->site->start).chars,
                  rough_place(self, self->site->exit).chars);
}

static void write_room(Writer *self, const SiteArea *room) {
    Buffer *out = &self->out;
    const Polygon outline = room->outline;
    buffer_printf(out, "room %s", room->name);
    if (room->shape == SHAPE_ROUND) {
        buffer_printf(out, " round %s radius %s", exact_place(self, room->axes.origin).chars,
                      length_text(room->width / 2).chars);
    } else if (room->shape == SHAPE_BOX && room->axes.up % DEGREES(90) == 0) {
        buffer_printf(out, " %s %s", exact_place(self, room->box.min).chars,
                      exact_place(self, room->box.max).chars);
    } else {
        for (int i = 0; i < outline.count; i++) {
            buffer_printf(out, " %s", exact_place(self, outline.corners[i]).chars);
        }
    }
    buffer_printf(out, " walls %s floor %s roof %s\n", WALL_MATERIALS[room->materials.walls].name,
                  FLOOR_NAMES[PURPOSES[room->purpose].floor], ROOF_NAMES[room->materials.roof]);
}

static void write_walls(Writer *self, int area) {
    for (int i = 0; i < self->site->walls.count; i++) {
        const SiteWall *wall = &self->site->walls.items[i];
        if (wall->area == area) {
            buffer_printf(&self->out, "wall %s%s %s of %s\n", wall->is_low ? "low " : "",
                          exact_place(self, wall->a).chars, exact_place(self, wall->b).chars,
                          WALL_MATERIALS[wall->material].name);
        }
    }
}

static const char *door_name(const Writer *self, int index) {
    const Doorway *door = &self->site->doorways.items[index];
    int earlier = 0;
    for (int i = 0; i < index; i++) {
        earlier += doorway_is_of(&self->site->doorways.items[i], self->heist->vault.area);
    }
    return door->name ? door->name : arena_printf(self->arena, "vault-door-%d", earlier + 1);
}

static void write_door_options(Writer *self, int index) {
    const Heist *heist = self->heist;
    const Doorway *door = &self->site->doorways.items[index];
    const bool is_vault = doorway_is_of(door, heist->vault.area);
    const bool is_far = index == self->site->entrances[ENTRANCE_FAR];
    if (is_vault && heist->lock == LOCK_LEVER) {
        buffer_printf(&self->out, " barred name %s", door_name(self, index));
    } else if (is_vault && heist->lock != LOCK_NONE) {
        buffer_printf(&self->out, " locked brass");
    } else if (door->name) {
        const bool is_barred =
            is_far && (heist->escape == ESCAPE_OPENED || heist->escape == ESCAPE_BY_WINCH);
        const bool is_open = is_far || index == self->site->entrances[ENTRANCE_FRONT];
        buffer_printf(&self->out, "%s name %s",
                      is_barred ? " barred"
                      : is_open ? " open"
                                : "",
                      door->name);
    }
}

static void write_doorways(Writer *self, int area) {
    static const OpeningKind OPENINGS[] = {[DOORWAY_DOOR] = OPENING_DOOR,
                                           [DOORWAY_GAP] = OPENING_GAP,
                                           [DOORWAY_WINDOW] = OPENING_WINDOW};
    for (int i = 0; i < self->site->doorways.count; i++) {
        const Doorway *doorway = &self->site->doorways.items[i];
        if (self->site->walls.items[doorway->wall].area == area &&
            doorway->kind != DOORWAY_LOW_WALL) {
            buffer_printf(&self->out, "%s %s", OPENING_NAMES[OPENINGS[doorway->kind]],
                          rough_place(self, doorway->place).chars);
            write_door_options(self, i);
            buffer_printf(&self->out, "\n");
        }
    }
}

static void write_furniture(Writer *self, int area) {
    for (int i = 0; i < self->site->props.count; i++) {
        const SiteProp *prop = &self->site->props.items[i];
        if (prop->area == area) {
            const bool is_turned = prop->facing != DEGREES(180) && prop->kind->depth > 0;
            buffer_printf(&self->out, "prop %s %s%s%s\n", prop->kind->name,
                          rough_place(self, prop->place).chars, is_turned ? " face " : "",
                          is_turned ? direction_text(prop->facing).chars : "");
        }
    }
    for (int i = 0; i < self->site->lamps.count; i++) {
        const SiteLamp *lamp = &self->site->lamps.items[i];
        if (lamp->area != area) {
            continue;
        }
        buffer_printf(&self->out, "lamp %s as %s radius %s", rough_place(self, lamp->place).chars,
                      lamp->kind, length_text(lamp->radius).chars);
        for (int dark = 0; dark < self->heist->dark_lamps.count; dark++) {
            if (self->heist->dark_lamps.items[dark] == i) {
                buffer_printf(&self->out, " dark name lamp-%d", dark + 1);
            }
        }
        buffer_printf(&self->out, "\n");
    }
}

static void write_area(Writer *self, int index) {
    const SiteArea *area = site_area(self->site, index);
    buffer_printf(&self->out, "\n// The %s.\n",
                  index == AREA_OUTSIDE    ? "ground outside"
                  : index == AREA_PRECINCT ? "outer wall"
                                           : story_noun(self->arena, area->name));
    if (area->is_room) {
        write_room(self, area);
    } else {
        write_walls(self, index);
    }
    write_doorways(self, index);
    write_furniture(self, index);
}

static void write_lock(Writer *self) {
    const Heist *heist = self->heist;
    Buffer *out = &self->out;
    const NumberText place = rough_place(self, heist->key.place);
    if (heist->lock == LOCK_KEY_ON_TABLE) {
        buffer_printf(out, "key brass %s\n", place.chars);
    } else if (heist->lock == LOCK_LEVER) {
        const char *vault = site_area(self->site, heist->vault.area)->name;
        const char *lever =
            arena_printf(self->arena, "%s-lever", PURPOSES[heist->prize->room].name);
        buffer_printf(out, "lever %s %s\n", lever, place.chars);
        for (int i = 0; i < self->site->doorways.count; i++) {
            if (doorway_is_of(&self->site->doorways.items[i], heist->vault.area)) {
                buffer_printf(out, "when pulled %s then open %s\n", lever, door_name(self, i));
            }
        }
        buffer_printf(out, "when pulled %s then say A bar lifts, over at the %s.\n", lever,
                      story_noun(self->arena, vault));
    } else if (heist->lock != LOCK_NONE) {
        buffer_printf(out, "key brass on %s\n", heist->cast[heist->key_holder].name);
    }
}

static void write_loot(Writer *self) {
    const Heist *heist = self->heist;
    Buffer *out = &self->out;
    buffer_printf(out, "\n// What there is to take, and what opens the way to it.\n");
    buffer_printf(out, "loot prize %s as %s called %s\n",
                  rough_place(self, heist->vault.place).chars, heist->prize->kind,
                  heist->prize->called);
    buffer_printf(out, "loot extra %s as %s optional called %s\n",
                  rough_place(self, heist->extra_loot.place).chars, heist->extra->kind,
                  heist->extra->called);
    write_lock(self);
    if (heist->escape == ESCAPE_BY_WINCH) {
        buffer_printf(out, "lever winch %s\nwhen pulled winch then open %s\n",
                      rough_place(self, heist->winch.place).chars,
                      door_name(self, self->site->entrances[ENTRANCE_FAR]));
    }
    if (heist->bell.area != NO_AREA && cast_count(heist, GUARD_SERVANT) > 0) {
        buffer_printf(out, "bell %s\n", rough_place(self, heist->bell.place).chars);
    }
}

static void write_round(Writer *self, const Round *round) {
    static const char *const KEYWORDS[] = {
        [PATROL_SENTRY] = "at", [PATROL_LOOP] = "loop", [PATROL_PACE] = "pace"};
    buffer_printf(&self->out, " %s", KEYWORDS[round->patrol]);
    for (int i = 0; i < round->stops.count; i++) {
        const Stop *stop = &round->stops.items[i];
        buffer_printf(&self->out, " %s", rough_place(self, stop->position).chars);
        if (stop->wait > 0 && round->patrol != PATROL_SENTRY) {
            buffer_printf(&self->out, " wait %s", format_time(stop->wait).chars);
        }
        if (stop->facing != NO_FACING) {
            buffer_printf(&self->out, " face %s", direction_text(stop->facing).chars);
        }
    }
}

static void write_guard(Writer *self, int index) {
    const Duty *duty = &self->heist->duties.items[index];
    const CastMember *member = &self->heist->cast[index];
    Buffer *out = &self->out;
    buffer_printf(out, "\n// %s %s.\nguard %s", member->name,
                  story_of_duty(self->arena, self->heist, duty), member->name);
    if (member->kind != GUARD_WATCHMAN) {
        buffer_printf(out, " as %s", GUARD_TYPES[member->kind].keyword);
    }
    write_round(self, &duty->round);
    if (duty->kind == DUTY_SLEEP || member->is_woken) {
        buffer_printf(out, " asleep");
    } else if (member->delay > 0) {
        buffer_printf(out, " delay %s", format_time(member->delay).chars);
    }
    buffer_printf(out, "\n");
    if (duty->needs_bedroll) {
        const Stop *bed = duty->round.stops.items;
        buffer_printf(out, "prop bedroll %s face %s\n", rough_place(self, bed->position).chars,
                      direction_text(bed->facing).chars);
    }
    const char *talk = story_talk(self->arena, self->heist, index);
    if (talk) {
        buffer_printf(out, "talk %s %s\n", member->name, talk);
    }
}

static void write_theft(Writer *self) {
    const Heist *heist = self->heist;
    const int *entrances = self->site->entrances;
    Buffer *out = &self->out;
    const char *words = story_of_theft(self->arena, heist);
    if (!words) {
        return;
    }
    buffer_printf(out, "\n// What the theft sets off.\nwhen taken prize then say %s\n", words);
    if (heist->escape != ESCAPE_UNCHANGED) {
        buffer_printf(out, "when taken prize then shut %s\n",
                      door_name(self, entrances[heist_barred_entrance(heist)]));
    }
    if (heist->escape == ESCAPE_OPENED) {
        buffer_printf(out, "when taken prize then open %s\n",
                      door_name(self, entrances[ENTRANCE_FAR]));
    }
    for (int i = 0; i < heist->dark_lamps.count; i++) {
        buffer_printf(out, "when taken prize then light lamp-%d\n", i + 1);
    }
    for (int i = 0; i < heist->duties.count; i++) {
        if (cast_has(heist, i) && heist->cast[i].is_woken) {
            buffer_printf(out, "when taken prize then wake %s\n", heist->cast[i].name);
        } else if (heist->cast[i].sent_to != NO_DUTY) {
            const Duty *post = &heist->duties.items[heist->cast[i].sent_to];
            buffer_printf(out, "// %s now %s.\nwhen taken prize then send %s", heist->cast[i].name,
                          story_of_duty(self->arena, heist, post), heist->cast[i].name);
            write_round(self, &post->round);
            buffer_printf(out, "\n");
        }
    }
}

Text heist_text(Arena *arena, const Heist *heist) {
    Writer writer = {arena, heist, &heist->site, heist_text_origin(heist), {.arena = arena}};
    write_heading(&writer);
    write_map(&writer);
    write_loot(&writer);
    write_theft(&writer);
    for (int i = 0; i < heist->duties.count; i++) {
        if (cast_has(heist, i)) {
            write_guard(&writer, i);
        }
    }
    for (int area = 0; area < heist->site.areas.count; area++) {
        write_area(&writer, area);
    }
    return buffer_text(&writer.out);
}
