// Works out, in the background, all that takes a while to know about a stage.
#pragma once

#include "engine/base/jobs.h"
#include "game/design/patrols.h"
#include "game/design/rehearsal.h"
#include "game/sim/exposure.h"
#include "game/solve/solve.h"

// In the order that they are studied, the quickest first.
typedef enum Topic { TOPIC_PATROLS, TOPIC_FAULTS, TOPIC_EXPOSURE, TOPIC_ROUTE, TOPIC_COUNT } Topic;

// Each part is empty until it is known. After a restart, all but the route stay as they were until
// they are known again, so that nothing flickers. None of them refers to the stage.
typedef struct Appraisal {
    Topic topic; // in hand, or TOPIC_COUNT once all are done
    PatrolList patrols;
    Report faults;
    Exposure exposure;
    Solution solution;
    CommandList commands; // of the route
} Appraisal;

typedef struct Appraiser Appraiser;

// It lives in `arena`, and must be closed before that is freed. With no workers, each poll studies
// a topic itself, and gives up on it far sooner.
Appraiser *appraiser_open(Arena *arena, Workers *workers);
void appraiser_close(Appraiser *appraiser);

// The stage before may then be freed.
void appraiser_restart(Appraiser *appraiser, const Stage *stage);

// Once a frame. It starts on no topic after `last`. Returns true if the appraisal has changed.
bool appraiser_poll(Appraiser *appraiser, Topic last);

const Appraisal *appraiser_appraisal(const Appraiser *appraiser);
