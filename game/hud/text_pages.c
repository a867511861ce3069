#include "game/hud/text_pages.h"

#include "engine/text/writing_system.h"

#define GLANCE_SECONDS 2.0
#define COLUMNS_A_SECOND 25.0

// A key's cap may be this much wider than its name in braces.
enum { KEY_COLUMNS = 12 };

typedef struct Cut {
    int length, columns;
} Cut;

static bool ends_sentence(Codepoint codepoint) {
    return codepoint == '.' || codepoint == '!' || codepoint == '?' || codepoint == U'。' ||
           codepoint == U'！' || codepoint == U'？';
}

static Cut find_cut(Text text, int most_columns) {
    Cut here = {0, 0};
    Cut word = here;
    Cut sentence = here;
    Codepoint before = 0;
    for (Text ahead = text; ahead.length > 0; here.length = text.length - ahead.length) {
        const Codepoint next = text_take_char(&ahead);
        if (script_may_break(before, next)) {
            word = here;
            sentence = ends_sentence(before) ? here : sentence;
        }
        if (here.columns >= most_columns) {
            const Cut latest = word.length > 0 ? word : here;
            return sentence.columns > most_columns / 2 ? sentence : latest;
        }
        here.columns += next == '{' ? KEY_COLUMNS : script_columns(next);
        before = next;
    }
    return here;
}

Page page_take(Text *rest, int most_columns) {
    const Cut cut = find_cut(*rest, most_columns);
    const Page page = {text_prefix(*rest, cut.length),
                       GLANCE_SECONDS + cut.columns / COLUMNS_A_SECOND};
    *rest = text_trim(text_skip(*rest, cut.length));
    return page;
}
