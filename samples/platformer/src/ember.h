// What the game's files share.
#ifndef EMBER_H
#define EMBER_H

#include <graft/actions.h>
#include <graft/audio.h>
#include <graft/camera.h>
#include <graft/effects.h>
#include <graft/graft.h>
#include <graft/menu.h>
#include <graft/motion.h>
#include <graft/sprite.h>
#include <graft/text.h>
#include <graft/tilemap.h>

// Lifts come first, so that they have moved before the hero who rides them.
enum { GROUP_LIFT = 1, GROUP_HERO, GROUP_FOE, GROUP_THING };
enum { LAYER_PROPS = 0, LAYER_CAST, LAYER_LIGHT, LAYER_WATER, LAYER_WORDS };
enum { LEVEL_COUNT = 3, ZOOM = 3 };

#define SAVE_SLOT "journey"

GR_ACTION(left, "Left, A, Pad Left, Left Stick Left");
GR_ACTION(right, "Right, D, Pad Right, Left Stick Right");
GR_ACTION(down, "Down, S, Pad Down, Left Stick Down");
GR_ACTION(jump, "Space, Up, W, Pad A");
GR_ACTION(pause, "Escape, Pad Start");

// What outlives a level.
#define JOURNEY_FIELDS(F) \
    F(i32, level, 1)      \
    F(i32, gems, 0)       \
    F(i32, gems_met, 0)   \
    F(i32, falls, 0)      \
    F(f32, seconds, 0)
GR_FIELDS(Journey, JOURNEY_FIELDS);

/// Shows a map, at the game's zoom and with its music.
gr_id show_map(const char *file);

void play_sound_at(const char *file, gr_vec2 pos);
void shake(float pixels);
void draw_glow(gr_vec2 pos, float size, gr_color color);

/// Draws the lake of the scene's map, if that has one.
void draw_water(void);

/// Draws text with a dark outline, which reads on any sky.
void draw_words(gr_text style, const char *text);

/// The game's look for a menu.
gr_menu menu_style(const char *title);

/// Shows the menu of options for a frame, and returns whether the player has left it.
bool options_show(void);

#endif
