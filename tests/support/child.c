#include "support/child.h"

#include "support/files.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OUT, ERR, IN, STREAM_COUNT };

struct child_pipes {
    int fds[STREAM_COUNT]; ///< -1 once closed
    GString *text[STREAM_COUNT];
    size_t written, lines_end, checked;
    const char *name;
    double seconds;
    bool expects_reports;
};

static double now(void) { return (double)g_get_monotonic_time() / 1e6; }

static char **make_environment(const char *const *changes) {
    char **env = g_get_environ();
    for (const char *const *at = words_join(WORDS("DISPLAY", "WAYLAND_DISPLAY"), changes); *at;
         at++) {
        char **pair = keep(g_strsplit(*at, "=", 2));
        env = pair[1] ? g_environ_setenv(env, pair[0], pair[1], TRUE)
                      : g_environ_unsetenv(env, pair[0]);
    }
    // The graphics driver leaks, and is unloaded before the check, so no suppression can name it.
    if (g_environ_getenv(env, "DISPLAY"))
        env = g_environ_setenv(env, "LSAN_OPTIONS", "detect_leaks=0", FALSE);
    return keep(env);
}

static void prepare(void *context) {
    const launch *how = context;
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, how->end_signal ? how->end_signal : SIGKILL);
    // A shell that starts the tests in the background has them ignore SIGINT.
    signal(SIGINT, SIG_DFL);
    signal(SIGPIPE, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    if (how->memory) setrlimit(RLIMIT_AS, &(struct rlimit){how->memory, how->memory});
}

child *child_start(launch how) {
    signal(SIGPIPE, SIG_IGN);
    child *c = keep(g_new0(child, 1));
    struct child_pipes *p = c->pipes = g_new0(struct child_pipes, 1);
    if (g_str_has_suffix(how.argv[0], ".exe")) how.argv = words_join(WORDS("wine"), how.argv);
    p->name = keep(g_strjoinv(" ", (char **)how.argv));
    p->seconds = how.seconds > 0 ? how.seconds : 120;
    p->expects_reports = how.expects_reports;
    GError *error = NULL;
    bool started = g_spawn_async_with_pipes(
        how.folder ? how.folder : folder_new(), (char **)how.argv, make_environment(how.env),
        G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_SEARCH_PATH, prepare, &how, &c->pid, &p->fds[IN],
        &p->fds[OUT], &p->fds[ERR], &error);
    cr_assert(started, "%s", error->message);
    for (int i = 0; i < STREAM_COUNT; i++) {
        fcntl(p->fds[i], F_SETFL, O_NONBLOCK);
        p->text[i] = g_string_new("");
    }
    c->status = -1;
    c->out = c->err = "";
    if (how.input) child_write(c, how.input);
    return c;
}

static void close_stream(struct child_pipes *p, int stream) {
    if (p->fds[stream] >= 0) close(p->fds[stream]);
    p->fds[stream] = -1;
}

static void take_output(struct child_pipes *p, int stream) {
    char bytes[65536];
    if (p->fds[stream] < 0) return;
    ssize_t count = read(p->fds[stream], bytes, sizeof bytes);
    if (count > 0) g_string_append_len(p->text[stream], bytes, count);
    if (count == 0) close_stream(p, stream);
}

static bool has_input(const struct child_pipes *p) {
    return p->fds[IN] >= 0 && p->written < p->text[IN]->len;
}

static void give_input(struct child_pipes *p) {
    if (!has_input(p)) return;
    ssize_t count = write(p->fds[IN], p->text[IN]->str + p->written, p->text[IN]->len - p->written);
    if (count > 0) p->written += (size_t)count;
    if (count < 0 && errno == EPIPE) close_stream(p, IN);
}

static void refuse_reports(child *c) {
    struct child_pipes *p = c->pipes;
    const char *fresh = c->err + p->checked, *end = strrchr(fresh, '\n');
    if (!end || p->expects_reports) return;
    // AddressSanitizer's report ends with its summary, so that all of it is there to show.
    if (strstr(fresh, "SUMMARY: ") || strstr(fresh, ": runtime error: "))
        cr_assert_fail("a sanitizer's report from %s:\n%s", p->name, text_tail(c->err));
    p->checked = (size_t)(end - c->err);
}

bool child_poll(child *c, double seconds) {
    struct child_pipes *p = c->pipes;
    struct pollfd fds[] = {{p->fds[OUT], POLLIN, 0},
                           {p->fds[ERR], POLLIN, 0},
                           {has_input(p) ? p->fds[IN] : -1, POLLOUT, 0}};
    bool silent = p->fds[OUT] < 0 && p->fds[ERR] < 0;
    poll(fds, STREAM_COUNT, silent ? 1 : (int)(seconds * 1000));
    int status;
    if (c->status < 0 && waitpid(c->pid, &status, WNOHANG) == c->pid)
        c->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    // One read empties a pipe, so nothing that was written before the end is missed.
    take_output(p, OUT);
    take_output(p, ERR);
    give_input(p);
    c->out = p->text[OUT]->str;
    c->err = p->text[ERR]->str;
    refuse_reports(c);
    return c->status < 0;
}

static void wait_more(child *c, double start, const char *awaited) {
    struct child_pipes *p = c->pipes;
    if (c->status >= 0)
        cr_assert_fail("%s ended with status %d before %s; its log:\n%s", p->name, c->status,
                       awaited, text_tail(c->err));
    if (now() - start > p->seconds) {
        kill(-c->pid, SIGKILL);
        cr_assert_fail("%s: %g s passed before %s; its log:\n%s", p->name, p->seconds, awaited,
                       text_tail(c->err));
    }
    child_poll(c, 0.05);
}

void child_write(child *c, const char *text) {
    struct child_pipes *p = c->pipes;
    g_string_append(p->text[IN], text);
    give_input(p);
    for (double start = now(); has_input(p) && c->status < 0;)
        wait_more(c, start, "it took its input");
}

const char *child_read_line(child *c) {
    struct child_pipes *p = c->pipes;
    for (double start = now(); !strchr(c->out + p->lines_end, '\n');)
        wait_more(c, start, "a line of output");
    const char *line = c->out + p->lines_end;
    size_t length = strcspn(line, "\n");
    p->lines_end += length + 1;
    return keep(g_strndup(line, length));
}

void child_await_log(child *c, const char *part, int count) {
    for (double start = now(); lines_with(c->err, WORDS(part)) < count;)
        wait_more(c, start, format("it logged \"%s\"", part));
}

child *child_wait(child *c) {
    close_stream(c->pipes, IN);
    for (double start = now(); c->status < 0;) wait_more(c, start, "its end");
    close_stream(c->pipes, OUT);
    close_stream(c->pipes, ERR);
    return c;
}

child *child_stop(child *c, int signal) {
    if (c->status < 0) kill(c->pid, signal);
    return child_wait(c);
}

static bool is_game_of(const child *c, const char *pid) {
    char *status = NULL;
    if (!g_file_get_contents(format("/proc/%s/status", pid), &status, NULL, NULL)) return false;
    keep(status);
    if (!UNDER_WINE) return strstr(status, format("\nPPid:\t%d\n", c->pid));
    // Wine leaves its processes to init, so the folder has to tell.
    return strtol(pid, NULL, 10) != c->pid && strstr(status, "Name:\tgraft.exe") &&
           !g_strcmp0(keep(g_file_read_link(format("/proc/%s/cwd", pid), NULL)),
                      keep(g_file_read_link(format("/proc/%d/cwd", c->pid), NULL)));
}

pid_t child_game_process(const child *c) {
    for (const char *const *name = folder_list("/proc"); *name; name++)
        if (g_ascii_isdigit(**name) && is_game_of(c, *name)) return (pid_t)strtol(*name, NULL, 10);
    cr_assert_fail("%s has no child", c->pipes->name);
    abort();
}

bool process_is_running(pid_t pid) {
    char *status = NULL;
    if (!g_file_get_contents(format("/proc/%d/status", pid), &status, NULL, NULL)) return false;
    return !strstr(keep(status), "State:\tZ");
}
