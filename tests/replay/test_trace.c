// What a trace says of doors, lamps, keys and tools.
#include "game/replay/trace.h"
#include "tests/support.h"

#include <string.h>

// The line for the end of a run, from where the fields of the first release stop.
static const char *tail_of(Arena *arena, const char *statements, const char *steps) {
    const Sim *sim =
        trace_replay(arena, arena_printf(arena,
                                         "nightjar replay 1\nlevel begin\n"
                                         "nightjar level 2\nmap\n.@ . . . . . . .>\nend\n"
                                         "guard Ada at 6,0 face e\n%s\nlevel end\n%s",
                                         statements, steps))
            .sim;
    Buffer line = {.arena = arena};
    trace_write(sim->stage, sim->state, &line);
    const char *guard = strstr(buffer_text(&line).chars, " calm 0.00 round");
    assert_non_null(guard);
    return guard + strlen(" calm 0.00 round");
}

TEST(things_follow_the_guards_and_only_those_that_the_level_has) {
    const char *things = "door (1.5 -1) (1.5 1) locked Brass name Gate\nkey Brass 1,0\nlamp 4,0\n"
                         "smoke 2\nwhistle\nlever winch 5,0";
    assert_string_equal(tail_of(arena, "", "wait 1t"), "\n");
    assert_string_equal(tail_of(arena, things, "wait 1t"),
                        " | doors gate shut locked | lamps 4,0 lit | keys none"
                        " | tools whistle ready, smoke 2 | levers winch up\n");
    assert_string_equal(
        tail_of(arena, things, "crouch to 1,0\nuse\ncrouch to (3.5 0)\nuse\nsmoke @"),
        " | doors gate open | lamps 4,0 dark | keys brass held"
        " | tools whistle ready, smoke 1 | levers winch up\n");
    assert_string_equal(tail_of(arena, "prop haystack 1,0", "use"), " | hidden\n");
}

TEST(of_many_lamps_it_names_those_that_have_changed) {
    Buffer lamps = {.arena = arena};
    for (int i = 0; i < 2000; i++) {
        buffer_printf(&lamps, "lamp (3.%04d 0) radius 1\n", i);
    }
    buffer_printf(&lamps, "lamp (0.5 0) name porch");
    assert_string_equal(tail_of(arena, buffer_text(&lamps).chars, "use"),
                        " | lamps porch dark (2000 lit, 1 dark)\n");
}

SUITE(CASE(things_follow_the_guards_and_only_those_that_the_level_has),
      CASE(of_many_lamps_it_names_those_that_have_changed))
