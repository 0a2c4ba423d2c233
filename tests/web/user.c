#include "web/user.h"

#include "support/dump.h"

static void act(browser *b, const char *device, const char *actions) {
    browser_command(b, "POST", "/actions",
                    format("{\"actions\": [{%s, \"actions\": [%s]}]}", device, actions));
}

#define KEYBOARD "\"id\": \"keyboard\", \"type\": \"key\""
#define MOUSE "\"id\": \"mouse\", \"type\": \"pointer\""
#define WHEEL "\"id\": \"wheel\", \"type\": \"wheel\""
#define FINGER \
    "\"id\": \"finger\", \"type\": \"pointer\", \"parameters\": {\"pointerType\": \"touch\"}"

static const char *key_action(const char *key, bool down) {
    static const struct {
        const char *name, *code;
    } named[] = {{"Backspace", "\uE003"}, {"Tab", "\uE004"},      {"Enter", "\uE006"},
                 {"Shift", "\uE008"},     {"Control", "\uE009"},  {"Alt", "\uE00A"},
                 {"Escape", "\uE00C"},    {"PageDown", "\uE00F"}, {"End", "\uE010"},
                 {"Left", "\uE012"},      {"Up", "\uE013"},       {"Right", "\uE014"},
                 {"Down", "\uE015"},      {"F1", "\uE031"},       {"F2", "\uE032"}};
    for (size_t i = 0; i < G_N_ELEMENTS(named); i++)
        if (!strcmp(key, named[i].name)) key = named[i].code;
    cr_assert(g_utf8_strlen(key, -1) == 1, "no key \"%s\"", key);
    return format("{\"type\": \"key%s\", \"value\": %s}", down ? "Down" : "Up", browser_quote(key));
}

void user_press(browser *b, const char *key) { act(b, KEYBOARD, key_action(key, true)); }

void user_release(browser *b, const char *key) { act(b, KEYBOARD, key_action(key, false)); }

void user_tap(browser *b, const char *key) {
    act(b, KEYBOARD, format("%s, %s", key_action(key, true), key_action(key, false)));
}

void user_type(browser *b, const char *text) {
    for (; *text; text = g_utf8_next_char(text)) user_tap(b, keep(g_utf8_substring(text, 0, 1)));
}

static const char *move_action(int x, int y) {
    return format("{\"type\": \"pointerMove\", \"x\": %d, \"y\": %d}", x, y);
}

static const char *button_action(int button, bool down) {
    return format("{\"type\": \"pointer%s\", \"button\": %d}", down ? "Down" : "Up", button);
}

void user_point(browser *b, int x, int y) { act(b, MOUSE, move_action(x, y)); }

void user_button(browser *b, int button, bool down) { act(b, MOUSE, button_action(button, down)); }

void user_click(browser *b, int x, int y) {
    act(b, MOUSE,
        format("%s, %s, %s", move_action(x, y), button_action(0, true), button_action(0, false)));
}

void user_scroll(browser *b, int x, int y, int pixels) {
    act(b, WHEEL,
        format("{\"type\": \"scroll\", \"x\": %d, \"y\": %d, \"deltaX\": 0, \"deltaY\": %d}", x, y,
               pixels));
}

static const char *drag_actions(int from_x, int from_y, int to_x, int to_y) {
    return format("%s, %s, %s, %s", move_action(from_x, from_y), button_action(0, true),
                  move_action(to_x, to_y), button_action(0, false));
}

void user_drag(browser *b, int from_x, int from_y, int to_x, int to_y) {
    act(b, MOUSE, drag_actions(from_x, from_y, to_x, to_y));
}

void user_swipe(browser *b, int from_x, int from_y, int to_x, int to_y) {
    act(b, FINGER, drag_actions(from_x, from_y, to_x, to_y));
}

static void switch_to(browser *b, const json_t *handle) {
    browser_command(b, "POST", "/window", format("{\"handle\": %s}", dump_show(handle)));
}

void user_leave_tab(browser *b) {
    switch_to(b,
              dump_get(browser_command(b, "POST", "/window/new", "{\"type\": \"tab\"}"), "handle"));
}

void user_return_to_tab(browser *b) {
    switch_to(b, dump_get(browser_command(b, "DELETE", "/window", NULL), "0"));
}
