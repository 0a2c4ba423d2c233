#include "program.h"

#include "../common/asset.h"
#include "../common/shelf.h"

#include <graft/notice.h>

#include <stdio.h>
#include <stdlib.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { ERROR_BYTES = 4096, NOTICE_SECONDS = 3 };

typedef struct program {
    gr_shader shader;
    uint64_t tried;  ///< the hash of the text that was last compiled, or of why there was none
    double asked_at; ///< in real seconds
    bool is_missing, is_shown;
    char error[ERROR_BYTES]; ///< "" if the last try went well
} program;

static shelf programs;
static bool any_is_missing;

static void show_error(const char *name, program *p, bool shown) {
    if (!shown && !p->is_shown) return;
    char topic[ASSET_NAME_MAX + sizeof "shader "];
    snprintf(topic, sizeof topic, "shader %s", name);
    gr_show_notice(topic, shown ? p->error : NULL);
    p->is_shown = shown;
    any_is_missing |= shown && p->is_missing;
}

static void log_lines(const char *text) {
    while (*text) {
        size_t length = strcspn(text, "\n");
        if (length) gr_log("%.*s", (int)length, text);
        text += length + (text[length] != '\0');
    }
}

static bool read_source(const asset *file, asset_bytes *bytes, flaw *why) {
    if (!asset_read(file, bytes, why)) return false;
    asset_check_shipping(file);
    return strlen(bytes->at) == bytes->size || flawed(why, "it is not text in UTF-8");
}

static void compile(const asset *file, const char *source, program *p) {
    char label[ASSET_NAME_MAX + sizeof "assets/"];
    snprintf(label, sizeof label, "assets/%s", file->name);
    gr_shader made = gr_shader_create(label, source, p->error, sizeof p->error);
    if (!made.bits) return;
    gr_shader_destroy(p->shader);
    p->shader = made;
}

static void refresh(const char *name, program *p) {
    const asset file = asset_named(name);
    asset_bytes bytes;
    flaw why = {0};
    const bool is_read = read_source(&file, &bytes, &why);
    const uint64_t hash =
        is_read ? XXH64(bytes.at, bytes.size, 0) : XXH64(why.text, strlen(why.text), 1);
    if (hash != p->tried) {
        p->tried = hash;
        p->is_missing = !is_read && !asset_exists(&file);
        if (is_read)
            compile(&file, bytes.at, p);
        else
            snprintf(p->error, sizeof p->error, "assets/%s: %s", file.name, why.text);
        log_lines(p->error);
        show_error(name, p, p->error[0] != '\0');
    }
    free(bytes.at);
}

gr_shader program_get(const char *name) {
    if (!gr_has_shaders()) return (gr_shader){0};
    bool is_new;
    program *p = shelf_obtain(&programs, name, 0, sizeof *p, &is_new);
    if (is_new) refresh(name, p);
    if (p->error[0] && !p->is_shown) show_error(name, p, true);
    p->asked_at = gr_real_time();
    return p->shader;
}

static bool refresh_and_keep(const char *name, void *item) {
    refresh(name, item);
    return false;
}

void program_refresh_all(void) { shelf_sweep(&programs, refresh_and_keep); }

// A misspelt name is mended in the code, and no file changes then.
static bool expire_and_keep(const char *name, void *item) {
    program *p = item;
    if (!p->is_missing || !p->is_shown) return false;
    if (gr_real_time() - p->asked_at > NOTICE_SECONDS) show_error(name, p, false);
    any_is_missing |= p->is_shown;
    return false;
}

void program_expire_notices(void) {
    if (!any_is_missing) return;
    any_is_missing = false;
    shelf_sweep(&programs, expire_and_keep);
}

static bool release(const char *name, void *item) {
    program *p = item;
    show_error(name, p, false);
    gr_shader_destroy(p->shader);
    return true;
}

void program_forget_all(void) { shelf_sweep(&programs, release); }
