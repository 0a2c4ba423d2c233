// Temporary folders and the files in them.
#ifndef TESTS_SUPPORT_FILES_H
#define TESTS_SUPPORT_FILES_H

#include <stdbool.h>
#include <stddef.h>

/// A new, empty folder with a space and Korean letters in its path. It goes when the run ends.
const char *folder_new(void);

/// The names in a folder, sorted, in a list that ends in null.
const char *const *folder_list(const char *folder);

/// The same as one text, with spaces between them.
const char *folder_names(const char *folder);

/// "folder/name". The build defines SOURCE_DIR and BUILD_DIR, the tops of the two trees.
const char *path_in(const char *folder, const char *name);

/// Writes `folder`/`name`, and the folders above it, and returns its path. An old file is replaced
/// by renaming, in one step.
const char *file_write(const char *folder, const char *name, const char *text);
const char *file_write_bytes(const char *folder, const char *name, const void *bytes, size_t size);

/// As file_write, with the contents of the file `from`.
const char *file_copy(const char *from, const char *folder, const char *name);

/// The contents, with a terminator after them, for the test to change if it likes. `size` may be
/// null.
char *file_read(const char *path, size_t *size);

bool file_exists(const char *path);

#endif
