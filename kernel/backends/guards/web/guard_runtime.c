// Stands in for the C library's ways to end a program, after which the player could not go on.
#include "backends/guards/web/guard_runtime.h"

#include "backends/guards/guard_assertion.h"
#include "backends/web/page.h"

#define OVERRIDE(name) __asm__(name) PAGE_EXPORT

/// As Clang writes it, for -fsanitize=null.
typedef struct source_site {
    const char *file;
    uint32_t line;
} source_site;

_Noreturn void guard_assertion(const char *text, const char *file, int line, const char *function)
    OVERRIDE("__assert_fail");
_Noreturn void guard_null(const source_site *site, const void *pointer)
    OVERRIDE("__ubsan_handle_type_mismatch_v1_abort");
_Noreturn void guard_abort(void) OVERRIDE("abort");
_Noreturn void guard_exit(int status) OVERRIDE("exit");
_Noreturn void guard_exit_now(int status) OVERRIDE("_Exit");

_Noreturn static void fail_at(guard_fault fault, const char *file, int line) {
    const char *slash = strrchr(file, '/');
    const size_t length = strlen(fault.detail);
    if (*file)
        snprintf(fault.detail + length, sizeof fault.detail - length, ", at %s:%d",
                 slash ? slash + 1 : file, line);
    guard_fail(&fault);
}

void guard_assertion(const char *text, const char *file, int line, const char *function) {
    (void)function;
    fail_at(guard_describe_assertion(text), file, line);
}

void guard_null(const source_site *site, const void *pointer) {
    (void)pointer;
    fail_at((guard_fault){.kind = "bad pointer", .detail = "null"}, site->file, (int)site->line);
}

void guard_abort(void) { guard_fail(&(guard_fault){.kind = "abort"}); }

void guard_exit_now(int status) {
    if (!guard_traps_exit()) page_end(status);
    guard_fault fault = {.kind = "exit"};
    snprintf(fault.detail, sizeof fault.detail, "status %d", status);
    guard_fail(&fault);
}

void guard_exit(int status) {
    fflush(NULL);
    guard_exit_now(status);
}
