#include "net/input_log.h"

#include "net/player_input.h"

void input_log_restart(input_log *log, uint64_t tick) {
    input_log_free(log);
    log->ticks = memory_alloc(LOG_TICKS * sizeof *log->ticks);
    for (int i = 0; i < STREAMS; i++) log->known[i] = tick;
}

void input_log_add(input_log *log, int stream, const void *bytes, size_t size) {
    byte_array *kept = &log->ticks[++log->known[stream] % LOG_TICKS][stream];
    kept->count = 0;
    bytes_append(kept, bytes, size);
}

wire input_log_at(const input_log *log, int stream, uint64_t tick) {
    const byte_array *kept = &log->ticks[tick % LOG_TICKS][stream];
    return (wire){kept->at, tick <= log->known[stream] ? kept->count : 0, NULL};
}

uint64_t input_log_complete(const input_log *log) {
    uint64_t least = log->known[0];
    for (int i = 1; i < STREAMS; i++)
        if (log->known[i] < least) least = log->known[i];
    return least;
}

bool input_log_is_valid(int stream, wire bytes) {
    if (stream != CONTROL) return player_input_read(bytes, stream, NULL);
    device_event_array events = {0};
    if (bytes.left > CONTROL_EVENTS_MAX * sizeof(device_event)) return false;
    wire_events(&bytes, &events);
    array_free(&events);
    return !bytes.error && !bytes.left;
}

void input_log_events(const input_log *log, uint64_t tick, device_event_array *into) {
    into->count = 0;
    for (int stream = 0; stream < STREAMS; stream++) {
        wire bytes = input_log_at(log, stream, tick);
        if (!bytes.left) continue;
        if (stream == CONTROL) {
            wire_events(&bytes, into);
        } else {
            *array_push(into) = (device_event){.kind = DEVICE_SOURCE, .number = stream};
            player_input_read(bytes, stream, into);
        }
    }
}

void input_log_free(input_log *log) {
    for (size_t tick = 0; log->ticks && tick < LOG_TICKS; tick++)
        for (int i = 0; i < STREAMS; i++) array_free(&log->ticks[tick][i]);
    free(log->ticks);
    *log = (input_log){0};
}
