// The bundled transport, with no relay.
#include "support/courier.h"
#include "support/support.h"

#include <graft/transport.h>

#include <fcntl.h>

enum { ALERT = 21, HANDSHAKE = 22, DATA = 23 };          // a record's first byte
enum { HELLO = 1, SERVER_HELLO = 2, KEY_EXCHANGE = 16 }; // a message's
enum { MESSAGE_AT = 13, RANDOM_AT = 27, COOKIE_AT = 61, COOKIE_SIZE = 32 };

static courier *host, *joiner;

static const char *start(const char *address) {
    host = courier_start();
    joiner = courier_start();
    return courier_host(host, address, "sesame", "");
}

static void join(const char *address) { courier_open(joiner, "join", address, "sesame", ""); }

static tap *start_tapped(int (*meddle)(parcel *)) {
    tap *t = courier_tap(port_of(start("127.0.0.1:0")));
    t->meddle = meddle;
    join(t->address);
    assert_meet(host, joiner, 0);
    return t;
}

static bool is_message(const parcel *p, int type) {
    return p->bytes[0] == HANDSHAKE && p->bytes[MESSAGE_AT] == type;
}

Test(udp, packets_go_both_ways_until_either_side_leaves) {
    const char *address = start("127.0.0.1:0");
    courier *second = courier_start();
    join(address);
    assert_meet(host, joiner, 0);
    courier_open(second, "join", address, "sesame", "");
    assert_meet(host, second, 1);
    assert_talk(host, joiner, 0);
    assert_talk(host, second, 1);

    live_send(joiner->run, "udp_send 0 long %d\nudp_send 0 full %d 64", GR_PACKET_MAX + 1,
              GR_PACKET_MAX);
    for (int i = 0; i < 64; i++) assert_event(host, format("packet 0 %d full", GR_PACKET_MAX));
    assert_logged(joiner->run, "a packet is not sent");
    live_send(host->run, "udp_send -1 a\nudp_send 2 a\nudp_send 24 a\nudp_drop 24\nudp_drop 0");
    assert_event(joiner, "closed 0");
    assert_no_event(host);

    join(address);
    assert_meet(host, joiner, 0);
    live_send(second->run, "udp_close");
    assert_event(host, "closed 1");
    assert_status(child_wait(host->run), 0);
    assert_event(joiner, "closed 0");
    couriers_end();
}

Test(udp, ipv6_and_names_work) {
    if (!loopback_has_ipv6()) cr_skip_test("this machine has no ::1");
    const char *address = start("[::1]:0");
    cr_assert(g_str_has_prefix(address, "[::1]:"));
    join(address);
    assert_meet(host, joiner, 0);
    assert_talk(host, joiner, 0);
    for (const char *const *own = WORDS("localhost:0", "[::1]:0"); *own; own++) {
        address = courier_host(host, *own, "sesame", "");
        assert_event(joiner, "closed 0");
        join(format("localhost:%d", port_of(address)));
        assert_meet(host, joiner, 0);
    }
    couriers_end();
}

Test(udp, a_failure_names_the_address_and_the_cause) {
    const char *const cases[][3] = {
        {"host", "127.0.0.1", "no port"},
        {"host", "[::1]", "no port"},
        {"host", "127.0.0.1:", "no port"},
        {"host", ":7777", "no address"},
        {"host", "127.0.0.1:65536", "up to 65535"},
        {"join", "127.0.0.1:7x", "up to 65535"},
        {"join", "127.0.0.1:0", "port 0"},
        {"join", "::1:7777", "brackets"},
        {"join", "[::1:7777", "bracket"},
        {"join", "[localhost]:7777", "no IPv6 address"},
        {"join", "127.0.0.256:7777", "no IPv4 address"},
        {"join", "no..name:7777", "unknown name"}, // which no name server is asked about
        {"host", loopback_address(loopback_port(loopback_open())), "in use"}};
    courier *c = courier_start();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        courier_open(c, cases[i][0], cases[i][1], "sesame", "");
        const char *event = courier_event(c);
        assert_line(event, format("failed %s: ", cases[i][1]), cases[i][2]);
    }
    assert_no_event(c);
    couriers_end();
}

Test(udp, only_the_password_lets_a_joiner_in) {
    host = courier_start();
    joiner = courier_start();
    courier_open(host, "host", "127.0.0.1:0", "", "");
    char address[64], password[64];
    cr_assert_eq(sscanf(courier_event(host), "listening %63s %63s", address, password), 2);
    cr_assert(g_regex_match_simple("^[a-z2-9]{4}(-[a-z2-9]{4}){2}$", password, 0, 0), "%s",
              password);
    for (const char *const *wrong = WORDS("sesame", "", format("%064d", 0)); *wrong; wrong++) {
        courier_open(joiner, "join", address, *wrong, "");
        const char *event = courier_event(joiner);
        assert_line(event, "failed", address, "password");
    }
    assert_no_event(host);
    courier_open(joiner, "join", address, password, "");
    assert_meet(host, joiner, 0);

    const char *longest = format("열려라 %053d", 0);
    cr_assert_eq(strlen(longest), GR_PASSWORD_MAX);
    const char *second = courier_host(host, "127.0.0.1:0", longest, "");
    assert_event(joiner, "closed 0");
    courier_open(joiner, "join", second, longest, "");
    assert_meet(host, joiner, 0);

    live_send(host->run, "udp_random\nudp_random");
    const char *first = courier_event(host);
    cr_assert_str_neq(first, courier_event(host));
    couriers_end();
}

Test(udp, a_joiner_waits_for_a_host_that_comes_back_on_its_port) {
    const char *address = start("127.0.0.1:0");
    live_send(host->run, "udp_close");
    courier_turns(1);
    join(address);
    assert_no_event(joiner);
    assert_text(courier_host(host, address, "sesame", ""), address);
    assert_meet(host, joiner, 0);
    couriers_end();
}

// Of each flight, the first is lost, and the others come twice.
static int lose_and_repeat(parcel *p) {
    static bool seen[2][sizeof p->bytes];
    const bool is_first = p->bytes[0] != DATA && !seen[p->upwards][p->size];
    seen[p->upwards][p->size] = true;
    return is_first ? 0 : 2;
}

Test(udp, a_handshake_survives_the_loss_of_each_flight) {
    start_tapped(lose_and_repeat);
    assert_talk(host, joiner, 0);
    assert_no_event(host);
    assert_no_event(joiner);
    couriers_end();
}

static int damage_one_proof(parcel *p) {
    static bool done;
    if (is_message(p, KEY_EXCHANGE) && !done) p->bytes[p->size - 1] ^= done = true;
    return 1;
}

Test(udp, a_damaged_handshake_is_not_taken_for_a_wrong_password) {
    start_tapped(damage_one_proof);
    couriers_end();
}

Test(udp, an_eavesdropper_reads_nothing_and_its_replays_and_garbage_change_nothing) {
    tap *t = start_tapped(NULL);
    assert_talk(host, joiner, 0);
    cr_assert_not(tap_saw(t, "question") || tap_saw(t, "answer") || tap_saw(t, "sesame"));
    const int count = t->seen_count;
    cr_assert_eq(t->seen[count - 1].size, strlen("answer") + 29);

    for (int i = 0; i < count; i++) tap_inject(t, &t->seen[i]);
    courier_turns(2);
    cr_assert_eq(t->seen_count, count, "a replay was answered");
    GRand *chance = g_rand_new_with_seed(1);
    for (int i = 0; i < 40 * count; i++) {
        parcel p = t->seen[i % count];
        p.bytes[g_rand_int_range(chance, 0, (int)p.size)] ^= 1 << i % 8;
        if (i % 5 == 0) p.size = (size_t)g_rand_int_range(chance, 0, sizeof p.bytes);
        if (i % 7 == 0) p.upwards = !p.upwards;
        tap_inject(t, &p);
        if (i % 50 == 0) courier_turns(1);
    }
    g_rand_free(chance);
    for (int upwards = 0; upwards < 2; upwards++) // close_notify, in the clear
        tap_inject(t, &(parcel){15, 0, upwards, {ALERT, 0xfe, 0xfd, [10] = 99, 0, 2, 1, 0}});
    assert_no_event(host);
    assert_no_event(joiner);
    assert_talk(host, joiner, 0);
    couriers_end();
}

Test(udp, a_stranger_gets_no_more_bytes_than_it_sent) {
    tap *t = start_tapped(NULL);
    const int stranger = loopback_open(), count = t->seen_count;
    int answers = 0;
    for (int i = 0; i < count; i++) {
        for (size_t size = t->seen[i].size; size > MESSAGE_AT; size = size * 3 / 4) {
            parcel p = t->seen[i], answer;
            if (size < p.size) p.bytes[MESSAGE_AT - 1] = (uint8_t)(size - MESSAGE_AT);
            loopback_send(stranger, t->server_port, p.bytes, size);
            courier_turns(1);
            size_t total = 0;
            for (; loopback_receive(stranger, &answer, 0); answers++) total += answer.size;
            cr_assert_leq(total, size);
        }
    }
    cr_assert_geq(answers, 2, "each whole ClientHello gets a cookie");
    assert_no_event(host);
    couriers_end();
}

// Starts a handshake of its own with a copy of a joiner's second ClientHello.
static bool is_let_in(int socket, const tap *t, uint8_t number) {
    const parcel *model = t->seen;
    while (!is_message(model, HELLO) || !model->bytes[COOKIE_AT - 1]) model++;
    parcel hello = *model, answer;
    hello.bytes[RANDOM_AT] = (uint8_t)~hello.bytes[RANDOM_AT];
    hello.bytes[RANDOM_AT + 1] = number;
    loopback_send(socket, t->server_port, hello.bytes, hello.size);
    courier_turns(1);
    cr_assert(loopback_receive(socket, &answer, 10), "no cookie came");
    memcpy(hello.bytes + COOKIE_AT, answer.bytes + answer.size - COOKIE_SIZE, COOKIE_SIZE);
    loopback_send(socket, t->server_port, hello.bytes, hello.size);
    courier_turns(1);
    return loopback_receive(socket, &answer, 0) && is_message(&answer, SERVER_HELLO);
}

Test(udp, half_open_handshakes_are_limited_and_push_nobody_out) {
    tap *t = start_tapped(NULL);
    const gint64 began = g_get_monotonic_time();
    int let_in = 0;
    for (uint8_t i = 0; i < 32; i++) let_in += is_let_in(loopback_open_at(2), t, i);
    const double seconds = (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
    cr_assert(let_in >= 16 && let_in <= 16 + 5 * seconds, "%d in %g seconds", let_in, seconds);
    for (uint8_t i = 0; i < 32; i++) is_let_in(loopback_open_at(3 + i), t, i);

    courier *second = courier_start();
    courier_open(second, "join", loopback_address(t->server_port), "sesame", "");
    assert_meet(host, second, 1);
    assert_talk(host, joiner, 0);
    couriers_end();
}

static int lose_farewells(parcel *p) { return p->bytes[0] != ALERT; }

Test(udp, a_peer_gives_way_at_its_address_only_to_one_with_the_password) {
    tap *t = start_tapped(lose_farewells);
    t->client_count = 0; // so that the tap leaves the answers to the impostor
    cr_assert(is_let_in(t->clients[0].socket, t, 0));
    t->client_count = 1;
    assert_talk(host, joiner, 0);
    const int former_port = t->clients[0].port;
    t->one_socket = true;
    join(t->address);
    assert_event(host, "closed 0");
    assert_meet(host, joiner, 0);
    assert_talk(host, joiner, 0);
    cr_assert_neq(t->clients[0].port, former_port);
    couriers_end();
}

Test(udp, a_host_with_no_place_left_says_that_it_is_full) {
    tap *t = start_tapped(lose_farewells);
    const int sink = loopback_port(loopback_open());
    for (int peer = 1; peer <= GR_PEER_COUNT; peer++) {
        live_send(joiner->run, "udp_close");
        courier_turns(1);
        t->clients[peer - 1].port = sink; // The joiner may be given a port that it has had before.
        join(t->address);
        if (peer < GR_PEER_COUNT) assert_meet(host, joiner, peer);
    }
    assert_event(joiner, format("failed %s: the game is full", t->address));
    assert_no_event(host);
    live_send(host->run, "udp_drop 7");
    join(t->address);
    assert_meet(host, joiner, 7);
    couriers_end();
}

// Returns how many sockets the process has, and asserts that no child would inherit one.
static int count_sockets(pid_t pid) {
    int count = 0;
    for (int fd = 3; fd < 256; fd++) {
        const char *target = keep(g_file_read_link(format("/proc/%d/fd/%d", pid, fd), NULL));
        if (!target || !g_str_has_prefix(target, "socket:")) continue;
        const char *flags =
            strstr(file_read(format("/proc/%d/fdinfo/%d", pid, fd), NULL), "flags:");
        cr_assert(strtol(flags + strlen("flags:"), NULL, 8) & O_CLOEXEC);
        count++;
    }
    return count;
}

Test(udp, a_host_has_one_socket_and_only_while_it_is_open) {
    linux_only("/proc");
    host = courier_start();
    courier_turns(1);
    const pid_t pid = child_game_process(host->run);
    const int before = count_sockets(pid);
    courier_host(host, "localhost:0", "", "");
    cr_assert_eq(count_sockets(pid), before + 1);
    live_send(host->run, "udp_close");
    courier_turns(1);
    cr_assert_eq(count_sockets(pid), before);
    couriers_end();
}
