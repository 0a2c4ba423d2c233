#define _GNU_SOURCE
#include "backends/libraries/linux/library_elf.h"

#include "backends/libraries/module.h"
#include "backends/processes/startup.h"
#include "core/base/text.h"

#include <errno.h>
#include <gelf.h>
#include <link.h>
#include <string.h>
#include <unistd.h>

/// This program's own header, which the linker provides.
extern const ElfW(Ehdr) own_header __asm__("__ehdr_start");

static const char *processor_name(unsigned machine) {
    switch (machine) {
    case EM_386: return "x86";
    case EM_X86_64: return "x86-64";
    case EM_ARM: return "ARM";
    case EM_AARCH64: return "AArch64";
    case EM_RISCV: return "RISC-V";
    case EM_PPC64: return "PowerPC";
    default: return "an unknown kind";
    }
}

/// libelf gives one error for all of these, and hides tables that lie past the end.
static bool check_header(int file, uint64_t size, problem *why) {
    if (size == 0) return fail(why, "the file is empty");
    ElfW(Ehdr) header = {0};
    if (pread(file, &header, sizeof header, 0) < 0)
        return fail(why, "cannot read it: %s", strerror(errno));
    const unsigned char *ident = header.e_ident;
    if (memcmp(ident, "MZ", 2) == 0)
        return fail(why, "not a shared library for this system: it is built for Windows");
    if (memcmp(ident, "\0\0\0", SELFMAG) == 0)
        return fail(why, "not a shared library, or an unfinished one: it starts with zeros");
    if (memcmp(ident, ELFMAG, size < SELFMAG ? size : SELFMAG) != 0)
        return fail(why, "not a shared library");
    if (!module_check_bounds(0, sizeof header, size, why)) return false;

    if (ident[EI_CLASS] != own_header.e_ident[EI_CLASS])
        return fail(why, "built for another processor: it is %d-bit, and this program is %zu-bit",
                    ident[EI_CLASS] == ELFCLASS32 ? 32 : 64, sizeof(void *) * 8);
    if (ident[EI_DATA] != own_header.e_ident[EI_DATA])
        return fail(why, "built for another processor, with the opposite byte order");
    if (header.e_machine != own_header.e_machine)
        return fail(why, "built for another processor (%s); this one is %s",
                    processor_name(header.e_machine), processor_name(own_header.e_machine));
    if (header.e_type != ET_DYN)
        return fail(why, "not a shared library, but %s; link it with -shared",
                    header.e_type == ET_REL ? "an object file" : "a program");
    return module_check_bounds(header.e_phoff, (uint64_t)header.e_phnum * header.e_phentsize, size,
                               why) &&
           module_check_bounds(header.e_shoff, (uint64_t)header.e_shnum * header.e_shentsize, size,
                               why);
}

// dlopen maps a truncated file and faults on first touch, so check the segments first.
static bool read_segments(Elf *elf, uint64_t size, elf_info *info, problem *why) {
    uintptr_t start = UINTPTR_MAX, end = 0;
    GElf_Phdr segment;
    for (int i = 0; gelf_getphdr(elf, i, &segment); i++) {
        if (!module_check_bounds(segment.p_offset, segment.p_filesz, size, why)) return false;
        if (segment.p_type != PT_LOAD) continue;
        if (segment.p_vaddr < start) start = segment.p_vaddr;
        if (segment.p_vaddr + segment.p_memsz > end) end = segment.p_vaddr + segment.p_memsz;
    }
    if (start >= end) return fail(why, "%s: it has nothing to load", MODULE_UNFINISHED);
    info->extent = (elf_span){start, end - start};
    return true;
}

static void read_search_path(const char *path, elf_info *info) {
    if (!path || !strstr(path, "ORIGIN")) return;
    if (!info->origin_levels) info->origin_levels = 1;
    for (; (path = strstr(path, "..")); path += 2) info->origin_levels++;
}

// AddressSanitizer ends a process that it does not find itself first in.
static bool check_needed(const char *name, problem *why) {
    const bool is_asan = name && (strstr(name, "libasan.") || strstr(name, "libclang_rt.asan"));
    return !is_asan || startup_has_sanitizer() ||
           fail(why, "it is built with AddressSanitizer, and this run has started without; use "
                     "\"graft dev --sanitize\", or build it without -fsanitize=address");
}

static bool read_dynamic(Elf *elf, const GElf_Shdr *section, Elf_Data *data, elf_info *info,
                         problem *why) {
    GElf_Dyn entry;
    for (int i = 0; gelf_getdyn(data, i, &entry) && entry.d_tag != DT_NULL; i++) {
        uint64_t value = entry.d_un.d_val;
        uint64_t offset =
            section->sh_offset + (size_t)i * sizeof(ElfW(Dyn)) + offsetof(ElfW(Dyn), d_un);
        bool is_init = entry.d_tag == DT_INIT_ARRAY || entry.d_tag == DT_INIT_ARRAYSZ;
        elf_function_table *table = is_init ? &info->constructors : &info->destructors;
        switch (entry.d_tag) {
        case DT_INIT_ARRAY:
        case DT_FINI_ARRAY: table->span.start = value; break;
        case DT_INIT_ARRAYSZ:
        case DT_FINI_ARRAYSZ:
            table->span.size = value;
            table->size_offset = offset;
            break;
        case DT_NEEDED:
            if (!check_needed(elf_strptr(elf, section->sh_link, value), why)) return false;
            read_search_path(elf_strptr(elf, section->sh_link, value), info);
            break;
        case DT_RPATH:
        case DT_RUNPATH: read_search_path(elf_strptr(elf, section->sh_link, value), info); break;
        case DT_FLAGS_1:
            if (value & DF_1_PIE)
                return fail(why, "not a shared library, but a program; link it with -shared");
            break;
        default: break;
        }
    }
    return true;
}

static void read_symbols(const GElf_Shdr *section, Elf_Data *data, elf_info *info) {
    GElf_Sym symbol;
    for (int i = 0; gelf_getsym(data, i, &symbol); i++) {
        if (GELF_ST_BIND(symbol.st_info) != STB_GNU_UNIQUE) continue;
        *array_push(&info->unique_symbols) = (elf_symbol){
            section->sh_offset + (size_t)i * sizeof(ElfW(Sym)) + offsetof(ElfW(Sym), st_info),
            GELF_ST_TYPE(symbol.st_info)};
    }
}

static bool is_never_blank(const GElf_Shdr *section) {
    unsigned type = section->sh_type;
    // A symbol table starts with an entry of zeros, and a library may have no other.
    if (type == SHT_DYNSYM) return section->sh_size > sizeof(ElfW(Sym));
    return section->sh_size && (type == SHT_DYNAMIC || type == SHT_RELA || type == SHT_REL ||
                                (type == SHT_PROGBITS && (section->sh_flags & SHF_EXECINSTR)));
}

static bool read_sections(Elf *elf, uint64_t size, elf_info *info, problem *why) {
    size_t names;
    GElf_Shdr section;
    if (elf_getshdrstrndx(elf, &names) != 0 || !gelf_getshdr(elf_getscn(elf, names), &section) ||
        section.sh_type != SHT_STRTAB)
        return fail(why, "%s: its table of sections is missing", MODULE_UNFINISHED);

    for (Elf_Scn *at = NULL; (at = elf_nextscn(elf, at));) {
        const char *name = gelf_getshdr(at, &section) ? elf_strptr(elf, names, section.sh_name) : 0;
        if (!name) return fail(why, "%s: a section has no name", MODULE_UNFINISHED);
        if (section.sh_type != SHT_NOBITS &&
            !module_check_bounds(section.sh_offset, section.sh_size, size, why))
            return false;
        if (!(section.sh_flags & SHF_ALLOC)) continue;
        *array_push(&info->sections) =
            (elf_section){text_copy(name), {section.sh_addr, section.sh_size}};
        if (!is_never_blank(&section)) continue;

        Elf_Data *data = elf_getdata(at, NULL);
        if (!data || module_has_hole(data->d_buf, data->d_size))
            return fail(why, "%s: its section %s is not filled in", MODULE_UNFINISHED, name);
        if (section.sh_type == SHT_DYNSYM) read_symbols(&section, data, info);
        if (section.sh_type == SHT_DYNAMIC && !read_dynamic(elf, &section, data, info, why))
            return false;
    }
    return true;
}

bool elf_read(int file, uint64_t size, elf_info *info, problem *why) {
    if (!check_header(file, size, why)) return false;
    elf_version(EV_CURRENT);
    Elf *elf = elf_begin(file, ELF_C_READ, NULL);
    if (!elf) return fail(why, "%s: %s", MODULE_UNFINISHED, elf_errmsg(-1));
    bool whole = read_segments(elf, size, info, why) && read_sections(elf, size, info, why);
    elf_end(elf);
    return whole;
}

void elf_read_code(int file, byte_array *code) {
    elf_version(EV_CURRENT);
    Elf *elf = elf_begin(file, ELF_C_READ, NULL);
    GElf_Shdr section;
    for (Elf_Scn *at = NULL; elf && (at = elf_nextscn(elf, at)) && gelf_getshdr(at, &section);) {
        const bool counts = section.sh_type == SHT_PROGBITS && section.sh_flags & SHF_ALLOC;
        const Elf_Data *data = counts ? elf_getdata(at, NULL) : NULL;
        if (data) bytes_append(code, data->d_buf, data->d_size);
    }
    elf_end(elf);
}

void elf_info_free(elf_info *info) {
    for (size_t i = 0; i < info->sections.count; i++) free(info->sections.at[i].name);
    array_free(&info->sections);
    array_free(&info->unique_symbols);
}

static bool put(int file, uint64_t offset, const void *bytes, size_t size) {
    return !offset || pwrite(file, bytes, size, (off_t)offset) == (ssize_t)size;
}

bool elf_make_reloadable(int copy, const elf_info *info, problem *why) {
    const ElfW(Addr) none = 0;
    bool written = put(copy, info->constructors.size_offset, &none, sizeof none) &&
                   put(copy, info->destructors.size_offset, &none, sizeof none);
    for (size_t i = 0; written && i < info->unique_symbols.count; i++) {
        const elf_symbol *symbol = &info->unique_symbols.at[i];
        unsigned char weak = (unsigned char)GELF_ST_INFO(STB_WEAK, symbol->type);
        written = put(copy, symbol->info_offset, &weak, sizeof weak);
    }
    return written || fail(why, "cannot write a copy of it: %s", strerror(errno));
}
