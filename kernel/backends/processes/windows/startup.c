#include "backends/processes/startup.h"

#include "backends/processes/supervisor.h"
#include "backends/windows/win32.h"
#include "core/base/text.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static UINT former_code_page;

static void restore_console(void) {
    fflush(stdout);
    SetConsoleOutputCP(former_code_page);
}

bool startup_load_sanitizers(const char *libraries, problem *why) {
    (void)libraries, (void)why; // They are those of a build for Linux.
    return true;
}

bool startup_is_second(void) { return getenv(SUPERVISOR_VARIABLE) != NULL; }

void startup_prepare(void) {
    // A bad DLL or a failed assertion would otherwise open a dialog, and wait for a click.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOOPENFILEERRORBOX);
    _set_error_mode(_OUT_TO_STDERR);
    // No DLL is taken from the current folder, which may be anyone's.
    SetDllDirectoryW(L"");

    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    setvbuf(stderr, NULL, _IONBF, 0); // The C library would hold the log back from a pipe.
    former_code_page = GetConsoleOutputCP();
    if (former_code_page && SetConsoleOutputCP(CP_UTF8)) atexit(restore_console);
}

void startup_show_failure(const char *title, const char *cause) {
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN)
        MessageBoxA(NULL, cause, title, MB_ICONERROR); // The manifest makes that UTF-8.
}

// Double quotes serve cmd.exe, PowerShell and MSYS2 alike, and no path holds one. A backslash at
// the end would escape the closing one.
char *startup_quote(const char *path) {
    const char *quote = strpbrk(path, " \t'`$&;,()[]{}^!#~=") ? "\"" : "";
    const char *tail = *quote && path[strlen(path) - 1] == '\\' ? "." : "";
    return text_format("%s%s%s%s%s", quote, *path == '-' ? "./" : "", path, tail, quote);
}
