#include "forms.h"

#include "words.h"

#include <stdio.h>

enum { PORT_SIZE = sizeof ":65535" };

static const char LISTEN_SETTING[] = "gr.lobby.listen", ADDRESS_SETTING[] = "gr.lobby.address",
                  CODE_SETTING[] = "gr.lobby.code";

typedef char address_text[GR_ADDRESS_MAX + 1];

static void begin(const gr_lobby *asked, const char *name, const char *title) {
    gr_menu menu = *asked->look;
    menu.name = name;
    menu.title = title;
    gr_menu_begin(menu);
}

// There is always a label, so that the rows keep their numbers, and the focus comes back to its
// own.
static void explain(const Lobby *l, const char *hint) {
    gr_menu_label(l->cause[0] ? l->cause : hint);
}

// Leaves the setting in `text`, or `otherwise` while it is empty.
static void setting_entry(const char *label, const char *key, const char *otherwise, char *text,
                          size_t size) {
    words_copy_line(text, size, gr_setting(key, otherwise));
    if (!gr_menu_entry(label, text, size)) return;
    words_copy_line(text, size, text);
    gr_set_setting(key, *text ? text : NULL);
}

static void address_entry(const char *label, const char *key, const char *otherwise, int port,
                          address_text address) {
    setting_entry(label, key, otherwise, address, sizeof(address_text) - PORT_SIZE);
    if (*address && !words_find_port(address))
        snprintf(address + strlen(address), PORT_SIZE, ":%u", (uint16_t)port);
}

static bool first_page(Lobby *l, const gr_lobby *asked) {
    char name[GR_LOBBY_NAME_MAX + 1];
    begin(asked, "gr.lobby", l->cause[0] ? "The match has ended" : asked->look->title);
    explain(l, "Host a match for your friends, or join theirs");
    setting_entry("Your name", NAME_SETTING, "", name, sizeof name);
    if (*name) gr_menu_focus_next();
    if (gr_menu_button("Host a match")) lobby_turn_to(l, PAGE_HOST);
    if (gr_menu_button("Join a match")) lobby_turn_to(l, PAGE_JOIN);
    const bool back = gr_menu_button("Back");
    if (!gr_menu_end() && !back) return false;
    lobby_turn_to(l, PAGE_FIRST);
    return true;
}

static void connecting_page(Lobby *l, const gr_lobby *asked) {
    const bool hosts = l->page == PAGE_HOSTING;
    begin(asked, "gr.lobby.connecting", hosts ? "Host a match" : "Join a match");
    gr_menu_label(hosts ? "Opening the match..." : "Connecting...");
    const bool cancels = gr_menu_button("Cancel");
    if (!gr_menu_end() && !cancels) return;
    gr_match_leave(0);
    lobby_turn_to(l, hosts ? PAGE_HOST : PAGE_JOIN);
}

static void finish_form(Lobby *l, const gr_lobby *asked, const char *address) {
    const bool hosts = l->page == PAGE_HOST;
    const bool opens = gr_menu_button(hosts ? "Host" : "Join"), back = gr_menu_button("Back");
    if (gr_menu_end() || back) {
        lobby_turn_to(l, PAGE_FIRST);
    } else if (opens) {
        const gr_match match = {.address = address,
                                .relay = asked->relay,
                                .password = l->password,
                                .players = asked->players,
                                .spectates = !hosts && asked->spectators && l->spectates};
        (hosts ? gr_match_host : gr_match_join)(match);
        lobby_turn_to(l, hosts ? PAGE_HOSTING : PAGE_JOINING);
        // A match begins with this frame's state, and the menu's rows still hold the password.
        connecting_page(l, asked);
    }
}

static void host_page(Lobby *l, const gr_lobby *asked) {
    address_text address = "", everywhere;
    snprintf(everywhere, sizeof everywhere, "0.0.0.0:%d", asked->port);
    begin(asked, "gr.lobby.host", l->cause[0] ? "Cannot host" : "Host a match");
    explain(l, "Leave the password empty to have one made up");
    if (!asked->relay) address_entry("Listen on", LISTEN_SETTING, everywhere, asked->port, address);
    gr_menu_entry("Password", l->password, sizeof l->password);
    gr_menu_focus_next();
    finish_form(l, asked, address);
}

static void join_page(Lobby *l, const gr_lobby *asked) {
    address_text address;
    begin(asked, "gr.lobby.join", l->cause[0] ? "Cannot join" : "Join a match");
    explain(l, "The host's screen shows what to enter here");
    if (asked->relay)
        setting_entry("Room's code", CODE_SETTING, "", address, sizeof address);
    else
        address_entry("Address", ADDRESS_SETTING, "", asked->port, address);
    gr_menu_entry("Password", l->password, sizeof l->password);
    if (asked->spectators) gr_menu_toggle("Only watch", &l->spectates);
    finish_form(l, asked, address);
}

bool forms_update(Lobby *l, const gr_lobby *asked) {
    if (l->page == PAGE_HOST)
        host_page(l, asked);
    else if (l->page == PAGE_JOIN)
        join_page(l, asked);
    else if (lobby_connects(l))
        connecting_page(l, asked);
    else
        return first_page(l, asked);
    return false;
}
