#define _POSIX_C_SOURCE 200809L
#include "backends/processes/interrupt.h"

#include <signal.h>
#include <time.h>
#include <unistd.h>

// timeout(1) and its like signal the process and then its group, so one request can arrive twice.
enum { DUPLICATE_MILLISECONDS = 20 };

static atomic_int first_signal;
static atomic_llong first_time;
static atomic_bool own_flag, *requested = &own_flag;

static void note_request(int number, siginfo_t *info, void *context) {
    (void)context;
    // A plugin's own signal is a fault, where a supervisor can take it as one.
    const bool is_own = requested != &own_flag && info->si_code <= 0 && info->si_pid == getpid();
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    long long now = clock.tv_sec * 1000LL + clock.tv_nsec / 1000000;
    if (!first_signal && !is_own) {
        first_time = now;
        first_signal = number;
        *requested = true;
    } else if (number != first_signal || now - first_time > DUPLICATE_MILLISECONDS) {
        signal(number, SIG_DFL);
        raise(number);
    }
}

// Unlike SIG_IGN, a handler is not inherited by the programs that this one starts.
static void do_nothing(int number) { (void)number; }

void interrupt_catch(void) {
    struct sigaction action = {.sa_sigaction = note_request, .sa_flags = SA_RESTART | SA_SIGINFO};
    sigfillset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    action.sa_handler = do_nothing;
    action.sa_flags = SA_RESTART;
    sigaction(SIGPIPE, &action, NULL);
}

bool interrupt_requested(void) { return *requested; }

void interrupt_share(atomic_bool *flag) {
    requested = flag;
    if (own_flag) *flag = true;
}
