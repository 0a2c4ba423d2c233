// A match: online play, on a timeline. One machine hosts, and the others are its guests, who hear
// of one another only through it. No call here waits, but for match_close.
#ifndef KERNEL_NET_MATCH_H
#define KERNEL_NET_MATCH_H

#include "net/identity.h"
#include "net/message.h"
#include "net/plan.h"
#include "net/player_input.h"
#include "net/rollback.h"
#include "timeline/driver.h"

typedef struct match_options {
    match_tuning tuning;
    bool unpaced;         ///< frames run as fast as they can
    bool patient;         ///< a player may hold the others up for ever, as a script or a pause does
    match_memory *memory; ///< all zero, or as another process has left it
    void *context;
    /// Takes up the changes that match_offer_changes has told of.
    void (*reload)(void *context);
    /// Says where two saves differ, for free(). `there` names the second one's machine.
    char *(*difference)(wire hosts, wire guests, const char *there);
} match_options;

typedef enum peer_stage {
    PEER_NONE,
    PEER_CONNECTED,
    PEER_GREETED,  ///< the guest has said who it is
    PEER_WELCOMED, ///< it has a state, or is being sent one, and follows the input
    PEER_READY,
    PEER_STARTED,
    PEER_CLOSING, ///< on the host: it has left, or has been refused
} peer_stage;

/// The other end of a link. A guest has one, whose stage and player are the guest's own.
typedef struct peer {
    peer_stage stage;
    double since; ///< that stage
    net_link link;
    int player;   ///< 0 for a spectator
    int seats;    ///< as the host has said
    bool reloads; ///< likewise: the match has reloaded while this guest was away
    uint64_t sent[STREAMS];
    double lead; ///< frames that this machine is ahead of it

    // The host's alone.
    bool spectates, follows; ///< the latter if it is sent the input
    unsigned char token[TOKEN_SIZE];
    identity_digest running, files; ///< as in the match
    double debt;                    ///< of its input
    uint64_t checked;               ///< the tick up to which its hashes agree
    byte_array hashes;              ///< of the ticks after that
    uint64_t asked;                 ///< for MESSAGE_AGREED, or 0
    int loads_owed, reports_owed;
    bool diverged;
    double healed_at;
} peer;

typedef struct seat {
    gr_presence presence;
    peer *taker; ///< also while it is on its way
    double dropped_at;
} seat;

/// The layers above only read it.
typedef struct match {
    timeline *timeline;
    match_options options;
    match_plan *plan; ///< in the memory
    timeline_driver driver;
    net_port port;
    identity identity;                   ///< as of the last reload
    identity_digest files, agreed_files; ///< as they are now; and are to be at the next
    rollback rollback;
    local_input input;
    peer peers[GR_PEER_COUNT];
    seat seats[STREAMS];        ///< by player, on the host
    ARRAY(char *) shared;       ///< prefixes of settings
    device_event_array control; ///< for the host's next tick of that stream
    byte_array scratch;
    int player, seat_count, input_delay;
    double now, stepped_at, stalled_at; ///< the last is 0 unless a frame is being held up
    double deadline;                    ///< of opening, returning or closing; else 0
    double hold_until;                  ///< a guest awaits the state that the game has loaded
    uint64_t reload_at;                 ///< 1 + the tick, or 0
    uint64_t asked, agreed;
    bool has_changes, guests_have_changes;
    problem changes;   ///< which files differ from those that run, or ""
    double changed_at; ///< until that has been logged
    bool has_paused;   ///< some machine has offered its changes from a fault
    uint64_t excused;  ///< up to this tick, machines have run different code
    bool is_alone;     ///< the match is ending here, and other streams are made up
    uint64_t ends_at;  ///< the tick in which the game hears so
    bool wants_to_leave, wants_to_open, has_logged_stall;
    match_plan wanted;
    problem refusal;                     ///< of a plan that the game has asked for, or ""
    bool returns;                        ///< the guest has played before
    char invitation[GR_ADDRESS_MAX + 1]; ///< the address or code that others join by
    bool shows_password;
    problem waiting, news;
    double news_until;

    bool is_open;     ///< it is under way, from its first attempt
    bool has_started; ///< frames can run
    problem failure;  ///< why one that was awaited has not started, or ""
    unsigned desyncs;
} match;

/// One at a time, before the session loads its plugins, which get the service. Nothing may move.
void match_prepare(match *m, timeline *t, const match_options *options);

/// Begins to host or to join. A host's game must have started.
void match_open(match *m, const match_plan *plan);

/// Goes on with the match of the process that has ended, if it had one.
void match_take_over(match *m);

/// Sends and receives. Call it every few milliseconds while match_is_busy.
void match_poll(match *m);
bool match_is_busy(const match *m);

/// Whether the next timeline_step must wait. Else it runs a frame, as it does offline.
bool match_holds_up(match *m);

/// Whether all input up to the present frame is in and applied, and its hash agreed. True offline.
/// Ask again, after a poll, until it is.
bool match_confirm(match *m);

/// The game's plugins or assets have changed. Returns whether they must wait for `reload`, which
/// comes on every machine at one frame, once all have the same files.
bool match_offer_changes(match *m);

/// The game has taken up changes, for that or any other reason.
void match_reloaded(match *m);

/// How fast the game should run, to keep in step with the others: about 1.
double match_speed(const match *m);

/// A line for the window, or "".
const char *match_status(match *m);

/// Leaves, and gives the others a moment to hear so. The game is then at a certain frame.
void match_close(match *m);

#endif
