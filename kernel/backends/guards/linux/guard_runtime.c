#define _GNU_SOURCE
#include "backends/guards/linux/guard_runtime.h"

#include "backends/guards/guard_assertion.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

_Noreturn void guard_assert(const char *text, const char *file, unsigned line, const char *function)
    OVERRIDE("__assert_fail");
_Noreturn void guard_exit(int status) OVERRIDE("exit");
_Noreturn void guard_quick_exit(int status) OVERRIDE("quick_exit");
_Noreturn void guard_exit_now(int status) OVERRIDE("_exit");
_Noreturn void guard_exit_c99(int status) OVERRIDE("_Exit");

void guard_note_undefined(void) OVERRIDE("__ubsan_on_report");

void guard_assert(const char *text, const char *file, unsigned line, const char *function) {
    if (!guard_in_callback())
        log_line("%s:%u: %s: assertion failed: %s", file, line, function ? function : "", text);
    if (!guard_is_open()) abort();
    guard_fault fault = guard_describe_assertion(text);
    guard_fail(&fault);
}

// `forward` if the C library has work to do before the end.
static _Noreturn void end(const char *name, int status, bool forward) {
    if (guard_traps_exit()) {
        guard_fault fault = {.kind = "exit"};
        snprintf(fault.detail, sizeof fault.detail, "a call of %s with status %d", name, status);
        guard_fail(&fault);
    }
    void *symbol = forward ? dlsym(RTLD_NEXT, name) : NULL;
    void (*real)(int status);
    memcpy(&real, &symbol, sizeof real);
    if (real) real(status);
    for (;;) syscall(SYS_exit_group, status);
}

void guard_exit(int status) { end("exit", status, true); }
void guard_quick_exit(int status) { end("quick_exit", status, true); }
void guard_exit_now(int status) { end("_exit", status, false); }
void guard_exit_c99(int status) { end("_Exit", status, false); }

/// Where glibc leaves its last words, for crash reporters.
typedef struct abort_message {
    unsigned size;
    char text[];
} abort_message;

static abort_message **last_words;

extern int asan_has_report(void) __asm__("__asan_report_present") __attribute__((weak));
extern const char *asan_report(void) __asm__("__asan_get_report_description") __attribute__((weak));

// A signal handler cannot look it up.
__attribute__((constructor)) static void find_last_words(void) {
    last_words = dlsym(RTLD_DEFAULT, "__abort_msg");
}

extern void ubsan_report(const char **kind, const char **text, const char **file, unsigned *line,
                         unsigned *column,
                         char **address) __asm__("__ubsan_get_current_report_data")
    __attribute__((weak));

static char undefined[sizeof((guard_fault){0}.detail)];

void guard_note_undefined(void) {
    const char *kind, *text, *file;
    unsigned line, column;
    char *address;
    if (!ubsan_report) return;
    ubsan_report(&kind, &text, &file, &line, &column, &address);
    snprintf(undefined, sizeof undefined, "%s", text);
}

void guard_explain_abort(guard_fault *fault) {
    // UBSan reports each place once in a process's life.
    if (*undefined) {
        *fault = (guard_fault){.kind = "sanitizer", .damaged = true};
        memcpy(fault->detail, undefined, sizeof undefined);
        *undefined = '\0';
        return;
    }
    if (asan_has_report && asan_has_report()) {
        // It reports one finding in a process's life.
        *fault = (guard_fault){.kind = "sanitizer", .damaged = true};
        snprintf(fault->detail, sizeof fault->detail, "%s", asan_report());
        return;
    }
    char *text = last_words && *last_words ? (*last_words)->text : NULL;
    if (!text || !*text) return;
    // "*** buffer overflow detected ***: terminated" comes before any harm to the heap.
    const bool is_check = *text == '*';
    const char *words = text + strspn(text, "* ");
    int length = (int)strcspn(words, "*\n");
    *fault = (guard_fault){.kind = is_check ? "overrun" : "damaged heap", .damaged = !is_check};
    snprintf(fault->detail, sizeof fault->detail, "%.*s", length - is_check, words);
    *text = '\0';
}
