// The input of a match, as far as this machine knows it. A tick counts the match's frames from 1,
// whatever a load does to the game's own number.
#ifndef KERNEL_NET_INPUT_LOG_H
#define KERNEL_NET_INPUT_LOG_H

#include "core/state/wire.h"

#include <graft/online.h>

/// Stream N is player N's. Stream 0 is the host's word on who comes and goes, and on saves.
enum { CONTROL = 0, STREAMS = 1 + GR_PLAYER_COUNT, CONTROL_EVENTS_MAX = 512 };

/// No stream is more than half of this ahead of the certain tick, so the other half is the past.
enum { LOG_TICKS = 1024, LOG_AHEAD_MAX = LOG_TICKS / 2 };

/// All zero is empty.
typedef struct input_log {
    uint64_t known[STREAMS];      ///< the last tick of each
    byte_array (*ticks)[STREAMS]; ///< a ring
} input_log;

/// Forgets everything, and has each stream go on after that tick.
void input_log_restart(input_log *log, uint64_t tick);

/// Adds a stream's next tick.
void input_log_add(input_log *log, int stream, const void *bytes, size_t size);

/// Empty if it is not known, which is the guess that nothing changes.
wire input_log_at(const input_log *log, int stream, uint64_t tick);

/// The last tick of which every stream is known.
uint64_t input_log_complete(const input_log *log);

/// Whether bytes from the network are a tick of that stream.
bool input_log_is_valid(int stream, wire bytes);

/// Replaces `into` by all the events of a tick.
void input_log_events(const input_log *log, uint64_t tick, device_event_array *into);

void input_log_free(input_log *log);

#endif
