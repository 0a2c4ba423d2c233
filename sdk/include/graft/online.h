// Online play. A game for several players on one screen needs none of this to play online.
//
// In a match, each machine is one player, and all of them run the same frames on the same input.
// A frame runs at once, on a guess of what the others do, and again when that is known.
//
// The kernel emits these in the input step:
//     gr.match_began
//     gr.player_joined    i32: the player. The host is player 1, and joins first
//     gr.player_dropped   i32: the player, who has fallen silent, and whose seat is kept
//     gr.player_returned  i32: the player
//     gr.player_left      i32: the player
//     gr.match_ended      text: why. The game goes on, offline
//     gr.match_failed     text: why gr_match_host or gr_match_join has come to nothing
#ifndef GRAFT_ONLINE_H
#define GRAFT_ONLINE_H

#include "input.h"
#include "service.h"

enum { GR_PLAYER_COUNT = 8 }; ///< players are numbered from 1

/// For how many players the match has room; 0 offline.
static inline int gr_match_seats(void);
static inline bool gr_online(void) { return gr_match_seats() > 0; }

typedef enum gr_presence { GR_ABSENT, GR_PRESENT, GR_DROPPED } gr_presence;

/// Whether a player is in the match. Offline, nobody is.
static inline gr_presence gr_player_presence(int player) {
    return (gr_presence)gr_player_presence_(player);
}

/// Whose machine this is, or 0 for a spectator and offline. It differs between the machines, so it
/// works only while drawing.
static inline int gr_local_player(void);

/// As gr_key, gr_mouse_pos and gr_mouse_wheel, on one player's machine. Those three see every
/// player's, and so do these offline and for player 0. Player N's controller is number N - 1.
static inline gr_key_state gr_player_key(int player, gr_key_code key) {
    return (gr_key_state)gr_player_key_(player, (int)key);
}
static inline gr_vec2 gr_player_mouse_pos(int player);
static inline gr_vec2 gr_player_mouse_wheel(int player);

/// As gr_setting and gr_set_setting, on one player's machine, for what gr_share_setting names.
/// Offline and for player 0 they are the same as those.
static inline const char *gr_player_setting(int player, const char *key, const char *otherwise);
static inline bool gr_set_player_setting(int player, const char *key, const char *value);

/// This machine's own setting, even in a match, for what only it sees or hears, such as a volume.
/// Nothing in the game's state may depend on it. Any time.
static inline const char *gr_local_setting(const char *key, const char *otherwise);

/// Whether to carry out an effect that cannot be taken back, such as a sound, which `key` names.
/// False if an earlier run of this frame, or of one near it, has done so. Offline it is
/// !gr_repeating(). Nothing in the game's state may depend on it.
static inline bool gr_once(const char *key);

/// A match to host or to join. A member left zero takes its default.
typedef struct gr_match {
    const char *address;  ///< "192.0.2.1:7777"; to join through a relay, the room's code
    const char *relay;    ///< the address of a `graft relay`; none
    const char *password; ///< a host makes one up
    int players;          ///< seats of a match that is hosted; 2
    bool spectates;       ///< joins without a seat, until Escape or Pad B is pressed
    uint8_t reserved_[3];
} gr_match;

typedef enum gr_match_phase {
    GR_MATCH_OFFLINE,
    GR_MATCH_CONNECTING, ///< also while a host waits for its players, and to return after a drop
    GR_MATCH_PLAYING
} gr_match_phase;

/// What this machine knows of its match. No text is null.
typedef struct gr_match_info {
    const char *address, *password; ///< for others to join by; with a relay, the room's code
    const char *waiting;            ///< why the game stands still, or ""
    gr_match_phase phase;
    int input_delay;              ///< frames
    float pings[GR_PLAYER_COUNT]; ///< by player - 1: seconds there and back, where it has a link
} gr_match_info;

typedef struct gr_online_table {
    void (*open)(const gr_match *match, size_t size, bool hosts);
    void (*leave)(int player);
    void (*info)(gr_match_info *into, size_t size);
    void (*share_setting)(const char *prefix);
} gr_online_table;

#define GR_ONLINE_SERVICE "gr.online"
#define GR_ONLINE_VERSION 1

static inline const gr_online_table *gr_online_table_(void) {
    return (const gr_online_table *)gr_service(GR_ONLINE_SERVICE, GR_ONLINE_VERSION,
                                               sizeof(gr_online_table));
}

/// Makes the running game a match, which others can join from now on. The game goes on meanwhile,
/// and hears gr.match_began or gr.match_failed.
static inline void gr_match_host(gr_match match) {
    if (gr_online_table_()) gr_online_table_()->open(&match, sizeof match, true);
}

/// The game goes on until the host's state replaces its own, or it hears gr.match_failed.
static inline void gr_match_join(gr_match match) {
    if (gr_online_table_()) gr_online_table_()->open(&match, sizeof match, false);
}

/// Has a player's machine leave the match, once this frame is certain. Player 1 or 0 ends it for
/// all. Offline, it gives up a gr_match_host or gr_match_join that is under way.
static inline void gr_match_leave(int player) {
    if (gr_online_table_()) gr_online_table_()->leave(player);
}

/// For drawing only. The texts are good until your callback returns.
static inline gr_match_info gr_get_match_info(void) {
    gr_match_info info = {"", "", "", GR_MATCH_OFFLINE, 0, {0}};
    if (gr_online_table_()) gr_online_table_()->info(&info, sizeof info);
    return info;
}

/// Has this machine tell the others of its settings whose keys start so, such as the player's name,
/// when it joins a match. Call it in a load hook. Bindings, the dead zone and volumes are shared
/// already.
static inline void gr_share_setting(const char *prefix) {
    if (gr_online_table_()) gr_online_table_()->share_setting(prefix);
}

#endif
