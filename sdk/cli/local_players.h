// For `graft dev --players`: the other players' games, as programs on this machine.
#ifndef SDK_CLI_LOCAL_PLAYERS_H
#define SDK_CLI_LOCAL_PLAYERS_H

#include "backends/processes/process.h"
#include "host/host.h"

typedef struct local_player {
    process *process;
    bool is_running;
    byte_array output; ///< the start of a line
} local_player;

/// All zero is none.
typedef struct local_players {
    const command_line *line;
    local_player at[GR_PLAYER_COUNT]; ///< by player - 1
    int count, started;
} local_players;

/// Before a window is opened. Needs local_players_close either way.
bool local_players_open(local_players *l, const command_line *line, int count, problem *why);

/// Starts each once the one before has a seat, and passes on what they log. Never blocks.
void local_players_poll(local_players *l, const host *h);

void local_players_close(local_players *l);

#endif
