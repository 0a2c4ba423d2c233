// A side module of WebAssembly. Its code has no addresses, and it is never unloaded.
#include "backends/libraries/module.h"

#include "backends/files/store.h"
#include "backends/web/page.h"
#include "core/base/text.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

enum { FILE_BYTES_MAX = 1 << 28 };

const char MODULE_EXTENSION[] = ".wasm";

struct module {
    char *path;
    char *copy; ///< null if it is loaded from its own path
    void *handle;
};

typedef struct destructor {
    void (*run)(void *object);
    void *object;
    const void *owner;
    struct destructor *earlier;
} destructor;

static destructor *destructors; ///< the latest

// dlopen never forgets a path, so each copy has a new one.
static bool make_copy(module *mod, const byte_array *bytes, problem *why) {
    static unsigned copies;
    mod->copy = text_format("/tmp/plugin-%u.wasm", ++copies);
    return store_write(mod->copy, bytes->at, bytes->count, false, why);
}

module *module_open(const char *path, bool copy, problem *why) {
    module *mod = memory_alloc(sizeof *mod);
    mod->path = text_copy(path);
    byte_array bytes = {0};
    // After one missing symbol, dlopen would refuse every module.
    const bool opened = store_read(path, FILE_BYTES_MAX, &bytes, why) &&
                        page_check_module(bytes.at, bytes.count, why->text, sizeof why->text) &&
                        (!copy || make_copy(mod, &bytes, why));
    array_free(&bytes);
    if (opened) return mod;
    module_close(mod);
    return NULL;
}

const char *module_original_path(const module *mod) { return mod->path; }

const char *module_prepare(module *mod, problem *why) {
    (void)why;
    return mod->copy ? mod->copy : mod->path;
}

bool module_explain_error(const module *mod, const char *error, problem *why) {
    (void)mod;
    const char *cause = strchr(error, '\n'); // The first line names the copy.
    return fail(why, "%s", cause ? cause + 1 : error);
}

// dlopen has run the constructors.
bool module_construct(module *mod, void *handle, problem *why) {
    (void)why;
    mod->handle = handle;
    return true;
}

// Compilers register each static's destructor so, with an address that stands for its module.
PAGE_EXPORT int module_at_exit(void (*run)(void *), void *object,
                               const void *owner) __asm__("__cxa_atexit");
int module_at_exit(void (*run)(void *), void *object, const void *owner) {
    destructor *made = memory_alloc(sizeof *made);
    *made = (destructor){run, object, owner, destructors};
    destructors = made;
    return 0;
}

// Emscripten's does nothing either, and would bring its own __cxa_atexit.
PAGE_EXPORT int module_ignore_at_exit(void (*run)(void)) __asm__("atexit");
int module_ignore_at_exit(void (*run)(void)) {
    (void)run;
    return 0;
}

void module_destruct(const module *mod) {
    const void *owner = dlsym(mod->handle, "__dso_handle");
    for (destructor **link = &destructors; owner && *link;) {
        const destructor next = **link;
        if (next.owner != owner) {
            link = &(*link)->earlier;
            continue;
        }
        free(*link);
        *link = next.earlier;
        next.run(next.object);
        link = &destructors; // It may have added one.
    }
}

static const char *section_edge(const module *mod, const char *edge, const char *name) {
    char *symbol = text_format("__%s_%s", edge, name);
    const char *address = dlsym(mod->handle, symbol);
    free(symbol);
    return address;
}

const void *module_section(const module *mod, const char *name, size_t *size) {
    const char *start = section_edge(mod, "start", name), *stop = section_edge(mod, "stop", name);
    *size = start && stop ? (size_t)(stop - start) : 0;
    return *size ? start : NULL;
}

// Backtraces are empty here, so all that is asked about comes from dlsym, which looks no further.
bool module_contains(const module *mod, const void *address) { return mod->handle && address; }

const char *module_base(const module *mod) {
    (void)mod;
    return NULL;
}

module_rank module_locate(const module *mod, uintptr_t offset, char *text, size_t size) {
    (void)mod;
    return module_format_location((source_location){0}, offset, text, size);
}

void module_close(module *mod) {
    if (mod->handle && !mod->copy) module_destruct(mod); // as dlclose would elsewhere
    if (mod->copy) remove(mod->copy);
    free(mod->copy);
    free(mod->path);
    free(mod);
}
