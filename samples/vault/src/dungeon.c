// The scene of play: the map, its gloom, a camera that slides from room to room, and the pause
// menu.
#include "menus.h"

#include <graft/camera.h>
#include <graft/tilemap.h>

#define DUNGEON_FIELDS(F) F(bool, paused, false) F(id, on_stage, {0})
GR_FIELDS(Dungeon, DUNGEON_FIELDS);

static void watch_hero(void) {
    const gr_object *hero = gr_read(gr_find("Hero"));
    if (!hero) return;
    gr_vec2 below_hud = gr_sub(room_centre(hero->pos), gr_xy(0, HUD_HEIGHT / 2.0f / ZOOM));
    gr_camera_follow((gr_follow){.offset = below_hud, .lag = 0.12f});
}

// Unlike `enter`, this runs after a load too, so what a patch adds here reaches old saves.
static void dungeon_wire(void) {
    gr_check_groups(GROUP_HERO, GROUP_ITEMS, true);
    gr_check_groups(GROUP_HERO, GROUP_FOES, true);
    gr_connect(gr_self(), "gr.saved");
    gr_connect(gr_self(), "gr.patched");
}

static void dungeon_enter(Dungeon *dungeon) {
    (void)dungeon;
    gr_map_create((gr_map){.file = "dungeon.tmx"});
    gr_create((gr_spawn){.type = "Hud"});
    gr_camera_zoom(ZOOM, 0);
    watch_hero();
    gr_emit("say", "The crown lies behind the gold door.");
}

static bool stays_paused(void) {
    gr_menu_begin((gr_menu){.title = "Paused"});
    bool resume = gr_menu_button("Resume");
    // Saving resumes too, or the save would hold the open menu.
    bool save = gr_menu_button("Save");
    if (save) gr_save(SAVE_SLOT);
    load_button("Load");
    if (gr_menu_button("Leave")) gr_fade_to_scene("title", 0.3f, gr_rgb(INK));
    bool back = gr_menu_end();
    return !(resume || save || back || gr_action_tapped(pause_game));
}

static void dungeon_update(Dungeon *dungeon, float dt) {
    (void)dt;
    // A save made now would hold the fade, and leave the dungeon as soon as it was loaded.
    if (gr_fading()) return;
    dungeon->paused = dungeon->paused ? stays_paused() : gr_action_tapped(pause_game);
    for (int group = 0; group <= GROUP_STORY; group++)
        gr_pause_group(group,
                       dungeon->paused || (group <= GROUP_HERO && gr_alive(dungeon->on_stage)));
    watch_hero();
}

static void dungeon_draw(const Dungeon *dungeon) {
    (void)dungeon;
    uint32_t casters = GR_GROUP(GROUP_DOORS) | GR_GROUP(GROUP_FOES) | GR_GROUP(GROUP_HERO);
    // The light's texels are as large as the art's pixels.
    gr_draw_ambient((gr_ambient){.color = gr_rgb(GLOOM),
                                 .layer = LAYER_THINGS,
                                 .casters = casters,
                                 .depth = 20,
                                 .resolution = 1.0f / ZOOM,
                                 .crisp = true});
}

static void dungeon_event(Dungeon *dungeon, const gr_event *event) {
    (void)dungeon;
    if (gr_event_is(event, "gr.patched")) gr_emit("say", "The vault has changed since you left.");
    if (gr_event_is(event, "gr.saved"))
        gr_emit("say", gr_arg_bool(event, 1) ? "Saved." : "The game could not be saved.");
}

GR_SCENE(Dungeon, .name = "dungeon", .enter = dungeon_enter, .update = dungeon_update,
         .draw = dungeon_draw, .event = dungeon_event, .wire = dungeon_wire);

GR_PLUGIN("dungeon") {
    gr_register(Dungeon);
    gr_name_group(GROUP_DOORS, "doors");
    gr_name_group(GROUP_ITEMS, "items");
    gr_name_group(GROUP_FOES, "foes");
    gr_name_group(GROUP_HERO, "hero");
    gr_name_group(GROUP_HUD, "hud");
    gr_name_group(GROUP_STORY, "story");
}
