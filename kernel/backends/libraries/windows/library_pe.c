#include "backends/libraries/windows/library_pe.h"

#include "core/base/text.h"

#include <string.h>

static const char *processor_name(WORD machine) {
    switch (machine) {
    case IMAGE_FILE_MACHINE_I386: return "x86";
    case IMAGE_FILE_MACHINE_ARMNT: return "ARM";
    case IMAGE_FILE_MACHINE_ARM64: return "AArch64";
    default: return "an unknown kind";
    }
}

static bool starts_with(const byte_array *bytes, const char *start, size_t size) {
    return memcmp(bytes->at, start, bytes->count < size ? bytes->count : size) == 0;
}

static bool check_kind(const byte_array *bytes, problem *why) {
    if (bytes->count == 0) return fail(why, "the file is empty");
    if (starts_with(bytes, "MZ", 2)) return true;
    if (starts_with(bytes, "\177ELF", 4))
        return fail(why, "not a shared library for this system: it is built for Linux");
    if (starts_with(bytes, "\0\0\0", 4))
        return fail(why, "not a shared library, or an unfinished one: it starts with zeros");
    if (bytes->count > 2 && starts_with(bytes, "\x64\x86", 2))
        return fail(why, "not a shared library, but an object file; link it with -shared");
    return fail(why, "not a shared library");
}

static bool read_header(pe_file *file, problem *why) {
    size_t size = file->bytes.count;
    if (!check_kind(&file->bytes, why) ||
        !module_check_bounds(0, sizeof(IMAGE_DOS_HEADER), size, why))
        return false;
    DWORD start = (DWORD)((const IMAGE_DOS_HEADER *)file->bytes.at)->e_lfanew;
    if (!module_check_bounds(start, sizeof *file->header, size, why)) return false;
    file->header = (void *)(file->bytes.at + start);
    if (start % 4 || file->header->Signature != IMAGE_NT_SIGNATURE)
        return fail(why, MODULE_UNFINISHED ": its header is missing");

    const IMAGE_FILE_HEADER *coff = &file->header->FileHeader;
    if (file->header->OptionalHeader.Magic == IMAGE_NT_OPTIONAL_HDR32_MAGIC)
        return fail(why, "built for another processor: it is 32-bit, and this program is 64-bit");
    if (coff->Machine != IMAGE_FILE_MACHINE_AMD64)
        return fail(why, "built for another processor (%s); this one is x86-64",
                    processor_name(coff->Machine));
    if (!(coff->Characteristics & IMAGE_FILE_DLL))
        return fail(why, "not a shared library, but a program; link it with -shared");
    size_t table =
        start + offsetof(IMAGE_NT_HEADERS64, OptionalHeader) + coff->SizeOfOptionalHeader;
    if (!module_check_bounds(table, coff->NumberOfSections * sizeof *file->sections, size, why))
        return false;
    file->sections = (const void *)(file->bytes.at + table);
    return true;
}

/// The file's bytes for an address, or null. `*room` is how many follow in that section.
static const void *bytes_at(const pe_file *file, uint64_t address, size_t *room) {
    for (int i = 0; i < file->header->FileHeader.NumberOfSections; i++) {
        const IMAGE_SECTION_HEADER *section = &file->sections[i];
        uint64_t offset = address - section->VirtualAddress;
        if (offset >= section->SizeOfRawData) continue;
        *room = section->SizeOfRawData - offset;
        return file->bytes.at + section->PointerToRawData + offset;
    }
    *room = 0;
    return NULL;
}

static bool copy_from(const pe_file *file, uint64_t address, void *to, size_t size) {
    size_t room;
    const void *from = bytes_at(file, address, &room);
    if (!from || room < size) return false;
    memcpy(to, from, size);
    return true;
}

static const char *text_at(const pe_file *file, uint64_t address) {
    size_t room;
    const char *text = bytes_at(file, address, &room);
    return text && *text && memchr(text, '\0', room) ? text : NULL;
}

static bool check_sections(const pe_file *file, problem *why) {
    for (int i = 0; i < file->header->FileHeader.NumberOfSections; i++) {
        const IMAGE_SECTION_HEADER *section = &file->sections[i];
        if (!module_check_bounds(section->PointerToRawData, section->SizeOfRawData,
                                 file->bytes.count, why))
            return false;
        if (!section->Name[0]) return fail(why, MODULE_UNFINISHED ": a section has no name");
        if ((section->Characteristics & IMAGE_SCN_CNT_CODE) && section->SizeOfRawData &&
            module_has_hole(file->bytes.at + section->PointerToRawData,
                            min(section->SizeOfRawData, section->Misc.VirtualSize)))
            return fail(why, MODULE_UNFINISHED ": its section %.8s is not filled in",
                        section->Name);
    }
    return true;
}

static bool check_tables(const pe_file *file, problem *why) {
    static const int tables[] = {IMAGE_DIRECTORY_ENTRY_EXPORT, IMAGE_DIRECTORY_ENTRY_EXCEPTION,
                                 IMAGE_DIRECTORY_ENTRY_BASERELOC};
    for (size_t i = 0; i < ARRAYSIZE(tables); i++) {
        IMAGE_DATA_DIRECTORY table = file->header->OptionalHeader.DataDirectory[tables[i]];
        size_t room;
        const void *bytes = bytes_at(file, table.VirtualAddress, &room);
        if (table.Size && (room < table.Size || module_has_hole(bytes, table.Size)))
            return fail(why, MODULE_UNFINISHED ": a table for the loader is not filled in");
    }
    return true;
}

/// Where the long names of symbols start, with their total size. MinGW writes them last.
static uint64_t names_offset(const pe_file *file) {
    const IMAGE_FILE_HEADER *coff = &file->header->FileHeader;
    return coff->PointerToSymbolTable + (uint64_t)coff->NumberOfSymbols * IMAGE_SIZEOF_SYMBOL;
}

static bool check_symbols(const pe_file *file, problem *why) {
    if (!file->header->FileHeader.PointerToSymbolTable) return true;
    DWORD size;
    if (!module_check_bounds(names_offset(file), sizeof size, file->bytes.count, why)) return false;
    memcpy(&size, file->bytes.at + names_offset(file), sizeof size);
    if (size < sizeof size) return fail(why, MODULE_UNFINISHED ": its table of symbols is missing");
    return module_check_bounds(names_offset(file), size, file->bytes.count, why);
}

static bool read_imports_from(pe_file *file, const IMAGE_IMPORT_DESCRIPTOR *source) {
    const char *library = text_at(file, source->Name);
    uint64_t list = source->OriginalFirstThunk ? source->OriginalFirstThunk : source->FirstThunk;
    for (uint64_t at = 0, entry; library && copy_from(file, list + at, &entry, sizeof entry);
         at += sizeof entry) {
        if (!entry) return true;
        pe_import import = {library, NULL, (DWORD)(source->FirstThunk + at)};
        if (!IMAGE_SNAP_BY_ORDINAL64(entry)) {
            import.name = text_at(file, entry + offsetof(IMAGE_IMPORT_BY_NAME, Name));
            if (!import.name) break;
        }
        *array_push(&file->imports) = import;
    }
    return false;
}

static bool read_imports(pe_file *file, problem *why) {
    uint64_t at =
        file->header->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
    if (!at) return true;
    for (IMAGE_IMPORT_DESCRIPTOR source; copy_from(file, at, &source, sizeof source);
         at += sizeof source) {
        if (!source.Name) return true;
        if (!read_imports_from(file, &source)) break;
    }
    return fail(why, MODULE_UNFINISHED ": its table of imports is not filled in");
}

// GNU's linker writes the checksum last, and others leave it at 0. It is the sum of the file's
// 16-bit words with the carries added back, plus the file's length.
static bool check_sum(const pe_file *file, problem *why) {
    const byte_array *bytes = &file->bytes;
    DWORD stated = file->header->OptionalHeader.CheckSum;
    if (!stated) return true;
    uint64_t sum = 0;
    for (size_t i = 0; i < bytes->count; i++) sum += (uint64_t)bytes->at[i] << (i % 2 * 8);
    sum -= LOWORD(stated) + HIWORD(stated);
    while (sum > UINT16_MAX) sum = (sum & UINT16_MAX) + (sum >> 16);
    return sum + bytes->count == stated || fail(why, MODULE_UNFINISHED ": its checksum is wrong");
}

bool pe_read(pe_file *file, problem *why) {
    return read_header(file, why) && check_sections(file, why) && check_symbols(file, why) &&
           check_tables(file, why) && read_imports(file, why) && check_sum(file, why);
}

// The linker chooses where a library would like to be loaded by the path that it writes to.
static void move_to_zero(pe_file *file) {
    const IMAGE_OPTIONAL_HEADER64 *header = &file->header->OptionalHeader;
    const IMAGE_DATA_DIRECTORY table = header->DataDirectory[IMAGE_DIRECTORY_ENTRY_BASERELOC];
    const uint64_t base = header->ImageBase, end = (uint64_t)table.VirtualAddress + table.Size;
    IMAGE_BASE_RELOCATION block;
    for (uint64_t at = table.VirtualAddress;
         at < end && copy_from(file, at, &block, sizeof block) && block.SizeOfBlock >= sizeof block;
         at += block.SizeOfBlock) {
        WORD entry;
        for (size_t i = sizeof block;
             i < block.SizeOfBlock && copy_from(file, at + i, &entry, sizeof entry);
             i += sizeof entry) {
            const uint64_t place = (uint64_t)block.VirtualAddress + (entry & 0xfff);
            uint64_t address;
            if (entry >> 12 != IMAGE_REL_BASED_DIR64 ||
                !copy_from(file, place, &address, sizeof address))
                continue;
            address -= base;
            memcpy((void *)bytes_at(file, place, &(size_t){0}), &address, sizeof address);
        }
    }
}

// The other sections have the file's name, and the time of the build.
void pe_take_code(pe_file *file, byte_array *code) {
    move_to_zero(file);
    for (int i = 0; i < file->header->FileHeader.NumberOfSections; i++) {
        const IMAGE_SECTION_HEADER *section = &file->sections[i];
        const char *name = (const char *)section->Name;
        if (section->Characteristics & IMAGE_SCN_CNT_CODE ||
            strncmp(name, ".rdata", sizeof section->Name) == 0 ||
            strncmp(name, ".data", sizeof section->Name) == 0)
            bytes_append(code, file->bytes.at + section->PointerToRawData,
                         min(section->SizeOfRawData, section->Misc.VirtualSize));
    }
}

void pe_free(pe_file *file) {
    array_free(&file->bytes);
    array_free(&file->imports);
}

char *pe_symbol_at(const pe_file *file, uintptr_t address) {
    const IMAGE_FILE_HEADER *coff = &file->header->FileHeader;
    const IMAGE_SYMBOL *symbols = (const void *)(file->bytes.at + coff->PointerToSymbolTable);
    const IMAGE_SYMBOL *best = NULL;
    uintptr_t best_start = 0;
    for (size_t i = 0; coff->PointerToSymbolTable && i < coff->NumberOfSymbols;
         i += 1u + symbols[i].NumberOfAuxSymbols) {
        int section = symbols[i].SectionNumber;
        if (!ISFCN(symbols[i].Type) || section < 1 || section > coff->NumberOfSections) continue;
        uintptr_t start = (uintptr_t)file->sections[section - 1].VirtualAddress + symbols[i].Value;
        if (start <= address && start > best_start) best = &symbols[i], best_start = start;
    }
    if (!best) return NULL;
    if (best->N.Name.Short) return text_format("%.8s", best->N.ShortName);
    uint64_t name = names_offset(file) + best->N.Name.Long;
    if (name >= file->bytes.count) return NULL;
    return text_format("%.*s", (int)(file->bytes.count - name), file->bytes.at + name);
}
