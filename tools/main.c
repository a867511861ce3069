// The `nightjar` program: picks a command and runs it.
#include "tools/cli/command.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const Subcommand *const COMMANDS[] = {
#ifndef NIGHTJAR_HEADLESS
    &PLAY_COMMAND,   &WATCH_COMMAND,  &DESIGN_COMMAND,
#endif
    &NEW_COMMAND,    &CHECK_COMMAND,  &FMT_COMMAND,    &SOLVE_COMMAND,
    &DIFF_COMMAND,   &VERIFY_COMMAND, &TRACE_COMMAND,  &WHY_COMMAND,
#ifndef NIGHTJAR_HEADLESS
    &RENDER_COMMAND, &SIGHT_COMMAND,  &BENCH_COMMAND,
#endif
};

static void print_help(FILE *stream) {
    fprintf(stream, "Nightjar, a game about seeing and not being seen.\n\n"
                    "Usage: nightjar [COMMAND] [ARGUMENTS]\n\n");
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        fprintf(stream, "  %-7s %-9s %s\n", COMMANDS[i]->name, COMMANDS[i]->operands,
                COMMANDS[i]->summary);
    }
    fprintf(stream, "\nWith no command, it opens the game. Every command takes --help.\n"
                    "--version prints the version.\n");
}

static Status dispatch(const char *name, int count, char *const *words) {
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        print_help(stdout);
        return STATUS_OK;
    }
    if (strcmp(name, "--version") == 0) {
        printf("nightjar %s\n", NIGHTJAR_VERSION);
        return STATUS_OK;
    }
    Guess guess = {.typed = text_of(name)};
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(name, COMMANDS[i]->name) == 0) {
            return command_run(COMMANDS[i], count, words);
        }
        guess_offer(&guess, text_of(COMMANDS[i]->name));
    }
    static const char *const NEED_LIBRARIES[] = {"play",   "watch", "design",
                                                 "render", "sight", "bench"};
    for (int i = 0; i < COUNT_OF(NEED_LIBRARIES); i++) {
        if (strcmp(name, NEED_LIBRARIES[i]) == 0) {
            return command_error("this is a headless build, which has no '%s'; see --help", name);
        }
    }
    if (guess.best.length > 0) {
        return command_error("unknown command '%s'; did you mean '%s'?", name, guess.best.chars);
    }
    return command_error("unknown command '%s'; 'nightjar --help' lists them", name);
}

int main(int count, char **words) {
    const Status status =
        count > 1 ? dispatch(words[1], count - 2, words + 2) : dispatch("play", 0, words);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return (int)command_error("cannot write the results: %s", strerror(errno));
    }
    return (int)status;
}
