// A lobby for online play, from the bundled service gr.lobby. In an `update`, in each frame that it
// is to show:
//
//     switch (gr_lobby_update((gr_lobby){.players = 4})) {
//     case GR_LOBBY_START: gr_change_scene("round"); break;
//     case GR_LOBBY_BACK: gr_change_scene("title"); break;
//     case GR_LOBBY_OPEN: break;
//     }
//
// Offline it is a menu that hosts or joins a match. In a match, however that was opened, it shows
// the seats, and each player gets ready or leaves. It takes the place of any other menu.
#ifndef GRAFT_LOBBY_H
#define GRAFT_LOBBY_H

#include <graft/menu.h>

enum { GR_LOBBY_NAME_MAX = 24 }; ///< bytes in a player's name

/// A member left zero takes its default.
typedef struct gr_lobby {
    const gr_menu *look; ///< the title, colours and sizes; a menu's own, under "Play online"
    const char *relay;   ///< the address of a `graft relay`, to host and join by rooms' codes; none
    int players;         ///< seats of a match that it hosts; 2
    int min_players;     ///< how many must be there to start; 2
    int port;            ///< for an address that is typed without one, and to host on; 7777
    bool spectators;     ///< offers to join only to watch
    uint8_t reserved_[3];
} gr_lobby;

typedef enum gr_lobby_result {
    GR_LOBBY_OPEN,
    GR_LOBBY_START, ///< enough players are there, and all were ready. It comes for one frame
    GR_LOBBY_BACK   ///< the player has left the first menu. It comes only offline
} gr_lobby_result;

typedef struct gr_lobby_table {
    int (*update)(const gr_lobby *lobby, size_t size, const gr_menu *look, size_t look_size);
    const char *(*name)(int player, const char *otherwise);
} gr_lobby_table;

#define GR_LOBBY_SERVICE "gr.lobby"
#define GR_LOBBY_VERSION 1

/// Shows and steers the lobby for this frame. A frame without the call gives up any connecting.
static inline gr_lobby_result gr_lobby_update(gr_lobby lobby) {
    GR_SERVICE(gr_lobby_table, service, GR_LOBBY_SERVICE, GR_LOBBY_VERSION, update);
    return (gr_lobby_result)service->update(&lobby, sizeof lobby, lobby.look, sizeof(gr_menu));
}

/// The name that a player of the match has given, as one line. It is `otherwise` if there is none,
/// and offline. In any callback. Good until the next call for that player.
static inline const char *gr_lobby_name(int player, const char *otherwise) {
    GR_SERVICE(gr_lobby_table, service, GR_LOBBY_SERVICE, GR_LOBBY_VERSION, name);
    return service->name(player, otherwise);
}

#endif
