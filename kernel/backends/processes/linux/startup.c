#define _GNU_SOURCE
#include "backends/processes/startup.h"

#include "core/base/memory.h"
#include "core/base/text.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// A closed stream's number would go to the next file or socket, and the log with it. Its
// placeholder is opened the wrong way round, so that using it still fails.
static void reserve_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

#define FORMER_PRELOAD "GRAFT_FORMER_PRELOAD"

static bool is_second;

bool startup_is_second(void) { return is_second; }

// The user's own value comes last, and so wins.
static void extend_variable(const char *name, const char *start) {
    const char *own = getenv(name);
    char *value = text_format("%s:%s", start, own ? own : "");
    setenv(name, value, true);
    free(value);
}

bool startup_has_sanitizer(void) { return dlsym(RTLD_DEFAULT, "__asan_init"); }

bool startup_load_sanitizers(const char *libraries, problem *why) {
    if (is_second || startup_has_sanitizer()) return true;
    const char *former = getenv("LD_PRELOAD");
    setenv(FORMER_PRELOAD, former ? former : "", true);
    extend_variable("LD_PRELOAD", libraries);
    // A finding must come as a signal, and other signals are the guard's.
    extend_variable("ASAN_OPTIONS", "abort_on_error=1:detect_leaks=0:handle_segv=0:handle_sigbus=0:"
                                    "handle_sigfpe=0:allocator_may_return_null=1");
    extend_variable("UBSAN_OPTIONS", "abort_on_error=1");

    ARRAY(char *) words = {0};
    FILE *line = fopen("/proc/self/cmdline", "re");
    size_t size;
    for (char *word = NULL; line && getdelim(&word, &size, '\0', line) > 0; word = NULL)
        *array_push(&words) = word;
    *array_push(&words) = NULL;
    char *program = realpath("/proc/self/exe", NULL);
    if (line && program) execv(program, words.at);
    return fail(why, "cannot start anew with the sanitizers: %s", strerror(errno));
}

static void restore_preload(void) {
    const char *former = getenv(FORMER_PRELOAD);
    if (!former) return;
    is_second = true;
    if (*former)
        setenv("LD_PRELOAD", former, true);
    else
        unsetenv("LD_PRELOAD");
    unsetenv(FORMER_PRELOAD);
}

void startup_prepare(void) {
    restore_preload();
    reserve_streams();
    // The parent's mask is inherited, and a fault whose signal is blocked reaches no handler.
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGXFSZ, SIG_IGN); // A limit on the size of files then fails the write.
}

// A desktop keeps the log of a program that it starts.
void startup_show_failure(const char *title, const char *cause) { (void)title, (void)cause; }

char *startup_quote(const char *path) {
    char *word = text_copy(*path == '-' ? "./" : "");
    const bool is_plain = !strpbrk(path, " \t\n\"'`\\$&|;<>()[]{}*?!#~");
    text_append(&word, "%s", is_plain ? "" : "'");
    for (; *path; path++) text_append(&word, *path == '\'' ? "'\\%c'" : "%c", *path);
    text_append(&word, "%s", is_plain ? "" : "'");
    return word;
}
