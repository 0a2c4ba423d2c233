// What the game's plugins agree on.
#ifndef VAULT_H
#define VAULT_H

#include <graft/actions.h>
#include <graft/audio.h>
#include <graft/effects.h>
#include <graft/graft.h>
#include <graft/light.h>
#include <graft/sprite.h>

#include <math.h>
#include <stdio.h>

enum { GROUP_DOORS = 1, GROUP_ITEMS, GROUP_FOES, GROUP_HERO, GROUP_HUD, GROUP_STORY };
enum { LAYER_THINGS = 2, LAYER_UNLIT, LAYER_HUD };
enum { TILE = 16, ROOM_WIDTH = 15 * TILE, ROOM_HEIGHT = 9 * TILE, ZOOM = 4, HUD_HEIGHT = 64 };
enum { INK = 0x14111f, SLATE = 0x2b2740, PAPER = 0xf2ead8, GOLD = 0xffc857, RED = 0xe5485d };
enum { GLOOM = 0x383c68, FLAME = 0xff9c40 };

#define SAVE_SLOT "adventure"

GR_ACTION(left, "A, Left, Pad Left, Left Stick Left");
GR_ACTION(right, "D, Right, Pad Right, Left Stick Right");
GR_ACTION(up, "W, Up, Pad Up, Left Stick Up");
GR_ACTION(down, "S, Down, Pad Down, Left Stick Down");
GR_ACTION(swing, "Space, Pad A");
GR_ACTION(light_bomb, "Q, Pad X");
GR_ACTION(drink, "E, Pad Y");
GR_ACTION(open_bag, "Tab, Mouse Right, Pad Back");
GR_ACTION(pause_game, "Escape, Pad Start");

static inline gr_vec2 room_centre(gr_vec2 pos) {
    return gr_xy((floorf(pos.x / ROOM_WIDTH) + 0.5f) * ROOM_WIDTH,
                 (floorf(pos.y / ROOM_HEIGHT) + 0.5f) * ROOM_HEIGHT);
}

static inline bool same_room(gr_vec2 a, gr_vec2 b) {
    return gr_distance(room_centre(a), room_centre(b)) == 0;
}

// The world stands still while a cutscene, a conversation or the bag has the stage.
static inline gr_id on_stage(void) { return gr_get_id(gr_scene_id(), "on_stage"); }
static inline void give_stage(gr_id to) { gr_set(gr_scene_id(), "on_stage", to); }

// The inventory is the items that the hero owns, so a new item needs no new field.
static inline gr_filter carried(gr_id hero, const char *item) {
    return (gr_filter){.type = "Item", .name = item, .owner = hero};
}

static inline bool spend(gr_id hero, const char *item) {
    gr_id id;
    return gr_find_all(carried(hero, item), &id, 1) && gr_delete(id);
}

static inline void use(gr_id hero, const char *item) {
    gr_id id;
    if (gr_find_all(carried(hero, item), &id, 1)) gr_send(id, "use");
}

static inline void draw_art(const char *name, gr_sprite sprite) {
    char file[GR_NAME_MAX + sizeof ".png"];
    snprintf(file, sizeof file, "%s.png", name);
    sprite.image = file;
    sprite.frame_width = sprite.frame_height = TILE;
    gr_draw_sprite(sprite);
}

// Puts the pen among the things in a room, in front of those whose feet are farther up.
static inline void stand_at(gr_vec2 pos) {
    gr_draw_layer(LAYER_THINGS - 1);
    gr_draw_ellipse(gr_add(pos, gr_xy(0, 7)), gr_xy(11, 4), gr_rgba(INK, 110));
    gr_draw_layer(LAYER_THINGS);
    gr_draw_sort_y(pos.y);
}

// From about -1 to 1. Flames with different phases do not flicker together.
static inline float flicker(float phase) {
    float time = (float)gr_time();
    return 0.6f * gr_sin(9 * time + phase) + 0.4f * gr_sin(23 * time + 3 * phase);
}

static inline void play(const char *file) { gr_play_sound((gr_sound){.file = file}); }

static inline void scatter(gr_vec2 pos, int count, uint32_t color) {
    gr_burst((gr_particles){.pos = pos,
                            .count = count,
                            .speed = 90,
                            .drag = 3,
                            .size = 3,
                            .color = gr_rgb(color),
                            .layer = LAYER_UNLIT,
                            .square = true});
}

#endif
