// Folders, and noticing that what is in them has changed.
#ifndef KERNEL_BACKENDS_FILES_FILES_H
#define KERNEL_BACKENDS_FILES_FILES_H

#include "core/platform.h"

#include <stdio.h>

/// Lists a folder in order of name, following links. On failure, the cause without the path.
bool files_list(const char *folder, file_list *files, problem *why);
void files_list_free(file_list *files);

typedef struct file_walk {
    const char *top;
    int depth; ///< how many levels of folders it may enter
    /// `path` is from `top`. Returns whether to enter it, if it is a folder.
    bool (*visit)(const char *path, const file_entry *entry, void *context);
    void *context;
} file_walk;

/// Visits what is in a folder below `top`, in order of name, but for hidden names. It goes on past
/// a folder that cannot be listed, and then fails with that one's path.
bool files_walk(file_walk walk, const char *folder, problem *why);

bool files_is_folder(const char *path);
bool files_exists(const char *path);

/// A path below `folder` as its files are spelt, with forward slashes, for free(). `name` may have
/// backslashes, and any letter case.
char *files_true_spelling(const char *folder, const char *name);

/// Makes a folder and those above it.
bool files_make_folder(const char *path, problem *why);

/// Makes a folder the one that relative paths start from. A failure names it.
bool files_enter(const char *folder, problem *why);

/// Opens a new file to write bytes to. Null, with errno set, if there is one, or none can be made.
FILE *files_create(const char *path);

/// As tmpfile, in the user's folder for such files.
FILE *files_temporary(void);

/// The absolute path of something that exists, with forward slashes, for free(), or null.
char *files_absolute(const char *path);

/// The folder that holds this program, or the one so many levels above that, for free().
char *files_program_folder(int up);

/// The root of the tree that bin/graft is installed in, for free().
static inline char *files_install_root(void) { return files_program_folder(1); }

typedef struct watch watch;

/// Watches a folder, also while it is not there. With `deep`, also the folders below it,
/// but for hidden ones and those at the top that are named in `skipped`, which ends in null.
watch *watch_open(const char *folder, bool deep, const char *const *skipped, problem *why);

/// From now on, files whose names `counts` refuses are ignored. Folders count only if deep.
void watch_only(watch *w, bool (*counts)(const char *name));

/// True once after a burst of changes: when no file there is open for writing, and the folder has
/// been quiet for `quiet` seconds. Hidden files and editors' backups do not count. Never blocks.
bool watch_changed(watch *w, double quiet);

/// Null is harmless.
void watch_close(watch *w);

#endif
