// A folder of levels, taken as a campaign in the order of their file names.
#pragma once

#include "tests/campaign/demands.h"

typedef ARRAY(Mission) MissionList;

// It is empty if the folder cannot be read. All that is given here lives in `arena`.
MissionList missions_load(Arena *arena, const char *folder);

// A line for each level that a demand applies to and that fails it, with the figure.
const char *missions_shortfalls(Arena *arena, const MissionList *missions, Demand demand);

// Whether there are enough levels, and enough play in their patient routes.
Verdict missions_judge_length(Arena *arena, const MissionList *missions);
