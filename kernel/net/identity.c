#include "net/identity.h"

#include "backends/files/files.h"
#include "backends/libraries/library.h"
#include "backends/libraries/module.h"
#include "core/game.h"
#include "core/loader/plugin.h"
#include "core/state/wire_layout.h"
#include "timeline/manifest.h"

#if defined(__x86_64__) || defined(_M_X64)
#define PROCESSOR "x86-64"
#else
#define PROCESSOR "another"
#endif

static void add(byte_array *out, const char *name, uint64_t hash) {
    wire_put_text(out, name);
    wire_put(out, uint64_t, hash);
}

// Without its ending, which is the system's.
static void add_plugin(byte_array *out, const char *file, uint64_t hash) {
    char *name = text_format("plugins/%.*s", (int)(strlen(file) - strlen(MODULE_EXTENSION)), file);
    add(out, name, hash);
    free(name);
}

static void add_files(identity *id, const char *folder) {
    char *plugins = text_format("%s/plugins", folder);
    file_list listed = {0};
    files_list(plugins, &listed, &(problem){0});
    for (size_t i = 0; i < listed.count; i++) {
        if (!library_is_plugin_name(listed.at[i].name)) continue;
        char *path = text_format("%s/%s", plugins, listed.at[i].name);
        byte_array code = {0};
        module_read_code(path, &code);
        add_plugin(&id->lists[IDENTITY_FILES], listed.at[i].name, 0);
        add_plugin(&id->lists[IDENTITY_CODE], listed.at[i].name,
                   format_checksum(code.at, code.count));
        array_free(&code);
        free(path);
    }
    files_list_free(&listed);
    free(plugins);
    manifest_list_assets(folder, &id->lists[IDENTITY_FILES]);
}

static void add_classes(byte_array *out, const plugin_file *file) {
    byte_array declared = {0};
    for (size_t i = 0; i < file->running->classes.count; i++) {
        wire_put_text(&declared, file->running->classes.at[i].name);
        wire_put_layout(&declared, file->running->classes.at[i].layout);
    }
    add_plugin(out, file->name, format_checksum(declared.at, declared.count));
    array_free(&declared);
}

static uint64_t checksum_of(const char *text) { return format_checksum(text, strlen(text)); }

void identity_read(identity *id, const session *s, const char *folder) {
    identity_free(id);
    const game *g = session_game(s);
    const double shape[] = {g->time.step, g->render.screen_size.x, g->render.screen_size.y,
                            g->version};
    add(&id->lists[IDENTITY_FILES], "game.json", format_checksum(shape, sizeof shape));
    add_files(id, folder);
    const plugin_file *file;
    for (size_t i = 0; (file = session_file(s, i)); i++)
        if (file->running && !file->bundled && !file->tool)
            add_classes(&id->lists[IDENTITY_CLASSES], file);
    id->digest.engine = checksum_of(GR_VERSION);
    id->digest.system = checksum_of(MODULE_EXTENSION) ^ checksum_of(PROCESSOR);
    for (int i = 0; i < IDENTITY_PARTS; i++)
        id->digest.parts[i] = format_checksum(id->lists[i].at, id->lists[i].count);
}

identity_part identity_compare(const identity_digest *a, const identity_digest *b,
                               identity_part end) {
    for (identity_part part = 0; part < end; part++)
        if (a->parts[part] != b->parts[part] && (part != IDENTITY_CODE || a->system == b->system))
            return part;
    return IDENTITY_PARTS;
}

void identity_free(identity *id) {
    for (int i = 0; i < IDENTITY_PARTS; i++) array_free(&id->lists[i]);
}
