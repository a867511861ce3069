// Prints each figure by which levels of the campaign are judged, for whoever is working on them.
#include "tests/campaign/campaign.h"
#include "tests/campaign/contents.h"

#include <stdio.h>
#include <string.h>

static bool judge(Arena *arena, const Mission *mission) {
    bool is_met = true;
    printf("%s\n", mission->name);
    for (Demand demand = 0; demand < DEMAND_COUNT; demand++) {
        if (demand_applies(demand, mission)) {
            const Verdict verdict = demand_judge(arena, demand, mission);
            printf("%-5s %-14s %s\n", verdict.is_met ? "ok" : "FAIL", demand_name(demand),
                   verdict.figure);
            is_met &= verdict.is_met;
        }
    }
    if (mission->stage) {
        printf("      second act     %s\n",
               contents_have_second_act(mission->stage->level) ? "yes" : "no");
        printf("      creeping       %s\n",
               demand_is_won_by_creeping(mission) ? "wins" : "finds no route");
    }
    return is_met;
}

int main(int count, char **arguments) {
    if (count != 3) {
        fprintf(stderr, "Usage: campaign-judge PACK PART-OF-A-NAME\n");
        return 2;
    }
    Arena arena = {0};
    const Campaign campaign = campaign_load(&arena, arguments[1]);
    int judged = 0;
    int met = 0;
    for (int i = 0; i < campaign.count; i++) {
        if (strstr(campaign.items[i].name, arguments[2])) {
            judged++;
            met += judge(&arena, &campaign.items[i]);
        }
    }
    arena_free(&arena);
    if (judged == 0) {
        fprintf(stderr, "The pack has a fault, or no level with such a name.\n");
        return 2;
    }
    return met == judged ? 0 : 1;
}
