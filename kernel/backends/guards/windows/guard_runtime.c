#include "backends/guards/windows/guard_runtime.h"

#include "backends/guards/guard_assertion.h"
#include "backends/windows/win32.h"

static void on_abort(void) { guard_fail(&(guard_fault){.kind = "abort"}); }

static void on_assertion(const char *text, const char *file, unsigned line) {
    if (!guard_in_callback()) log_line("%s:%u: assertion failed: %s", file, line, text);
    guard_fault fault = guard_describe_assertion(text);
    guard_fail(&fault);
}

static void on_wide_assertion(const wchar_t *wide_text, const wchar_t *wide_file, unsigned line) {
    char text[sizeof((guard_fault){0}.detail)] = "", file[MAX_PATH] = "";
    WideCharToMultiByte(CP_UTF8, 0, wide_text, -1, text, sizeof text - 1, NULL, NULL);
    WideCharToMultiByte(CP_UTF8, 0, wide_file, -1, file, sizeof file - 1, NULL, NULL);
    on_assertion(text, file, line);
}

static void on_exit_call(int status) {
    guard_fault fault = {.kind = "exit"};
    snprintf(fault.detail, sizeof fault.detail, "a call of exit with status %d", status);
    guard_fail(&fault);
}

uintptr_t guard_override(const char *name) {
    static const char *const exits[] = {"exit", "_exit", "_Exit", "quick_exit", "ExitProcess"};
    for (size_t i = 0; guard_traps_exit() && i < ARRAYSIZE(exits); i++)
        if (strcmp(name, exits[i]) == 0) return (uintptr_t)on_exit_call;
    return strcmp(name, "abort") == 0      ? (uintptr_t)on_abort
           : strcmp(name, "_assert") == 0  ? (uintptr_t)on_assertion
           : strcmp(name, "_wassert") == 0 ? (uintptr_t)on_wide_assertion
                                           : 0;
}
