// Rooms, the openings that cut their walls, props, and the statements that stand for marks.
#include "tests/support.h"

#include "game/level/thing_styles.h"
#include "game/level_text/format.h"
#include "game/profile/play_hash.h"

#include <string.h>

#define ROW ". . . . . . . . . . . . . .\n"
#define MAP "map\n" ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW "end\n"

// Whatever follows it starts on line 18.
#define FIELD "nightjar level 2\n" MAP "start 0,0\nexit 13,0\n"

#define HUT "room hut (2 2) (8 6)\n"

static const Level *level_from(Arena *arena, Text text) {
    const char *messages = NULL;
    const Level *level = try_level(arena, text, &messages);
    assert_string_equal(messages, "");
    return level;
}

static const Level *field_with(Arena *arena, const char *statements) {
    return level_from(arena, text_of(arena_printf(arena, FIELD "%s", statements)));
}

static void assert_at(Point point, double x, double y) {
    assert_near(real_of(point.x), x, 1e-3);
    assert_near(real_of(point.y), y, 1e-3);
}

static void assert_opening(const Level *level, Vec a, Vec b) {
    const Wall opening = wall_between(level->openings.items[0].a, level->openings.items[0].b, 0);
    assert_at(opening.a, a.x, a.y);
    assert_at(opening.b, b.x, b.y);
}

static double length_of_walls(const Level *level, WallKind kind) {
    double length = 0;
    for (int i = 0; i < level->walls.count; i++) {
        const LevelWall *wall = &level->walls.items[i];
        length += wall->kind == kind ? real_of(point_distance(wall->a, wall->b)) : 0;
    }
    return length;
}

TEST(a_house_is_three_lines) {
    const Level *level = field_with(arena, HUT "door (5 6.4)\nwindow (2 4) width 2\n");
    assert_opening(level, (Vec){4.4, 6}, (Vec){5.6, 6});
    assert_at(level_thing(level, THING_DOOR, 0)->position, 5, 6);
    assert_near(length_of_walls(level, WALL_FULL), 20 - 1.2 - 2, 1e-3);
    assert_near(length_of_walls(level, WALL_WINDOW), 2, 1e-3);
    const Room *room = rooms_at(&level->rooms, point_at(2.01, 5.99));
    assert_true(room->walls == WALLS_STONE && room->floor == FLOOR_FLAGS &&
                room->roof == ROOF_SLATE);
    assert_null(rooms_at(&level->rooms, point_at(1.99, 5.99)));
}

TEST(materials_follow_the_walls_unless_they_are_given) {
    const Level *level = field_with(arena, "room a (1 1) (9 9) roof none walls plaster\n"
                                           "room b (2 2) (4 4) walls hedge floor none\n"
                                           "door (9 5)\nwall low (10 1) (12 1) of fence\n");
    const Room *outer = rooms_at(&level->rooms, point_at(6, 6));
    assert_true(outer->floor == FLOOR_BOARDS && outer->roof == ROOF_NONE);
    assert_true(text_is(rooms_at(&level->rooms, point_at(3, 3))->name, "b"));
    assert_int_equal(rooms_floor_at(&level->rooms, point_at(3, 3)), FLOOR_NONE);
    assert_int_equal(level_thing(level, THING_DOOR, 0)->material, WALLS_PLASTER);
    assert_int_equal(level->walls.items[level->walls.count - 1].material, WALLS_FENCE);
}

TEST(a_room_is_a_place_whatever_the_order) {
    const Level *level = field_with(
        arena, "key a inner\nkey b u\nkey c tower\nplace mid outer\nroom inner mid corner\n"
               "room outer (1 1) (5 1) (5 3) (1 3) (1 1)\nplace corner (4 2.8)\n"
               "room u (6 1) (7 1) (7 8) (9 8) (9 1) (11 1) (11 9) (6 9)\n"
               "room tower round (3 7) radius 1.5\n");
    assert_at(level_thing(level, THING_KEY, 0)->position, 3.5, 2.4);
    assert_near(real_of(level_thing(level, THING_KEY, 1)->position.x), 10, 1e-3);
    assert_at(level_thing(level, THING_KEY, 2)->position, 3, 7);
}

TEST(an_opening_slides_off_a_corner_but_not_off_a_join) {
    assert_opening(field_with(arena, HUT "door (2.2 6)"), (Vec){2, 6}, (Vec){3.2, 6});
    assert_opening(field_with(arena, HUT "room shed (8 4) (11 6)\ndoor (7.9 6.2)"), (Vec){6.8, 6},
                   (Vec){8, 6});
    const Level *joined = field_with(arena, "wall (2 6) (8 6)\nwall (11 6) (8 6)\ngap (7.9 6.2)");
    assert_opening(joined, (Vec){7.3, 6}, (Vec){8.5, 6});
    assert_near(length_of_walls(joined, WALL_FULL), 9 - 1.2, 1e-3);
}

TEST(two_places_cut_only_what_they_lie_along) {
    static const struct {
        const char *door;
        double lost;
    } DOORS[] = {{"(3 6) (5 6)", 2},     {"(7 6) (10 6)", 1},    {"(8 6) (10 6)", 0},
                 {"(4 5.5) (4 6.5)", 0}, {"(3 6.3) (5 6.3)", 0}, {"(3 6.1) (5 6.1)", 2 - 0.2}};
    for (int i = 0; i < COUNT_OF(DOORS); i++) {
        const Level *level = field_with(arena, arena_printf(arena, HUT "door %s", DOORS[i].door));
        assert_near(length_of_walls(level, WALL_FULL), 20 - DOORS[i].lost, 1e-3);
    }
    const Level *old = level_of(arena, "map\n.@ .>\nend\nwall (0 2) (6 2)\ndoor (2 2) (3 2)");
    assert_near(length_of_walls(old, WALL_FULL), 6, 1e-3);
}

static Point random_point_near(Rng *rng, Point point, Fixed reach) {
    const Fixed x = rng_between(rng, -reach, reach);
    return point_add(point, (Point){x, rng_between(rng, -reach, reach)});
}

// Round, or with corners at all angles. Every other one has a twin whose walls lie all but on its.
static const char *random_house(Arena *arena, Rng *rng, Point middle) {
    Buffer text = {.arena = arena};
    const Fixed radius = rng_between(rng, FIXED_MILLI(1500), FIXED_MILLI(3500));
    const int corners = rng_between(rng, 2, 5);
    const Bearing turn = DEGREES(rng_between(rng, 0, 359));
    for (int twin = 0, twins = rng_between(rng, 1, 2); twin < twins; twin++) {
        const Fixed size = radius + twin * rng_between(rng, 0, FIXED_MILLI(100));
        buffer_printf(&text, "room r%d", twin);
        if (corners == 2) {
            buffer_printf(&text, " round %s radius %s", format_point(middle).chars,
                          number_format(size, 4).chars);
        }
        for (int i = 0; i < corners && corners > 2; i++) {
            const Point out = bearing_offset(bearing_wrap(turn + DEGREES(360 * i / corners)), size);
            buffer_printf(&text, " %s", format_point(point_add(middle, out)).chars);
        }
        buffer_append_char(&text, '\n');
    }
    return buffer_text(&text).chars;
}

TEST(a_shut_door_leaks_no_sight_and_an_open_one_lets_a_body_through) {
    for (uint32_t seed = 1; seed <= 300; seed++) {
        Arena own = {0};
        Rng rng = {hash_mix(seed)};
        const Point middle = random_point_near(&rng, point_at(6.5, 5), FIXED_HALF);
        const char *house = random_house(&own, &rng, middle);
        const Polygon outline = field_with(&own, house)->rooms.list.items[0].outline;
        const Wall side = polygon_side(outline, rng_between(&rng, 0, outline.count - 1), 0);
        const Point place =
            random_point_near(&rng, point_scale(point_add(side.a, side.b), 1, 2), FIXED_MILLI(200));
        const Level *level =
            field_with(&own, arena_printf(&own, "%sdoor %s", house, format_point(place).chars));
        const Stage *stage = stage_build(&own, level, &level->rules);
        const Thing *door = level_thing(level, THING_DOOR, 0);

        // The likeliest leaks are at the ends of walls, so it looks at each, and just beside.
        for (int i = 0; i < 2 * level->walls.count * 9; i++) {
            const LevelWall *wall = &level->walls.items[i / 18];
            const Point nudge = {i % 3 - 1, i / 3 % 3 - 1};
            const Point toward =
                point_sub(point_add(i % 18 < 9 ? wall->a : wall->b, nudge), middle);
            assert_false(walls_line_clear(&stage->walls,
                                          (WallFilter){sight_layer(0, SIGHT_OPEN), NULL}, middle,
                                          point_add(middle, point_scale(toward, 2, 1))));
        }
        const Point through =
            point_with_length(point_right(point_sub(door->b, door->a)), FIXED_MILLI(400));
        if (!walls_sweep_clear(&stage->walls, (WallFilter){LAYER_BODY, &(uint32_t){1}},
                               point_sub(door->position, through),
                               point_add(door->position, through), stage->tuning.player_radius)) {
            fail_msg("no way through the door of\n%s", level->text.chars);
        }
        arena_free(&own);
    }
}

TEST(every_prop_covers_its_place_and_reaches_under_seven_tenths) {
    assert_true(PROP_KIND_COUNT >= 40);
    for (int i = 0; i < PROP_KIND_COUNT * PROP_FACINGS; i++) {
        const Prop prop = {&PROP_KINDS[i / PROP_FACINGS], point_at(3, 3),
                           .facing = i % PROP_FACINGS};
        Point corners[MOST_PROP_CORNERS];
        const Polygon outline = prop_outline(&prop, corners);
        assert_true(polygon_contains(outline, prop.position));
        for (int corner = 0; corner < outline.count && prop.kind->play != PROP_FLAT; corner++) {
            assert_true(point_distance(corners[corner], prop.position) < FIXED_MILLI(700));
        }
    }
}

TEST(a_prop_turns_and_a_level_may_bring_its_own) {
    const Level *level = field_with(arena, "prop table (2 2)\nprop table (5 2) face 85deg\n"
                                           "prop Idol (8 2)\nprop crate (8 6)\n"
                                           "kind idol tall 2\nkind crate flat 3 1\n");
    assert_non_null(props_at(&level->props, point_at(2.5, 2)));
    assert_null(props_at(&level->props, point_at(2, 2.5)));
    assert_null(props_at(&level->props, point_at(5.5, 2)));
    assert_non_null(props_at(&level->props, point_at(5, 2.5)));
    const Prop *idol = props_at(&level->props, point_at(8.9, 2));
    assert_true(idol && idol->kind->is_own && idol->kind->play == PROP_TALL);
    assert_null(props_at(&level->props, point_at(8.9, 2.9)));
    assert_null(props_at(&level->props, point_at(8, 6)));
}

TEST(statements_stand_for_marks) {
    Sim *marked = sim_of_file(arena, "nightjar level 2\nmap\n.@ .$ . .> .\nend\nlamp $\n");
    Sim *stated =
        sim_of_file(arena, "nightjar level 2\nmap\n. . . . .\nend\nlamp $\nexit 3,0\n"
                           "loot cup 1,0 as chalice called The  optional cup, as new\nstart 0,0\n");
    const Thing *cup = level_thing(stated->stage->level, THING_LOOT, 0);
    assert_string_equal(thing_styles(THING_LOOT).items[cup->style].name, "chalice");
    assert_true(text_is(cup->title, "The optional cup, as new") && !cup->is_optional);
    for (int tick = 0; tick < 120; tick++) {
        const Command east = {GAIT_WALK, true, .degrees = 90};
        sim_step(marked, east);
        sim_step(stated, east);
        assert_same_state(marked, stated);
    }
    assert_int_equal(stated->state->outcome, OUTCOME_WON);
}

TEST(how_a_furnished_level_was_saved_or_formatted_means_nothing) {
    const char *text = FIELD "room hut (2 2) 8, 6 walls timber floor rug\ndoor (2 4) width 1 open\n"
                             "kind Idol low 1 0.5\nprop Idol hut\nprop cart 10,9 face ne\n"
                             "loot cup hut as chalice optional called the cup\n";
    const Level *clean = level_from(arena, text_of(text));
    for (int way = 0; way < WAYS_OF_SAVING; way++) {
        const Text saved = resaved(arena, text, way);
        const Level *levels[2] = {level_from(arena, saved)};
        levels[1] = level_from(arena, level_format(arena, levels[0], saved));
        for (int i = 0; i < COUNT_OF(levels); i++) {
            assert_int_equal(level_play_hash(levels[i]), level_play_hash(clean));
            assert_int_equal(levels[i]->rooms.list.items[0].floor, FLOOR_RUG);
            assert_non_null(level_thing(levels[i], THING_LOOT, 0)->support);
        }
        assert_string_equal(levels[1]->props.own_kinds.items[0].kind.name,
                            levels[0]->props.own_kinds.items[0].kind.name);
    }
}

TEST(looks_leave_the_play_hash_alone_and_play_does_not) {
    const uint32_t plain =
        level_play_hash(field_with(arena, HUT "prop crate hut\nloot a 1,1\nlamp 1,3"));
    assert_int_equal(
        plain,
        level_play_hash(field_with(
            arena, "room barn (8 6) (2 2) walls timber floor straw roof none\nprop rug 1,1\n"
                   "prop crate barn face e\nloot b 1,1 as sack called corn\nlamp 1,3 as torch")));
    static const char *const CHANGED[] = {
        HUT "prop statue hut\nloot a 1,1\nlamp 1,3",
        HUT "prop crate hut\nloot a 1,1 optional\nlamp 1,3",
        "room hut (2 2) (8 6) floor none\nprop crate hut\nloot a 1,1\nlamp 1,3"};
    for (int i = 0; i < COUNT_OF(CHANGED); i++) {
        assert_int_not_equal(plain, level_play_hash(field_with(arena, CHANGED[i])));
    }
}

TEST(each_fault_gets_one_error_at_its_place) {
    static const struct {
        const char *text, *error, *advice;
    } FAULTS[] = {
        {"prop crat 1,1", "18:6: error: expected a kind of prop", "'crate' or "},
        {"prop wheel 1,1", "found 'wheel'", "'mill-wheel'"},
        {"prop xylophone 1,1", "found 'xylophone'", "use one of: rug, "},
        {"table 1,1", "expected a statement", "write 'prop table'"},
        {"prop table 1,1 ne", "18:16: error: expected 'face'", ""},
        {"prop table (40 1)", "is off the map", ""},
        {"prop crate @", "16:1: error: the start is inside the crate of line 18", "open ground"},
        {"room a 1,1 5,5 walls timbre", "18:22: error: expected a wall's material", "'timber'"},
        {"room a 1,1 5,5 roof tile", "a roof's material", "thatch, slate, shingle, canvas, none"},
        {"room a 1,1 5,5 timber", "expected 'walls', found 'timber'", ""},
        {"room a 1,1 5,5 floor rug floor rug", "the option", ""},
        {"room a 1,1 5,5 floor rug rof slate", "expected an option", "did you mean 'roof'?"},
        {"room a (1 1) (5 5) (5 1) (1 5)\ndoor (1 3)",
         "18:20: error: this room crosses itself: its wall from (5 1) to (1 5) meets that from (1 "
         "1) to (5 5)",
         "in order round the room"},
        {"room a (1 1) (5 1) (3 1) (3 4)", "crosses itself", ""},
        {"room a 1,1 5,1", "less than half a hex across", "two opposite corners"},
        {"room a (0 0) (200 5)", "past the limit of 128 hexes across", ""},
        {"room a round 5,5", "expected 'radius'", ""},
        {"room a round 5,5 2", "expected 'radius', found '2'", ""},
        {"room round 5,5 radius 2", "cannot name a room", "the name comes first"},
        {"room 1,1 5,5", "expected a name for the room", ""},
        {"room a b 5,5\nroom b a 1,1", "is defined in terms of itself", ""},
        {HUT "place hut 1,1", "the place name", ""},
        {HUT "door (5 6.7)", "19:6: error: this door is on no wall",
         "that of line 18, at (5.00 6.00)"},
        {"gap 5,5", "this gap is on no wall", "or give its two ends"},
        {HUT "window (2 4) width 5", "this window is 5.00 wide, and its wall has room for 4.00",
         "'width'"},
        {HUT "door (2 4) 2", "expected 'width', found '2'", ""},
        {HUT "door (2 3) (2 4) width 2", "expected an option, found 'width'", ""},
        {HUT "door (2 4) name a\ndoor (8 4) name A", "the door", ""},
        {"wall 1,1 3,1 of brick", "a wall's material", "use one of: stone, timber"},
        {"lamp 1,1 as candel", "expected a kind of lamp", "did you mean 'candle'?"},
        {"loot a 1,1 as cup", "expected a kind of loot", "chalice"},
        {"loot a 1,1 chalice", "expected 'as', found 'chalice'", ""},
        {"loot a 1,1 called the cup optional", "18:27: error: 'optional' could be an option",
         "before it"},
        {"loot a 1,1 called the cup as chalice", "'as' could be an option", ""},
        {"room a 1,1 5,5 wall timber", "expected an option", "did you mean 'walls'?"},
        {HUT "door (2 4) wide 2", "expected an option", "did you mean 'width'?"},
        {"prop candle 1,1", "expected a kind of prop", "write 'lamp PLACE as candle'"},
        {"loot a 1,1 called", "expected what it is called", ""},
        {"loot a 1,1\nloot a 2,2", "the loot", ""},
        {"loot a 3,3\nloot b $:n", "'$' cannot place more of its own kind", "place NAME"},
        {"loot b $:n\nloot a 3,3", "'$' cannot place more of its own kind", "place NAME"},
        {"place p >", "'>' is not a place here", "place NAME"},
        {"start 1,1", "is given twice", "line 16"},
        {"kind a huge 1\nprop a 1,1", "a prop's class", "flat, low, tall, hide"},
        {"kind a low 20", "a prop's width", "8"},
        {"kind a low 1\nkind A tall 1", "the kind", ""},
        {"kind a low 1 2\nprop a 3,3 face e", "so it cannot be turned", "add another kind"},
    };
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        const char *messages = NULL;
        assert_null(
            try_level(arena, text_of(arena_printf(arena, FIELD "%s", FAULTS[i].text)), &messages));
        assert_contains(messages, FAULTS[i].error);
        assert_contains(messages, FAULTS[i].advice);
        if (strstr(strstr(messages, ": error: ") + 1, ": error: ")) {
            fail_msg("more than one error:\n%s", messages);
        }
    }
}

TEST(in_level_1_each_names_the_upgrade) {
    static const char *const STATEMENTS[] = {"room a (0 1) (2 3)",
                                             "prop crate 1,0",
                                             "kind a low 1",
                                             "gap (0 1) (1 1)",
                                             "start 0,0",
                                             "exit 0,0",
                                             "loot a 1,0",
                                             "door (0 1)",
                                             "window (0 1) width 2",
                                             "wall 0,0 1,0 of hedge",
                                             "lamp 0,0 as candle",
                                             "door 0,0 1,0 open"};
    for (int i = 0; i < COUNT_OF(STATEMENTS); i++) {
        const char *messages = NULL;
        const char *text =
            arena_printf(arena, "nightjar level 1\nmap\n.@ .>\nend\n%s", STATEMENTS[i]);
        assert_null(try_level(arena, text_of(text), &messages));
        assert_contains(messages, "fmt --upgrade");
    }
}

SUITE(CASE(a_house_is_three_lines), CASE(materials_follow_the_walls_unless_they_are_given),
      CASE(a_room_is_a_place_whatever_the_order),
      CASE(an_opening_slides_off_a_corner_but_not_off_a_join),
      CASE(two_places_cut_only_what_they_lie_along),
      CASE(a_shut_door_leaks_no_sight_and_an_open_one_lets_a_body_through),
      CASE(every_prop_covers_its_place_and_reaches_under_seven_tenths),
      CASE(a_prop_turns_and_a_level_may_bring_its_own), CASE(statements_stand_for_marks),
      CASE(how_a_furnished_level_was_saved_or_formatted_means_nothing),
      CASE(looks_leave_the_play_hash_alone_and_play_does_not),
      CASE(each_fault_gets_one_error_at_its_place), CASE(in_level_1_each_names_the_upgrade))
