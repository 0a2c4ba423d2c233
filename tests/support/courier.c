#include "support/courier.h"

enum { MOST = 8, PATIENCE_SECONDS = 60 };

static courier couriers[MOST];
static tap *taps[MOST];
static int courier_count, tap_count;

courier *courier_start(void) {
    cr_assert(courier_count < MOST);
    courier *c = &couriers[courier_count++];
    c->run = live_start(game_with("courier"));
    return c;
}

void courier_open(courier *c, const char *how, const char *place, const char *password,
                  const char *relay) {
    live_send(c->run, "udp_open %s \"=%s\" \"=%s\" \"=%s\"", how, place, password, relay);
}

const char *courier_host(courier *c, const char *address, const char *password, const char *relay) {
    courier_open(c, "host", address, password, relay);
    const char *event = courier_event(c);
    cr_assert(g_str_has_prefix(event, "listening "), "%s", event);
    event += strlen("listening ");
    return format("%.*s", (int)strcspn(event, " "), event);
}

tap *courier_tap(int server_port) {
    cr_assert(tap_count < MOST);
    return taps[tap_count++] = tap_new(server_port);
}

static void poll_once(courier *c) {
    live_send(c->run, "udp_poll");
    for (const char *line; *(line = child_read_line(c->run)) != '.';)
        g_queue_push_tail(&c->events, (char *)format("%.*s", (int)strcspn(line, "\r"), line));
}

void courier_turns(int count) {
    while (count--) {
        for (int i = 0; i < courier_count; i++) {
            if (couriers[i].run->status < 0) poll_once(&couriers[i]);
            for (int j = 0; j < tap_count; j++) tap_pump(taps[j]);
        }
        g_usleep(2000);
    }
}

const char *courier_event(courier *c) {
    const gint64 end = g_get_monotonic_time() + (gint64)PATIENCE_SECONDS * G_USEC_PER_SEC;
    while (!c->events.length && g_get_monotonic_time() < end) courier_turns(1);
    cr_assert(c->events.length, "no event came; its log:\n%s", text_tail(c->run->err));
    return g_queue_pop_head(&c->events);
}

void couriers_end(void) {
    for (int i = 0; i < courier_count; i++)
        if (couriers[i].run->status < 0) assert_status(child_wait(couriers[i].run), 0);
}

void assert_meet(courier *host, courier *joiner, int peer) {
    assert_event(joiner, "connected 0");
    assert_event(host, format("connected %d", peer));
}

void assert_talk(courier *host, courier *joiner, int peer) {
    live_send(joiner->run, "udp_send 0 question");
    assert_event(host, format("packet %d 8 question", peer));
    live_send(host->run, "udp_send %d answer", peer);
    assert_event(joiner, "packet 0 6 answer");
}
