#define _POSIX_C_SOURCE 200809L
#include "platform/feed.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

struct feed {
    int descriptor;
    bool owned;
};

feed *feed_open(const char *path, problem *why) {
    feed made = {path ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO, path != NULL};
    if (made.descriptor >= 0) return memory_copy(&made, sizeof made);
    fail(why, "%s", strerror(errno));
    return NULL;
}

feed_status feed_read(feed *from, char *bytes, size_t *size, double seconds, problem *why) {
    struct pollfd waited = {.fd = from->descriptor, .events = POLLIN};
    int ready = poll(&waited, 1, (int)(seconds * 1000));
    if (ready == 0) return FEED_WAITING;
    ssize_t count = ready < 0 ? -1 : read(from->descriptor, bytes, *size);
    if (count >= 0) {
        *size = (size_t)count;
        return count ? FEED_READY : FEED_ENDED;
    }
    if (errno == EINTR || errno == EAGAIN) return FEED_WAITING;
    fail(why, "%s", strerror(errno));
    return FEED_FAILED;
}

void feed_close(feed *from) {
    if (from && from->owned) close(from->descriptor);
    free(from);
}
