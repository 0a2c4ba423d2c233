// The flags of online play.
#ifndef KERNEL_HOST_ONLINE_FLAGS_H
#define KERNEL_HOST_ONLINE_FLAGS_H

#include "host/command.h"
#include "net/plan.h"

typedef struct online_options {
    match_plan plan; ///< `awaited` if there is one
    match_tuning tuning;
    bool is_local;   ///< the other players are to be windows on this machine
    int tile, tiles; ///< this window's place among them, from 1; or 0
} online_options;

extern const command_flag online_flags[];

/// If it `may_be_local`, --players needs no address. A failure is wrong usage.
bool online_parse(const command_line *line, bool may_be_local, online_options *options,
                  problem *why);

#endif
