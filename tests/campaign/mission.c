#include "tests/campaign/mission.h"

#include "engine/system/source_file.h"
#include "engine/system/system.h"
#include "game/level_text/read.h"

static Proof proof_beside(Arena *arena, const Stage *stage, const char *relative) {
    const char *path = system_path_beside(arena, stage->level->source->path, text_of(relative));
    return proof_load(arena, path, stage);
}

static void load_proofs(Arena *arena, Mission *mission) {
    const Stage *stage = mission->stage;
    const char *name = mission->name;
    mission->patient = proof_beside(arena, stage, arena_printf(arena, "%s.replay", name));
    mission->risky = proof_beside(arena, stage, arena_printf(arena, "risky/%s.replay", name));
    const ChallengeSet left =
        challenges_offered(stage->level) & ~(mission->patient.earned | mission->risky.earned);
    for (ChallengeKind kind = 0; kind < CHALLENGE_KIND_COUNT; kind++) {
        if (left & challenge_bit(kind)) {
            const char *file =
                arena_printf(arena, "challenges/%s.%s.replay", name, CHALLENGE_TYPES[kind].keyword);
            ARRAY_PUSH(arena, &mission->challengers, proof_beside(arena, stage, file));
        }
    }
}

Mission mission_load(Arena *arena, const char *level_path, int number, int out_of) {
    Text name = system_file_name(level_path);
    text_strip_suffix(&name, ".level");
    Mission mission = {text_copy(arena, name), number, .out_of = out_of};
    Report report = {0};
    const Source *source = source_load(arena, level_path, &report);
    const Level *level = source ? level_read(arena, source, source->text, &report) : NULL;
    mission.fault = proof_first_complaint(arena, &report);
    if (level) {
        mission.stage = stage_build(arena, level, &level->rules);
        load_proofs(arena, &mission);
    }
    return mission;
}
