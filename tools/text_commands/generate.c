#include "game/generate/generate.h"
#include "game/level_text/read.h"
#include "game/solve/summary.h"
#include "tools/cli_support/solving.h"
#include "tools/cli_support/threads.h"

enum { OPTION_SEED, OPTION_DIFFICULTY, OPTION_OUTPUT, OPTION_FORCE };

static Status parse_seed(const Arguments *arguments, HeistSeed *seed) {
    const char *number = arguments->values[OPTION_SEED];
    const char *difficulty = arguments->values[OPTION_DIFFICULTY];
    int64_t value = 0;
    if (!number_parse_whole(text_trim(text_of(number)), &value) || value < 0 ||
        value > UINT32_MAX) {
        return command_error("--seed takes a whole number from 0 to %lu, not '%s'",
                             (unsigned long)UINT32_MAX, number);
    }
    seed->number = (uint32_t)value;
    value = USUAL_DIFFICULTY;
    if (difficulty && (!number_parse_whole(text_trim(text_of(difficulty)), &value) ||
                       value < EASIEST_DIFFICULTY || value > HARDEST_DIFFICULTY)) {
        return command_error("--difficulty takes a whole number from %d to %d, not '%s'",
                             EASIEST_DIFFICULTY, HARDEST_DIFFICULTY, difficulty);
    }
    seed->difficulty = (int)value;
    return STATUS_OK;
}

// Neither need be there yet.
static bool are_one_file(Arena *arena, const char *path, const char *other) {
    const char *way = system_path_from(arena, path, other);
    return system_is_same_file(path, other) ||
           (way && text_equal(text_of(way), system_file_name(path)));
}

static Status check_outputs(Arena *arena, OutputFile level, OutputFile proof) {
    if (proof.path && are_one_file(arena, level.path, proof.path)) {
        return command_error("the replay would overwrite the level %s", level.path);
    }
    const Status status = command_check_output(level);
    return status == STATUS_OK && proof.path ? command_check_output(proof) : status;
}

static void print_summary(Arena *arena, const Level *level, const Generated *generated) {
    enum { LABEL_WIDTH = 12 };
    Buffer out = {.arena = arena};
    command_write_headline(&out, level->source->path, text_copy(arena, level->name));
    command_write_row(&out, LABEL_WIDTH, "brief", text_copy(arena, level->brief));
    command_write_row(
        &out, LABEL_WIDTH, "danger",
        arena_printf(arena, "%d, with %d guards", generated->danger, level->guards.count));
    const Solution *routes[] = {&generated->proof, &generated->other};
    for (int i = 0; i < COUNT_OF(routes); i++) {
        command_write_row(&out, LABEL_WIDTH, i == 0 ? "proof" : "another way",
                          arena_printf(arena, "%s; slack %s; margin %s",
                                       format_clock_tenths(plan_length(&routes[i]->plan)).chars,
                                       summary_of_slack(arena, &routes[i]->slack),
                                       summary_of_margin(arena, &routes[i]->margin)));
    }
    command_write_row(&out, LABEL_WIDTH, "par", format_clock(level->par).chars);
    command_print(&out);
}

static Status run(const Arguments *arguments) {
    static const OutputKind LEVEL = {.noun = "level"};
    static const OutputKind PROOF = {.noun = "replay"};
    Arena *arena = arguments->arena;
    const bool force = arguments->values[OPTION_FORCE] != NULL;
    const OutputFile file = {arguments->operands.items[0], &LEVEL, force};
    const OutputFile proof = {arguments->values[OPTION_OUTPUT], &PROOF, force};
    HeistSeed seed = {0};
    Workers *workers = NULL;
    if (parse_seed(arguments, &seed) != STATUS_OK ||
        check_outputs(arena, file, proof) != STATUS_OK ||
        threads_open(arena, &workers) != STATUS_OK) {
        return STATUS_UNUSABLE;
    }
    const Generated generated = generate_level(arena, seed, &(Budget){0}, workers, NULL);
    threads_close(workers);
    if (command_write_output(file, generated.text) != STATUS_OK) {
        return STATUS_UNUSABLE;
    }
    const Source source = source_decode(arena, file.path, generated.text);
    const Level *level = level_read(arena, &source, source.text, &(Report){0});
    if (proof.path &&
        solving_save(arena, level, &generated.proof, proof, "nightjar generate") != STATUS_OK) {
        return STATUS_UNUSABLE;
    }
    if (!system_is_stdout(file.path) && !(proof.path && system_is_stdout(proof.path))) {
        print_summary(arena, level, &generated);
    }
    return STATUS_OK;
}

const Subcommand GENERATE_COMMAND = {
    .name = "generate",
    .operands = "FILE",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "write a new level from a seed, proven fair",
    .details = "Builds a place and a heist in it, and proves that there are two fair ways to win\n"
               "unseen. A seed and a difficulty give the same level on every machine. It takes\n"
               "a few seconds, and replaces a file only with --force.",
    .options = {[OPTION_SEED] = {"--seed", "N", "any whole number from 0 to 4294967295"},
                [OPTION_DIFFICULTY] = {"--difficulty", "N", "from 1 to 5; 3 unless told"},
                [OPTION_OUTPUT] = {"-o", "REPLAY", "write the proof too"},
                [OPTION_FORCE] = {"--force", NULL, "replace those files, whatever they hold"}},
    .required_options = 1,
    .run = run,
};
