// The steps of `graft package` that make a site, and its zip.
#include "backends/files/files.h"
#include "backends/files/store.h"
#include "cli/web/fonts.h"
#include "cli/web/page.h"
#include "cli/web/wasm.h"
#include "cli/web/web.h"
#include "core/base/text.h"

#include <audio/decoders/format.h>

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

/// It is a zip's first entry, by which an earlier package's is known.
#define LIST "files.json"

/// A line for each of the page's files, which GraftPackage.cmake removes from an earlier package.
#define PAGE_RECORD "lib/graft/page-v1.txt"

static const char *in_out(package_job *j, const char *path) {
    return package_own(j, text_format("%s/%s", j->real_out, path));
}

static const char *player_folder(package_job *j) {
    return package_own(j, text_format("%s/../../graft", j->builder.package));
}

static const char *zip_path(package_job *j) {
    return package_own(j, text_format("%s.zip", j->real_out));
}

static bool check_zip(const char *path, problem *why) {
    enum { FIRST_NAME = 30, END = FIRST_NAME + sizeof LIST - 1 };
    byte_array start = {0};
    const bool is_ours = store_read_start(path, END, &start, why) && start.count == END &&
                         memcmp(start.at + FIRST_NAME, LIST, strlen(LIST)) == 0;
    array_free(&start);
    return is_ours || !files_exists(path) ||
           fail(why, "%s: it is no package's zip, so nothing was written", path);
}

bool web_package_check(package_job *j, problem *why) {
    site page = {0};
    const bool is_fit = check_zip(zip_path(j), why) && page_list(&j->page, &j->data, why) &&
                        page_add(&page, &j->page, &j->config, player_folder(j), why);
    site_free(&page);
    return is_fit;
}

static bool write_file(package_job *j, const char *name, const byte_array *bytes, problem *why) {
    const char *path = in_out(j, name);
    const int folder = (int)(strrchr(path, '/') - path);
    return files_make_folder(package_own(j, text_format("%.*s", folder, path)), why) &&
           (store_write(path, bytes->at, bytes->count, false, why) ||
            fail(why, "%s: %s", path, why->text));
}

static bool add_decoder(package_job *j, const char *name, problem *why) {
    const char *path = package_own(j, text_format("lib/graft/decoders/%s.wasm", name));
    if (files_exists(in_out(j, path))) return true;
    byte_array bytes = {0};
    const bool added =
        site_read(package_own(j, text_format("%s/decoders/%s.wasm", player_folder(j), name)),
                  &bytes, why) &&
        write_file(j, path, &bytes, why);
    array_free(&bytes);
    return added;
}

static bool add_decoders(package_job *j, problem *why) {
    if (!files_exists(in_out(j, "lib/graft/plugins/audio.wasm"))) return true;
    bool added = true;
    for (int kind = 0; added && command_value(j->line, "all-bundled") && kind < FORMAT_COUNT;
         kind++)
        added = kind == FORMAT_PCM || add_decoder(j, format_decoder_name((format_kind)kind), why);
    byte_array bytes = {0};
    for (size_t i = 0; added && i < j->data.entries.count; i++) {
        const package_entry *entry = &j->data.entries.at[i];
        if (entry->is_folder) continue;
        added = site_read(in_out(j, entry->path), &bytes, why);
        const char *name =
            added ? format_decoder_to_ship(entry->path, bytes.at, bytes.count) : NULL;
        if (name) added = add_decoder(j, name, why);
    }
    array_free(&bytes);
    return added;
}

// The engine brings the licences of all its libraries. These lie only in the modules named here.
static void remove_unused_licences(package_job *j) {
    static const char *const libraries[][4] = {
        {"box2d", "plugins/physics"},
        {"expat", "plugins/tilemap"},
        {"pcre2", "plugins/tilemap"},
        {"imgui", "tools/inspector"},
        {"flac", "decoders/flac", "decoders/sndfile"},
        {"libogg", "decoders/vorbis", "decoders/flac", "decoders/sndfile"},
        {"libsndfile", "decoders/sndfile"},
        {"libvorbis", "decoders/vorbis", "decoders/sndfile"},
        {"libxmp", "decoders/tracker"},
        {"mpg123", "decoders/mpeg"},
        {"opus", "decoders/sndfile"},
    };
    for (size_t i = 0; i < sizeof libraries / sizeof *libraries; i++) {
        const char *licence = package_own(j, text_format("licenses/%s.txt", libraries[i][0]));
        bool is_used = builder_has_file(j->builder.game, licence);
        for (size_t k = 1; k < sizeof *libraries / sizeof **libraries && libraries[i][k]; k++)
            is_used |= builder_has_file(
                j->real_out, package_own(j, text_format("lib/graft/%s.wasm", libraries[i][k])));
        if (!is_used) remove(in_out(j, licence));
    }
}

static bool strip_modules(package_job *j, const char *folder, problem *why) {
    site modules = {0};
    bool is_done = site_add_folder(&modules, SITE_CODE, j->real_out, folder, ".wasm", why);
    for (size_t i = 0; is_done && i < modules.files.count; i++) {
        const site_file *module = &modules.files.at[i];
        byte_array stripped = {0};
        is_done = (wasm_strip(&module->bytes, &stripped) ||
                   fail(why, "%s: it is not WebAssembly, or is cut short", module->path)) &&
                  (stripped.count == module->size || write_file(j, module->path, &stripped, why));
        array_free(&stripped);
    }
    site_free(&modules);
    return is_done;
}

// Mods that lie in plugins/ are listed too.
static bool add_game(package_job *j, site *game, problem *why) {
    const char *out = j->real_out;
    package_data licences = {.game = out, .system = TARGET_WEB};
    const bool added = site_add_engine(game, out, out, why) &&
                       site_add_file(game, SITE_DATA, "game.json", out, "game.json", why) &&
                       site_add_folder(game, SITE_DATA, out, "plugins", ".wasm", why) &&
                       site_add_data(game, &j->data, out, why) &&
                       package_data_list(&licences, "licenses", why) &&
                       site_add_data(game, &licences, out, why);
    package_data_free(&licences);
    return added;
}

static bool add_page(package_job *j, site *page, const site *game, problem *why) {
    json_t *list = site_list((const site *[]){game, NULL});
    const char *text = package_own(j, json_dumps(list, JSON_INDENT(1)));
    json_decref(list);
    site_add_bytes(page, SITE_PAGE, LIST, text, strlen(text));
    return page_add(page, &j->page, &j->config, player_folder(j), why);
}

static void append_paths(byte_array *lines, const site *s, const char *prefix, const site *but) {
    for (size_t i = 0; i < s->files.count; i++) {
        const char *path = s->files.at[i].path;
        if (but && site_find(but, path)) continue;
        // A line that starts with a dash would be a flag of `cmake -E tar`.
        if (path[0] == '-') bytes_append(lines, prefix, strlen(prefix));
        bytes_append(lines, path, strlen(path));
        *array_push(lines) = '\n';
    }
}

static bool write_page(package_job *j, const site *page, problem *why) {
    byte_array bytes = {0};
    append_paths(&bytes, page, "", NULL);
    bool written = write_file(j, PAGE_RECORD, &bytes, why);
    for (size_t i = 0; written && i < page->files.count; i++)
        written = site_contents(&page->files.at[i], &bytes, why) &&
                  write_file(j, page->files.at[i].path, &bytes, why);
    array_free(&bytes);
    return written;
}

// CMake brings libarchive, which marks names as UTF-8 only in such a locale.
static bool write_zip(package_job *j, const site *page, const site *game, problem *why) {
    const char *zip = zip_path(j), *draft = package_own(j, text_format("%s.part", zip));
    const char *list = package_own(j, text_format("%s/zipped.txt", j->builder.binary));
    byte_array lines = {0};
    append_paths(&lines, page, "--add-file=", NULL);
    append_paths(&lines, game, "--add-file=", page);
    const char *words[] = {"env",
                           "-C",
                           j->real_out,
                           "LC_ALL=C.UTF-8",
                           "cmake",
                           "-E",
                           "tar",
                           "cf",
                           draft,
                           "--format=zip",
                           package_own(j, text_format("--files-from=%s", list)),
                           NULL};
    const bool written =
        (store_write(list, lines.at, lines.count, false, why) ||
         fail(why, "%s: %s", list, why->text)) &&
        (builder_run_tool(&j->builder, words) || fail(why, "%s: it was not written", zip)) &&
        (rename(draft, zip) == 0 || fail(why, "%s: %s", zip, strerror(errno)));
    remove(draft);
    array_free(&lines);
    return written;
}

static void report(package_job *j, const site *game) {
    size_t fetched = 0;
    for (size_t i = 0; i < game->files.count; i++) fetched += game->files.at[i].size;
    struct stat zip = {0};
    stat(zip_path(j), &zip);
    printf("Packaged %.2f MB, or %.2f MB compressed. Serve %s, or upload %s\n",
           (double)fetched / 1e6, (double)zip.st_size / 1e6, command_value(j->line, "out"),
           zip_path(j));
}

bool web_package_finish(package_job *j, problem *why) {
    if (!add_decoders(j, why)) return false;
    remove_unused_licences(j);
    site game = {0}, page = {0};
    const bool is_done = strip_modules(j, "plugins", why) &&
                         strip_modules(j, "lib/graft/plugins", why) &&
                         strip_modules(j, "lib/graft/decoders", why) && fonts_cut(j, why) &&
                         add_game(j, &game, why) && add_page(j, &page, &game, why) &&
                         write_page(j, &page, why) && write_zip(j, &page, &game, why);
    if (is_done) report(j, &game);
    site_free(&page);
    site_free(&game);
    return is_done;
}
