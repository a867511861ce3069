// Reads a command's words, and writes its help.
#include "tools/cli_support/command.h"

#include "engine/text/quantity.h"

#include <stdio.h>
#include <string.h>

static int option_count(const Subcommand *command) {
    int count = 0;
    while (count < MOST_OPTIONS && command->options[count].name) {
        count++;
    }
    return count;
}

static const char *option_label(Arena *arena, const Option *option) {
    return option->value ? arena_printf(arena, "%s %s", option->name, option->value) : option->name;
}

static void print_usage(const Arguments *arguments, FILE *stream) {
    const Subcommand *command = arguments->command;
    fprintf(stream, "Usage: nightjar %s%s%s", command->name, command->operands[0] ? " " : "",
            command->operands);
    for (int i = 0; i < option_count(command); i++) {
        fprintf(stream, i < command->required_options ? " %s" : " [%s]",
                option_label(arguments->arena, &command->options[i]));
    }
    fputc('\n', stream);
}

static void print_help(const Arguments *arguments) {
    const Subcommand *command = arguments->command;
    print_usage(arguments, stdout);
    printf("\n%s\n\nOptions:\n", command->details);
    for (int i = 0; i < option_count(command); i++) {
        const Option *option = &command->options[i];
        printf("  %-21s %s\n", option_label(arguments->arena, option), option->help);
    }
    printf("  %-21s %s\n", "--help", "show this help");
}

// The shell splits `--at 2 s` in two. Returns whether `next` is the unit of `*value`, and joins it
// on.
static bool join_unit(Arena *arena, const char **value, const char *next) {
    Text both = text_of(arena_printf(arena, "%s %s", *value, next));
    const Quantity quantity = quantity_take(&both);
    const bool is_unit =
        quantity.unit != UNIT_NONE && both.length == 0 && next[0] != '\0' && !system_exists(next);
    *value = is_unit ? quantity.written.chars : *value;
    return is_unit;
}

// And `--via 3, 2`, or a list with spaces in it.
static bool join_after_comma(Arena *arena, const char **value, const char *next) {
    const size_t length = strlen(*value);
    const bool goes_on =
        length > 0 && (*value)[length - 1] == ',' && next[0] != '-' && !system_exists(next);
    *value = goes_on ? arena_printf(arena, "%s %s", *value, next) : *value;
    return goes_on;
}

// A word processor turns the hyphens of an option into a dash.
static bool is_typeset_option(const char *word) {
    enum { EM_DASH = 0x2014 };
    Text rest = text_of(word);
    const Codepoint first = rest.length > 0 ? text_take_char(&rest) : 0;
    return first != '-' && (unicode_is_minus(first) || first == EM_DASH) && !system_exists(word);
}

// Takes the option at `*index`, and its value if that is the next word.
static Status take_option(Arguments *arguments, int count, char *const *words, int *index) {
    const Subcommand *command = arguments->command;
    const char *word = words[*index];
    const char *equals = strchr(word, '=');
    Spelling spelling = {.typed = equals ? (Text){word, (int)(equals - word)} : text_of(word)};
    for (int i = 0; i < option_count(command); i++) {
        const Option *option = &command->options[i];
        spelling_offer(&spelling, text_of(option->name));
        if (!text_is(spelling.typed, option->name)) {
            continue;
        }
        if (!option->value) {
            arguments->values[i] = "";
            return equals ? command_error("%s takes no value", option->name) : STATUS_OK;
        }
        if (!equals && *index + 1 == count) {
            return command_error("%s needs its %s", option->name, option->value);
        }
        arguments->values[i] = equals ? equals + 1 : words[++*index];
        *index += *index + 1 < count &&
                  join_unit(arguments->arena, &arguments->values[i], words[*index + 1]);
        while (*index + 1 < count &&
               join_after_comma(arguments->arena, &arguments->values[i], words[*index + 1])) {
            ++*index;
        }
        ARRAY_PUSH(arguments->arena, &arguments->repeats[i], arguments->values[i]);
        return STATUS_OK;
    }
    if (spelling.best.length > 0) {
        return command_error("unknown option '%s'; did you mean '%s'?", word, spelling.best.chars);
    }
    return command_error("unknown option '%s'", word);
}

static Status parse(Arguments *arguments, int count, char *const *words, bool *wants_help) {
    const Subcommand *command = arguments->command;
    bool options_over = false;
    for (int i = 0; i < count; i++) {
        if (!options_over && is_typeset_option(words[i])) {
            return command_error(
                "'%s' starts with a typographic dash; an option starts with - or --", words[i]);
        }
        if (options_over || words[i][0] != '-' || words[i][1] == '\0') {
            if (arguments->operands.count == command->most_operands) {
                return command_error("unexpected argument '%s'", words[i]);
            }
            ARRAY_PUSH(arguments->arena, &arguments->operands, words[i]);
        } else if (strcmp(words[i], "--") == 0) {
            options_over = true;
        } else if (strcmp(words[i], "--help") == 0 || strcmp(words[i], "-h") == 0) {
            *wants_help = true;
            return STATUS_OK;
        } else if (take_option(arguments, count, words, &i) != STATUS_OK) {
            return STATUS_UNUSABLE;
        }
    }
    if (arguments->operands.count < command->fewest_operands) {
        return command_error("%s needs %s", command->name, command->operands);
    }
    for (int i = 0; i < command->required_options; i++) {
        if (!arguments->values[i]) {
            return command_error("%s needs %s", command->name,
                                 option_label(arguments->arena, &command->options[i]));
        }
    }
    return STATUS_OK;
}

Status command_run(const Subcommand *command, int count, char *const *words) {
    Arena arena = {0};
    Arguments arguments = {.command = command, .arena = &arena};
    bool wants_help = false;
    Status status = parse(&arguments, count, words, &wants_help);
    if (wants_help) {
        print_help(&arguments);
    } else if (status == STATUS_OK) {
        status = command->run(&arguments);
    } else {
        print_usage(&arguments, stderr);
    }
    arena_free(&arena);
    return status;
}

bool command_parse_size(const char *written, int64_t *width, int64_t *height) {
    enum { MULTIPLICATION_SIGN = 0xD7 };
    const Text size = text_trim(text_of(written));
    const Text first = number_prefix(size);
    Text rest = text_trim(text_skip(size, first.length));
    const Codepoint cross = rest.length > 0 ? unicode_fold(text_take_char(&rest)) : 0;
    return (cross == 'x' || cross == MULTIPLICATION_SIGN) && number_parse_whole(first, width) &&
           number_parse_whole(text_trim(rest), height);
}
