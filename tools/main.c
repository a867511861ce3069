// The `nightjar` program: picks a command and runs it.
#include "engine/base/out_of_memory.h"
#include "tools/cli_support/command.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern const Subcommand PLAY_COMMAND, WATCH_COMMAND, DESIGN_COMMAND, NEW_COMMAND, GENERATE_COMMAND,
    CHECK_COMMAND, FMT_COMMAND, RESIZE_COMMAND, SOLVE_COMMAND, DIFF_COMMAND, VERIFY_COMMAND,
    TRACE_COMMAND, WHY_COMMAND, EXTRACT_COMMAND, SHRINK_COMMAND, RENDER_COMMAND, SIGHT_COMMAND,
    LSP_COMMAND, BENCH_COMMAND;

// Those in tools/graphical_commands need the libraries.
static const Subcommand *const COMMANDS[] = {
#ifndef NIGHTJAR_HEADLESS
    &PLAY_COMMAND,   &WATCH_COMMAND,    &DESIGN_COMMAND,
#endif
    &NEW_COMMAND,    &GENERATE_COMMAND, &CHECK_COMMAND,   &FMT_COMMAND,
    &RESIZE_COMMAND, &SOLVE_COMMAND,    &DIFF_COMMAND,    &VERIFY_COMMAND,
    &TRACE_COMMAND,  &WHY_COMMAND,      &EXTRACT_COMMAND, &SHRINK_COMMAND,
#ifndef NIGHTJAR_HEADLESS
    &RENDER_COMMAND, &SIGHT_COMMAND,    &LSP_COMMAND,     &BENCH_COMMAND,
#endif
};

#ifdef NIGHTJAR_HEADLESS
static const bool IS_HEADLESS = true;
#else
static const bool IS_HEADLESS = false;
#endif

static void print_help(void) {
    printf("Nightjar, a game about seeing and not being seen.\n\n"
           "Usage: nightjar [COMMAND] [ARGUMENTS]\n\n");
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        const char *operands = COMMANDS[i]->operands;
        const char *optional = strstr(operands, " [");
        printf("  %-8s %-9.*s %s\n", COMMANDS[i]->name,
               (int)(optional ? (size_t)(optional - operands) : strlen(operands)), operands,
               COMMANDS[i]->summary);
    }
    printf("\n%s\nEvery command takes --help. --version prints the version.\n",
           IS_HEADLESS ? "This headless build has only the commands that need no library."
                       : "With no command, it opens the game.");
}

static Status dispatch(const char *name, int count, char *const *words) {
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        print_help();
        return STATUS_OK;
    }
    if (strcmp(name, "--version") == 0) {
        printf("nightjar %s\n", NIGHTJAR_VERSION);
        return STATUS_OK;
    }
    Spelling spelling = {.typed = text_of(name)};
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(name, COMMANDS[i]->name) == 0) {
            return command_run(COMMANDS[i], count, words);
        }
        spelling_offer(&spelling, text_of(COMMANDS[i]->name));
    }
    if (spelling.best.length > 0) {
        return command_error("unknown command '%s'; did you mean '%s'?", name, spelling.best.chars);
    }
    return command_error("unknown command '%s'; 'nightjar --help' lists %s", name,
                         IS_HEADLESS ? "those of this headless build" : "them");
}

// It skips the exit handlers, which would need memory, and other threads are still at work.
void out_of_memory(void) {
    fflush(stdout);
    fputs("nightjar: error: out of memory\n", stderr);
    _Exit(STATUS_UNUSABLE);
}

int main(int count, char **words) {
    const Status status = count > 1 ? dispatch(words[1], count - 2, words + 2)
                                    : dispatch(IS_HEADLESS ? "--help" : "play", 0, words);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return (int)command_error("cannot write the results: %s", strerror(errno));
    }
    return (int)status;
}
