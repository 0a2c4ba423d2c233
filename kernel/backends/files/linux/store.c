#define _GNU_SOURCE
#include "backends/files/store.h"

#include "backends/files/files.h"
#include "core/base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool system_failed(problem *why) { return fail(why, "%s", strerror(errno)); }

static bool check_regular(const struct stat *status, problem *why) {
    return S_ISREG(status->st_mode) ||
           fail(why, S_ISDIR(status->st_mode) ? "it is a folder" : "it is not an ordinary file");
}

static bool read_open(int file, size_t limit, bool whole, byte_array *bytes, problem *why) {
    struct stat status;
    if (fstat(file, &status) != 0) return system_failed(why);
    if (!check_regular(&status, why)) return false;
    size_t size = (size_t)status.st_size;
    if (size > limit && whole)
        return fail(why, "it has %zu bytes, and the limit is %zu", size, limit);
    if (size > limit) size = limit;
    array_reserve(bytes, size);
    for (bytes->count = 0; bytes->count < size;) {
        ssize_t got = read(file, bytes->at + bytes->count, size - bytes->count);
        if (got == 0) break;
        if (got < 0 && errno != EINTR) return system_failed(why);
        if (got > 0) bytes->count += (size_t)got;
    }
    return true;
}

static bool read_file(const char *path, size_t limit, bool whole, byte_array *bytes, problem *why) {
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0) return system_failed(why);
    bool done = read_open(file, limit, whole, bytes, why);
    close(file);
    return done;
}

bool store_read(const char *path, size_t limit, byte_array *bytes, problem *why) {
    return read_file(path, limit, true, bytes, why);
}

bool store_read_start(const char *path, size_t size, byte_array *bytes, problem *why) {
    return read_file(path, size, false, bytes, why);
}

// Its name is fixed, so killed runs leave one at most. Writers take turns by its lock.
static int open_temporary(const char *path) {
    for (;;) {
        int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
        struct stat opened, named;
        if (file < 0 || flock(file, LOCK_EX) != 0 || fstat(file, &opened) != 0) return file;
        if (stat(path, &named) == 0 && named.st_ino == opened.st_ino) return file;
        close(file); // The writer before has renamed it.
    }
}

static bool write_all(int file, const unsigned char *bytes, size_t size) {
    while (size) {
        ssize_t put = write(file, bytes, size);
        if (put < 0 && errno != EINTR) return false;
        if (put < 0) continue;
        bytes += put;
        size -= (size_t)put;
    }
    return true;
}

struct store_draft {
    char *path, *temporary;
    int file;
};

static void close_draft(store_draft *draft) {
    if (draft->file >= 0) close(draft->file);
    free(draft->path);
    free(draft->temporary);
    free(draft);
}

store_draft *store_begin(const char *path, problem *why) {
    struct stat status;
    if (stat(path, &status) == 0 && !check_regular(&status, why)) return NULL;
    store_draft *draft = memory_alloc(sizeof *draft);
    draft->path = files_absolute(path); // A link stays a link.
    if (!draft->path) draft->path = text_copy(path);
    draft->temporary = text_format("%s.part", draft->path);
    draft->file = open_temporary(draft->temporary);
    if (draft->file >= 0) return draft;
    system_failed(why);
    close_draft(draft);
    return NULL;
}

void store_abandon(store_draft *draft) {
    unlink(draft->temporary);
    close_draft(draft);
}

bool store_finish(store_draft *draft, const void *bytes, size_t size, bool sync, problem *why) {
    const int file = draft->file;
    bool done = (ftruncate(file, 0) == 0 && write_all(file, bytes, size) &&
                 (!sync || fsync(file) == 0) && rename(draft->temporary, draft->path) == 0) ||
                system_failed(why);
    if (!done) unlink(draft->temporary);
    close_draft(draft);
    return done;
}

char *store_data_folder(void) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && data[0] == '/') return text_copy(data);
    return home && home[0] ? text_format("%s/.local/share", home) : NULL;
}
