// What the settings and the progress share in changing a file's lines in place.
#pragma once

#include "engine/text/source.h"

// Adds whole lines after the source's last, which need not have been ended, and gives the bytes.
static inline Text patch_finish_with_lines(Patcher *patcher, const Source *source, Text lines) {
    const Text end = text_skip(source->text, source->text.length);
    if (lines.length > 0 && source->text.length > 0 && end.chars[-1] != '\n') {
        patcher_replace(patcher, end, text_of("\n"));
    }
    patcher_replace(patcher, end, lines);
    return patcher_finish(patcher);
}
