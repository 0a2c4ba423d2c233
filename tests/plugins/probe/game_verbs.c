// Orders for scene.h, game.h, input.h and math.h, and for the probe itself.
#include "probe.h"

#include <inttypes.h>

static void do_registered(order *o) {
    const char *role = o->words[1], *name;
    gr_role asked = strcmp(role, "types") == 0    ? GR_ROLE_TYPE
                    : strcmp(role, "scenes") == 0 ? GR_ROLE_SCENE
                                                  : GR_ROLE_SYSTEM;
    for (int i = 0; (name = gr_registered(asked, i)); i++)
        if (strncmp(name, "gr.", strlen("gr.")) != 0) answer(o, "%s", name);
}

static void do_key(order *o) {
    static const char *const states[] = {"NONE", "TAP", "HOLD", "AWAY"};
    const char *word = o->words[1];
    gr_key_code key = *word >= 'A' ? GR_KEY_A + *word - 'A' : word_int(word);
    gr_key_state state = gr_key(key);
    CHECK(gr_key_down(key) == (state == GR_TAP || state == GR_HOLD));
    answer(o, "%s", states[state]);
}

static void do_late(order *o) {
    (void)o;
    gr_on_load(orders_finish);
}

static void do_say(order *o) { gr_log("~%" PRIu64 ": %s", gr_frame(), o->words[1]); }
static void do_warn(order *o) { gr_warn("%s", o->words[1]); }
static void do_label(order *o) { label_set(o->words[1], word_id(o->words[2])); }
static void do_who(order *o) { answer_id(o, word_id(o->words[1])); }
static void do_same(order *o) {
    answer_bool(o, gr_same(word_id(o->words[1]), word_id(o->words[2])));
}
static void do_change(order *o) { answer_bool(o, gr_change_scene(word_text(o->words[1]))); }
static void do_system(order *o) {
    gr_id id = gr_system_id(word_text(o->words[1]));
    if (!gr_is_null(id)) label_set(o->words[1], id);
    answer_id(o, id);
}

static void do_quit(order *o) { (void)o, gr_quit(); }
static void do_clock(order *o) { answer(o, "%" PRIu64 " %g", gr_frame(), gr_time()); }
static void do_screen(order *o) { answer_value(o, GR_VALUE(gr_screen_size())); }
static void do_asset(order *o) { answer(o, "%s", gr_asset_path(o->words[1])); }
static void do_random(order *o) { answer(o, "%u", gr_random_bits()); }
static void do_set_scale(order *o) {
    gr_set_time_scale(word_int(o->words[1]), word_float(o->words[2]));
}
static void do_scale(order *o) { answer(o, "%g", gr_time_scale(word_int(o->words[1]))); }
static void do_rect(order *o) { (void)o, gr_draw_rect(gr_xy(5, 5), gr_xy(9, 9), gr_rgb(0xff0000)); }

const verb game_verbs[] = {
    {"say", do_say},
    {"warn", do_warn},
    {"label", do_label},
    {"who", do_who},
    {"same", do_same},
    {"change", do_change},
    {"system", do_system},
    {"registered", do_registered},
    {"quit", do_quit},
    {"clock", do_clock},
    {"screen", do_screen},
    {"asset", do_asset},
    {"key", do_key},
    {"random", do_random},
    {"rect", do_rect},
    {"late", do_late},
    {"timescale", do_set_scale},
    {"timescale?", do_scale},
    {NULL, NULL},
};
