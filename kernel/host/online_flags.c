#include "host/online_flags.h"

#include "core/base/text.h"
#include "dev/script/words.h"

const command_flag online_flags[] = {
    {"host", "ADDRESS:PORT", "Host a match on this UDP port, as player 1"},
    {"join", "ADDRESS:PORT",
     "Join a match, as the next player; with --relay, give the room's code"},
    {"relay", "ADDRESS:PORT", "Host or join through a \"graft relay\""},
    {"players", "N", "Have room for N players, and start when they are there (default: 2)"},
    {"min-players", "N", "Start when so many are there, and let the others join later"},
    {"password", "TEXT", "Must be the same on every machine (default: the host makes one up)"},
    {"spectate", NULL, "Join to watch"},
    {"input-delay", "FRAMES", "Delay your own input, or auto (default: auto; 0 under a script)"},
    {"timeout", "SECONDS", "Drop a machine that is silent for so long (default: 5)"},
    {"delay", "MS", "Simulate a network that holds each packet up, each way"},
    {"jitter", "MS", "Vary that by up to so much"},
    {"loss", "PERCENT", "Lose so many of the packets, each way"},
    {"tile", "I/N", "Open the window as the Ith of N that share the desktop"},
    {0},
};

static bool read_real(const command_line *line, const char *flag, double least, double most,
                      double *number, problem *why) {
    const char *value = command_value(line, flag);
    return !value ||
           (word_to_real(value, number, why) &&
            ((*number >= least && *number <= most) ||
             fail(why, "%.64s is not from %g to %g", value, least, most))) ||
           fail(why, "--%s: %s", flag, why->text);
}

static bool read_whole(const command_line *line, const char *flag, int least, int most, int *number,
                       problem *why) {
    const char *value = command_value(line, flag);
    uint64_t whole = 0;
    double real = *number;
    if (value && !word_to_whole(value, &whole, why)) return fail(why, "--%s: %s", flag, why->text);
    if (!read_real(line, flag, least, most, &real, why)) return false;
    *number = (int)real;
    return true;
}

static bool read_tuning(const command_line *line, match_tuning *tuning, problem *why) {
    const char *input_delay = command_value(line, "input-delay");
    const bool is_auto =
        input_delay ? text_is(input_delay, "auto") : !command_value(line, "script");
    conditions c = {0};
    *tuning = (match_tuning){.timeout = 5, .input_delay = is_auto ? INPUT_DELAY_AUTO : 0};
    const bool read = (is_auto || read_whole(line, "input-delay", 0, INPUT_DELAY_MAX,
                                             &tuning->input_delay, why)) &&
                      read_real(line, "timeout", 0.25, 3600, &tuning->timeout, why) &&
                      read_real(line, "delay", 0, 2000, &c.delay, why) &&
                      read_real(line, "jitter", 0, 2000, &c.jitter, why) &&
                      read_real(line, "loss", 0, 90, &c.loss, why);
    tuning->conditions = (conditions){c.delay / 1000, c.jitter / 1000, c.loss / 100};
    return read;
}

static bool read_tile(const char *value, online_options *options, problem *why) {
    if (!value) return true;
    if (strlen(value) != 3 || value[1] != '/' || value[0] < '1' || value[0] > value[2] ||
        value[2] > '0' + GR_PLAYER_COUNT)
        return fail(why, "--tile: write I/N, such as 1/2, with N up to %d", GR_PLAYER_COUNT);
    options->tile = value[0] - '0';
    options->tiles = value[2] - '0';
    return true;
}

static bool check_absent(const command_line *line, const char *const *flags, const char *cause,
                         problem *why) {
    for (; *flags; flags++)
        if (command_value(line, *flags)) return fail(why, "--%s %s", *flags, cause);
    return true;
}

static bool check_role(const command_line *line, bool hosts, bool joins, problem *why) {
    if (hosts && joins) return fail(why, "give --host or --join, not both");
    if (!hosts && !check_absent(line, (const char *const[]){"players", "min-players", NULL},
                                "needs --host or --relay, without --join", why))
        return false;
    if (!joins && command_value(line, "spectate")) return fail(why, "--spectate needs --join");
    if (joins && command_value(line, "resume"))
        return fail(why, "--resume is for the host, whose state the others get");
    if (!hosts && !joins)
        return !command_value(line, "password") || fail(why, "--password needs --host or --join");
    return !command_value(line, "replay") || fail(why, "--replay does not go with a match");
}

bool online_parse(const command_line *line, bool may_be_local, online_options *options,
                  problem *why) {
    const char *host = command_value(line, "host"), *join = command_value(line, "join");
    gr_match asked = {.address = host ? host : join,
                      .relay = command_value(line, "relay"),
                      .password = command_value(line, "password"),
                      .players = 2,
                      .spectates = command_value(line, "spectate") != NULL};
    *options = (online_options){0};
    options->is_local =
        may_be_local && !asked.address && !asked.relay && command_value(line, "players");
    if (options->is_local) asked.address = "127.0.0.1:0";
    const bool hosts = host || options->is_local || (asked.relay && !join);
    if (!check_role(line, hosts, join, why) || !read_tuning(line, &options->tuning, why) ||
        !read_tile(command_value(line, "tile"), options, why) ||
        !read_whole(line, "players", 2, GR_PLAYER_COUNT, &asked.players, why))
        return false;
    if (!hosts && !join) return true;
    if (options->is_local) options->tile = 1, options->tiles = asked.players;
    if (!match_plan_make(&options->plan, asked, hosts, why)) return false;
    options->plan.awaited = true;
    options->plan.least = asked.players;
    return read_whole(line, "min-players", 1, asked.players, &options->plan.least, why);
}
