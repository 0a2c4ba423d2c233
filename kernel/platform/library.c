#define _GNU_SOURCE
#include "platform/library.h"

#include "base/text.h"
#include "platform/files.h"
#include "platform/files_linux.h"
#include "platform/guard.h"
#include "platform/library_copy.h"
#include "platform/library_elf.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

struct library {
    char *path; ///< the original's, absolute
    int file;   ///< the original, or -1 once there is a copy
    library_copy copy;
    elf_facts facts;
    void *handle;
    char *base;
    bool constructed;
};

bool library_is_plugin_name(const char *name) {
    size_t length = strlen(name);
    return name[0] != '.' && length > 3 && strcasecmp(name + length - 3, ".so") == 0;
}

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

static bool prepare(library *lib, bool copy, problem *why) {
    static const char being_written[] = "the file is unfinished: it is still being written";
    struct stat before, after;
    // Without O_NONBLOCK, opening a named pipe would wait for a writer.
    lib->file = open(lib->path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (lib->file < 0) return fail(why, "cannot open it: %s", strerror(errno));
    files_writers writers = files_hold_writers(lib->file);
    if (fstat(lib->file, &before) != 0) return fail(why, "cannot read it: %s", strerror(errno));
    if (!S_ISREG(before.st_mode))
        return fail(why, "not a shared library, but %s",
                    S_ISDIR(before.st_mode) ? "a folder" : "a device or a pipe");
    if (writers == FILES_WRITER) return fail(why, "%s", being_written);

    if (!elf_read(lib->file, (uint64_t)before.st_size, &lib->facts, why)) return false;
    if (!copy) {
        files_admit_writers(lib->file);
        return true;
    }
    if (!library_copy_make(&lib->copy, lib->file, lib->path, lib->facts.origin_levels, why))
        return false;
    if (fstat(lib->file, &after) != 0 || files_stamp(&after) != files_stamp(&before))
        return fail(why, "%s", being_written);
    close(lib->file);
    lib->file = -1;
    return elf_make_reloadable(lib->copy.file, &lib->facts, why);
}

library *library_prepare(const char *path, bool copy, problem *why) {
    library *lib = memory_alloc(sizeof *lib);
    lib->path = absolute_path(path);
    if (prepare(lib, copy, why)) return lib;
    library_close(lib);
    return NULL;
}

static bool explain_refusal(const char *error, const char *path, problem *why) {
    static const char undefined[] = "undefined symbol: ";
    size_t length = strlen(path);
    if (strncmp(error, path, length) == 0 && strncmp(error + length, ": ", 2) == 0) {
        error += length + 2;
        if (strncmp(error, undefined, strlen(undefined)) == 0)
            return fail(why, "%s (is a source file or a library missing from its build?)", error);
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

static void construct(const library *lib) {
    elf_span span = lib->facts.constructors.span;
    const constructor *table = (const void *)(lib->base + span.start);
    static char *arguments[2];
    arguments[0] = program_invocation_name;
    for (size_t i = 0; i < span.size / sizeof *table; i++) table[i](1, arguments, environ);
}

static void destruct(void *context) {
    const library *lib = context;
    elf_span span = lib->facts.destructors.span;
    const destructor *table = (const void *)(lib->base + span.start);
    for (size_t i = span.size / sizeof *table; i-- > 0;) table[i]();
}

bool library_load(library *lib, problem *why) {
    const char *path = lib->copy.path ? lib->copy.path : lib->path;
    struct link_map *loaded;
    lib->handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!lib->handle || dlinfo(lib->handle, RTLD_DI_LINKMAP, &loaded) != 0)
        return explain_refusal(dlerror(), path, why);
    lib->base = (char *)loaded->l_addr; // NOLINT(performance-no-int-to-ptr)
    if (lib->copy.path) construct(lib);
    lib->constructed = true;
    return true;
}

void *library_symbol(const library *lib, const char *name) {
    // dlsym goes on to the libraries that this one links, which may be plugins themselves.
    void *address = dlsym(lib->handle, name);
    return library_contains(lib, address) ? address : NULL;
}

const void *library_section(const library *lib, const char *name, size_t *size) {
    for (size_t i = 0; i < lib->facts.sections.count; i++) {
        const elf_section *section = &lib->facts.sections.at[i];
        if (strcmp(section->name, name) != 0) continue;
        *size = section->span.size;
        return lib->base + section->span.start;
    }
    *size = 0;
    return NULL;
}

bool library_contains(const library *lib, const void *address) {
    elf_span image = lib->facts.image;
    return lib->handle && (uintptr_t)address - (uintptr_t)lib->base - image.start < image.size;
}

bool library_locate(const library *lib, const void *address, char *text, size_t size) {
    return elf_locate(lib->copy.path ? lib->copy.file : lib->file,
                      (uintptr_t)address - (uintptr_t)lib->base, text, size);
}

static uint64_t destructor_progress(void *context) { return (uintptr_t)context; }

static bool is_own_code(void *context, const void *address) {
    return library_contains(context, address);
}

static bool destruct_guarded(library *lib) {
    guard_hooks hooks = {lib, destructor_progress, is_own_code, NULL, NULL};
    guard_fault fault;
    if (guard_run_apart(&hooks, destruct, lib, &fault)) return true;
    char place[512] = "no known place";
    for (size_t i = 0; i < fault.trace_count; i++)
        if (library_contains(lib, fault.trace[i]) &&
            library_locate(lib, fault.trace[i], place, sizeof place))
            break;
    log_line("%s: %s in a destructor (%s)", lib->path, fault.kind, place);
    return false;
}

void library_close(library *lib) {
    if (!lib) return;
    // Code whose constructors or destructors broke off stays in memory, since it may have left
    // functions for exit() to call.
    if (lib->constructed && (!lib->copy.path || destruct_guarded(lib))) dlclose(lib->handle);
    library_copy_remove(&lib->copy);
    if (lib->file >= 0) close(lib->file);
    elf_facts_free(&lib->facts);
    free(lib->path);
    free(lib);
}
