// Nothing else may be defined here, or a program could not do without this file.
#include "engine/base/out_of_memory.h"

void out_of_memory(void) {
    abort();
}
