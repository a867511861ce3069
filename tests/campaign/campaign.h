// A pack, taken as a campaign, and what is demanded of it as a whole. All that is given here lives
// in `arena`.
#pragma once

#include "tests/campaign/demands.h"

typedef ARRAY(Mission) Campaign;

// It is empty if the pack has a fault.
Campaign campaign_load(Arena *arena, const char *folder);

// A line for each level that a demand applies to and that fails it, with the figure.
const char *campaign_shortfalls(Arena *arena, const Campaign *campaign, Demand demand);

// Each of these counts only the levels that can be read.
Verdict campaign_judge_length(Arena *arena, const Campaign *campaign);
Verdict campaign_judge_second_acts(Arena *arena, const Campaign *campaign);
Verdict campaign_judge_kind(Arena *arena, const Campaign *campaign, GuardKind kind);
Verdict campaign_judge_tool(Arena *arena, const Campaign *campaign, Tool tool);
Verdict campaign_judge_creeping(Arena *arena, const Campaign *campaign);
