// What the game's plugins agree on.
#ifndef BRAWL_H
#define BRAWL_H

#include <graft/audio.h>
#include <graft/camera.h>
#include <graft/effects.h>
#include <graft/graft.h>
#include <graft/physics.h>
#include <graft/sprite.h>
#include <graft/text.h>

#include <math.h>
#include <stdio.h>

enum { GROUP_SCENERY, GROUP_ROPES, GROUP_PLANKS, GROUP_THINGS, GROUP_FIGHTERS, GROUP_COUNT };
enum { LAYER_SPARKS = 2, LAYER_SEA, LAYER_HUD };
enum { INK = 0x241b35, CREAM = 0xfff4e0, GOLD = 0xffcf3f, RED = 0xff5a5f, WOOD = 0xd99a52 };
enum { WIDTH = 1280, HEIGHT = 720, GRAVITY = 1800 };

#define SOLID_GROUPS (GR_GROUP(GROUP_PLANKS) | GR_GROUP(GROUP_THINGS) | GR_GROUP(GROUP_FIGHTERS))

// A kick is a change of speed, so that it looks alike on a ball and on an anvil.
static inline void strike(gr_id target, gr_vec2 kick, float damage) {
    if (!gr_alive(target) || gr_attachment_of(target).attached) return;
    if (gr_is(gr_read(target), "Fighter"))
        gr_send(target, "struck", kick, damage);
    else
        gr_apply_impulse(target, gr_mul(kick, gr_get_f32(target, "rigid.mass")));
}

// How far a point is under the surface of the sea.
static inline float depth_of(gr_vec2 pos) {
    const gr_object *sea = gr_read(gr_find("Sea"));
    return pos.y - (sea ? sea->pos.y - sea->scale.y / 2 : HEIGHT);
}

static inline int find_within(gr_vec2 centre, float radius, gr_filter filter, gr_id *ids,
                              int capacity) {
    const gr_shape circle = {.kind = GR_SHAPE_CIRCLE};
    gr_hull hull = gr_hull_at(circle, centre, gr_xy(2 * radius, 2 * radius), 0);
    return gr_query_shape(hull, filter, ids, capacity);
}

static inline void play_at(const char *name, gr_vec2 pos, float volume) {
    char file[GR_SOUND_NAME_MAX];
    snprintf(file, sizeof file, "sound/%s.wav", name);
    float pan = gr_clamp(pos.x / WIDTH - 0.5f, -0.5f, 0.5f);
    gr_play_sound((gr_sound){.file = file, .volume = volume, .pan = pan});
}

static inline void play(const char *name) { play_at(name, gr_xy(WIDTH / 2.0f, 0), 1); }

// The art has two pixels to one of the world, to stay sharp in a large window.
static inline void draw_art(const char *name, gr_sprite sprite) {
    char file[GR_NAME_MAX + sizeof "art/.png"];
    snprintf(file, sizeof file, "art/%s.png", name);
    sprite.image = file;
    sprite.scale = sprite.scale > 0 ? sprite.scale / 2 : 0.5f;
    sprite.smooth = true;
    gr_draw_sprite(sprite);
}

static inline void draw_rope(gr_vec2 from, gr_vec2 to) {
    gr_draw_line(from, to, 6.5f, gr_rgb(INK));
    gr_draw_line(from, to, 3, gr_rgb(0xf0d9a8));
    draw_art("knot", (gr_sprite){.pos = from});
    draw_art("knot", (gr_sprite){.pos = to});
}

// Centred, and made bold by a second outline in its own colour.
static inline void draw_label(const char *text, gr_vec2 pos, float size, gr_color color) {
    gr_text style = {.pos = pos, .size = size, .color = color, .align = GR_ALIGN_CENTER};
    style.outline = 1.5f + size / 9;
    style.outline_color = gr_rgb(INK);
    gr_draw_text(style, text);
    style.outline = size / 28;
    style.outline_color = color;
    gr_draw_text(style, text);
}

static inline void scatter(gr_vec2 pos, int count, gr_color color) {
    gr_burst((gr_particles){.pos = pos,
                            .area = {20, 20},
                            .gravity = {0, 900},
                            .count = count,
                            .speed = 380,
                            .seconds = 0.6f,
                            .size = 10,
                            .spin = 12,
                            .color = color,
                            .end_color = color,
                            .layer = LAYER_SPARKS,
                            .square = true});
}

#endif
