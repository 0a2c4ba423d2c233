// What outlives a round, and what each scene is set up with.
#include "match.h"

#include <graft/tilemap.h>

GR_NO_FIELDS(Spawn);

void match_start(void) {
    Match *match = gr_system(Match);
    if (!gr_fade_to_scene("round", 0.25f, gr_rgb(INK))) return;
    memset(match->wins, 0, sizeof match->wins);
    match->round = 0;
}

bool match_has_rivals(void) {
    int count = 0;
    for (int player = 1; player <= PLAYERS; player++) count += gr_system(Match)->joined[player];
    return count >= 2;
}

void match_set_stage(const char *map) {
    gr_system(Match)->paused_by = 0;
    gr_set_gravity(gr_xy(0, GRAVITY));
    gr_check_groups(GROUP_FIGHTERS, GROUP_FIGHTERS, true);
    gr_check_groups(GROUP_FIGHTERS, GROUP_THINGS, true);
    gr_check_groups(GROUP_FIGHTERS, GROUP_PLANKS, true);
    gr_check_groups(GROUP_THINGS, GROUP_THINGS, true);
    gr_check_groups(GROUP_THINGS, GROUP_PLANKS, true);
    gr_map_create((gr_map){.file = map});
    gr_camera_follow((gr_follow){.offset = {WIDTH / 2.0f, HEIGHT / 2.0f}});
    gr_play_music((gr_sound){.file = "sound/shanty.ogg", .volume = 0.5f});
}

gr_id match_spawn(int player, int place) {
    gr_id spawns[PLAYERS];
    int count = gr_find_all((gr_filter){.type = "Spawn"}, spawns, PLAYERS);
    gr_vec2 pos = count ? gr_read(spawns[place % count])->pos : gr_xy(WIDTH / 2.0f, 0);
    gr_id fighter = gr_create((gr_spawn){.type = "Fighter", .name = CAST[player].name, .pos = pos});
    gr_set(fighter, "player", player);
    return fighter;
}

static void match_begin(Match *match) {
    (void)match;
    online_listen();
    // Each has a part of the keyboard, beside a controller of their own.
    for (int player = 1; player <= PLAYERS; player++)
        gr_player_assign(player, gr_player_devices(player) | GR_DEVICE_KEYBOARD);
}

static void spawn_draw(const gr_object *self, const Spawn *spawn) { (void)self, (void)spawn; }

GR_SYSTEM(Match, .start = match_begin, .final_update = online_follow, .event = online_hear);
GR_TYPE(Spawn, .draw = spawn_draw);

GR_PLUGIN("match") {
    gr_register(Match);
    gr_register(Spawn);
    gr_register(Start);
    gr_register(Lobby);
    gr_register(Online);
    gr_register(Round);
    gr_register(Podium);
}
