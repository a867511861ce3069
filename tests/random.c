#include "tests/random.h"

enum { RANDOM_COLS = 14, RANDOM_ROWS = 12, RANDOM_GUARDS = 3 };

static void write_random_map(Rng *rng, Buffer *out) {
    static const char TERRAINS[] = "......................**::_~=TT&^#-";
    static const char MARKS[] = "@abcdef>$";
    buffer_printf(out, "map\n");
    for (int i = 0; i < RANDOM_COLS * RANDOM_ROWS; i++) {
        const int mark = i % 17 == 15 ? i / 17 : -1;
        const int terrain = mark >= 0 ? 0 : rng_between(rng, 0, COUNT_OF(TERRAINS) - 2);
        const int height = i % RANDOM_COLS / 5 + (rng_between(rng, 0, 14) == 0 ? 2 : 0);
        buffer_printf(out, "%c%d%.*s%c", TERRAINS[terrain], height, mark >= 0,
                      &MARKS[int_max(mark, 0)], (i + 1) % RANDOM_COLS == 0 ? '\n' : ' ');
    }
    buffer_printf(out, "end\n");
}

const char *random_level_text(Arena *arena, uint32_t seed) {
    static const char *const KINDS[] = {"wall", "wall", "wall low", "window", "door"};
    static const char *const CORNERS[] = {"n", "ne", "se", "s", "sw", "nw"};
    Rng rng = {seed};
    Buffer text = {.arena = arena};
    write_random_map(&rng, &text);
    for (int i = 0; i < 2 * COUNT_OF(KINDS); i++) {
        Cell cell = {0, rng_between(&rng, 0, RANDOM_ROWS - 3)};
        cell.col = rng_between(&rng, 0, RANDOM_COLS - 3);
        buffer_printf(&text, "%s", KINDS[i % COUNT_OF(KINDS)]);
        for (int end = 0; end < 2; end++) {
            buffer_printf(&text, " %d,%d:%s", cell.col, cell.row, CORNERS[rng_between(&rng, 0, 5)]);
            cell.col += rng_between(&rng, 0, 2);
            cell.row += rng_between(&rng, 0, 2);
        }
        buffer_append_char(&text, '\n');
    }
    for (int i = 0; i < RANDOM_GUARDS; i++) {
        buffer_printf(&text, "guard g%d pace %c wait 1s %c\n", i, 'a' + i, 'f' - i);
    }
    buffer_printf(&text,
                  "lamp b\nlamp e radius 4\nstones 30\n"
                  "guard sentry at d face %ddeg\ndoor 6,5:n 7,6:s locked iron\nkey iron a\n",
                  rng_between(&rng, 0, 359));
    return buffer_text(&text).chars;
}

const char *random_level_2_file(Arena *arena, uint32_t seed) {
    Rng rng = {~seed};
    Buffer text = {.arena = arena};
    buffer_printf(&text, "nightjar level 2\n%s", random_level_text(arena, seed));
    for (int i = 0; i < 2; i++) {
        const int west = rng_between(&rng, 0, 100);
        const int east = rng_between(&rng, 0, 100);
        buffer_printf(&text, "wall low (-1 %d.%d) (15 %d.%d)\n", west / 10, west % 10, east / 10,
                      east % 10);
    }
    buffer_printf(&text, "guard bearer as lantern loop b e\nset guard.cone 140 for sentry\n"
                         "set guard.radius 0.12 for g0\nset guard.range 9 for g1\n");
    return buffer_text(&text).chars;
}

const char *random_cast_file(Arena *arena, uint32_t seed) {
    static const char *const HIDING_PLACES[] = {"haystack", "barrel", "wardrobe"};
    Rng rng = {seed + 1};
    Buffer text = {.arena = arena};
    buffer_printf(&text, "%s", random_level_2_file(arena, seed));
    // Each is between two rows of marks, so that nobody starts in one.
    for (int i = 0; i < 2 * COUNT_OF(HIDING_PLACES); i++) {
        const int col = i < 2 ? 2 * i : rng_between(&rng, 0, RANDOM_COLS - 1);
        buffer_printf(&text, "prop %s %d,%d\n", HIDING_PLACES[i % COUNT_OF(HIDING_PLACES)], col,
                      i < 2 ? 2 - 2 * i : 6 + i % 2 * 5);
    }
    const char marks[] = {(char)('a' + seed % 6), (char)('a' + seed / 6 % 6)};
    buffer_printf(&text,
                  "guard hound as hound pace b wait 2s a wait 2s\n"
                  "guard lookout as lookout loop c wait 2s face w c wait 2s face sw\n"
                  "guard maid as servant pace %c wait 1s %c delay 2s\n"
                  "guard dozer at a face e asleep\n",
                  marks[0], marks[1]);
    buffer_printf(
        &text,
        "bell b name near\nbell f\nlever winch 1,2\nkey brass on dozer\nloot purse on g0 optional\n"
        "room hut (0.5 3) (3.5 5) floor none\ndoor (2 3) open name hatch\ndoor (3.5 4) barred name "
        "postern\n"
        "lamp a dark name beacon\nwhistle\nsmoke 6\ncoshes 4\ntalk g0 Who goes there?\n"
        "when entered hut then shut hatch\nwhen entered hut then open postern\n"
        "when pulled winch then light beacon\nwhen pulled winch then send g1 loop a b\n"
        "when taken purse then ring near\nwhen alarm then wake dozer\n");
    return buffer_text(&text).chars;
}

void random_command(Rng *rng, Command *command) {
    const int act = rng_between(rng, 0, 120);
    command->act = act < 3 ? ACT_USE : ACT_NONE;
    if (act == 3) {
        command->act = ACT_THROW;
        command->aim.x = rng_between(rng, -2 * FIXED_ONE, (RANDOM_COLS + 2) * FIXED_ONE);
        command->aim.y = rng_between(rng, -2 * FIXED_ONE, RANDOM_ROWS * FIXED_ONE);
    }
    if (rng_between(rng, 0, 20) == 0) {
        command->gait = (Gait)rng_between(rng, 0, GAIT_COUNT - 1);
        command->moving = rng_between(rng, 0, 5) > 0;
        command->degrees = rng_between(rng, 0, 23) * 15;
    }
}

void random_command_for(const Level *level, Rng *rng, Command *command) {
    random_command(rng, command);
    if (command->act == ACT_THROW && level->tools[TOOL_SMOKE] > 0) {
        command->act = act_of_tool((Tool)rng_between(rng, TOOL_STONE, TOOL_SMOKE));
    } else if (command->act == ACT_NONE && level->tools[TOOL_COSH] > 0 &&
               rng_between(rng, 0, 9) == 0) {
        // Often, since it is seldom that anybody is there to be struck.
        command->act = ACT_COSH;
    }
}

void random_play(Recorder *recorder, Rng *rng, Ticks ticks) {
    const Level *level = recorder_recording(recorder).stage->level;
    Command command = {0};
    for (; ticks > 0; ticks--) {
        random_command_for(level, rng, &command);
        recorder_step(recorder, command);
    }
}
