#define _GNU_SOURCE
#include "backends/libraries/module.h"

#include "backends/files/files.h"
#include "backends/files/linux/files_linux.h"
#include "backends/guards/heap.h"
#include "backends/guards/linux/heap_runtime.h"
#include "backends/libraries/linux/library_copy.h"
#include "backends/libraries/linux/library_elf.h"
#include "core/base/text.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

const char MODULE_EXTENSION[] = ".so";

struct module {
    char *path; ///< the original's, absolute
    int file;   ///< the original, or -1 once there is a copy
    library_copy copy;
    elf_info info;
    char *base; ///< where its addresses count from
    bool loaded;
};

/// A link keeps its own name and folder, as it does for $ORIGIN.
static char *absolute_path(const char *path) {
    char *here = path[0] == '/' ? NULL : files_absolute(".");
    char *whole = path[0] == '/' ? text_copy(path) : text_format("%s/%s", here ? here : ".", path);
    free(here);
    char *name = strrchr(whole, '/');
    *name++ = '\0';
    char *folder = files_absolute(whole);
    char *clean = text_format("%s/%s", folder ? folder : whole, name);
    free(folder);
    free(whole);
    return clean;
}

static bool read_file(module *mod, bool copy, problem *why) {
    struct stat before, after;
    // Without O_NONBLOCK, opening a named pipe would wait for a writer.
    mod->file = open(mod->path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (mod->file < 0) return fail(why, "cannot open it: %s", strerror(errno));
    files_writers writers = files_hold_writers(mod->file);
    if (fstat(mod->file, &before) != 0) return fail(why, "cannot read it: %s", strerror(errno));
    if (!S_ISREG(before.st_mode))
        return fail(why, "not a shared library, but %s",
                    S_ISDIR(before.st_mode) ? "a folder" : "a device or a pipe");
    if (writers == FILES_WRITER) return fail(why, MODULE_BEING_WRITTEN);

    if (!elf_read(mod->file, (uint64_t)before.st_size, &mod->info, why)) return false;
    if (!copy) {
        files_admit_writers(mod->file);
        return true;
    }
    if (!library_copy_make(&mod->copy, mod->file, mod->path, mod->info.origin_levels, why))
        return false;
    if (fstat(mod->file, &after) != 0 || files_stamp(&after) != files_stamp(&before))
        return fail(why, MODULE_BEING_WRITTEN);
    close(mod->file);
    mod->file = -1;
    return elf_make_reloadable(mod->copy.file, &mod->info, why);
}

module *module_open(const char *path, bool copy, problem *why) {
    module *mod = memory_alloc(sizeof *mod);
    mod->path = absolute_path(path);
    if (read_file(mod, copy, why)) return mod;
    module_close(mod);
    return NULL;
}

void module_read_code(const char *path, byte_array *code) {
    const int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0) return;
    elf_read_code(file, code);
    close(file);
}

const char *module_original_path(const module *mod) { return mod->path; }

static const char *loaded_path(const module *mod) {
    return mod->copy.path ? mod->copy.path : mod->path;
}

const char *module_prepare(module *mod, problem *why) {
    (void)why;
    return loaded_path(mod);
}

bool module_explain_error(const module *mod, const char *error, problem *why) {
    const char *path = loaded_path(mod);
    static const char undefined[] = "undefined symbol: ";
    size_t length = strlen(path);
    if (strncmp(error, path, length) == 0 && strncmp(error + length, ": ", 2) == 0) {
        error += length + 2;
        if (strncmp(error, undefined, strlen(undefined)) == 0)
            return fail(why, "%s (is a source file or a library missing from its build?)", error);
        if (strchr(path, '$') && strstr(error, "No such file"))
            return fail(
                why,
                "the system's loader replaces $LIB, $ORIGIN and $PLATFORM in a path; rename what has one in its name");
        return fail(why, "cannot load it: %s", error);
    }
    const char *missing = strstr(error, ": cannot open shared object file: No such file");
    if (missing)
        return fail(why, "it needs the library %.*s, which is missing", (int)(missing - error),
                    error);
    return fail(why, "a library that it needs cannot be loaded: %s", error);
}

typedef void (*constructor)(int count, char **arguments, char **environment);
typedef void (*destructor)(void);

static void construct(const module *mod) {
    elf_span span = mod->info.constructors.span;
    const constructor *table = (const void *)(mod->base + span.start);
    static char *arguments[2];
    arguments[0] = program_invocation_name;
    for (size_t i = 0; i < span.size / sizeof *table; i++) table[i](1, arguments, environ);
}

void module_destruct(const module *mod) {
    elf_span span = mod->info.destructors.span;
    const destructor *table = (const void *)(mod->base + span.start);
    for (size_t i = span.size / sizeof *table; i-- > 0;) table[i]();
}

// A page stays writable, since it may hold the plugin's statics too.
static void override_imports(const module *mod, const char *table) {
    size_t size;
    uintptr_t *slots = (uintptr_t *)module_section(mod, table, &size);
    const size_t page_size = (size_t)sysconf(_SC_PAGESIZE);
    for (uintptr_t *slot = slots; size >= sizeof *slot; slot++, size -= sizeof *slot) {
        const uintptr_t override = heap_override(*slot);
        char *page = (char *)slot - (uintptr_t)slot % page_size;
        if (override && mprotect(page, page_size, PROT_READ | PROT_WRITE) == 0) *slot = override;
    }
}

bool module_construct(module *mod, void *handle, problem *why) {
    struct link_map *map;
    if (dlinfo(handle, RTLD_DI_LINKMAP, &map) != 0)
        return module_explain_error(mod, dlerror(), why);
    mod->base = (char *)map->l_addr; // NOLINT(performance-no-int-to-ptr)
    mod->loaded = true;
    if (!mod->copy.path) return true;
    override_imports(mod, ".got");
    override_imports(mod, ".got.plt");
    construct(mod);
    return true;
}

const void *module_section(const module *mod, const char *name, size_t *size) {
    for (size_t i = 0; i < mod->info.sections.count; i++) {
        const elf_section *section = &mod->info.sections.at[i];
        if (strcmp(section->name, name) != 0) continue;
        *size = section->span.size;
        return mod->base + section->span.start;
    }
    *size = 0;
    return NULL;
}

bool module_contains(const module *mod, const void *address) {
    elf_span span = mod->info.extent;
    return mod->loaded && (uintptr_t)address - (uintptr_t)mod->base - span.start < span.size;
}

const char *module_base(const module *mod) { return mod->base; }

module_rank module_locate(const module *mod, uintptr_t offset, char *text, size_t size) {
    return elf_locate(mod->copy.path ? mod->copy.file : mod->file, offset, text, size);
}

void module_close(module *mod) {
    if (mod->loaded) heap_forget_code(mod->base + mod->info.extent.start, mod->info.extent.size);
    library_copy_remove(&mod->copy);
    if (mod->file >= 0) close(mod->file);
    elf_info_free(&mod->info);
    free(mod->path);
    free(mod);
}
