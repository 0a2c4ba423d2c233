#include "backends/libraries/module.h"

#include "backends/files/files.h"
#include "backends/files/store.h"
#include "backends/guards/heap.h"
#include "backends/guards/windows/guard_runtime.h"
#include "backends/guards/windows/heap_runtime.h"
#include "backends/libraries/windows/library_copy.h"
#include "backends/libraries/windows/library_pe.h"
#include "core/base/text.h"

#include <string.h>

const char MODULE_EXTENSION[] = ".dll";

struct module {
    char *path; ///< the original's, absolute
    pe_file file;
    library_copy copy;
    DWORD entry; ///< where its constructors and destructors are, if the loader does not know; or 0
    ARRAY(HMODULE) needed;
    char *base;
};

static bool read_all(HANDLE from, byte_array *bytes, problem *why) {
    LARGE_INTEGER size;
    DWORD count = 0;
    if (GetFileType(from) != FILE_TYPE_DISK)
        return fail(why, "not a shared library, but a device or a pipe");
    if (GetFileSizeEx(from, &size)) {
        if (size.QuadPart > MAXLONG) return fail(why, "not a shared library: it is over 2 GB");
        array_resize(bytes, (size_t)size.QuadPart);
        bool read = !bytes->count || ReadFile(from, bytes->at, size.LowPart, &count, NULL);
        bytes->count = count;
        if (read) return true;
    }
    return fail(why, "cannot read it: %s", win32_cause(GetLastError()).text);
}

// The file is shared with writers, or a linker that came just then would fail. Its stamp tells.
static bool read_file(module *mod, problem *why) {
    if (files_is_folder(mod->path)) return fail(why, "not a shared library, but a folder");
    HANDLE from = win32_open(mod->path, GENERIC_READ, WIN32_SHARE_ALL, OPEN_EXISTING);
    if (!from && GetLastError() == ERROR_SHARING_VIOLATION)
        return fail(why, "the file is locked by another program");
    if (!from) return fail(why, "cannot open it: %s", win32_cause(GetLastError()).text);
    uint64_t stamp = win32_stamp(from);
    bool read = read_all(from, &mod->file.bytes, why);
    bool unchanged = !win32_has_writer(mod->path) && win32_stamp(from) == stamp;
    CloseHandle(from);
    return read && (unchanged || fail(why, MODULE_BEING_WRITTEN));
}

// Without an entry point the loader runs none of its code, so none faults with the loader's lock
// held.
static void take_entry(module *mod) {
    IMAGE_OPTIONAL_HEADER64 *header = &mod->file.header->OptionalHeader;
    mod->entry = header->AddressOfEntryPoint;
    header->AddressOfEntryPoint = 0;
}

// Loaded under such a name, it would be taken for the system's library by whoever asks for that
// later; and wine loads its own library in its place.
static bool is_system_name(const char *name) {
    wchar_t folder[MAX_PATH] = L"";
    GetSystemDirectoryW(folder, ARRAYSIZE(folder));
    char *path = win32_narrow_path(folder);
    text_append(&path, "/%s", name);
    bool taken = files_exists(path);
    free(path);
    return taken;
}

static bool copy_if_needed(module *mod, bool asked, problem *why) {
    const char *name = strrchr(mod->path, '/') + 1;
    if (!asked && !is_system_name(name)) return true;
    if (asked) take_entry(mod);
    return library_copy_make(&mod->copy, &mod->file.bytes, name, why);
}

module *module_open(const char *path, bool copy, problem *why) {
    module *mod = memory_alloc(sizeof *mod);
    mod->path = win32_absolute(path);
    if (read_file(mod, why) && pe_read(&mod->file, why) && copy_if_needed(mod, copy, why))
        return mod;
    module_close(mod);
    return NULL;
}

void module_read_code(const char *path, byte_array *code) {
    pe_file file = {0};
    problem why;
    if (store_read(path, MAXLONG, &file.bytes, &why) && pe_read(&file, &why))
        pe_take_code(&file, code);
    pe_free(&file);
}

const char *module_original_path(const module *mod) { return mod->path; }

static const char *loaded_path(const module *mod) {
    return mod->copy.path ? mod->copy.path : mod->path;
}

static HMODULE load_needed(const module *mod, const char *name, problem *why) {
    static const char *const folders[] = {"..", "../../lib"};
    wchar_t *wide = win32_wide(name);
    HMODULE dll = NULL;
    bool found = GetModuleHandleExW(0, wide, &dll);
    DWORD error = 0;
    for (size_t i = 0; !found && i < ARRAYSIZE(folders); i++) {
        char *path = text_format("%s/%s/%s", mod->path, folders[i], name);
        wchar_t *wide_path = win32_path(path);
        found = files_exists(path);
        if (found)
            dll =
                LoadLibraryExW(wide_path, NULL,
                               LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
        error = GetLastError();
        free(wide_path);
        free(path);
    }
    if (!found) {
        dll = LoadLibraryW(wide);
        error = GetLastError();
        found = SearchPathW(NULL, wide, NULL, 0, NULL, NULL) != 0;
    }
    free(wide);
    if (dll) return dll;
    if (error == ERROR_MOD_NOT_FOUND)
        fail(why, "it needs the library %s, which %s missing", name,
             found ? "needs another that is" : "is");
    else
        fail(why, "it needs the library %s, which cannot be loaded: %s", name,
             error == ERROR_BAD_EXE_FORMAT ? "it is 32-bit, or damaged" : win32_cause(error).text);
    return NULL;
}

// The loader would say that something is missing, but not what; nor would it look beside the
// original. Once the libraries are loaded, it finds them by name.
const char *module_prepare(module *mod, problem *why) {
    HMODULE dll = NULL;
    for (size_t i = 0; i < mod->file.imports.count; i++) {
        const pe_import *import = &mod->file.imports.at[i];
        if (i == 0 || import->library != import[-1].library) {
            dll = load_needed(mod, import->library, why);
            if (!dll) return NULL;
            *array_push(&mod->needed) = dll;
        }
        if (import->name && !GetProcAddress(dll, import->name)) {
            fail(why, "undefined symbol: %s (%s lacks it; is that an older version?)", import->name,
                 import->library);
            return NULL;
        }
    }
    return loaded_path(mod);
}

bool module_explain_error(const module *mod, const char *error, problem *why) {
    // dlfcn-win32 starts with the path in quotes.
    const char *after = *error == '"' ? strstr(error, "\": ") : NULL;
    (void)mod;
    return fail(why, "cannot load it: %s", after ? after + strlen("\": ") : error);
}

static void set_thunk(uintptr_t *thunk, uintptr_t function) {
    DWORD protection;
    if (!function || !VirtualProtect(thunk, sizeof *thunk, PAGE_READWRITE, &protection)) return;
    *thunk = function;
    VirtualProtect(thunk, sizeof *thunk, protection, &protection);
}

static void override_heap(char *base, bool is_plugin) {
    const IMAGE_NT_HEADERS64 *header = (void *)(base + ((IMAGE_DOS_HEADER *)base)->e_lfanew);
    const IMAGE_DATA_DIRECTORY table =
        header->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IAT];
    uintptr_t *thunks = (void *)(base + table.VirtualAddress);
    for (size_t i = 0; i < table.Size / sizeof *thunks; i++)
        set_thunk(&thunks[i], heap_override(thunks[i], is_plugin));
}

static void override_imports(const module *mod) {
    for (size_t i = 0; i < mod->file.imports.count; i++) {
        const pe_import *import = &mod->file.imports.at[i];
        if (import->name)
            set_thunk((void *)(mod->base + import->thunk), guard_override(import->name));
    }
    if (!mod->entry) return;
    override_heap(mod->base, true);
    for (size_t i = 0; i < mod->needed.count; i++) {
        char path[MAX_PATH] = "";
        GetModuleFileNameA(mod->needed.at[i], path, sizeof path);
        const char *name = strrchr(path, '\\');
        if (name && !is_system_name(name + 1)) override_heap((char *)mod->needed.at[i], false);
    }
}

static bool call_entry(const module *mod, DWORD reason) {
    BOOL(WINAPI * entry)(void *dll, DWORD reason, void *reserved);
    const char *address = mod->base + mod->entry;
    memcpy(&entry, &address, sizeof entry);
    return !mod->entry || entry(mod->base, reason, NULL);
}

bool module_construct(module *mod, void *handle, problem *why) {
    mod->base = handle;
    override_imports(mod);
    return call_entry(mod, DLL_PROCESS_ATTACH) || fail(why, "cannot load it: its DllMain refused");
}

void module_destruct(const module *mod) { call_entry(mod, DLL_PROCESS_DETACH); }

const void *module_section(const module *mod, const char *name, size_t *size) {
    for (int i = 0; i < mod->file.header->FileHeader.NumberOfSections; i++) {
        const IMAGE_SECTION_HEADER *section = &mod->file.sections[i];
        if (strncmp((const char *)section->Name, name, sizeof section->Name) != 0) continue;
        *size = section->Misc.VirtualSize;
        return mod->base + section->VirtualAddress;
    }
    *size = 0;
    return NULL;
}

bool module_contains(const module *mod, const void *address) {
    return mod->base &&
           (uintptr_t)address - (uintptr_t)mod->base < mod->file.header->OptionalHeader.SizeOfImage;
}

const char *module_base(const module *mod) { return mod->base; }

module_rank module_locate(const module *mod, uintptr_t offset, char *text, size_t size) {
    return pe_locate(&mod->file, loaded_path(mod), offset, text, size);
}

void module_close(module *mod) {
    if (mod->base) heap_forget_code(mod->base, mod->file.header->OptionalHeader.SizeOfImage);
    for (size_t i = mod->needed.count; i-- > 0;) FreeLibrary(mod->needed.at[i]);
    array_free(&mod->needed);
    library_copy_remove(&mod->copy);
    pe_free(&mod->file);
    free(mod->path);
    free(mod);
}
