#include "tests/support.h"

#include "game/level_text/format.h"
#include "game/level_text/repaint.h"

static const Level *read_level(Arena *arena, Text bytes) {
    const char *messages = NULL;
    const Level *level = try_level(arena, bytes, &messages);
    assert_string_equal(messages, "");
    return level;
}

static const char *random_file(Arena *arena, uint32_t seed) {
    return arena_printf(arena, "nightjar level 1\n%s", random_level_text(arena, seed));
}

static Map copy_of(Arena *arena, const Map *map) {
    const Map copy = {map->cols, map->rows, ARENA_NEW(arena, Tile, map->cols * map->rows)};
    array_copy(copy.tiles, map->tiles, map->cols * map->rows, sizeof(Tile));
    return copy;
}

TEST(formatting_lines_up_the_map_and_keeps_comments_encoding_and_line_ends) {
    const char *before = "\n  // Café  \t au lait\nNIGHTJAR  Level 1\n\n\n"
                         "map // the yard\n.@ t1a .\n// a row of its own\n. .$ .> // east\nEND\n"
                         "\tGuard  Ada PACE a wait 1s 2,0\nSky  DUSK\n";
    const char *after = "// Café  \t au lait\nnightjar level 1\n\n"
                        "map   // the yard\n.@  T1a .\n// a row of its own\n"
                        "  .   .$  .>   // east\nend\nguard Ada pace a wait 1s  2,0\nsky dusk\n";
    for (int way = 0; way < WAYS_OF_ENCODING; way++) {
        const Text bytes = resaved(arena, before, way);
        assert_true(text_equal(level_format(arena, read_level(arena, bytes), bytes),
                               resaved(arena, after, way)));
    }
}

TEST(an_address_is_read_whole_and_formatted_whole) {
    const Text bytes = text_of("nightjar level 1\nbrief See https://a.org/map for more   // why\n"
                               "map\n.@  .>\nend\n");
    const Level *level = read_level(arena, bytes);
    assert_true(text_is(level->brief, "See https://a.org/map for more"));
    assert_true(text_equal(level_format(arena, level, bytes), bytes));
}

TEST(a_formatted_random_level_plays_as_it_did) {
    for (uint32_t seed = 1; seed <= 8; seed++) {
        const Text bytes = text_of(random_file(arena, seed));
        const Level *levels[2] = {read_level(arena, bytes)};
        levels[1] = read_level(arena, level_format(arena, levels[0], bytes));
        Sim *sims[2];
        for (int i = 0; i < 2; i++) {
            sims[i] = sim_new(arena, stage_build(arena, levels[i], &levels[i]->rules));
            random_play(recorder_new(arena, sims[i]), &(Rng){seed}, 200);
        }
        assert_same_state(sims[0], sims[1]);
    }
}

TEST(repainting_changes_only_those_words_and_keeps_the_columns) {
    const char *before = "nightjar level 1 // é\nmap\n"
                         ".@  .a  t0  .2  .   // .   .\n  .   .1$ .   .   .>\nend\n";
    const char *after = "nightjar level 1 // é\nmap\n"
                        ".@  ~3a t0  .   #   // .   .\n  .   .$  .9  .   .1>\nend\n";
    for (int way = 0; way < WAYS_OF_ENCODING; way++) {
        const Text bytes = resaved(arena, before, way);
        const Level *level = read_level(arena, bytes);
        const Map map = copy_of(arena, &level->map);
        assert_true(text_equal(level_repaint(arena, level, bytes, &map), bytes));
        map.tiles[1] = (Tile){TERRAIN_WATER, 3};
        map.tiles[3].height = map.tiles[6].height = 0;
        map.tiles[4].terrain = TERRAIN_MASONRY;
        map.tiles[7].height = 9;
        map.tiles[9].height = 1;
        assert_true(
            text_equal(level_repaint(arena, level, bytes, &map), resaved(arena, after, way)));
    }
}

TEST(any_repainting_of_any_file_reads_back_as_painted) {
    for (int way = 0; way < WAYS_OF_SAVING; way++) {
        Rng rng = {(uint32_t)way + 1};
        const Text bytes = resaved(arena, random_file(arena, rng_next(&rng)), way);
        const Level *level = read_level(arena, bytes);
        const Map map = copy_of(arena, &level->map);
        for (int i = 0; i < map.cols * map.rows; i++) {
            map.tiles[i] = (Tile){(uint8_t)rng_between(&rng, TERRAIN_GRASS, TERRAIN_BRIDGE),
                                  (uint8_t)rng_between(&rng, 0, 2)};
        }
        const Level *painted = read_level(arena, level_repaint(arena, level, bytes, &map));
        assert_memory_equal(painted->map.tiles, map.tiles,
                            (size_t)(map.cols * map.rows) * sizeof(Tile));
        assert_true(point_equal(painted->start, level->start));
        assert_int_equal(painted->places.count, level->places.count);
    }
}

SUITE(CASE(formatting_lines_up_the_map_and_keeps_comments_encoding_and_line_ends),
      CASE(an_address_is_read_whole_and_formatted_whole),
      CASE(a_formatted_random_level_plays_as_it_did),
      CASE(repainting_changes_only_those_words_and_keeps_the_columns),
      CASE(any_repainting_of_any_file_reads_back_as_painted))
