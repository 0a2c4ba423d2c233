// An ELF file's headers, read and checked before the dynamic loader is trusted with it.
#ifndef KERNEL_BACKENDS_LIBRARIES_LINUX_LIBRARY_ELF_H
#define KERNEL_BACKENDS_LIBRARIES_LINUX_LIBRARY_ELF_H

#include "backends/libraries/module.h"
#include "core/base/log.h"
#include "core/base/memory.h"

#include <stdint.h>

/// Addresses here count from where the library is loaded.
typedef struct elf_span {
    uintptr_t start;
    size_t size;
} elf_span;

typedef struct elf_section {
    char *name;
    elf_span span;
} elf_section;

/// A table of constructors or destructors.
typedef struct elf_function_table {
    elf_span span;
    uint64_t size_offset; ///< where the file gives the table's size; 0 if it has none
} elf_function_table;

typedef struct elf_symbol {
    uint64_t info_offset; ///< where the file gives its binding and type
    unsigned char type;
} elf_symbol;

typedef struct elf_info {
    elf_span extent;             ///< of all that is loaded
    ARRAY(elf_section) sections; ///< those that are loaded
    elf_function_table constructors, destructors;
    ARRAY(elf_symbol) unique_symbols;
    int origin_levels; ///< how many folders it may search through $ORIGIN: its own, and those above
} elf_info;

/// Checks that the file is a whole library for this machine. `info` starts as zero, and needs
/// elf_info_free either way.
bool elf_read(int file, uint64_t size, elf_info *info, problem *why);
void elf_info_free(elf_info *info);

/// Edits a copy of the file so that it can be replaced while the process lives. The loader will
/// leave its constructors and destructors to the caller, so that none faults with the loader's lock
/// held; and its C++ statics will neither pin it in memory nor be shared with its successor.
bool elf_make_reloadable(int copy, const elf_info *info, problem *why);

/// As module_read_code.
void elf_read_code(int file, byte_array *code);

/// As module_locate.
module_rank elf_locate(int file, uintptr_t address, char *text, size_t size);

#endif
