#include "support/files.h"

#include "support/text.h"

#include <stdlib.h>

const char *folder_new(void) {
    char *path = keep(g_build_filename(getenv("GRAFT_TEST_ROOT"), "내 게임 XXXXXX", NULL));
    cr_assert(g_mkdtemp(path), "cannot make %s", path);
    return path;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

const char *const *folder_list(const char *folder) {
    GError *error = NULL;
    GDir *listing = g_dir_open(folder, 0, &error);
    cr_assert(listing, "%s", error->message);
    GPtrArray *names = g_ptr_array_new();
    for (const char *name; (name = g_dir_read_name(listing));)
        g_ptr_array_add(names, g_strdup(name));
    g_dir_close(listing);
    g_ptr_array_sort(names, compare_names);
    g_ptr_array_add(names, NULL);
    return keep(g_ptr_array_free(names, FALSE));
}

const char *folder_names(const char *folder) {
    return keep(g_strjoinv(" ", (char **)folder_list(folder)));
}

const char *path_in(const char *folder, const char *name) { return format("%s/%s", folder, name); }

const char *file_write(const char *folder, const char *name, const char *text) {
    return file_write_bytes(folder, name, text, strlen(text));
}

const char *file_write_bytes(const char *folder, const char *name, const void *bytes, size_t size) {
    const char *path = path_in(folder, name);
    g_mkdir_with_parents(keep(g_path_get_dirname(path)), 0777);
    GError *error = NULL;
    GFileSetContentsFlags flags =
        G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING;
    bool written = g_file_set_contents_full(path, bytes, (gssize)size, flags, 0666, &error);
    cr_assert(written, "%s", error->message);
    return path;
}

const char *file_copy(const char *from, const char *folder, const char *name) {
    size_t size;
    const char *bytes = file_read(from, &size);
    return file_write_bytes(folder, name, bytes, size);
}

char *file_read(const char *path, size_t *size) {
    char *bytes;
    GError *error = NULL;
    bool found = g_file_get_contents(path, &bytes, size, &error);
    cr_assert(found, "%s", error->message);
    return keep(bytes);
}

bool file_exists(const char *path) { return g_file_test(path, G_FILE_TEST_EXISTS); }
