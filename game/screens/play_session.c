#include "game/screens/play_session.h"

static Ambience ambience_of(const Level *level) {
    if (level->weather == WEATHER_RAIN) {
        return AMBIENCE_RAIN;
    }
    return level->season == SEASON_WINTER || level->sky == SKY_STORM ? AMBIENCE_WIND
                                                                     : AMBIENCE_CRICKETS;
}

void play_session_open(PlaySession *session, Text replay_name, const Level *level,
                       PlayContext *context, PlayOptions options) {
    Arena *arena = &session->arena;
    const Stage *stage = stage_build(arena, level, &level->rules);
    Archive *archive =
        context->data_folder ? archive_open(arena, context->data_folder, replay_name, stage) : NULL;
    ViewResources resources = context->resources;
    resources.ground = art_load_ground(arena, resources.art, level, resources.report);
    sound_set_ambience(options.sound, ambience_of(level));
    session->run =
        run_start(arena, stage,
                  saver_open(arena, context->save_workers, archive, &context->recording), archive);
    session->play = play_open(arena, context->window, resources, &session->run, options);
}

Record play_session_record(const PlaySession *session) {
    const Run *run = &session->run;
    return (Record){session->entry->record, run_times(run),
                    challenges_earned(run->sim->stage, run->sim->state, run_result(run).rewinds)};
}

const char *play_session_save(PlaySession *session, Report *report) {
    Saver *saver = session->run.saver;
    run_save(&session->run);
    for (SaveFile file = SAVE_LATEST; file < SAVE_FILE_COUNT; file++) {
        if (saver_failure(saver, file)) {
            report_file_warning(report, saver_path(saver, file), "runs cannot be saved here: %s",
                                saver_failure(saver, file));
        }
    }
    return saver_failure(saver, SAVE_NAMED);
}

void play_session_close(PlaySession *session) {
    if (session->play) {
        play_close(session->play);
        saver_close(session->run.saver);
    }
    arena_free(&session->arena);
    *session = (PlaySession){0};
    system_return_memory();
}
