#include "game/pack/natural_order.h"

#include "engine/base/array.h"

static int count_digits(Text text) {
    int count = 0;
    while (count < text.length && text.chars[count] >= '0' && text.chars[count] <= '9') {
        count++;
    }
    return count;
}

// Without its leading zeros, so that the longer of two is the greater, however long they are.
static Text take_number(Text *rest) {
    Text digits = text_prefix(*rest, count_digits(*rest));
    *rest = text_skip(*rest, digits.length);
    while (text_strip_prefix(&digits, "0")) {
    }
    return digits;
}

// The end of a name comes before any more of it: mill.level, and then mill-2.level.
static Codepoint take_rank(Text *rest) {
    const Codepoint next = unicode_fold(text_take_char(rest));
    return next == '/' ? 0 : next == '.' ? 1 : next;
}

static int compare_next(Text *left, Text *right) {
    if (count_digits(*left) > 0 && count_digits(*right) > 0) {
        const Text a = take_number(left);
        const Text b = take_number(right);
        return a.length != b.length ? COMPARE(a.length, b.length) : text_compare(a, b);
    }
    const Codepoint a = take_rank(left);
    const Codepoint b = take_rank(right);
    return COMPARE(a, b);
}

int natural_order_compare(Text left, Text right) {
    Text a = left;
    Text b = right;
    int order = 0;
    while (order == 0 && a.length > 0 && b.length > 0) {
        order = compare_next(&a, &b);
    }
    order = order != 0 ? order : COMPARE(a.length, b.length);
    return order != 0 ? order : text_compare_bytes(left, right);
}
