#include "asides.h"

#include "draw.h"
#include "typing.h"

#define MORE_NAME "gr.menu.more"

static int count(void) { return gr_list_count(gr_system(More)->asides); }
static Aside *aside_at(int index) { return gr_list_at(Aside, gr_system(More)->asides, index); }

Menu *asides_obtain(const gr_menu *asked, const char *name) {
    if (!asked->personal && !asked->passive) return gr_system(Menu);
    const int player = asked->personal ? asked->player : 0;
    for (int i = 0; i < count(); i++) {
        Aside *aside = aside_at(i);
        if (aside->player == player && aside->passive == asked->passive &&
            (!aside->passive || strcmp(aside->menu.name, name) == 0))
            return &aside->menu;
    }
    Aside *added = gr_list_push(Aside, gr_system(More)->asides);
    added->player = player;
    added->passive = asked->passive;
    return &added->menu;
}

bool asides_has_menu(const Menu *m) {
    for (int i = 0; menu_aside(m) && i < count(); i++)
        if (&aside_at(i)->menu == m) return true;
    return !menu_aside(m);
}

static bool types(const Menu *m) { return m->mode == MODE_TYPING && typing_has_keyboard(m); }

void asides_tidy(void) {
    More *more = gr_system(More);
    bool anyone_types = false;
    for (int i = count(); i--;) {
        if (menu_shows(&aside_at(i)->menu))
            anyone_types |= types(&aside_at(i)->menu);
        else
            gr_list_remove(more->asides, i);
    }
    if (anyone_types && gr_is_null(more->connections[0]))
        typing_listen(more->connections, MORE_NAME);
    if (anyone_types || gr_is_null(more->connections[0])) return;
    gr_disconnect(more->connections[0]);
    gr_disconnect(more->connections[1]);
    memset(more->connections, 0, sizeof more->connections);
    gr_text_input(types(gr_system(Menu)));
}

static void draw_those(bool passive) {
    for (int i = 0; i < count(); i++) {
        const Aside *aside = aside_at(i);
        const bool is_here = !aside->player || !gr_online() || aside->player == gr_local_player();
        if (aside->passive == passive && is_here) menu_draw(&aside->menu);
    }
}

void asides_draw(void) {
    draw_those(true);
    draw_those(false);
}

static void consume(const char *control, int player) {
    gr_action_consume((gr_action){"gr.menu.typed", control, player, 0});
}

// As gr_actions_consume_next would, but the other players go on playing.
static void consume_presses(int player) {
    if (!gr_control_tapped(player)) return;
    for (gr_key_code key = GR_KEY_A; key <= GR_MOUSE_FORWARD; key++)
        if (gr_key_name(key) && gr_player_key(player, key) == GR_TAP)
            consume(gr_key_name(key), player);
    for (gr_pad_button button = GR_PAD_A; button <= GR_PAD_RIGHT_TRIGGER; button++)
        consume(gr_pad_button_name(button), player);
}

static void more_update(More *more, float dt) {
    (void)more, (void)dt;
    for (int i = 0; i < count(); i++)
        if (aside_at(i)->menu.mode == MODE_TYPING || aside_at(i)->menu.mode == MODE_BINDING)
            consume_presses(aside_at(i)->player);
}

static void more_hear(More *more, const gr_event *event) {
    (void)more;
    for (int i = 0; i < count(); i++)
        if (types(&aside_at(i)->menu)) typing_hear(&aside_at(i)->menu, event);
}

// Straight after gr.actions, and so before anything that reads an action.
GR_SYSTEM(More, .name = MORE_NAME, .order = -999, .update = more_update, .event = more_hear);
