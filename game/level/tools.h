// The thief's tools, one row each. A level grants them.
#pragma once

#include <stdbool.h>

typedef enum Tool { TOOL_STONE, TOOL_WHISTLE, TOOL_SMOKE, TOOL_COSH, TOOL_COUNT } Tool;

typedef struct ToolType {
    const char *keyword; // of the statement that grants it
    const char *step;    // of a replay
    const char *label;
    bool is_aimed;
    bool is_spent; // each use takes one from the stock
} ToolType;

extern const ToolType TOOL_TYPES[TOOL_COUNT];
