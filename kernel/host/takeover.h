// The game's side of supervision: leaving word of a fault, and taking over after one.
#ifndef KERNEL_HOST_TAKEOVER_H
#define KERNEL_HOST_TAKEOVER_H

#include "host/handover.h"
#include "host/host.h"

/// The handover, or null if no supervisor would use it.
static inline handover *takeover_shared(const host *h) {
    handover *shared = h->options->handover;
    return shared && shared->supervised ? shared : NULL;
}

/// Whether a process has played this run before this one.
static inline bool takeover_is_needed(const play_options *options) {
    return options->handover && options->handover->takeovers;
}

/// For the session's observer, with the host as the context.
void takeover_reloading(void *context);
bool takeover_withholds(void *context, const char *label, uint64_t stamp);
void takeover_loading(void *context, const char *label, uint64_t stamp, const char *callback);
void takeover_caught(void *context, const fault_report *fault);

/// Before the plugins are loaded, in every process.
void takeover_prepare(host *h);

/// After that, if it is needed. Returns false if the game has yet to start.
bool takeover_finish(host *h);

/// Between frames: brings the handover up to date.
void takeover_poll(host *h);

#endif
