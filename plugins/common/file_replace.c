#define _XOPEN_SOURCE 700
#include "file_replace.h"

#include "shelf.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

// The program's manifest makes UTF-8 the code page, so the narrow calls of Windows take any path.
#ifdef _WIN32
#include <io.h>
#include <process.h>
#include <windows.h>

static char *follow_links(const char *path) {
    HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) return NULL;
    enum { ROOM = 4 * 32768 };
    char *found = shelf_alloc(ROOM, 1);
    const DWORD length = GetFinalPathNameByHandleA(file, found, ROOM, 0);
    CloseHandle(file);
    if (length && length < ROOM) return found;
    free(found);
    return NULL;
}

static void make_folder(const char *path) { CreateDirectoryA(path, NULL); }

// A new file takes its rights from its folder.
static bool finish(int draft, const struct stat *former) {
    (void)former;
    return _commit(draft) == 0;
}

// A virus scanner holds a new file for a moment.
static bool move_over(const char *from, const char *to, flaw *why) {
    for (int tries = 0; tries < 100; tries++, Sleep(10))
        if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) return true;
    return flawed(why, "it cannot be replaced (error %lu); has another program opened it?",
                  GetLastError());
}
#else
#include <unistd.h>

#define O_BINARY 0

static char *follow_links(const char *path) { return realpath(path, NULL); }

static void make_folder(const char *path) { mkdir(path, 0777); }

static bool finish(int draft, const struct stat *former) {
    // Only some users may give a file away, and some file systems have no modes.
    if (former && fchown(draft, former->st_uid, former->st_gid) != 0) errno = 0;
    if (former) fchmod(draft, former->st_mode & 07777);
    return fsync(draft) == 0;
}

static bool move_over(const char *from, const char *to, flaw *why) {
    return rename(from, to) == 0 || flawed(why, "%s", strerror(errno));
}
#endif

static bool is_unchanged(const char *path, asset_bytes was, flaw *why) {
    FILE *stream = fopen(path, "rb");
    if (!stream && errno != ENOENT) return flawed(why, "%s", strerror(errno));
    if (!stream) return !was.at || flawed(why, "it has been removed since it was read");
    char *content = shelf_alloc(was.size + 1, 1);
    const bool is_same = was.at && fread(content, 1, was.size + 1, stream) == was.size &&
                         memcmp(content, was.at, was.size) == 0;
    free(content);
    fclose(stream);
    return is_same ||
           flawed(why, was.at ? "it has changed since it was read" : "it is there already");
}

static bool write_draft(const char *path, asset_bytes now, const struct stat *former, flaw *why) {
    remove(path); // A run that was killed may have left one.
    const int draft = open(path, O_WRONLY | O_CREAT | O_EXCL | O_BINARY, 0666);
    if (draft < 0) return flawed(why, "its folder cannot be written: %s", strerror(errno));
    size_t done = 0;
    for (long put = 1; put > 0 && done<now.size; done += put> 0 ? (size_t)put : 0)
        put = write(draft, now.at + done, (unsigned)(now.size - done));
    const bool is_whole =
        (done == now.size && finish(draft, former)) || flawed(why, "%s", strerror(errno));
    return (close(draft) == 0 || flawed(why, "%s", strerror(errno))) && is_whole;
}

// With its last slash.
static size_t folder_length(const char *path) {
    size_t length = strlen(path);
    while (length && !strchr("/\\", path[length - 1])) length--;
    return length;
}

// If that fails, the write names the cause.
static void make_folder_of(const char *path) {
    const size_t length = folder_length(path);
    char *folder = memcpy(shelf_alloc(length + 1, 1), path, length);
    make_folder(folder);
    free(folder);
}

// It is hidden, so that nothing that watches the folder takes it for an asset.
static char *name_draft(const char *path) {
    const size_t room = strlen(path) + 32;
    char *name = shelf_alloc(room, 1);
    snprintf(name, room, "%.*s.graft-%d.part", (int)folder_length(path), path, (int)getpid());
    return name;
}

bool file_replace(const char *path, asset_bytes was, asset_bytes now, flaw *why) {
    struct stat former;
    const bool exists = stat(path, &former) == 0;
    if (exists && (!(former.st_mode & 0222) || access(path, W_OK) != 0))
        return flawed(why, "it is read-only");
    if (!was.at) make_folder_of(path);
    char *followed = follow_links(path);
    if (followed) path = followed;
    char *draft = name_draft(path);
    // The comparison comes last, which leaves another writer the least time to slip in.
    const bool is_done = write_draft(draft, now, exists ? &former : NULL, why) &&
                         is_unchanged(path, was, why) && move_over(draft, path, why);
    if (!is_done) remove(draft);
    free(draft);
    free(followed);
    return is_done;
}
