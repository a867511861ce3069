// Makes the error that its argument names, and then exits as the game does for a wrong file.
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    const char *error = argc > 1 ? argv[1] : "";
    char *volatile bytes = calloc(1, 1);
    if (strcmp(error, "overrun") == 0) {
        printf("%d\n", bytes[argc]);
    } else if (strcmp(error, "overflow") == 0) {
        printf("%d\n", INT_MAX - 1 + argc);
    } else if (strcmp(error, "leak") == 0) {
        bytes = NULL;
    }
    free(bytes); // NOLINT(clang-analyzer-unix.Malloc): the leak is meant
    return 1;
}
