// The order in which people expect names: 2 before 10, whatever the case of the letters.
#pragma once

#include "engine/text/text.h"

// Only the very same bytes compare as equal.
int natural_order_compare(Text left, Text right);
