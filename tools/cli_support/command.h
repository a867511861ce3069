// What a command of the `nightjar` program is, and what each may use to talk to its user.
//
// To add one, define its Subcommand in a file of its own and list it in tools/main.c.
#pragma once

#include "engine/system/output_file.h"
#include "engine/system/system.h"
#include "engine/text/json.h"
#include "engine/text/report.h"

typedef enum Status {
    STATUS_OK = 0,
    STATUS_FAILED = 1,   // the thing that was checked is wrong
    STATUS_UNUSABLE = 2, // wrong usage, or input that cannot be read
} Status;

enum { MOST_OPTIONS = 12, ANY_NUMBER = 1 << 30 };

typedef struct Option {
    const char *name;  // with its dashes
    const char *value; // what its value is called, or NULL if it takes none
    const char *help;
} Option;

// For each command that writes a file which the user names.
#define FORCE_OPTION                                                                               \
    { "--force", NULL, "replace that file, whatever it holds" }

typedef struct Subcommand Subcommand;

typedef struct Arguments {
    const Subcommand *command;
    Arena *arena; // lasts as long as the command
    PathList operands;
    const char *values[MOST_OPTIONS]; // by the option's row: NULL if absent, "" for a bare flag
    PathList repeats[MOST_OPTIONS];   // every value, in order, of which that is the last
} Arguments;

struct Subcommand {
    const char *name;
    const char *operands; // as the usage line shows them
    int fewest_operands, most_operands;
    const char *summary;
    const char *details;
    Option options[MOST_OPTIONS];
    int required_options; // the first this many must be given
    Status (*run)(const Arguments *arguments);
};

// Parses the words after the command's name, and runs it or prints its help.
Status command_run(const Subcommand *command, int count, char *const *words);

// Reads two whole numbers such as 48x32.
bool command_parse_size(const char *written, int64_t *width, int64_t *height);

// Prints "nightjar: error: ..." to stderr, made safe for a terminal, and returns STATUS_UNUSABLE.
Status command_error(const char *format, ...) PRINTF_LIKE(1, 2);

// As output_check and output_write, but they print a failure as an error.
Status command_check_output(OutputFile file);
Status command_write_output(OutputFile file, Text contents);

// Prints a line to stderr, made safe for a terminal.
void command_progress(const char *format, ...) PRINTF_LIKE(1, 2);

// Prints a report to stderr.
void command_print_report(const Report *report);

// The same, and then empties it.
void command_flush_report(Report *report);

// Prints results to stdout, and empties the buffer.
void command_print(Buffer *results);

// The line of results about one file, made safe for a terminal.
void command_write_headline(Buffer *out, const char *path, const char *words);

// An indented line of results, made safe for a terminal.
void command_write_row(Buffer *out, int label_width, const char *label, const char *words);

// Closes the object that is the whole of the results, and prints what is left of it.
void command_print_json(Json *json);

static inline Status status_worst(Status a, Status b) {
    return a > b ? a : b;
}
