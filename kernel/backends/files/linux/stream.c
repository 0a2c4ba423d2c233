#define _GNU_SOURCE
#include "backends/files/stream.h"

#include "core/base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

struct input_stream {
    int descriptor;
    bool owned;
};

input_stream *stream_open(const char *path, problem *why) {
    input_stream made = {path ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO, path != NULL};
    if (made.descriptor >= 0) return memory_copy(&made, sizeof made);
    fail(why, "%s", strerror(errno));
    return NULL;
}

void stream_seek(input_stream *from, uint64_t offset) {
    if (from->owned) lseek(from->descriptor, (off_t)offset, SEEK_SET);
}

void stream_keep_private(input_stream *from) {
    int idle[2];
    if (from->descriptor != STDIN_FILENO || pipe2(idle, O_CLOEXEC) != 0) return;
    from->descriptor = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    // A program that a plugin starts has no standard input, and so does not wait.
    dup3(idle[0], STDIN_FILENO, O_CLOEXEC);
    close(idle[0]);
}

FILE *stream_copy_output(void) {
    const int copy = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    FILE *out = copy < 0 ? NULL : fdopen(copy, "w");
    if (!out && copy >= 0) close(copy);
    return out;
}

stream_status stream_read(input_stream *from, char *bytes, size_t *size, double seconds,
                          problem *why) {
    struct pollfd polled = {.fd = from->descriptor, .events = POLLIN};
    int ready = poll(&polled, 1, (int)(seconds * 1000));
    if (ready == 0) return STREAM_WAITING;
    ssize_t count = ready < 0 ? -1 : read(from->descriptor, bytes, *size);
    if (count >= 0) {
        *size = (size_t)count;
        return count ? STREAM_READY : STREAM_ENDED;
    }
    if (errno == EINTR || errno == EAGAIN) return STREAM_WAITING;
    fail(why, "%s", strerror(errno));
    return STREAM_FAILED;
}

void stream_close(input_stream *from) {
    if (from && from->owned) close(from->descriptor);
    free(from);
}
