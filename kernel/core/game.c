#include "core/game.h"

game *game_new(void) {
    game *g = memory_alloc(sizeof *g);
    world *w = &g->world;
    w->turns.stride = sizeof(turn_row);
    w->attachments.stride = sizeof(attachment_row);
    w->polygons.stride = sizeof(polygon_row);
    g->scene = (scene_manager){.world = w, .calls = &g->calls, .time = &g->time};
    time_reset_scales(&g->scene.scales);
    g->collision = (collision_manager){.world = w, .calls = &g->calls, .scene = &g->scene};
    g->collision.tracks = (track_table){.world = w, .entries.stride = sizeof(track_entry)};
    g->render =
        (render_manager){.world = w, .calls = &g->calls, .scene = &g->scene, .inset = NO_INSET};
    g->events = (event_manager){.world = w,
                                .calls = &g->calls,
                                .time = &g->time,
                                .scene = &g->scene,
                                .collision = &g->collision,
                                .render = &g->render};
    g->input.events = &g->events;
    g->render.seats = &g->input.players.seats;
    return g;
}

void game_free(game *g) {
    if (!g) return;
    if (g->catalog) the_data->catalog_close(g);
    array_free(&g->input.waiting);
    array_free(&g->input.players.settings);
    event_manager_free(&g->events);
    render_free(&g->render);
    collision_free(&g->collision);
    scene_free(&g->scene);
    map_free(&g->calls.logged);
    world_free(&g->world);
    array_free(&g->user.entries);
    array_free(&g->user.save_requests);
    free(g->asset_path);
    free(g->status);
    free(g->notice);
    free(g);
}
