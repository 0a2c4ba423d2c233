// Sequences, for tests/bundled/sequence_test.c. It is also compiled as C++, and with EDIT set.
#include <graft/sequence.h>

#include <stdio.h>
#include <stdlib.h>

#ifndef EDIT
#define EDIT 0
#endif

#define HERALD_FIELDS(F)               \
    F(struct(gr_sequence), story, {0}) \
    F(struct(gr_sequence), aside, {0}) \
    F(i32, part, 0)                    \
    F(i32, turns, 0)                   \
    F(f32, period, 0.025f)             \
    F(text(256), said, "")
GR_FIELDS(Herald, HERALD_FIELDS);

static void say(Herald *herald, const char *word) {
    const size_t used = strlen(herald->said);
    snprintf(herald->said + used, sizeof herald->said - used, "%s%s@%d", used ? " " : "", word,
             (int)gr_frame());
}

static bool walk(gr_object *self, const Herald *herald, float x) {
    self->pos.x = herald->story.skipping ? x : gr_approach(self->pos.x, x, 1);
    return self->pos.x == x;
}

static void errand(gr_object *self, Herald *herald, float dt) {
    GR_SEQUENCE(&herald->story, dt) {
        say(herald, "off");
#if EDIT == 1
        GR_WAIT(yawn, 0.5f);
        say(herald, "yawn");
#endif
        GR_WAIT_UNTIL(walk, walk(self, herald, 10));
        say(herald, "there");
#if EDIT <= 1
        GR_WAIT(rest, 1);
#elif EDIT == 2
        GR_WAIT(rests, 1);
#elif EDIT == 3
        GR_STEP_WAS(rest);
        GR_WAIT(breathe, 1);
#elif EDIT == 4
        GR_STEP(rest);
#else
        GR_FALLBACK();
#endif
        say(herald, "hello");
        GR_WAIT_UNTIL(choice, gr_key_tapped(GR_KEY_Y) || gr_key_tapped(GR_KEY_N));
        if (gr_key_tapped(GR_KEY_Y)) {
            GR_WAIT_UNTIL(sure, gr_key_tapped(GR_KEY_Y));
            say(herald, "yes");
        } else {
            for (herald->turns = 0; herald->turns < 2; herald->turns++) {
                GR_WAIT(sulk, 0.1f);
                say(herald, "no");
            }
            GR_GO_TO(choice);
        }
    }
}

static void drum(Herald *herald, float dt) {
    GR_SEQUENCE(&herald->story, dt) {
        for (;; herald->turns++) GR_WAIT(beat, herald->period);
    }
}

static bool bow(Herald *herald, float dt) {
    GR_SEQUENCE(&herald->aside, dt) {
        GR_WAIT(down, 0.05f);
        say(herald, "bow");
    }
    return herald->aside.done;
}

static void listen(Herald *herald, float dt) {
    GR_SEQUENCE(&herald->story, dt) {
        GR_WAIT(doze, 0.1f);
        GR_WAIT_EVENT(first, "bell");
        say(herald, "one");
        GR_WAIT_EVENT(second, "bell");
        GR_WAIT_UNTIL(bow, bow(herald, dt));
    }
}

static void stray(Herald *herald, float dt) {
    GR_SEQUENCE(&herald->story, dt) {
        GR_WAIT(dice, (say(herald, "roll"), 0.1f));
        if (herald->turns == 1) break;
        if (herald->turns == 2) return;
        if (herald->turns == 3) gr_sequence_restart(&herald->story);
        while (herald->turns == 4) GR_STEP(spin);
        GR_WAIT(last, gr_sqrt(herald->period));
        say(herald, "end");
    }
}

static bool herald_init(gr_object *self, Herald *herald) {
    (void)herald;
    gr_connect(self->id, "bell");
    gr_connect(self->id, "horn");
    return true;
}

static void herald_update(gr_object *self, Herald *herald, float dt) {
    if (herald->part == 0) errand(self, herald, dt);
    if (herald->part == 1) drum(herald, dt);
    if (herald->part == 2) listen(herald, dt);
    if (herald->part == 3) stray(herald, dt);
}

static void herald_event(gr_object *self, Herald *herald, const gr_event *event) {
    (void)self;
    if (gr_sequence_hear(&herald->story, event)) say(herald, "heard");
}

GR_TYPE(Herald, .group = 1, .init = herald_init, .update = herald_update, .event = herald_event);

GR_NO_FIELDS(Court);

static void court_enter(Court *court) {
    gr_spawn herald = {"Herald", NULL, {0, 0}, {0, 0}, {0}, 0, 0};
    (void)court;
    gr_create(herald);
}

GR_SCENE(Court, .enter = court_enter);

static const char *tell(int count, const char *const *words) {
    Herald *herald = gr_fields(Herald, gr_find("Herald"));
    const char *order = count > 1 ? words[1] : "", *word = count > 2 ? words[2] : "";
    if (strcmp(order, "emit") == 0) gr_emit(word);
    if (strcmp(order, "go") == 0) gr_sequence_go_to(&herald->story, word);
    if (strcmp(order, "restart") == 0) gr_sequence_restart(&herald->story);
    if (strcmp(order, "stop") == 0) gr_sequence_stop(&herald->story);
    if (strcmp(order, "skip") == 0) gr_sequence_skip(&herald->story);
    if (strcmp(order, "pause") == 0) gr_pause_group(1, !gr_group_paused(1));
    if (strcmp(order, "scale") == 0) gr_set_time_scale(1, strtof(word, NULL));
    if (strcmp(order, "at") == 0 && !gr_sequence_at(&herald->story, word)) return "it is elsewhere";
    return NULL;
}

GR_PLUGIN("herald") {
    gr_register(Herald);
    gr_register(Court);
    gr_register_command("tell", tell);
}
