// A level: the map that the journey has got to, the score over it, and the menu of a pause.
#include "ember.h"

#include <stdio.h>

#define PAGES(E) E(PAGE_PLAYING) E(PAGE_PAUSED) E(PAGE_OPTIONS)
GR_ENUM(Page, PAGES);

#define LEVEL_FIELDS(F) F(id, map, {0}) F(enum(Page), page, PAGE_PLAYING) F(f32, banner, 1)
GR_FIELDS(Level, LEVEL_FIELDS);

static void level_enter(Level *level) {
    char file[32];
    snprintf(file, sizeof file, "maps/level_%d.tmx", gr_system(Journey)->level);
    level->map = show_map(file);
    gr_system(Journey)->gems_met += gr_count((gr_filter){.type = "Gem"});
    gr_check_groups(GROUP_HERO, GROUP_FOE, true);
    gr_check_groups(GROUP_HERO, GROUP_THING, true);
    gr_connect(gr_self(), "lit");
    gr_connect(gr_self(), "gr.focus");
    gr_tween((gr_tweening){.path = "banner", .to = GR_VALUE(0), .seconds = 0.6f, .delay = 2});
    gr_save(SAVE_SLOT);
}

static void turn_to(Level *level, Page page) {
    level->page = page;
    for (int group = GROUP_LIFT; group <= GROUP_THING; group++)
        gr_pause_group(group, page != PAGE_PLAYING);
}

static void show_pause(Level *level) {
    gr_menu_begin(menu_style("Paused"));
    bool resumes = gr_menu_button("Resume");
    if (gr_menu_button("Options")) turn_to(level, PAGE_OPTIONS);
    if (gr_menu_button("Quit to the title")) gr_fade_to_scene("title", 0.3f, gr_rgb(0));
    if (gr_menu_end() || resumes || gr_action_tapped(pause)) turn_to(level, PAGE_PLAYING);
}

static void level_update(Level *level, float dt) {
    if (gr_fading()) return;
    if (level->page == PAGE_PAUSED)
        show_pause(level);
    else if (level->page == PAGE_OPTIONS)
        turn_to(level, options_show() ? PAGE_PAUSED : PAGE_OPTIONS);
    else if (gr_action_tapped(pause))
        turn_to(level, PAGE_PAUSED);
    else
        gr_system(Journey)->seconds += dt;
}

static void level_event(Level *level, const gr_event *event) {
    if (gr_event_is(event, "gr.focus") && !gr_arg_bool(event, 0) && level->page == PAGE_PLAYING)
        turn_to(level, PAGE_PAUSED);
    if (gr_event_is(event, "lit")) gr_after(gr_self(), 1.4f, "leave");
    if (gr_event_is(event, "leave") &&
        gr_fade_to_scene(gr_system(Journey)->level < LEVEL_COUNT ? "level" : "ending", 0.6f,
                         gr_rgb(0xfff1d6)))
        gr_system(Journey)->level++;
}

static void level_draw(const Level *level) {
    const Journey *journey = gr_system(Journey);
    char gems[32];
    snprintf(gems, sizeof gems, "%d / %d", journey->gems, journey->gems_met);
    draw_water();
    gr_draw_on_screen(true);
    draw_words(
        (gr_text){.pos = {72, 42}, .size = 30, .color = gr_rgb(0xffffff), .align = GR_ALIGN_LEFT},
        gems);
    gr_draw_sprite((gr_sprite){"art/gem.json", {42, 44}, .scale = 4});
    gr_value name = gr_map_property(level->map, NULL, "name");
    gr_color ink = gr_rgba(0xfff1d6, (uint8_t)(255 * level->banner));
    if (name.kind == GR_KIND_TEXT && ink.a)
        draw_words((gr_text){.pos = {640, 130}, .size = 54, .color = ink, .align = GR_ALIGN_CENTER},
                   name.as.text);
}

GR_SCENE(Level, .name = "level", .enter = level_enter, .update = level_update, .draw = level_draw,
         .event = level_event);
