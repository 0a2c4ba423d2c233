#include "backends/libraries/library.h"

#include "backends/libraries/module.h"
#include "core/base/memory.h"
#include "core/base/text.h"

#include <dlfcn.h>
#include <stdio.h>

struct library {
    module *module;
    void *handle;
    bool is_copy, constructed;
};

bool library_is_plugin_name(const char *name) {
    return name[0] != '.' && text_ends_with(name, MODULE_EXTENSION);
}

library *library_prepare(const char *path, bool copy, problem *why) {
    library made = {.module = module_open(path, copy, why), .is_copy = copy};
    return made.module ? memory_copy(&made, sizeof made) : NULL;
}

bool library_load(library *lib, problem *why) {
    const char *path = module_prepare(lib->module, why);
    if (!path) return false;
    lib->handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!lib->handle) return module_explain_error(lib->module, dlerror(), why);
    lib->constructed = module_construct(lib->module, lib->handle, why);
    return lib->constructed;
}

void *library_symbol(const library *lib, const char *name) {
    // dlsym goes on to the libraries that this one links, which may be plugins themselves.
    void *address = dlsym(lib->handle, name);
    return library_contains(lib, address) ? address : NULL;
}

const void *library_section(const library *lib, const char *name, size_t *size) {
    return module_section(lib->module, name, size);
}

bool library_contains(const library *lib, const void *address) {
    return module_contains(lib->module, address);
}

code_site library_site(const library *lib, const guard_fault *fault) {
    code_site site = {0};
    for (size_t i = 0; i < fault->backtrace_count; i++)
        if (library_contains(lib, fault->backtrace[i]))
            site.offsets[site.count++] =
                (uint32_t)((const char *)fault->backtrace[i] - module_base(lib->module));
    return site;
}

void library_locate(const library *lib, const code_site *site, char *text, size_t size) {
    int best = -1;
    for (size_t i = 0; i < site->count && best != MODULE_OWN_LINE; i++) {
        char location[512];
        int rank = (int)module_locate(lib->module, site->offsets[i], location, sizeof location);
        if (rank <= best) continue;
        best = rank;
        snprintf(text, size, "%s", location);
    }
}

static void destruct(void *context) { module_destruct(((const library *)context)->module); }

static uint64_t destructor_progress(void *context) { return (uintptr_t)context; }

static bool is_own_code(void *context, const void *address) {
    return library_contains(context, address);
}

static bool destruct_guarded(library *lib) {
    guard_hooks hooks = {
        .context = lib, .progress = destructor_progress, .is_plugin_code = is_own_code};
    guard_fault fault;
    if (guard_run_nested(&hooks, destruct, lib, &fault)) return true;
    char location[512] = "no known place";
    const code_site site = library_site(lib, &fault);
    library_locate(lib, &site, location, sizeof location);
    log_line("%s: %s in a destructor (%s)", module_original_path(lib->module), fault.kind,
             location);
    return false;
}

void library_close(library *lib) {
    if (!lib) return;
    // Code whose constructors or destructors broke off stays in memory, since it may have left
    // functions for exit() to call.
    if (lib->constructed && (!lib->is_copy || destruct_guarded(lib))) dlclose(lib->handle);
    module_close(lib->module);
    free(lib);
}
