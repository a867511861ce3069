// The places round the edges of play where a message may go.
#pragma once

#include "game/widgets/occlusion.h"

// Which row is best. The top one is a notice's, so what comes with a notice starts under that.
typedef enum RowOrder { ROWS_FROM_BOTTOM, ROWS_FROM_TOP, ROWS_UNDER_NOTICE } RowOrder;

// Fills `places`: along the bottom or the top, and then rows ever nearer to the middle, where the
// player is. Each row has a place in the middle, at the right and at the left.
void message_rows_add(Places *places, const Overlay *overlay, Vec size, RowOrder order);
