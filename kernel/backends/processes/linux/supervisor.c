#define _GNU_SOURCE
#include "backends/processes/supervisor.h"

#include "backends/processes/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    HEAD_SIZE = 64, ///< of the shared memory, for the request to stop
    SOCKET_BYTES = 1 << 20,
    STOPPED_MS = 2000, ///< that the child may be stopped, or out of reach, while the parent runs
};

// What is sent to the command is meant for the game.
static const int passed_on[] = {SIGUSR1, SIGUSR2, SIGABRT, SIGSEGV, SIGTSTP, SIGCONT};

static struct {
    pid_t parent, child; ///< each is known only to the other
    int socket, signals;
    sigset_t taken, sent; ///< signals that the parent reads, and those it has passed on
    int status;
    long starved; ///< as counted when the child started
    bool ended, stopped, parted, frozen;
} family = {.socket = -1};

// What follows `label` in a file of /proc, or "". It lies in `text`.
static const char *read_after(const char *path, const char *label, char *text, size_t size) {
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) return "";
    size_t length = 0;
    for (ssize_t count; (count = read(file, text + length, size - 1 - length)) > 0;)
        length += (size_t)count;
    close(file);
    text[length] = '\0';
    const char *found = strstr(text, label);
    return found ? found + strlen(label) : "";
}

static char status_of(pid_t process, const char *label) {
    char path[40], text[1024];
    snprintf(path, sizeof path, "/proc/%d/status", (int)process);
    return *read_after(path, label, text, sizeof text);
}

// The system tells only how many processes it has killed for want of memory, and not which.
static long count_starved(void) {
    char text[16384];
    return strtol(read_after("/proc/vmstat", "\noom_kill ", text, sizeof text), NULL, 10);
}

bool supervisor_is_stopped(void) {
    return family.parent && status_of(family.parent, "\nState:\t") == 'T';
}

bool supervisor_is_connected(void) { return fcntl(family.socket, F_GETFD) >= 0; }

bool supervisor_sees_debugger(void) { return status_of(getpid(), "\nTracerPid:\t") > '0'; }

supervisor_role supervisor_open(size_t size, void **shared) {
    // A debugger follows the process that it has started, and so the game must be in that one.
    if (supervisor_sees_debugger()) return SUPERVISOR_NONE;
    char *memory =
        mmap(NULL, HEAD_SIZE + size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) return SUPERVISOR_NONE;
    sigemptyset(&family.taken);
    sigaddset(&family.taken, SIGCHLD);
    for (size_t i = 0; i < sizeof passed_on / sizeof *passed_on; i++)
        sigaddset(&family.taken, passed_on[i]);
    family.signals = signalfd(-1, &family.taken, SFD_CLOEXEC | SFD_NONBLOCK);
    if (family.signals < 0) return SUPERVISOR_NONE;
    signal(SIGCHLD, SIG_DFL); // Ignored, it would discard the child's status.
    interrupt_share((atomic_bool *)memory);
    *shared = memory + HEAD_SIZE;
    return SUPERVISOR_PARENT;
}

supervisor_role supervisor_spawn(void) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) return SUPERVISOR_NONE;
    setsockopt(ends[1], SOL_SOCKET, SO_SNDBUF, &(int){SOCKET_BYTES}, sizeof(int));
    const pid_t parent = getpid();
    sigprocmask(SIG_BLOCK, &family.taken, NULL);
    family.child = fork();
    if (family.child > 0) family.starved = count_starved();
    family.socket = ends[family.child == 0];
    close(ends[family.child != 0]);
    family.ended = family.stopped = family.parted = family.frozen = false;
    sigemptyset(&family.sent);
    if (family.child > 0) return SUPERVISOR_PARENT;

    sigprocmask(SIG_UNBLOCK, &family.taken, NULL);
    close(family.signals);
    if (family.child < 0) {
        close(family.socket);
        return SUPERVISOR_NONE;
    }
    family.parent = parent;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) supervisor_hand_over();
    return SUPERVISOR_CHILD;
}

static void raise_unblocked(int number) {
    sigset_t one;
    sigemptyset(&one);
    sigaddset(&one, number);
    sigprocmask(SIG_UNBLOCK, &one, NULL);
    raise(number);
    sigprocmask(SIG_BLOCK, &one, NULL);
}

static void take_signals(void) {
    struct signalfd_siginfo taken;
    while (read(family.signals, &taken, sizeof taken) == sizeof taken) {
        const int number = (int)taken.ssi_signo;
        if (number == SIGCHLD) continue;
        kill(family.child, number);
        sigaddset(&family.sent, number);
        if (number != SIGTSTP) continue;
        raise_unblocked(number);
        kill(family.child, SIGCONT);
    }
    int status;
    while (!family.ended && waitpid(family.child, &status, WNOHANG | WUNTRACED | WCONTINUED) > 0) {
        if (!family.frozen) family.stopped = WIFSTOPPED(status);
        family.ended = WIFEXITED(status) || WIFSIGNALED(status);
        family.status = status;
    }
}

// A program that the child has started may hold its end of the socket, so that tells no end.
static void await(short events) {
    struct pollfd polled[] = {{family.signals, POLLIN, 0},
                              {events ? family.socket : -1, events, 0}};
    const int ready = poll(polled, 2, family.stopped || family.parted ? STOPPED_MS : -1);
    if (polled[0].revents || !ready) take_signals();
    if (ready || family.ended || !(family.stopped || family.parted)) return;
    family.frozen = true;
    kill(family.child, SIGKILL);
}

static bool transfer(char *bytes, size_t size, short direction) {
    const int flags = MSG_NOSIGNAL | (family.parent ? 0 : MSG_DONTWAIT);
    while (size) {
        const ssize_t count = direction == POLLIN ? recv(family.socket, bytes, size, flags)
                                                  : send(family.socket, bytes, size, flags);
        if (count > 0) {
            bytes += count;
            size -= (size_t)count;
        } else if (count < 0 && errno == EAGAIN && !family.ended) {
            await(direction);
        } else if (count == 0 || errno != EINTR) {
            return false;
        }
    }
    return true;
}

bool supervisor_send(const void *bytes, size_t size) {
    return transfer((char *)bytes, size, POLLOUT);
}

bool supervisor_receive(void *bytes, size_t size) { return transfer(bytes, size, POLLIN); }

void supervisor_expect_end(void) { family.parted = true; }

bool supervisor_wait(problem *cause) {
    close(family.socket);
    while (!family.ended) await(0);
    const int number = WIFSIGNALED(family.status) ? WTERMSIG(family.status) : 0;
    if (family.frozen)
        fail(cause, "the game's process was %s", family.stopped ? "stopped" : "out of reach");
    else if (supervisor_child_end() == SUPERVISOR_STARVED)
        fail(cause, "the system has killed the game's process");
    else if (number)
        fail(cause, "the game's process was ended by signal %d, %s", number, strsignal(number));
    else
        fail(cause, "the game's process ended with status %d", WEXITSTATUS(family.status));
    return !interrupt_requested() && !sigismember(&family.sent, SIGABRT) &&
           !sigismember(&family.sent, SIGSEGV) && !(number && sigismember(&family.sent, number));
}

supervisor_end supervisor_child_end(void) {
    if (!WIFSIGNALED(family.status) || WTERMSIG(family.status) != SIGKILL) return SUPERVISOR_ENDED;
    return !family.frozen && count_starved() > family.starved ? SUPERVISOR_STARVED
                                                              : SUPERVISOR_KILLED;
}

static _Noreturn void end_now(int status) {
    for (;;) syscall(SYS_exit_group, status);
}

void supervisor_exit(void) {
    if (WIFSIGNALED(family.status)) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); // It would replace the child's.
        signal(WTERMSIG(family.status), SIG_DFL);
        raise_unblocked(WTERMSIG(family.status));
    }
    end_now(WIFEXITED(family.status) ? WEXITSTATUS(family.status) : EXIT_FAILURE);
}

void supervisor_hand_over(void) { end_now(EXIT_FAILURE); }
