// Prints unproven heists of every kind and difficulty, for everywhere.sh to compare. Proving them
// all would take too long under an emulator.
#include "game/generate/heist_text.h"

#include <stdio.h>

int main(void) {
    enum { ROUNDS = 2 };
    for (int i = 0; i < ROUNDS * SITE_KIND_COUNT * HARDEST_DIFFICULTY; i++) {
        Arena arena = {0};
        Heist heist;
        const HeistSeed seed = {(uint32_t)i, EASIEST_DIFFICULTY + i % HARDEST_DIFFICULTY};
        const bool is_planned = heist_plan(&arena, seed, 0, &(Budget){0}, &heist);
        puts(is_planned ? heist_text(&arena, &heist).chars : "It did not come together.");
        arena_free(&arena);
    }
    return 0;
}
