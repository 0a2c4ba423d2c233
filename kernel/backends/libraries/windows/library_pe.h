// A DLL's headers and imports, read and checked before the system's loader is trusted with it.
#ifndef KERNEL_BACKENDS_LIBRARIES_WINDOWS_LIBRARY_PE_H
#define KERNEL_BACKENDS_LIBRARIES_WINDOWS_LIBRARY_PE_H

#include "backends/libraries/module.h"
#include "backends/windows/win32.h"
#include "core/base/memory.h"

/// Addresses here count from where the library is loaded.
typedef struct pe_import {
    const char *library;
    const char *name; ///< null for one that goes by a number
    DWORD thunk;      ///< where the loader puts its address
} pe_import;

/// The pointers lead into `bytes`.
typedef struct pe_file {
    byte_array bytes;
    IMAGE_NT_HEADERS64 *header;
    const IMAGE_SECTION_HEADER *sections;
    ARRAY(pe_import) imports; ///< library by library
} pe_file;

/// Checks that `bytes` are a whole DLL for this machine, and fills in the rest.
bool pe_read(pe_file *file, problem *why);
void pe_free(pe_file *file);

/// As module_read_code. It spoils the bytes.
void pe_take_code(pe_file *file, byte_array *code);

/// The function around an address, by the table of symbols that MinGW leaves; for free(), or null.
char *pe_symbol_at(const pe_file *file, uintptr_t address);

/// As module_locate, for the DLL that `file` was read from, or its copy.
module_rank pe_locate(const pe_file *file, const char *path, uintptr_t address, char *text,
                      size_t size);

#endif
