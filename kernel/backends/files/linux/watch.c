// Watching folders, on inotify.
#define _GNU_SOURCE
#include "backends/files/files_shared.h"
#include "backends/files/linux/files_linux.h"
#include "backends/window/window.h"
#include "core/base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

enum {
    EVENTS = IN_CREATE | IN_MODIFY | IN_ATTRIB | IN_CLOSE_WRITE | IN_DELETE | IN_MOVE | IN_ONLYDIR |
             IN_EXCL_UNLINK
};

/// How often the files of a flat folder, or the links in a deep one, are scanned. No event comes
/// when the target of a link changes, or when another machine writes to a shared folder.
static const double SCAN_SECONDS = 0.5;

/// How long an idle writer holds a deep watch back. Among sources it is a log that never closes.
static const double WRITER_TIMEOUT_SECONDS = 2;

typedef ARRAY(char *) text_list;

typedef struct watched_folder {
    int id;
    char *path;
} watched_folder;

struct watch {
    int inotify;
    char *root;
    ino_t root_inode; ///< 0 while the folder is gone
    bool deep;
    bool (*counts)(const char *name); ///< may be null
    text_list skipped;
    ARRAY(watched_folder) folders; ///< the root first
    text_list links;               ///< in the folders of a deep watch
    text_list unclosed;            ///< files that have been made or written, and not closed
    bool changed, stale;           ///< `stale`: the folders are not the ones that are watched
    double changed_at, scanned_at;
    uint64_t sum; ///< of the latest scan
};

static void free_texts(text_list *texts) {
    for (size_t i = 0; i < texts->count; i++) free(texts->at[i]);
    array_free(texts);
}

static bool is_ignored(const watch *w, const char *name, bool at_top) {
    if (watch_ignores(name)) return true;
    for (size_t i = 0; at_top && i < w->skipped.count; i++)
        if (strcmp(name, w->skipped.at[i]) == 0) return true;
    return false;
}

static bool is_unwanted(const watch *w, const char *name) { return w->counts && !w->counts(name); }

static bool is_wanted_link(const watch *w, const char *path) {
    struct stat status;
    return w->deep && lstat(path, &status) == 0 && S_ISLNK(status.st_mode) &&
           (!is_unwanted(w, strrchr(path, '/') + 1) || files_is_folder(path));
}

static const char *folder_path(const watch *w, int id) {
    for (size_t i = 0; i < w->folders.count; i++)
        if (w->folders.at[i].id == id) return w->folders.at[i].path;
    return NULL;
}

static bool add_folder(watch *w, const char *path, problem *why) {
    int id = inotify_add_watch(w->inotify, path, EVENTS);
    if (id < 0)
        return fail(why, "cannot watch %s: %s", path,
                    errno == ENOSPC ? "fs.inotify.max_user_watches is used up" : strerror(errno));
    if (folder_path(w, id)) return true; // a link has led back to it
    bool at_top = w->folders.count == 0;
    *array_push(&w->folders) = (watched_folder){id, text_copy(path)};

    file_list files;
    problem unread;
    if (!w->deep || !files_list(path, &files, &unread)) return true;
    for (size_t i = 0; i < files.count; i++) {
        if (is_ignored(w, files.at[i].name, at_top)) continue;
        char *below = text_format("%s/%s", path, files.at[i].name);
        if (is_wanted_link(w, below)) *array_push(&w->links) = text_copy(below);
        if (files.at[i].is_folder && !add_folder(w, below, &unread) && files_exists(below))
            log_line("graft: %s", unread.text);
        free(below);
    }
    files_list_free(&files);
    return true;
}

static ino_t inode_of(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_ino : 0;
}

/// Brings the watched folders in step with those that are there.
static bool add_folders(watch *w, problem *why) {
    watched_folder *former = w->folders.at;
    size_t former_count = w->folders.count;
    memset(&w->folders, 0, sizeof w->folders);
    free_texts(&w->links);
    w->stale = false;
    w->root_inode = inode_of(w->root);
    bool added = add_folder(w, w->root, why);
    for (size_t i = 0; i < former_count; i++) {
        if (!folder_path(w, former[i].id)) inotify_rm_watch(w->inotify, former[i].id);
        free(former[i].path);
    }
    free(former);
    return added;
}

// What happens inside a linked folder sends events, so only its being replaced counts here.
static uint64_t scan_links(const watch *w) {
    uint64_t sum = 0;
    struct stat status;
    for (size_t i = 0; i < w->links.count; i++)
        if (is_wanted_link(w, w->links.at[i]) && stat(w->links.at[i], &status) == 0)
            sum += S_ISDIR(status.st_mode) ? status.st_ino : files_stamp(&status);
    return sum;
}

static uint64_t scan(const watch *w) {
    if (w->deep) return scan_links(w);
    file_list files;
    problem unread;
    if (!files_list(w->root, &files, &unread)) return 0;
    uint64_t sum = 0;
    for (size_t i = 0; i < files.count; i++)
        if (!files.at[i].is_folder && !is_ignored(w, files.at[i].name, true) &&
            !is_unwanted(w, files.at[i].name))
            sum += files.at[i].stamp;
    files_list_free(&files);
    return sum;
}

watch *watch_open(const char *folder, bool deep, const char *const *skipped, problem *why) {
    int inotify = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    if (inotify < 0) {
        fail(why, "cannot watch %s: %s", folder,
             errno == EMFILE ? "fs.inotify.max_user_instances is used up" : strerror(errno));
        return NULL;
    }
    watch *w = memory_alloc(sizeof *w);
    *w = (watch){.inotify = inotify, .root = text_copy(folder), .deep = deep};
    for (; skipped && *skipped; skipped++) *array_push(&w->skipped) = text_copy(*skipped);
    if (!add_folders(w, why) && w->root_inode) {
        watch_close(w);
        return NULL;
    }
    w->sum = scan(w);
    return w;
}

void watch_only(watch *w, bool (*counts)(const char *name)) {
    w->counts = counts;
    w->sum = scan(w);
}

static void note_change(watch *w) {
    w->changed = true;
    w->changed_at = clock_seconds();
}

static void drop_unclosed(watch *w, size_t index) {
    free(w->unclosed.at[index]);
    w->unclosed.at[index] = w->unclosed.at[--w->unclosed.count];
}

static void note_writing(watch *w, const char *path, uint32_t mask) {
    for (size_t i = w->unclosed.count; i-- > 0;)
        if (strcmp(w->unclosed.at[i], path) == 0) drop_unclosed(w, i);
    if (mask & (IN_CREATE | IN_MODIFY)) *array_push(&w->unclosed) = text_copy(path);
}

static void take_event(watch *w, const struct inotify_event *event) {
    const char *folder = folder_path(w, event->wd);
    if ((event->mask & IN_Q_OVERFLOW) || (folder && (event->mask & IN_IGNORED))) {
        w->stale = true;
        note_change(w);
    }
    if (!folder || !event->len || is_ignored(w, event->name, folder == w->folders.at[0].path))
        return;
    char *path = text_format("%s/%s", folder, event->name);
    // A link does not have IN_ISDIR, whatever it leads to.
    if ((event->mask & IN_ISDIR) || is_wanted_link(w, path)) {
        w->stale |= w->deep;
        if (w->deep || !w->counts) note_change(w);
    } else if (!is_unwanted(w, event->name)) {
        note_change(w);
        if (!(event->mask & IN_ATTRIB)) note_writing(w, path, event->mask);
    }
    free(path);
}

static void take_events(watch *w) {
    _Alignas(struct inotify_event) char buffer[4096];
    for (ssize_t size; (size = read(w->inotify, buffer, sizeof buffer)) > 0;) {
        for (size_t at = 0; at < (size_t)size;) {
            const struct inotify_event *event = (const void *)(buffer + at);
            take_event(w, event);
            at += sizeof *event + event->len;
        }
    }
}

/// Events alone would mislead: setting a file's date or length counts as a write, and no close
/// follows it.
static bool has_writer(watch *w) {
    while (w->unclosed.count) {
        int file = open(w->unclosed.at[0], O_RDONLY | O_CLOEXEC | O_NONBLOCK);
        if (file >= 0) {
            files_writers writers = files_hold_writers(file);
            close(file);
            if (writers == FILES_WRITER && !w->deep) return true;
            if (writers != FILES_NO_WRITER &&
                clock_seconds() - w->changed_at < WRITER_TIMEOUT_SECONDS)
                return true;
        }
        drop_unclosed(w, 0);
    }
    return false;
}

bool watch_changed(watch *w, double quiet) {
    take_events(w);
    double now = clock_seconds();
    if (!w->changed && now - w->scanned_at >= SCAN_SECONDS) {
        w->scanned_at = now;
        if (scan(w) != w->sum) {
            w->stale |= w->deep;
            note_change(w);
        }
    }
    // A removed folder sends no event while a file in it is still open, as a loaded copy is.
    if (w->stale || inode_of(w->root) != w->root_inode) {
        problem gone;
        add_folders(w, &gone);
        note_change(w);
    }
    if (!w->changed || clock_seconds() - w->changed_at < quiet || has_writer(w)) return false;
    w->changed = false;
    w->sum = scan(w);
    return true;
}

void watch_close(watch *w) {
    if (!w) return;
    close(w->inotify);
    for (size_t i = 0; i < w->folders.count; i++) free(w->folders.at[i].path);
    array_free(&w->folders);
    free_texts(&w->skipped);
    free_texts(&w->links);
    free_texts(&w->unclosed);
    free(w->root);
    free(w);
}
