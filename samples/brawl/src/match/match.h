// A match: who has joined and how they stand, and what its scenes share.
#ifndef MATCH_H
#define MATCH_H

#include "players.h"

#include <graft/lobby.h>

// The arrays are indexed by player. The wins of player 0 are the draws. A game is `stranded` from
// the end of an online match until it is back at the screen for those.
#define MATCH_FIELDS(F)                      \
    F(array(bool, 1 + PLAYERS), joined, {0}) \
    F(array(i32, 1 + PLAYERS), wins, {0})    \
    F(i32, goal, 3)                          \
    F(i32, round, 0)                         \
    F(i32, arena, 0)                         \
    F(i32, paused_by, 0)                     \
    F(bool, stranded, false)
GR_FIELDS(Match, MATCH_FIELDS);

void match_start(void);

/// Whether two players or more are in it. Online, some may have gone.
bool match_has_rivals(void);

/// Creates a map, with gravity and all else that a scene of bodies needs.
void match_set_stage(const char *map);

/// Puts the player's fighter at one of the map's Spawn objects, counted from 0.
gr_id match_spawn(int player, int place);

/// The player's fighter, or the null id once it is overboard.
static inline gr_id fighter_of(int player) { return gr_find(CAST[player].name); }

/// The name that the player has given online, or else the animal's.
static inline const char *name_of(int player) { return gr_lobby_name(player, CAST[player].name); }

/// The menu in the game's colours.
gr_menu styled(gr_menu menu);

/// The callbacks by which the match follows the players of an online one.
void online_listen(void);
void online_hear(Match *match, const gr_event *event);
void online_follow(Match *match, float dt);

/// Runs the pause menu, and returns whether the game is paused.
bool pause_update(bool in_lobby);

/// Also leaves the pen on the screen, for the next two.
void hud_draw_scores(void);
void hud_draw_names(void);

/// Large words in the middle of the screen, which spring up at the `age` of 0 seconds.
void hud_draw_banner(const char *text, float age, uint32_t color);

#endif
