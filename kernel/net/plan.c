#include "net/plan.h"

static bool take_text(char *to, size_t size, const char *text, const char *what, problem *why) {
    if (!text) return true;
    if (strlen(text) >= size) return fail(why, "the %s is over %zu bytes", what, size - 1);
    memcpy(to, text, strlen(text) + 1);
    return true;
}

bool match_plan_make(match_plan *plan, gr_match asked, bool hosts, problem *why) {
    *plan = (match_plan){.hosts = hosts,
                         .spectates = asked.spectates,
                         .seats = asked.players ? asked.players : 2,
                         .least = 1};
    if (!take_text(plan->address, sizeof plan->address, asked.address, "address", why) ||
        !take_text(plan->relay, sizeof plan->relay, asked.relay, "relay's address", why) ||
        !take_text(plan->password, sizeof plan->password, asked.password, "password", why))
        return false;
    if (plan->seats < 2 || plan->seats > GR_PLAYER_COUNT)
        return fail(why, "a match has from 2 to %d players, not %d", GR_PLAYER_COUNT, plan->seats);
    if (hosts && plan->spectates) return fail(why, "the host is player 1, and cannot spectate");
    if (hosts && plan->address[0] && plan->relay[0])
        return fail(why, "a host has an address or a relay, not both");
    return plan->address[0] || (hosts && plan->relay[0]) ||
           fail(why, plan->relay[0] ? "no room's code is given" : "no address is given");
}
