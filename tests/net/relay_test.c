// `graft relay`: with the bundled transport, and with sockets that speak as docs/network.md says.
#include "support/courier.h"
#include "support/support.h"

#include <signal.h>

enum { DATA = 0x80, HOST, JOIN, LEAVE };
enum { COOKIE = 0x90, ADMITTED, NO_ROOM, ROOM_FULL, FULL, TOO_MANY_ROOMS, OTHER_VERSION };

typedef struct message {
    uint8_t kind, magic[2], version, key[16], cookie[16];
    char code[10];
} message;

typedef struct player {
    int socket;
    message request;
} player;

static child *relay;
static const char *address;
static int port;

#define start_relay(...) start_relay_with(WORDS(__VA_ARGS__))
static void start_relay_with(const char *const *words) {
    relay = child_start((launch){.argv = words_join(WORDS((GRAFT), "relay"), words)});
    child_await_log(relay, "listening on", 1);
    const char *text = strstr(relay->err, "listening on ") + strlen("listening on ");
    address = format("%.*s", (int)strcspn(text, "\r\n"), text);
    port = port_of(address);
}

static void stop_relay(void) { assert_status(child_stop(relay, UNDER_WINE ? SIGINT : SIGTERM), 0); }

static player player_at(int machine, int kind, const char *code) {
    static uint8_t count;
    player p = {loopback_open_at(machine),
                {(uint8_t)kind, "GR", 1, {++count, 7, 7, 7, 7}, {0}, ""}};
    if (code) memcpy(p.request.code, code, sizeof p.request.code);
    return p;
}

static parcel next(int socket) {
    parcel got;
    cr_assert(loopback_receive(socket, &got, 30), "nothing came");
    return got;
}

static message ask(const player *p) {
    loopback_send(p->socket, port, &p->request, sizeof p->request);
    const parcel got = next(p->socket);
    message answer;
    cr_assert_eq(got.size, sizeof answer);
    memcpy(&answer, got.bytes, sizeof answer);
    cr_assert_arr_eq(answer.key, p->request.key, sizeof answer.key);
    return answer;
}

// Returns the kind of the answer, and leaves any code in the request.
static int enter(player *p) {
    message answer = ask(p);
    if (answer.kind == COOKIE) {
        memcpy(p->request.cookie, answer.cookie, sizeof answer.cookie);
        answer = ask(p);
    }
    if (answer.kind == ADMITTED) memcpy(p->request.code, answer.code, sizeof answer.code);
    return answer.kind;
}

static player admitted(int machine, const player *host) {
    player p = player_at(machine, host ? JOIN : HOST, host ? host->request.code : NULL);
    cr_assert_eq(enter(&p), ADMITTED);
    return p;
}

static void leave(player p) {
    p.request.kind = LEAVE;
    loopback_send(p.socket, port, &p.request, sizeof p.request);
}

static void send_data(const player *from, const player *joiner, size_t size) {
    uint8_t bytes[1500] = {DATA};
    memcpy(bytes + 1, joiner->request.key, 4);
    loopback_send(from->socket, port, bytes, size);
}

// How many datagrams the socket got of all that has been sent. The relay works in order, so that is
// known once it has answered a newcomer.
static int count_received(int socket) {
    static int machine = 100;
    const player last = player_at(machine++, HOST, NULL);
    ask(&last);
    int count = 0;
    for (parcel got; loopback_receive(socket, &got, 0);) count++;
    return count;
}

static double seconds_since(gint64 time) {
    return (double)(g_get_monotonic_time() - time) / G_USEC_PER_SEC;
}

Test(relay, players_meet_by_a_code_and_it_cannot_read_what_they_send) {
    start_relay("127.0.0.1:0", "--members", "1");
    tap *t = courier_tap(port);
    courier *host = courier_start(), *joiner = courier_start(), *other = courier_start();
    const char *code = courier_host(host, "", "sesame", t->address);
    cr_assert(g_regex_match_simple("^[A-Z2-9]{5}-[A-Z2-9]{5}$", code, 0, 0), "%s", code);
    const char *const refused[][3] = {{"ABCDE-23456", "sesame", "no room"},
                                      {"nonsense", "sesame", "no room"},
                                      {code, "barley", "password"}};
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
        courier_open(joiner, "join", refused[i][0], refused[i][1], t->address);
        const char *event = courier_event(joiner);
        assert_line(event, "failed", refused[i][0], refused[i][2]);
    }
    courier_open(joiner, "join", keep(g_ascii_strdown(code, -1)), "sesame", t->address);
    assert_meet(host, joiner, 0);
    assert_talk(host, joiner, 0);
    cr_assert_lt(t->seen_count, TAP_KEPT);
    cr_assert_not(tap_saw(t, "question") || tap_saw(t, "answer") || tap_saw(t, "sesame"));
    int last = t->seen_count - 1;
    while (t->seen[last].bytes[0] != DATA) last--;
    cr_assert_eq(t->seen[last].size, strlen("answer") + 34);

    courier_open(other, "join", code, "sesame", address);
    assert_event(other, format("failed %s at %s: the room is full", code, address));
    live_send(host->run, "udp_send 0 state 1100 64");
    for (int i = 0; i < 64; i++) assert_event(joiner, "packet 0 1100 state");
    live_send(host->run, "udp_close");
    assert_event(joiner, "closed 0");
    couriers_end();
    stop_relay();
}

Test(relay, a_match_over_ipv6_goes_on_after_it_restarts) {
    if (!loopback_has_ipv6()) cr_skip_test("this machine has no ::1");
    start_relay("[::1]:0");
    courier *host = courier_start(), *joiner = courier_start();
    courier_open(joiner, "join", courier_host(host, "", "sesame", address), "sesame", address);
    assert_meet(host, joiner, 0);
    stop_relay();
    start_relay(address);
    for (int i = 0; i < 3000 && !host->events.length; i++) {
        live_send(joiner->run, "udp_send 0 again");
        courier_turns(5);
    }
    assert_event(host, "packet 0 5 again");
    live_send(host->run, "udp_send 0 back");
    assert_event(joiner, "packet 0 4 back");
    couriers_end();
    stop_relay();
}

Test(relay, a_stranger_gets_no_more_than_it_sent_and_changes_nothing) {
    start_relay("127.0.0.1:0", "--rooms", "2");
    player host = admitted(1, NULL), joiner = admitted(1, &host);
    player stranger = player_at(2, HOST, NULL);
    stranger.request = host.request; // overheard, with its key and its cookie
    uint8_t bytes[1500] = {0};
    memcpy(bytes, &host.request, sizeof host.request);
    for (size_t size = 0; size < sizeof bytes; size += size < 64 ? 1 : 200)
        if (size != sizeof(message)) loopback_send(stranger.socket, port, bytes, size);
    for (bytes[0] = JOIN + 1; bytes[0] != OTHER_VERSION + 2; bytes[0]++)
        loopback_send(stranger.socket, port, bytes, sizeof(message));
    send_data(&stranger, &joiner, 100);
    cr_assert_eq(count_received(stranger.socket), 0);
    cr_assert_eq(ask(&stranger).kind, COOKIE);
    stranger.request.version = 2;
    cr_assert_eq(ask(&stranger).kind, OTHER_VERSION);

    send_data(&joiner, &joiner, 100);
    cr_assert_eq(count_received(host.socket), 1);
    cr_assert_eq(count_received(joiner.socket), 0);
    admitted(1, NULL); // Those who proved nothing have taken no room.

    const gint64 began = g_get_monotonic_time();
    int answers = 0;
    for (int i = 0; i < 300; i++) {
        loopback_send(stranger.socket, port, &stranger.request, sizeof(message));
        if (i % 100 == 99) answers += count_received(stranger.socket);
    }
    cr_assert(answers > 90 && answers <= 101 + 50 * seconds_since(began), "%d answers", answers);
    stop_relay();
}

Test(relay, it_forwards_only_between_a_host_and_its_own_joiners) {
    start_relay("127.0.0.1:0");
    const player host = admitted(1, NULL), first = admitted(1, &host), second = admitted(1, &host);
    const player other_host = admitted(1, NULL);
    send_data(&second, &first, 100);
    send_data(&other_host, &first, 100);
    send_data(&host, &first, 1201);
    send_data(&host, &second, 1200);
    cr_assert_eq(count_received(host.socket) + count_received(first.socket), 0);
    cr_assert_eq(next(second.socket).size, 1200);

    player impostor = player_at(2, JOIN, host.request.code);
    memcpy(impostor.request.key, first.request.key, 4);
    impostor.request.key[15] = 1;
    cr_assert_eq(enter(&impostor), ROOM_FULL);
    stop_relay();
}

Test(relay, a_player_keeps_its_place_at_a_new_address) {
    start_relay("127.0.0.1:0", "--rooms-per-address", "1", "--members", "1");
    player host = admitted(1, NULL), joiner = admitted(1, &host);
    host.socket = loopback_open_at(1);
    joiner.socket = loopback_open_at(2);
    cr_assert(enter(&host) == ADMITTED && enter(&joiner) == ADMITTED);
    cr_assert_arr_eq(host.request.code, joiner.request.code, sizeof host.request.code);
    send_data(&host, &joiner, 20);
    send_data(&joiner, &joiner, 30);
    cr_assert(next(joiner.socket).size == 20 && next(host.socket).size == 30);
    stop_relay();
}

Test(relay, rooms_and_members_are_bounded_and_freed) {
    start_relay("127.0.0.1:0", "--rooms", "3", "--rooms-per-address", "2", "--members", "2");
    const player host = admitted(1, NULL), first = admitted(1, &host);
    admitted(1, NULL);
    admitted(1, &host);
    player late = player_at(1, JOIN, host.request.code), third = player_at(1, HOST, NULL);
    cr_assert_eq(enter(&late), ROOM_FULL);
    cr_assert_eq(enter(&third), TOO_MANY_ROOMS);
    admitted(2, NULL);
    player fourth = player_at(3, HOST, NULL);
    cr_assert_eq(enter(&fourth), FULL);

    leave(first);
    cr_assert_eq(enter(&late), ADMITTED);
    leave(host);
    cr_assert_eq(enter(&late), NO_ROOM);
    cr_assert_eq(enter(&third), ADMITTED);
    stop_relay();
}

Test(relay, those_who_fall_silent_are_forgotten) {
    start_relay("127.0.0.1:0", "--rooms", "2", "--members", "1", "--idle", "2");
    const gint64 began = g_get_monotonic_time();
    player kept = admitted(1, NULL);
    admitted(1, &kept);
    admitted(1, NULL);
    player host = player_at(1, HOST, NULL), joiner = player_at(1, JOIN, kept.request.code);
    while (enter(&host) == FULL) {
        cr_assert(enter(&kept) == ADMITTED && seconds_since(began) < 30);
        child_poll(relay, 0.15);
    }
    cr_assert_gt(seconds_since(began), 1.9);
    cr_assert_eq(enter(&joiner), ADMITTED);
    stop_relay();
}

// Sends 60 datagrams of 1,000 bytes to each of two joiners, under a limit of 20 a second.
static void assert_rate(const char *flag, int least_for_second) {
    start_relay("127.0.0.1:0", flag, "20");
    const player host = admitted(1, NULL), joiners[] = {admitted(1, &host), admitted(1, &host)};
    const gint64 began = g_get_monotonic_time();
    for (int j = 0; j < 2; j++) {
        for (int i = 0; i < 60; i++) send_data(&host, &joiners[j], 1000);
        const int count = count_received(joiners[j].socket), least = j ? least_for_second : 20;
        cr_assert(count >= least && count <= least + 1 + 20 * seconds_since(began), "%s: %d", flag,
                  count);
    }
    child_poll(relay, 0.1);
    send_data(&host, &joiners[0], 1000);
    next(joiners[0].socket);
    stop_relay();
}

Test(relay, each_rate_is_bounded) {
    assert_rate("--packets", 20);
    assert_rate("--rate", 20);
    assert_rate("--total-rate", 0);
}

Test(relay, wrong_usage_and_a_taken_port_are_explained) {
    assert_logged(run_graft("relay"), "ADDRESS:PORT is missing");
    for (const char *const *wrong = WORDS("0", "4097", "-1", "2x", "99999999999999999999"); *wrong;
         wrong++) {
        child *run = run_graft("relay", "127.0.0.1:0", "--rooms", *wrong);
        assert_status(run, 2);
        assert_logged(run, "--rooms", "from 1 to 4096", *wrong);
    }
    const char *taken = loopback_address(loopback_port(loopback_open()));
    child *run = run_graft("relay", taken);
    assert_status(run, 1);
    assert_logged(run, taken, "in use");
}
