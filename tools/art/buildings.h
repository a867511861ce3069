// The pictures of what is built.
#pragma once

#include "tools/art/batch.h"

// Those of the batch's season.
void buildings_make(Batch *batch);
