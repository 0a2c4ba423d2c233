#include "backends/files/store.h"

#include "backends/files/files.h"
#include "backends/windows/win32.h"
#include "core/base/text.h"

// Another writer, or a virus scanner, holds a file for a moment, and the system does not wait.
enum { TURN_MS = 5000, DENIED_MS = 1000, CHUNK = 1 << 30 };

static bool system_failed(problem *why) {
    return fail(why, "%s", win32_cause(GetLastError()).text);
}

static bool read_open(HANDLE file, size_t limit, bool whole, byte_array *bytes, problem *why) {
    LARGE_INTEGER length;
    if (GetFileType(file) != FILE_TYPE_DISK) return fail(why, "it is not an ordinary file");
    if (!GetFileSizeEx(file, &length)) return system_failed(why);
    size_t size = (size_t)length.QuadPart;
    if (size > limit && whole)
        return fail(why, "it has %zu bytes, and the limit is %zu", size, limit);
    if (size > limit) size = limit;
    array_reserve(bytes, size);
    bytes->count = 0;
    for (DWORD got = 1; got && bytes->count < size; bytes->count += got)
        if (!ReadFile(file, bytes->at + bytes->count, (DWORD)min(size - bytes->count, CHUNK), &got,
                      NULL))
            return system_failed(why);
    return true;
}

static bool read_file(const char *path, size_t limit, bool whole, byte_array *bytes, problem *why) {
    if (files_is_folder(path)) return fail(why, "it is a folder");
    HANDLE file = win32_open(path, GENERIC_READ, WIN32_SHARE_ALL, OPEN_EXISTING);
    if (!file) return system_failed(why);
    bool done = read_open(file, limit, whole, bytes, why);
    CloseHandle(file);
    return done;
}

bool store_read(const char *path, size_t limit, byte_array *bytes, problem *why) {
    return read_file(path, limit, true, bytes, why);
}

bool store_read_start(const char *path, size_t size, byte_array *bytes, problem *why) {
    return read_file(path, size, false, bytes, why);
}

static bool wait_to_retry(ULONGLONG began) {
    DWORD error = GetLastError();
    if ((error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED) ||
        GetTickCount64() - began >= (error == ERROR_SHARING_VIOLATION ? TURN_MS : DENIED_MS))
        return false;
    Sleep(1);
    return true;
}

// The temporary file is open until it has been renamed, and so writers take turns by it.
struct store_draft {
    wchar_t *path, *temporary;
    HANDLE file;
};

static void close_draft(store_draft *draft) {
    CloseHandle(draft->file);
    free(draft->path);
    free(draft->temporary);
    free(draft);
}

store_draft *store_begin(const char *path, problem *why) {
    if (files_is_folder(path)) {
        fail(why, "it is a folder");
        return NULL;
    }
    char *temporary = text_format("%s.part", path);
    const ULONGLONG began = GetTickCount64();
    HANDLE file;
    do
        file =
            win32_open(temporary, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, OPEN_ALWAYS);
    while (!file && wait_to_retry(began));
    store_draft *draft = NULL;
    if (file)
        draft = memory_copy(&(store_draft){win32_path(path), win32_path(temporary), file},
                            sizeof *draft);
    else
        system_failed(why);
    free(temporary);
    return draft;
}

void store_abandon(store_draft *draft) {
    DeleteFileW(draft->temporary);
    close_draft(draft);
}

static bool write_all(HANDLE file, const unsigned char *bytes, size_t size) {
    for (DWORD put = 0; size; bytes += put, size -= put)
        if (!WriteFile(file, bytes, (DWORD)min(size, CHUNK), &put, NULL)) return false;
    return SetEndOfFile(file);
}

bool store_finish(store_draft *draft, const void *bytes, size_t size, bool sync, problem *why) {
    bool done = (write_all(draft->file, bytes, size) && (!sync || FlushFileBuffers(draft->file))) ||
                system_failed(why);
    const DWORD flags = MOVEFILE_REPLACE_EXISTING | (sync ? MOVEFILE_WRITE_THROUGH : 0);
    const ULONGLONG began = GetTickCount64();
    while (done && !MoveFileExW(draft->temporary, draft->path, flags))
        done = wait_to_retry(began) || system_failed(why);
    if (!done) DeleteFileW(draft->temporary);
    close_draft(draft);
    return done;
}

char *store_data_folder(void) {
    const wchar_t *roaming = _wgetenv(L"APPDATA");
    return roaming && *roaming ? win32_narrow_path(roaming) : NULL;
}
