#include "typing.h"

#include "stick.h"

static bool continues_character(char byte) { return (byte & 0xc0) == 0x80; }

// The place one character before or after.
static int beside(const char *text, int at, int direction) {
    if (direction < 0 ? at == 0 : !text[at]) return at;
    do at += direction;
    while (at > 0 && continues_character(text[at]));
    return at;
}

static void erase(Typing *t, int from, int to) {
    memmove(t->text + from, t->text + to, strlen(t->text + to) + 1);
    t->caret = from;
}

// Whole characters, as far as they fit. Pasted text may have line ends.
static void insert(Typing *t, const char *text) {
    for (int at = 0, end; (end = beside(text, at, 1)) > at; at = end) {
        size_t size = (size_t)(end - at);
        if (strlen(t->text) + size > (size_t)t->room || strlen(t->text) + size > GR_MENU_TEXT_MAX)
            return;
        if ((unsigned char)text[at] < ' ') continue;
        memmove(t->text + t->caret + size, t->text + t->caret, strlen(t->text + t->caret) + 1);
        memcpy(t->text + t->caret, text + at, size);
        t->caret += (int)size;
    }
}

void typing_listen(gr_id connections[2], const char *system) {
    connections[0] = gr_connect(gr_system_id(system), "gr.text");
    connections[1] = gr_connect(gr_system_id(system), "gr.composition");
    gr_text_input(true);
}

bool typing_has_keyboard(const Menu *m) {
    const Aside *aside = menu_aside(m);
    return !aside || gr_player_devices(aside->player) & GR_DEVICE_KEYBOARD;
}

void typing_begin(Menu *m, const char *text, size_t room) {
    m->mode = MODE_TYPING;
    m->typing = (Typing){.room = room < GR_MENU_TEXT_MAX ? (int)room : GR_MENU_TEXT_MAX};
    insert(&m->typing, text);
    if (!menu_aside(m)) typing_listen(m->typing.connections, "gr.menu");
}

void typing_end_mode(Menu *m) {
    if (m->mode == MODE_TYPING && !menu_aside(m)) gr_text_input(false);
    gr_disconnect(m->typing.connections[0]);
    gr_disconnect(m->typing.connections[1]);
    m->typing = gr_defaults(Typing);
    m->mode = MODE_BROWSING;
    menu_machines(m)->holder = 0;
    menu_tree(m)->dragged = 0;
    menu_tree(m)->grip = 0;
}

// The inspector, or a damaged save, may have put the caret anywhere.
static Typing *typing_of(Menu *m) {
    Typing *t = &m->typing;
    t->text[GR_MENU_TEXT_MAX] = '\0';
    if ((size_t)t->caret > strlen(t->text)) t->caret = (int)strlen(t->text);
    return t;
}

void typing_hear(Menu *m, const gr_event *event) {
    Typing *t = typing_of(m);
    bool is_final = gr_event_is(event, "gr.text");
    if (menu_holder(m) && gr_online() && gr_arg_i32(event, event->arg_count - 1) != menu_holder(m))
        return;
    if (is_final) insert(t, gr_arg_text(event, 0));
    argument_keep_text(t->composition, is_final ? "" : gr_arg_text(event, 0), "the composition");
    m->since = gr_time();
}

static gr_key_state key_of(const Menu *m, gr_key_code key) {
    return typing_has_keyboard(m) ? gr_player_key(menu_holder(m), key) : GR_NONE;
}

static gr_key_state pad_state(uint32_t devices, gr_pad_button button) {
    for (int pad = 0; pad < GR_PAD_COUNT; pad++)
        if (devices & GR_DEVICE_PAD(pad) && gr_pad(pad, button) != GR_NONE)
            return gr_pad(pad, button);
    return GR_NONE;
}

// As on an arcade machine: up and down turn the letter before the caret.
static void turn_letter(Typing *t, int by) {
    static const char letters[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 -.";
    const int count = sizeof letters - 1;
    const char *now = t->caret ? strchr(letters, t->text[t->caret - 1]) : NULL;
    erase(t, beside(t->text, t->caret, -1), t->caret);
    insert(t, (char[]){letters[now ? (now - letters + by + count) % count : 0], '\0'});
}

static bool pushes(Menu *m, uint32_t devices, gr_pad_button button, gr_pad_button stick) {
    if (stick_leans(devices, button == GR_PAD_LEFT || button == GR_PAD_RIGHT)) return false;
    return menu_repeats(m, pad_state(devices, button)) ||
           menu_repeats(m, pad_state(devices, stick));
}

typing_end typing_steer(Menu *m, uint32_t devices) {
    Typing *t = typing_of(m);
    if (t->composition[0]) return TYPING_GOES_ON; // The keys are the input method's.
    if (menu_repeats(m, key_of(m, GR_KEY_LEFT))) t->caret = beside(t->text, t->caret, -1);
    if (menu_repeats(m, key_of(m, GR_KEY_RIGHT))) t->caret = beside(t->text, t->caret, 1);
    if (key_of(m, GR_KEY_HOME) == GR_TAP) t->caret = 0;
    if (key_of(m, GR_KEY_END) == GR_TAP) t->caret = (int)strlen(t->text);
    if (menu_repeats(m, key_of(m, GR_KEY_DELETE))) erase(t, t->caret, beside(t->text, t->caret, 1));
    if (menu_repeats(m, key_of(m, GR_KEY_BACKSPACE)) ||
        pushes(m, devices, GR_PAD_LEFT, GR_PAD_LEFT_STICK_LEFT))
        erase(t, beside(t->text, t->caret, -1), t->caret);
    if (pushes(m, devices, GR_PAD_RIGHT, GR_PAD_LEFT_STICK_RIGHT)) insert(t, "A");
    if (pushes(m, devices, GR_PAD_UP, GR_PAD_LEFT_STICK_UP)) turn_letter(t, 1);
    if (pushes(m, devices, GR_PAD_DOWN, GR_PAD_LEFT_STICK_DOWN)) turn_letter(t, -1);
    if (key_of(m, GR_KEY_ESCAPE) == GR_TAP || pad_state(devices, GR_PAD_B) == GR_TAP)
        return TYPING_CANCELLED;
    bool accepts = key_of(m, GR_KEY_ENTER) == GR_TAP || key_of(m, GR_KEY_KP_ENTER) == GR_TAP ||
                   pad_state(devices, GR_PAD_A) == GR_TAP;
    return accepts ? TYPING_ACCEPTED : TYPING_GOES_ON;
}
