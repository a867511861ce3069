#include "engine/world/map.h"
#include "tools/cli_support/command.h"

enum { OPTION_SIZE, OPTION_FORCE };
enum { SMALLEST_SIDE = 4 };

#define LEGEND                                                                                     \
    "// Each word is a cell: a terrain, then a height from 0 to 9, then a mark.\n"                 \
    "//   . grass    * tall grass   : gravel   _ floor     ~ water   = bridge\n"                   \
    "//   T tree     & forest       ^ rock     # masonry   - nothing\n"                            \
    "//   @ start    > exit         $ loot     a letter names the cell\n"

static const char STARTER[] =
    "nightjar level 2\n"
    "name The Orchard\n"
    "brief Take the strongbox and leave by the east road.\n"
    "\n" LEGEND "map\n"
    "&   &   &   &   &   &   &   &   &   &   &   &   &   &   &   &\n"
    "  &   &   .   .   .   .   .   .   .   .   .   .   .   .   &   &\n"
    "&   &   .   .   T   .   .   .   .   _   _   _   _   .   .   &\n"
    "  &   .   .   .   .   *   *   .   _   _   _$  _   _   .   T   &\n"
    "&   .   T   .   .   .   *   *   .   _   _   _   _   .   .   &\n"
    "  &   .   .   .   .   .   .   .   .   .   :   .   .   .   .   -\n"
    ":@  :   :   :   :   :   :a  :   :   :   :   :   :   :b  :   :>\n"
    "  .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   -\n"
    "&   &   .   .   T   .   *   *   .   T   .   .   *   *   .   &\n"
    "  &   &   &   &   &   &   &   &   &   &   &   &   &   &   &   &\n"
    "end\n"
    "\n"
    "// A place is a mark (a), a cell (column,row from 0), a corner (9,4:sw) or a point (9.5 2).\n"
    "wall 10,4:sw (8.3 3.75) (8.3 1.4) (12.7 1.4) (12.7 3.75) 11,4:se   // the shed\n"
    "wall low 3,5:s 5,5:s   // cover to crouch behind, or to vault\n"
    "lamp 13,5 radius 2\n"
    "\n"
    "// She walks there and back. Try 'loop' for a round, or 'at b face w' for a sentry.\n"
    "guard Ada pace b wait 2s face e  a wait 2s face s\n"
    "\n"
    "hint 2,6 Wait until her back is turned.\n"
    "stones 1\n"
    "par 30s\n";

// A field with woods round it, the start in the west and the exit in the east.
static Text empty_field(Arena *arena, int cols, int rows) {
    Buffer text = {.arena = arena};
    buffer_printf(&text, "nightjar level 2\nname The Field\n\n" LEGEND "map\n");
    for (int row = 0; row < rows; row++) {
        buffer_printf(&text, "%s&   ", row % 2 ? "  " : "");
        for (int col = 1; col < cols - 1; col++) {
            const bool is_wood = row == 0 || row == rows - 1;
            const char *mark = col == 1 ? "@" : col == cols - 2 ? ">" : "";
            buffer_printf(&text, "%c%-3s", is_wood ? '&' : '.', row == rows / 2 ? mark : "");
        }
        buffer_printf(&text, "&\n");
    }
    buffer_printf(&text, "end\n");
    return buffer_text(&text);
}

static Status run(const Arguments *arguments) {
    const char *path = arguments->operands.items[0];
    const char *size = arguments->values[OPTION_SIZE];
    int64_t cols = 0;
    int64_t rows = 0;
    if (size && (!command_parse_size(size, &cols, &rows) || cols < SMALLEST_SIDE ||
                 rows < SMALLEST_SIDE || cols > MAP_SIZE_LIMIT || rows > MAP_SIZE_LIMIT)) {
        return command_error(
            "--size takes columns and rows such as 48x32, each from %d to %d, not '%s'",
            SMALLEST_SIDE, MAP_SIZE_LIMIT, size);
    }
    const Text text = size ? empty_field(arguments->arena, (int)cols, (int)rows) : text_of(STARTER);
    static const OutputKind LEVEL = {.noun = "level"};
    const OutputFile file = {path, &LEVEL, arguments->values[OPTION_FORCE] != NULL};
    if (command_write_output(file, text) != STATUS_OK) {
        return STATUS_UNUSABLE;
    }
    if (!system_is_stdout(path)) {
        Buffer line = {.arena = arguments->arena};
        command_write_headline(&line, path,
                               "written; open it in your editor, and with 'nightjar design'");
        command_print(&line);
    }
    return STATUS_OK;
}

const Subcommand NEW_COMMAND = {
    .name = "new",
    .operands = "FILE",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "write a small level to start from",
    .details = "Writes a small level that can be won, with comments that explain it.\n"
               "It replaces a file only with --force.",
    .options = {[OPTION_SIZE] = {"--size", "COLSxROWS",
                                 "write an empty field of that size instead"},
                [OPTION_FORCE] = {"--force", NULL, "replace FILE if it is there"}},
    .run = run,
};
