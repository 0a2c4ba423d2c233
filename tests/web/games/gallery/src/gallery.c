// Still pictures: every ready shader, one of the game's own, images, and text in three scripts.
#include <graft/graft.h>
#include <graft/shader.h>
#include <graft/sprite.h>
#include <graft/text.h>

#define STRIPES_FIELDS(F) F(f32, count, 4) F(color, tint, {255, 200, 40, 255})
GR_FIELDS(Stripes, STRIPES_FIELDS);

static void draw_heart(float x) {
    gr_draw_sprite((gr_sprite){.image = "작은 heart #1.png",
                               .pos = {x, 60},
                               .scale = 5,
                               .frame_width = 16,
                               .frame_height = 16});
}

static void draw_exhibits(void) {
    gr_draw_background(gr_rgb(0x303850));
    gr_draw_on_screen(true);
    gr_draw_flash(&(gr_flash){.amount = 0.5f, .color = gr_rgb(0xffffff)});
    draw_heart(50);
    gr_draw_outline(&gr_defaults(gr_outline));
    draw_heart(145);
    gr_dissolve dissolve = gr_defaults(gr_dissolve);
    dissolve.amount = 0.4f;
    dissolve.grain = 2;
    gr_draw_dissolve(&dissolve);
    draw_heart(240);
    gr_draw_palette(
        &(gr_palette){.amount = 1, .from = {gr_rgb(0xff0000)}, .to = {gr_rgb(0x00ff80)}});
    gr_draw_rect(gr_xy(335, 60), gr_xy(60, 60), gr_rgb(0xff0000));
    gr_draw_shader("stripes.glsl", Stripes, &gr_defaults(Stripes));
    draw_heart(430);
    gr_draw_no_shader();
    gr_draw_sprite((gr_sprite){.image = "inks.jpg", .pos = {430, 260}, .size = {64, 64}});
    gr_draw_text((gr_text){.pos = {20, 130}, .size = 36}, "Office 안녕하세요");
    gr_draw_text((gr_text){.pos = {20, 190}, .size = 36, .outline = 2}, "مرحبا بالعالم");
    gr_draw_ellipse(gr_xy(100, 280), gr_xy(120, 40), gr_rgb(0xffffff));
    gr_draw_layer(10);
}

GR_NO_FIELDS(Pens);
static void pens_draw(const Pens *pens) {
    (void)pens;
    draw_exhibits();
}
GR_SCENE(Pens, .name = "pens", .draw = pens_draw);

GR_NO_FIELDS(Filters);
static void filters_draw(const Filters *filters) {
    (void)filters;
    draw_exhibits();
    gr_draw_blur(&(gr_blur){.radius = 2});
    gr_draw_layer(11);
    gr_draw_bloom(&gr_defaults(gr_bloom));
    gr_draw_layer(12);
    gr_draw_crt(&gr_defaults(gr_crt));
}
GR_SCENE(Filters, .name = "filters", .draw = filters_draw);

GR_PLUGIN("gallery") {
    gr_register(Pens);
    gr_register(Filters);
}
