#define _GNU_SOURCE
#include "cli/web/fonts.h"

#include "backends/files/files.h"
#include "backends/files/store.h"
#include "cli/rebuilder.h"
#include "cli/web/characters.h"
#include "cli/web/site.h"
#include "cli/web/subset.h"
#include "cli/web/wasm.h"
#include "core/base/text.h"

#include <string.h>

enum { FOLDER_DEPTH_MAX = 7 };

/// What the game's files say about its text.
typedef struct survey {
    hb_set_t *used;
    char *typist; ///< the first plugin that lets players type, or null
    char *heavy;  ///< the first file with Korean or Chinese characters, or null
} survey;

typedef void character_finder(hb_set_t *found, const byte_array *bytes);

// Those two scripts are nearly all of the default font.
static bool has_heavy_script(const hb_set_t *found) {
    for (hb_codepoint_t code = HB_SET_VALUE_INVALID; hb_set_next(found, &code);) {
        const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), code);
        if (script == HB_SCRIPT_HANGUL || script == HB_SCRIPT_HAN) return true;
    }
    return false;
}

static void look(survey *s, const char *name, character_finder *find, const byte_array *bytes) {
    hb_set_t *found = hb_set_create();
    find(found, bytes);
    if (!s->heavy && has_heavy_script(found)) s->heavy = text_copy(name);
    hb_set_union(s->used, found);
    hb_set_destroy(found);
}

static void look_at_name(survey *s, const char *name) {
    byte_array bytes = {0};
    bytes_append(&bytes, name, strlen(name));
    look(s, name, characters_of_asset, &bytes);
    array_free(&bytes);
}

static bool look_at_file(survey *s, const char *top, const char *name, character_finder *find,
                         problem *why) {
    char *path = text_format("%s/%s", top, name);
    byte_array bytes = {0};
    const bool is_read = site_read(path, &bytes, why);
    if (is_read) look(s, name, find, &bytes);
    array_free(&bytes);
    free(path);
    return is_read;
}

// A font's own tables list the characters that it has.
static bool is_font(const char *name) {
    return text_ends_with(name, ".ttf") || text_ends_with(name, ".otf") ||
           text_ends_with(name, ".ttc");
}

// A game may show the names of its files.
static bool look_at_data(survey *s, const package_job *j, problem *why) {
    for (size_t i = 0; i < j->data.entries.count; i++) {
        const package_entry *entry = &j->data.entries.at[i];
        if (strstr(entry->path, "licenses/") == entry->path) continue;
        look_at_name(s, entry->path);
        if (!entry->is_folder && !is_font(entry->path) &&
            !look_at_file(s, j->real_out, entry->path, characters_of_asset, why))
            return false;
    }
    return true;
}

static bool holds_no_played_source(const char *path) {
    static const char *const folders[] = {"assets", "build", "tests", "tools", "web"};
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++)
        if (strcmp(path, folders[i]) == 0) return true;
    return false;
}

static bool is_code(const char *name) {
    return rebuilder_is_source(name) && !text_ends_with(name, ".cmake") &&
           !text_ends_with(name, ".txt");
}

typedef struct source_search {
    survey *survey;
    const char *top;
} source_search;

// What cannot be read was not built.
static bool look_at_source(const char *name, const file_entry *file, void *context) {
    const source_search *search = context;
    if (holds_no_played_source(name)) return false;
    if (!file->is_folder && is_code(file->name))
        look_at_file(search->survey, search->top, name, characters_of_source, &(problem){0});
    return true;
}

static bool has_string(const byte_array *data, const char *text) {
    return data->count && memmem(data->at, data->count, text, strlen(text) + 1);
}

// A plugin holds the name of each call that it makes, for the kernel to check.
static bool lets_players_type(const byte_array *data) {
    return has_string(data, "gr_text_input") ||
           (has_string(data, "gr.menu") && has_string(data, "entry"));
}

static bool look_at_plugins(survey *s, const char *out, problem *why) {
    site plugins = {0};
    const bool is_read = site_add_folder(&plugins, SITE_CODE, out, "plugins", ".wasm", why);
    for (size_t i = 0; i < plugins.files.count; i++) {
        const site_file *plugin = &plugins.files.at[i];
        byte_array data = {0};
        wasm_data(&plugin->bytes, &data);
        *array_push(&data) = '\0'; // An optimiser may leave out the last string's end.
        look(s, plugin->path, characters_of_data, &data);
        if (!s->typist && lets_players_type(&data)) s->typist = text_copy(plugin->path);
        array_free(&data);
    }
    site_free(&plugins);
    return is_read;
}

static bool cut_font(package_job *j, const char *name, const hb_set_t *used, problem *why) {
    const char *path = package_own(j, text_format("%s/lib/graft/assets/%s", j->real_out, name));
    byte_array font = {0}, cut = {0};
    const bool is_cut =
        site_read(path, &font, why) &&
        (subset_font(&font, used, &cut) ||
         fail(why, "%s: HarfBuzz cannot cut this font down; give --fonts whole", path)) &&
        (store_write(path, cut.at, cut.count, false, why) || fail(why, "%s: %s", path, why->text));
    array_free(&cut);
    array_free(&font);
    return is_cut;
}

static bool survey_and_cut(survey *s, package_job *j, bool is_forced, problem *why) {
    source_search search = {s, j->builder.game};
    files_walk((file_walk){search.top, FOLDER_DEPTH_MAX, look_at_source, &search}, "",
               &(problem){0});
    if (!look_at_data(s, j, why) || !look_at_plugins(s, j->real_out, why)) return false;
    if (s->typist && !is_forced) {
        log_line("The fonts stay whole, since %s lets players type. \"--fonts cut\" is smaller.",
                 s->typist);
        return true;
    }
    if (s->heavy) log_line("The fonts are large, for the Korean or Chinese in %s.", s->heavy);
    return cut_font(j, "gr.font.ttf", s->used, why) && cut_font(j, "gr.spare.ttf", s->used, why);
}

bool fonts_cut(package_job *j, problem *why) {
    const char *asked = command_value(j->line, "fonts");
    const bool is_whole =
        asked ? strcmp(asked, "whole") == 0 : command_value(j->line, "all-bundled") != NULL;
    if (is_whole || !builder_has_file(j->real_out, "lib/graft/assets/gr.font.ttf")) return true;
    survey s = {.used = hb_set_create()};
    const bool is_done = survey_and_cut(&s, j, asked != NULL, why);
    hb_set_destroy(s.used);
    free(s.typist);
    free(s.heavy);
    return is_done;
}
