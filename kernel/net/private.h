// What the files of a match share.
#ifndef KERNEL_NET_PRIVATE_H
#define KERNEL_NET_PRIVATE_H

#include "core/base/text.h"
#include "net/match.h"
#include "net/varint.h"

/// Times, in timeouts: to be answered or to return; and that a dropped player's seat is kept.
enum { OPEN_TIMEOUTS = 4, SEAT_TIMEOUTS = 12 };

/// No stream is this far ahead of the host's certain tick.
enum { AHEAD_MAX = LOG_AHEAD_MAX / 2 };

#define LINGER_SECONDS 2.0 ///< for the last words on a link

static inline session *match_session(const match *m) { return m->timeline->session; }
static inline double match_frame_time(const match *m) {
    return session_status_of(match_session(m)).step;
}
static inline bool match_has_game(const match *m) { return m->timeline->driver; }
static inline uint32_t match_streams(const match *m) { return (2U << m->seat_count) - 1; }
static inline int peer_number(const match *m, const peer *p) { return (int)(p - m->peers); }

static inline void peer_advance(const match *m, peer *p, peer_stage stage) {
    p->stage = stage;
    p->since = m->now;
}

// match.c

/// Asks the transport for an endpoint, as the plan says.
void match_dial(match *m);

/// Empties a queue, but for what the game is yet to hear of its saves, which goes to the other.
void match_move_answers(device_event_array *from, device_event_array *to);

/// Gives the timeline to the match, with the game's state as that of a tick.
void match_attach(match *m, uint64_t tick);

/// Gives the timeline back, once the game is certain and has heard of the end.
void match_detach(match *m);

/// Lets frames run. With `returns`, keys that are held count.
void match_start(match *m, bool returns);

/// Ends it on this machine, with any word to the others sent already.
GR_PRINTF_(2) void match_end(match *m, const char *format, ...);

/// Logs a line, and shows it for a while.
GR_PRINTF_(2) void match_announce(match *m, const char *format, ...);

void match_tell_session(match *m, bool keeps_input);

// links.c

/// Sets `now`.
void links_read_clock(match *m);

/// Takes what has come, and loses the peers that have fallen silent.
void links_poll(match *m);

bool links_are_flushed(const match *m);

/// Forgets every peer, and closes the port.
void links_close(match *m);

/// Sends what is due on every link. `urgent` is as in link_write.
void links_flush(match *m, bool urgent);

/// Forgets a peer, and has the transport do so.
void links_drop(match *m, peer *p);

// frames.c

/// For the timeline's driver.
void frames_step(void *context);
void frames_edited(void *context, const char *line);

/// Makes all that can be certain, and predicts the rest anew.
void frames_settle(match *m);

/// Likewise, if there is any use in it and no frame is about to do so.
void frames_poll(match *m);

/// Adds empty ticks to a stream, up to that one.
void frames_fill(match *m, int stream, uint64_t tick);

/// Makes the events the next tick of the control stream.
void frames_add_control(match *m, device_event_array *events);

// changes.c

/// Reloads, if there are changes.
void match_take_changes(match *m);

/// Whether the certain tick is the one after which to reload; and doing so.
bool changes_are_due(const match *m);
void changes_take_agreed(match *m);

/// Logs changes that have waited long.
void changes_poll(match *m);

/// On the host: names a tick for the reload, once every machine has the same files.
void changes_agree(match *m);

// pace.c

/// Before each frame: follows the others' pace, and the round trip.
void pace_update(match *m);

// hosting.c

void hosting_begin(match *m, const port_event *listening);
void hosting_take(match *m, peer *p, net_message given);
void hosting_poll(match *m);
void hosting_lose(match *m, peer *p, const char *cause);
void hosting_send_input(match *m, peer *p);
void hosting_send_state(match *m, peer *p, const byte_array *save);
void hosting_say_goodbye(match *m);

/// Gives the streams that no guest writes their ticks, up to the host's own.
void hosting_fill(match *m);

// seats.c

/// Takes up a guest that has said who it is, unless it has to wait.
void seats_admit(match *m, peer *p);

/// Starts the match and its guests once they are ready, and gives up seats that have been kept
/// long.
void seats_poll(match *m);

/// The guest has left or dropped.
void seats_vacate(match *m, peer *p, gr_presence now);

/// Ends a guest's part in the match, and tells it why, so that it does not return.
void seats_expel(match *m, peer *p, const char *cause);

/// How many players are there or ready.
int seats_filled(const match *m);

// guest.c

void guest_greet(match *m);

/// Returns false if the message has to wait.
bool guest_take(match *m, net_message given);

void guest_poll(match *m);
void guest_lose(match *m, const char *cause);
void guest_send_input(match *m);

// desync.c

/// On the host: compares a guest's hashes, and heals it.
void desync_check(match *m, peer *p);

/// On a guest: names the difference from the host's save of that tick, which may be empty.
void desync_explain(match *m, uint64_t tick, wire save);

/// "player 2", or "a spectator". Good until the next call.
const char *player_name(int player);

// service.c

void service_offer(match *m);

/// Queues this machine's settings that the game shares.
void service_share_settings(match *m);

#endif
