// A match: who has joined and how they stand, and what its three scenes share.
#ifndef MATCH_H
#define MATCH_H

#include "players.h"

#include <graft/menu.h>

// The arrays are indexed by player. The wins of player 0 are the draws.
#define MATCH_FIELDS(F)                      \
    F(array(bool, 1 + PLAYERS), joined, {0}) \
    F(array(i32, 1 + PLAYERS), wins, {0})    \
    F(i32, goal, 3)                          \
    F(i32, round, 0)                         \
    F(i32, arena, 0)                         \
    F(i32, paused_by, 0)
GR_FIELDS(Match, MATCH_FIELDS);

void match_start(void);

/// Creates a map, with gravity and all else that a scene of bodies needs.
void match_set_stage(const char *map);

/// Puts the player's fighter at one of the map's Spawn objects, counted from 0.
gr_id match_spawn(int player, int place);

/// The player's fighter, or the null id once it is overboard.
static inline gr_id fighter_of(int player) { return gr_find(CAST[player].name); }

void menu_begin(gr_menu menu);

/// Runs the pause menu, and returns whether the game is paused.
bool pause_update(bool in_lobby);

/// Also leaves the pen on the screen, for the next two.
void hud_draw_scores(void);
void hud_draw_names(void);

/// Large words in the middle of the screen, which spring up at the `age` of 0 seconds.
void hud_draw_banner(const char *text, float age, uint32_t color);

#endif
