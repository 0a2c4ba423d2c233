// Shared libraries, loaded from private copies so that the originals can be rebuilt.
#ifndef KERNEL_BACKENDS_LIBRARIES_LIBRARY_H
#define KERNEL_BACKENDS_LIBRARIES_LIBRARY_H

#include "backends/guards/guard.h"
#include "core/base/log.h"

#include <stddef.h>

/// Whether a file's name is a plugin's on this system: it ends in .so or .dll, in any case, and
/// is not hidden.
bool library_is_plugin_name(const char *name);

/// Reads a file, and checks that it is a whole library for this machine; none of its code runs.
/// With `copy`, it will be loaded from a copy. On failure, null, and the cause without the path.
library *library_prepare(const char *path, bool copy, problem *why);

/// Loads it, which runs its constructors. If one faults, the library can still be closed.
bool library_load(library *lib, problem *why);

/// The address of an exported symbol of a loaded library, or null.
void *library_symbol(const library *lib, const char *name);

/// Where a section of a loaded library lies in memory. Null, with size 0, if it has none.
const void *library_section(const library *lib, const char *name, size_t *size);

/// Whether an address lies in a loaded library's memory. Safe in a signal handler.
bool library_contains(const library *lib, const void *address);

/// What a fault's backtrace has in a loaded library. Safe in a signal handler.
code_site library_site(const library *lib, const guard_fault *fault);

/// Writes "function at file.c:12" for the innermost line of its own source at a site; failing that,
/// what is known of an address there. Leaves `text` alone for an empty site. It need not be loaded.
void library_locate(const library *lib, const code_site *site, char *text, size_t size);

/// Unloads it, if it was loaded, and removes the copy. Null is harmless. It needs no guard: a
/// destructor's fault is logged.
void library_close(library *lib);

#endif
