// The lobby's state. A joiner gets all of the host's, so what is one machine's own stays out of it
// once a match is asked for: the addresses and the name are settings, and the password is wiped.
#ifndef LOBBY_STATE_H
#define LOBBY_STATE_H

#include "../common/look.h"

#include <graft/lobby.h>
#include <graft/transport.h>

#define PAGES(E) \
    E(PAGE_FIRST) E(PAGE_HOST) E(PAGE_JOIN) E(PAGE_HOSTING) E(PAGE_JOINING) E(PAGE_ROOM)
GR_ENUM(Page, PAGES);

// `frame` is the last in which it showed. `cause` is why the last match has failed or ended, as
// heard at `cause_time`. `ready` is by player - 1, and `least` is how many it takes to start.
#define LOBBY_FIELDS(F)                         \
    F(u64, frame, 0)                            \
    F(id, scene, {0})                           \
    F(enum(Page), page, PAGE_FIRST)             \
    F(text(GR_PASSWORD_MAX + 1), password, "")  \
    F(bool, spectates, false)                   \
    F(text(GR_MENU_TEXT_MAX + 1), cause, "")    \
    F(f64, cause_time, 0)                       \
    F(array(id, 2), connections, {{0}})         \
    F(struct(Look), look, {""})                 \
    F(array(bool, GR_PLAYER_COUNT), ready, {0}) \
    F(i32, least, 0)
GR_FIELDS(Lobby, LOBBY_FIELDS);

static inline bool lobby_shows(const Lobby *l) {
    return l->frame && l->frame == gr_frame() && gr_same(l->scene, gr_scene_id());
}

static inline bool lobby_connects(const Lobby *l) {
    return l->page == PAGE_HOSTING || l->page == PAGE_JOINING;
}

/// Forgets what has been typed and told on the former page.
static inline void lobby_turn_to(Lobby *l, Page page) {
    l->page = page;
    memset(l->password, 0, sizeof l->password);
    memset(l->cause, 0, sizeof l->cause);
}

#endif
