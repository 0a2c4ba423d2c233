// Watching folders. A notification only says when to scan: what has changed is told by a sum of the
// files' stamps, so that no overflow of a queue, link or network drive can hide a change.
#include "backends/files/files_shared.h"
#include "backends/window/window.h"
#include "backends/windows/win32.h"
#include "core/base/text.h"

#include <string.h>
#include <xxhash.h>

/// How often the folder is scanned without a notification.
static const double SCAN_SECONDS = 0.5;

/// After a scan, this many times as long passes before the next. A build notifies without end.
static const double BACKOFF_FACTOR = 10;

/// How long a writer holds a deep watch back. Among sources it is a log that never closes.
static const double WRITER_TIMEOUT_SECONDS = 2;

struct watch {
    HANDLE notification; ///< null while the folder is gone
    char *root;
    bool deep;
    bool (*counts)(const char *name); ///< may be null
    ARRAY(char *) skipped;
    uint64_t sum;
    bool changed;
    double changed_at, scanned_at, next_scan_at;
};

typedef struct scan {
    const watch *watch;
    bool seeks_writer, has_writer;
    int depth, links;
    uint64_t sum;
} scan;

static bool is_skipped(const watch *w, const char *name) {
    for (size_t i = 0; i < w->skipped.count; i++)
        if (_stricmp(name, w->skipped.at[i]) == 0) return true;
    return false;
}

static void visit(void *context, const char *name, const char *path, DWORD attributes) {
    scan *s = context;
    const watch *w = s->watch;
    if (watch_ignores(name) || (s->depth == 0 && is_skipped(w, name))) return;
    if (attributes & FILE_ATTRIBUTE_DIRECTORY) {
        if (w->deep || !w->counts) s->sum += XXH3_64bits(path, strlen(path));
        // A link below a link is not followed, since the two could form a ring.
        int is_link = (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0;
        if (!w->deep || s->links + is_link > 1) return;
        s->depth++, s->links += is_link;
        win32_list(path, visit, s);
        s->depth--, s->links -= is_link;
    } else if (!w->counts || w->counts(name)) {
        s->sum += XXH3_64bits_withSeed(path, strlen(path), win32_stamp_at(path));
        if (s->seeks_writer && !s->has_writer) s->has_writer = win32_has_writer(path);
    }
}

/// The handle is made anew for each scan: held, it would keep a removed folder's name taken.
static void renew_notification(watch *w) {
    if (w->notification) FindCloseChangeNotification(w->notification);
    wchar_t *wide = win32_path(w->root);
    w->notification =
        FindFirstChangeNotificationW(wide, w->deep,
                                     FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME |
                                         FILE_NOTIFY_CHANGE_SIZE | FILE_NOTIFY_CHANGE_LAST_WRITE);
    if (w->notification == INVALID_HANDLE_VALUE) w->notification = NULL;
    free(wide);
}

static scan scan_folder(const watch *w, bool seeks_writer) {
    scan s = {.watch = w, .seeks_writer = seeks_writer};
    win32_list(w->root, visit, &s);
    return s;
}

watch *watch_open(const char *folder, bool deep, const char *const *skipped, problem *why) {
    watch *w = memory_alloc(sizeof *w);
    *w = (watch){.root = win32_absolute(folder), .deep = deep};
    for (; skipped && *skipped; skipped++) *array_push(&w->skipped) = text_copy(*skipped);
    (void)why; // Without a notification, the scans still find every change.
    renew_notification(w);
    w->sum = scan_folder(w, false).sum;
    return w;
}

void watch_only(watch *w, bool (*counts)(const char *name)) {
    w->counts = counts;
    w->sum = scan_folder(w, false).sum;
}

bool watch_changed(watch *w, double quiet) {
    double now = clock_seconds();
    if (now < w->next_scan_at) return false;
    bool is_quiet = w->changed && now - w->changed_at >= quiet;
    bool notified = w->notification && WaitForSingleObject(w->notification, 0) != WAIT_TIMEOUT;
    if (!is_quiet && !notified && now - w->scanned_at < SCAN_SECONDS) return false;

    if (notified || !w->notification) renew_notification(w);
    scan s = scan_folder(w, is_quiet && (!w->deep || now - w->changed_at < WRITER_TIMEOUT_SECONDS));
    w->scanned_at = clock_seconds();
    double backoff = (w->scanned_at - now) * BACKOFF_FACTOR;
    w->next_scan_at = w->scanned_at + (backoff < SCAN_SECONDS ? backoff : SCAN_SECONDS);
    if (s.sum != w->sum) {
        w->sum = s.sum;
        w->changed = true;
        w->changed_at = w->scanned_at;
        return false;
    }
    if (!is_quiet || s.has_writer) return false;
    w->changed = false;
    return true;
}

void watch_close(watch *w) {
    if (!w) return;
    if (w->notification) FindCloseChangeNotification(w->notification);
    for (size_t i = 0; i < w->skipped.count; i++) free(w->skipped.at[i]);
    array_free(&w->skipped);
    free(w->root);
    free(w);
}
