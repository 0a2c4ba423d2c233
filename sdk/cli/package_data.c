#include "cli/package_data.h"

#include "backends/files/encoding.h"
#include "backends/files/files.h"
#include "backends/files/ico.h"
#include "backends/files/store.h"
#include "backends/processes/interrupt.h"
#include "core/base/map.h"
#include "core/base/text.h"
#include "timeline/manifest.h"

#include <errno.h>
#include <string.h>
#include <utf8proc.h>

enum { CHUNK_BYTES = 1 << 16, NAME_BYTES_MAX = 64 };

/// The folders that are being listed, innermost first, as their links resolve.
typedef struct open_folder {
    const char *real;
    const struct open_folder *outer;
} open_folder;

static bool lies_in(const char *path, const char *folder) {
    const size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (!path[length] || path[length] == '/');
}

static bool check_place(const package_data *data, const char *real, const open_folder *outer,
                        problem *why) {
    for (; outer; outer = outer->outer)
        if (lies_in(outer->real, real))
            return fail(why, "it links to a folder that holds it, so its copy would have no end");
    if (!data->out) return true;
    if (lies_in(data->out, real))
        return fail(why, "%s lies among the assets, which a package copies", data->out);
    return !lies_in(real, data->out) ||
           fail(why, "it lies in the package, which is about to be replaced");
}

// `seen` holds the names before this one in its folder, as Windows compares them.
static bool check_for_windows(const char *name, map *seen, problem *why) {
    if (!game_config_check_file_name(name, why)) return false;
    char *folded = NULL;
    for (const char *at = name; *at;) {
        utf8proc_int32_t code;
        const utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)at, -1, &code);
        if (size < 1) {
            free(folded);
            return fail(why, "on Windows, a file's name must be Unicode, and this is not UTF-8");
        }
        text_append(&folded, "%x ", (unsigned)utf8proc_toupper(code));
        at += size;
    }
    const bool is_new = !map_get(seen, folded, NULL);
    if (is_new) map_add(seen, folded, 0);
    free(folded);
    return is_new ||
           fail(why, "another name differs only in letter case, and on Windows they are one");
}

bool package_data_check_web_name(const char *name, problem *why) {
    for (const char *c = name; *c; c++)
        if ((unsigned char)*c < ' ' || *c == '\\')
            return fail(why, "on the web, a file's name cannot hold a %s",
                        *c == '\\' ? "backslash" : "control character");
    char *clean = text_sanitize(name, strlen(name));
    const bool is_clean = strcmp(clean, name) == 0;
    free(clean);
    return is_clean || fail(why, "on the web, a file's name must be UTF-8");
}

static bool check_name(const package_data *data, const char *name, map *seen, problem *why) {
    if (data->system == TARGET_WEB) return package_data_check_web_name(name, why);
    return data->system != TARGET_WINDOWS || check_for_windows(name, seen, why);
}

// One file that the page cannot fetch would stop the game. A page's own, such as .nojekyll, are
// for the server.
static bool is_left_out(const package_data *data, const char *path, const char *name) {
    if (data->system != TARGET_WEB || name[0] != '.') return false;
    if (data->out && lies_in(path, "web")) return false;
    if (data->out) log_line("%s is left out, since many servers refuse hidden files", path);
    return true;
}

static bool list_entry(package_data *data, const char *path, const open_folder *outer,
                       problem *why);

static bool list_folder(package_data *data, const char *path, const open_folder *folder,
                        problem *why) {
    file_list files = {0};
    map seen = {0};
    bool listed = files_list(folder->real, &files, why) ||
                  fail(why, "%s/%s: %s", data->game, path, why->text);
    for (size_t i = 0; listed && i < files.count; i++) {
        char *inner = text_format("%s/%s", path, files.at[i].name);
        if (!is_left_out(data, inner, files.at[i].name))
            listed = (check_name(data, files.at[i].name, &seen, why) ||
                      fail(why, "%s/%s: %s; rename it", data->game, inner, why->text)) &&
                     list_entry(data, inner, folder, why);
        free(inner);
    }
    map_free(&seen);
    files_list_free(&files);
    return listed;
}

static bool check_file(const char *real, const char *path, problem *why) {
    byte_array start = {0};
    const bool is_readable = store_read_start(real, 1, &start, why);
    array_free(&start);
    if (text_ends_with(path, ".tif") || text_ends_with(path, ".tiff"))
        log_line("%s: not every player can read a TIFF; if the game draws it, save it as a PNG",
                 path);
    return is_readable;
}

static bool list_entry(package_data *data, const char *path, const open_folder *outer,
                       problem *why) {
    char *whole = text_format("%s/%s", data->game, path), *real = files_absolute(whole);
    bool listed = true;
    if (real) {
        const bool is_folder = files_is_folder(real);
        *array_push(&data->entries) = (package_entry){text_copy(path), is_folder};
        listed =
            (check_place(data, real, outer, why) && (is_folder || check_file(real, path, why))) ||
            fail(why, "%s: %s", whole, why->text);
        if (listed && is_folder) listed = list_folder(data, path, &(open_folder){real, outer}, why);
    } else if (outer) {
        log_line("%s is left out, since it is a link to nothing", path);
    }
    free(real);
    free(whole);
    return listed;
}

bool package_data_list(package_data *data, const char *name, problem *why) {
    return list_entry(data, name, NULL, why);
}

bool package_data_list_assets(package_data *data, problem *why) {
    bool listed = package_data_list(data, "assets", why);
    file_list files = {0};
    files_list(data->game, &files, &(problem){0});
    for (size_t i = 0; listed && i < files.count; i++) {
        const char *name = files.at[i].name;
        if (!files.at[i].is_folder && manifest_is_project(name) && !is_left_out(data, name, name))
            listed = package_data_list(data, name, why);
    }
    files_list_free(&files);
    return listed;
}

bool package_data_icon(const char *game, const game_config *config, byte_array *ico, problem *why) {
    char *assets = text_format("%s/assets", game);
    char *name = files_true_spelling(assets, config->icon);
    char *path = text_format("%s/%s", assets, name);
    const bool made = ico_encode(path, ico, why) ||
                      fail(why, "%s: \"icon\": assets/%s: %s", config->path, name, why->text);
    free(path);
    free(name);
    free(assets);
    return made;
}

typedef bool chunk_taker(void *context, const char *bytes, size_t size);

// If `take` fails, errno has the cause, and `taker` is the file to name.
static bool read_chunks(const package_data *data, const package_entry *entry, chunk_taker *take,
                        void *context, const char *taker, problem *why) {
    char *path = text_format("%s/%s", data->game, entry->path), *chunk = memory_alloc(CHUNK_BYTES);
    FILE *file = fopen(path, "rb");
    bool taken = true;
    for (size_t size; file && taken && (size = fread(chunk, 1, CHUNK_BYTES, file));)
        taken = interrupt_requested()
                    ? fail(why, "%s: it was interrupted", path)
                    : take(context, chunk, size) || fail(why, "%s: %s", taker, strerror(errno));
    if (!file || ferror(file)) taken = fail(why, "%s: %s", path, strerror(errno));
    if (file) fclose(file);
    free(chunk);
    free(path);
    return taken;
}

typedef struct mentions {
    byte_array *lines;
    map seen;
    char word[NAME_BYTES_MAX + 1]; ///< so far
    size_t length;
} mentions;

static bool note_mentions(void *context, const char *bytes, size_t size) {
    static const char prefix[] = "gr.";
    const size_t prefix_length = sizeof prefix - 1;
    mentions *m = context;
    for (const char *c = bytes; c < bytes + size; c++) {
        if (m->length < prefix_length
                ? *c == prefix[m->length]
                : m->length < NAME_BYTES_MAX && ((*c >= 'a' && *c <= 'z') || *c == '_')) {
            m->word[m->length++] = *c;
            continue;
        }
        m->word[m->length] = '\0';
        if (m->length > prefix_length && !map_get(&m->seen, m->word, NULL)) {
            map_add(&m->seen, m->word, 0);
            bytes_append(m->lines, m->word, m->length);
            *array_push(m->lines) = '\n';
        }
        m->word[0] = *c;
        m->length = *c == prefix[0];
    }
    return true;
}

bool package_data_mentions(const package_data *data, byte_array *lines, problem *why) {
    mentions m = {.lines = lines};
    bool read = true;
    for (size_t i = 0; read && i < data->entries.count; i++) {
        const package_entry *entry = &data->entries.at[i];
        read = entry->is_folder || read_chunks(data, entry, note_mentions, &m, "", why);
        note_mentions(&m, "\n", 1);
    }
    map_free(&m.seen);
    return read;
}

static bool write_chunk(void *file, const char *bytes, size_t size) {
    return fwrite(bytes, 1, size, file) == size;
}

static bool copy_file(const package_data *data, const package_entry *entry, const char *to,
                      problem *why) {
    remove(to); // The game's own licence may replace one of the engine's.
    FILE *file = files_create(to);
    if (!file) return fail(why, "%s: %s", to, strerror(errno));
    const bool written = read_chunks(data, entry, write_chunk, file, to, why);
    return fclose(file) == 0 ? written : fail(why, "%s: %s", to, strerror(errno));
}

bool package_data_copy(const package_data *data, problem *why) {
    bool copied = true;
    for (size_t i = 0; copied && i < data->entries.count; i++) {
        const package_entry *entry = &data->entries.at[i];
        char *to = text_format("%s/%s", data->out, entry->path);
        copied = entry->is_folder ? files_make_folder(to, why) : copy_file(data, entry, to, why);
        free(to);
    }
    return copied;
}

void package_data_free(package_data *data) {
    for (size_t i = 0; i < data->entries.count; i++) free(data->entries.at[i].path);
    array_free(&data->entries);
}
