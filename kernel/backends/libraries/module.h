// A module: a library's file and its mapping in memory. It is all of library.c that differs between
// systems.
#ifndef KERNEL_BACKENDS_LIBRARIES_MODULE_H
#define KERNEL_BACKENDS_LIBRARIES_MODULE_H

#include "core/base/log.h"
#include "core/base/memory.h"

#include <stddef.h>
#include <stdint.h>

typedef struct module module;

/// ".so" or ".dll".
extern const char MODULE_EXTENSION[];

/// As library_prepare.
module *module_open(const char *path, bool copy, problem *why);

/// Appends what a file has of code and constants, which is the same wherever and whenever it was
/// built, with or without debug information. Nothing if it is no library. Not in a browser.
void module_read_code(const char *path, byte_array *code);

/// The absolute path that it was opened from.
const char *module_original_path(const module *mod);

/// Gets ready for dlopen, and gives the path to hand to it. On failure, null.
const char *module_prepare(module *mod, problem *why);

/// Turns the text of dlerror into a cause, and returns false.
bool module_explain_error(const module *mod, const char *error, problem *why);

/// Takes the handle from dlopen. The constructors of a copy run here, and its destructors in
/// module_destruct, so that none faults with the loader's lock held.
bool module_construct(module *mod, void *handle, problem *why);
void module_destruct(const module *mod);

/// As in library.h.
const void *module_section(const module *mod, const char *name, size_t *size);
bool module_contains(const module *mod, const void *address);

/// Where the offsets of a loaded module count from.
const char *module_base(const module *mod);

/// How much a location tells the plugin's author, from least to most.
typedef enum module_rank {
    MODULE_EXTERNAL_CODE, ///< of the SDK or the system
    MODULE_NO_LINE,       ///< a linker's stub, or code built without debug information
    MODULE_OWN_LINE,
} module_rank;

/// Writes "function at file.c:12" for an offset in its code, or as much as is known of that.
module_rank module_locate(const module *mod, uintptr_t offset, char *text, size_t size);

void module_close(module *mod);

// What the systems share.

#define MODULE_UNFINISHED "the file is unfinished or damaged"
#define MODULE_BEING_WRITTEN "the file is unfinished: it is still being written"

/// Checks that `length` bytes at `offset` lie in a file of `size` bytes.
bool module_check_bounds(uint64_t offset, uint64_t length, uint64_t size, problem *why);

/// Whether code, or a table for the loader, has the run of zeros that a stopped linker leaves.
bool module_has_hole(const void *bytes, size_t size);

typedef struct source_location {
    const char *function, *file; ///< either may be null
    int line;
    const char *caller_file; ///< where a function in a header of the game was inlined, or null
    int caller_line;
} source_location;

/// Whether a source file is a header of the SDK or the system. Null is not.
bool module_is_external_source(const char *file);

/// As module_locate, from what was found out about the offset `address`.
module_rank module_format_location(source_location found, uintptr_t address, char *text,
                                   size_t size);

#endif
