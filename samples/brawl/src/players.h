// The four players: their names, their looks and their controls.
#ifndef PLAYERS_H
#define PLAYERS_H

#include "brawl.h"

#include <graft/actions.h>

enum { PLAYERS = 4 };
typedef enum control { LEFT, RIGHT, JUMP, DROP, USE, PAUSE, CONTROL_COUNT } control;
typedef enum face { FACE_CALM, FACE_FIERCE, FACE_DAZED, FACE_HAPPY, FACE_COUNT } face;

#define CONTROLS(left, right, jump, drop, use)                                                  \
    {                                                                                           \
        {"left", left ", Left Stick Left, Pad Left", 0, 0},                                     \
            {"right", right ", Left Stick Right, Pad Right", 0, 0},                             \
            {"jump", jump ", Pad A", 0, 0}, {"drop", drop ", Left Stick Down, Pad Down", 0, 0}, \
            {"use", use ", Pad X, Pad B, Right Trigger", 0, 0},                                 \
            {"pause", "Escape, Pad Start", 0, 0},                                               \
    }

// Players count from 1, as they do for gr_for_player.
static const struct player {
    const char *name;
    uint32_t color;
    gr_action controls[CONTROL_COUNT];
} CAST[1 + PLAYERS] = {
    {"Nobody", CREAM, {{0}}},
    {"Fox", 0xff6b4a, CONTROLS("A", "D", "W", "S", "Space")},
    {"Bear", 0x4aa8ff, CONTROLS("Left", "Right", "Up", "Down", "Return, Right Shift")},
    {"Cat", 0xffcf3f, CONTROLS("J", "L", "I", "K", "O")},
    {"Hare", 0xd98cff,
     CONTROLS("F, Keypad 4", "H, Keypad 6", "T, Keypad 8", "G, Keypad 5", "Y, Keypad 0")},
};

// Online, each has a keyboard of their own, and so the first player's keys.
static inline gr_action action_of(int player, control which) {
    return gr_for_player(CAST[gr_online() ? 1 : player].controls[which], player);
}

static inline bool holds(int player, control which) {
    return gr_action_down(action_of(player, which));
}

static inline bool taps(int player, control which) {
    return gr_action_tapped(action_of(player, which));
}

static inline void draw_animal(int player, face look, gr_sprite sprite) {
    sprite.frame_width = 128;
    sprite.frame_height = 176;
    sprite.frame = (player - 1) * FACE_COUNT + (int)look;
    draw_art("fighters", sprite);
}

#endif
