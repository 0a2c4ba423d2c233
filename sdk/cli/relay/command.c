// graft relay
#include "cli/relay/command.h"

#include "backends/processes/interrupt.h"
#include "cli/relay/relay.h"

#include <udp/wire/chance.h>

#include <stdlib.h>
#include <string.h>

enum { WAIT_MILLISECONDS = 100, DATAGRAMS_A_TICK = 256 };

static const command_flag flags[] = {
    {"rooms", "N", "The most rooms (default: 256)"},
    {"rooms-per-address", "N", "The most rooms of one host's address (default: 8)"},
    {"members", "N", "The most joiners in a room (default: 32)"},
    {"packets", "N", "The most packets a second to a joiner, and from it (default: 2000)"},
    {"rate", "KB", "The most kilobytes a second to a joiner, and from it (default: 1000)"},
    {"total-rate", "KB", "The most kilobytes a second in all (default: 20000)"},
    {"idle", "SECONDS", "Forget a player who is silent for that long (default: 30)"},
    {0},
};

static bool read_limits(const command_line *line, relay_limits *limits, problem *why) {
    const struct {
        const char *flag;
        uint32_t *value;
        unsigned long least, usual, most;
    } table[] = {{"rooms", &limits->rooms, 1, 256, 4096},
                 {"rooms-per-address", &limits->rooms_per_address, 1, 8, 4096},
                 {"members", &limits->members, 1, 32, 64},
                 {"packets", &limits->packets, 10, 2000, 100000},
                 {"rate", &limits->kilobytes, 2, 1000, 100000},
                 {"total-rate", &limits->total_kilobytes, 2, 20000, 1000000},
                 {"idle", &limits->idle_seconds, 2, 30, 3600}};
    for (size_t i = 0; i < sizeof table / sizeof *table; i++) {
        const char *text = command_value(line, table[i].flag);
        const unsigned long value = text ? strtoul(text, NULL, 10) : table[i].usual;
        if ((text && text[strspn(text, "0123456789")]) || value < table[i].least ||
            value > table[i].most)
            return fail(why, "--%s is a number from %lu to %lu, not \"%s\"", table[i].flag,
                        table[i].least, table[i].most, text);
        *table[i].value = (uint32_t)value;
    }
    return true;
}

static void serve(relay *r, const udp_socket *port) {
    while (!interrupt_requested()) {
        socket_wait(port, WAIT_MILLISECONDS);
        relay_tick(r, socket_clock());
        datagram d;
        route to;
        for (int i = 0; i < DATAGRAMS_A_TICK && socket_receive(port, &d); i++)
            if (relay_take(r, &d, &to)) socket_send(port, &to, d.bytes, d.size);
    }
}

static int run(const command_line *line) {
    relay_limits limits = {0};
    problem why;
    if (!read_limits(line, &limits, &why)) return command_misused(line, "%s", why.text);
    uint8_t secret[RELAY_SECRET_SIZE];
    const bool has_secret = chance_fill(secret, sizeof secret);
    chance_close();
    udp_socket port;
    char name[SOCKET_NAME_SIZE];
    const char *cause = has_secret ? socket_listen(&port, line->operand, name)
                                   : "the system gives no random numbers";
    if (cause) {
        log_line("%s: %s", line->operand, cause);
        return STATUS_FAILED;
    }
    relay r;
    relay_init(&r, limits, secret);
    interrupt_catch();
    log_line("relay: listening on %s", name);
    serve(&r, &port);
    relay_free(&r);
    socket_close(&port);
    return STATUS_OK;
}

const command relay_command = {"relay", "ADDRESS:PORT",
                               NULL,    "Forward the packets of players who cannot open a port",
                               {flags}, run};
