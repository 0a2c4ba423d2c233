#include "backends/files/stream.h"

#include "backends/files/files.h"
#include "backends/windows/win32.h"
#include "core/base/memory.h"

#include <fcntl.h>
#include <io.h>
#include <string.h>

enum { CHUNK = 16384, UTF8_PER_UNIT = 3, CONTROL_Z = 26 };

// Neither a pipe nor a console can be read with a time limit, so a thread does it.
struct input_stream {
    HANDLE file;
    HANDLE reader; ///< the thread, while a read is under way
    bool owned;
    volatile LONG references; ///< the caller, and a read that is under way
    DWORD error, count, taken;
    char bytes[CHUNK];
};

input_stream *stream_open(const char *path, problem *why) {
    if (path && files_is_folder(path)) {
        fail(why, "Is a directory");
        return NULL;
    }
    HANDLE file = path ? win32_open(path, GENERIC_READ, WIN32_SHARE_ALL, OPEN_EXISTING)
                       : GetStdHandle(STD_INPUT_HANDLE);
    if (!file || file == INVALID_HANDLE_VALUE) {
        fail(why, "%s", path ? win32_cause(GetLastError()).text : "there is no standard input");
        return NULL;
    }
    input_stream *made = memory_alloc(sizeof *made);
    made->file = file;
    made->owned = path != NULL;
    made->references = 1;
    return made;
}

void stream_close(input_stream *from) {
    if (!from || InterlockedDecrement(&from->references) > 0) return;
    if (from->owned) CloseHandle(from->file);
    if (from->reader) CloseHandle(from->reader);
    free(from);
}

void stream_seek(input_stream *from, uint64_t offset) {
    if (from->owned && GetFileType(from->file) == FILE_TYPE_DISK)
        SetFilePointerEx(from->file, (LARGE_INTEGER){.QuadPart = (LONGLONG)offset}, NULL,
                         FILE_BEGIN);
}

void stream_keep_private(input_stream *from) {
    int idle[2];
    HANDLE self = GetCurrentProcess();
    if (from->owned || _pipe(idle, 1, _O_BINARY | _O_NOINHERIT) != 0) return;
    if (DuplicateHandle(self, from->file, self, &from->file, 0, FALSE, DUPLICATE_SAME_ACCESS))
        _dup2(idle[0], 0);
    _close(idle[0]);
}

FILE *stream_copy_output(void) {
    const int copy = _dup(1);
    FILE *out = copy < 0 ? NULL : _fdopen(copy, "wb");
    if (!out && copy >= 0) _close(copy);
    return out;
}

// Read as bytes, a console gives zeros for all that is not ASCII.
static BOOL read_console(input_stream *from) {
    wchar_t typed[CHUNK / UTF8_PER_UNIT];
    DWORD length = 0;
    if (!ReadConsoleW(from->file, typed, ARRAYSIZE(typed), &length, NULL)) return FALSE;
    if (length && typed[0] != CONTROL_Z)
        from->count = (DWORD)WideCharToMultiByte(CP_UTF8, 0, typed, (int)length, from->bytes, CHUNK,
                                                 NULL, NULL);
    return TRUE;
}

static void read_chunk(input_stream *from) {
    DWORD mode;
    BOOL succeeded = GetConsoleMode(from->file, &mode)
                         ? read_console(from)
                         : ReadFile(from->file, from->bytes, CHUNK, &from->count, NULL);
    from->error = succeeded ? 0 : GetLastError();
}

static DWORD WINAPI read_on_thread(void *from) {
    read_chunk(from);
    stream_close(from);
    return 0;
}

stream_status stream_read(input_stream *from, char *bytes, size_t *size, double seconds,
                          problem *why) {
    if (!from->reader && from->taken == from->count) {
        from->taken = from->count = 0;
        if (GetFileType(from->file) != FILE_TYPE_DISK) {
            InterlockedIncrement(&from->references);
            from->reader = CreateThread(NULL, 0, read_on_thread, from, 0, NULL);
            if (!from->reader) InterlockedDecrement(&from->references);
        }
        if (!from->reader) read_chunk(from);
    }
    if (from->reader) {
        if (WaitForSingleObject(from->reader, (DWORD)(seconds * 1000)) == WAIT_TIMEOUT)
            return STREAM_WAITING;
        CloseHandle(from->reader);
        from->reader = NULL;
    }
    if (from->error && from->error != ERROR_BROKEN_PIPE && from->error != ERROR_HANDLE_EOF) {
        fail(why, "%s", win32_cause(from->error).text);
        return STREAM_FAILED;
    }
    if (*size > from->count - from->taken) *size = from->count - from->taken;
    memcpy(bytes, from->bytes + from->taken, *size);
    from->taken += (DWORD)*size;
    return from->count ? STREAM_READY : STREAM_ENDED;
}
