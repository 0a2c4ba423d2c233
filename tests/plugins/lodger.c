// Rooms, and what tweens, sounds and watches in them:
//
//     room away|back|delete NAME|@ID
//     room watch NAME                  has the camera follow it
//     room hush NUMBER                 stops a loop, over ten seconds
//
// A Lodger takes what its `to_move` names to x = 60, in a second. A Hearth has a loop.
#include <graft/audio.h>
#include <graft/camera.h>
#include <graft/effects.h>

#include <stdlib.h>

#define LODGER_FIELDS(F) F(id, to_move, {0}) F(i32, arrivals, 0)
GR_FIELDS(Lodger, LODGER_FIELDS);

static void lodger_update(gr_object *self, Lodger *lodger, float dt) {
    (void)self, (void)dt;
    if (gr_is_null(lodger->to_move)) return;
    gr_tween((gr_tweening){.target = lodger->to_move,
                           .path = "pos.x",
                           .event = "arrived",
                           .to = gr_value_f32(60),
                           .seconds = 1});
    lodger->to_move = gr_no_id();
}

static void lodger_event(gr_object *self, Lodger *lodger, const gr_event *event) {
    (void)self;
    lodger->arrivals += gr_event_is(event, "arrived");
}

GR_TYPE(Lodger, .update = lodger_update, .event = lodger_event);

#define HEARTH_FIELDS(F) F(i32, loop, 0)
GR_FIELDS(Hearth, HEARTH_FIELDS);

static bool hearth_init(gr_object *self, Hearth *hearth) {
    (void)self;
    hearth->loop = gr_play_loop((gr_sound){.file = "tone.ogg", .fade = 1, .pitch = 2});
    return true;
}

GR_TYPE(Hearth, .init = hearth_init);

static const char *room(int count, const char *const *words) {
    if (count != 3) return "it takes a verb and an object";
    const char *verb = words[1];
    const gr_id id =
        *words[2] == '@' ? (gr_id){strtoull(words[2] + 1, NULL, 10)} : gr_find(words[2]);
    if (!strcmp(verb, "away")) return gr_put_away(id) ? NULL : "it is not there";
    if (!strcmp(verb, "back")) return gr_bring_back(id) ? NULL : "it is not away";
    if (!strcmp(verb, "delete")) return gr_delete(id) ? NULL : "it is gone";
    if (!strcmp(verb, "watch"))
        gr_camera_follow((gr_follow){.target = id});
    else
        gr_stop_loop((int)strtol(words[2], NULL, 10), 10);
    return NULL;
}

GR_PLUGIN("lodger") {
    gr_register(Lodger);
    gr_register(Hearth);
    gr_register_command("room", room);
}
