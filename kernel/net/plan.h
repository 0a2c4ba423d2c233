// What a match is to be, and how this machine takes part.
#ifndef KERNEL_NET_PLAN_H
#define KERNEL_NET_PLAN_H

#include "net/port.h"

#include <graft/online.h>

enum { INPUT_DELAY_MAX = 15, INPUT_DELAY_AUTO = -1, TOKEN_SIZE = 16 };

typedef struct match_plan {
    char address[GR_ADDRESS_MAX + 1], relay[GR_ADDRESS_MAX + 1], password[GR_PASSWORD_MAX + 1];
    bool hosts, spectates;
    bool is_games; ///< the game has asked for it, and tells the player how it ends
    bool awaited;  ///< the run is for this match, and has no game to play before it
    int seats;
    int least; ///< players with whom it starts
} match_plan;

/// Checks what a user or a game has asked for.
bool match_plan_make(match_plan *plan, gr_match asked, bool hosts, problem *why);

/// The same for every match of a run.
typedef struct match_tuning {
    conditions conditions;
    double timeout;  ///< seconds of silence, after which a machine has dropped
    int input_delay; ///< frames, or INPUT_DELAY_AUTO
} match_tuning;

/// What another process needs, to go on with a match. It has no pointers.
typedef struct match_memory {
    bool is_open, has_begun;
    match_plan plan;
    /// By which a player who returns is known: a guest's own, and then the host's of each seat.
    unsigned char tokens[1 + GR_PLAYER_COUNT][TOKEN_SIZE];
} match_memory;

#endif
