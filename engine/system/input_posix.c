// The part of system.h that reads standard input as it arrives.
#include "engine/system/system.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

bool system_await_input(int milliseconds) {
    return poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, milliseconds) > 0;
}

bool system_read_input(Buffer *input) {
    char block[1 << 16];
    const ssize_t length = read(STDIN_FILENO, block, sizeof block);
    if (length > 0) {
        buffer_append(input, (Text){block, (int)length});
    }
    return length > 0 || (length < 0 && (errno == EINTR || errno == EAGAIN));
}
