#include "game/level_text/word_log.h"

bool word_log_add(WordLog *log, const Scanner *scanner, WordRole role, bool is_read) {
    if (log && scanner->rest.chars > log->next) {
        const Text word = text_trim((Text){log->next, (int)(scanner->rest.chars - log->next)});
        ARRAY_PUSH(log->arena, &log->words, (Word){word.chars, word.length, role});
        log->next = scanner->rest.chars;
    }
    return is_read;
}
