// The keyboard, the mouse, a finger, text entry, controllers and full screen.
#include "web/witness.h"

Test(web_input, keys_arrive_without_a_click_and_none_is_lost) {
    browser *b = witness_open();
    user_press(b, "Left");
    browser_await_log(b, "pressed Left ", 1);
    user_type(b, "abab ");
    browser_await_log(b, "released Space ", 1);
    browser_await_log(b, "released B ", 2);
    assert_lines(browser_log(b), 2, "pressed A ");
    assert_lines(browser_log(b), 0, "released Left ");
    assert_lines(browser_log(b), 0, "typed");
    user_release(b, "Left");
    browser_await_log(b, "released Left ", 1);
}

Test(web_input, the_mouse_has_its_place_its_buttons_and_its_wheel) {
    browser *b = witness_open();
    browser_run(
        b,
        "addEventListener('contextmenu', e => setTimeout(() => window.menu = e.defaultPrevented ? 'none' : 'shown'), true)");
    user_point(b, 200, 100);
    browser_await_log(b, "pointer at 100.0 50.0", 1);
    const char *const names[] = {"Mouse Left", "Mouse Middle", "Mouse Right"};
    for (int button = 0; button < 3; button++) {
        user_button(b, button, true);
        assert_place(browser_await_log(b, format("pressed %s", names[button]), 1), 100, 50, 0.5);
        user_button(b, button, false);
        browser_await_log(b, format("released %s", names[button]), 1);
    }
    assert_text(dump_text(browser_await(b, "window.menu"), ""), "none");
    user_scroll(b, 200, 100, 100);
    assert_place(browser_await_log(b, "wheel at", 1), 0, -1, 0.25);
    user_scroll(b, 200, 100, -200);
    assert_place(browser_await_log(b, "wheel at", 2), 0, 2, 0.5);
}

Test(web_input, a_finger_is_the_mouse) {
    browser *b = witness_open();
    user_swipe(b, 100, 200, 600, 400);
    assert_place(browser_await_log(b, "released Mouse Left", 1), 300, 200, 1);
    user_swipe(b, 40, 60, 40, 60);
    assert_place(browser_await_log(b, "pressed Mouse Left", 2), 20, 30, 1);
    browser_await_log(b, "released Mouse Left", 2);
    assert_plays_on(b);
    assert_lines(browser_log(b), 2, "pressed Mouse Left");
}

// All that the game has been given as text, in one piece.
static const char *typed(browser *b) {
    const char *text = "";
    for (const char *const *line = lines_of(browser_log(b)); *line; line++) {
        const char *piece = strstr(*line, "typed [");
        if (piece) text = format("%s%.*s", text, (int)strcspn(piece + 7, "]"), piece + 7);
    }
    return text;
}

static browser *start_typing(void) {
    browser *b = witness_open();
    user_tap(b, "t");
    browser_await_log(b, "released T ", 1);
    page_await_frames(b, 5);
    return b;
}

Test(web_input, text_is_entered_only_while_the_game_asks_for_it) {
    browser *b = start_typing();
    user_type(b, "Hi é한?");
    user_tap(b, "Backspace");
    user_tap(b, "Escape");
    browser_await_log(b, "released Escape", 1);
    assert_lines(browser_log(b), 1, "pressed Backspace");
    page_await_frames(b, 5);
    assert_plays_on(b);
    assert_text(typed(b), "Hi é한?");
}

static void compose(browser *b, const char *text) {
    browser_devtools(
        b, "Input.imeSetComposition",
        format("{\"text\": \"%s\", \"selectionStart\": 1, \"selectionEnd\": 1}", text));
    browser_await_log(b, format("composing [%s]", text), 1);
}

Test(web_input, an_input_method_composes_korean) {
    chromium_only("An input method");
    browser *b = start_typing();
    compose(b, "ㅎ");
    compose(b, "하");
    compose(b, "한");
    assert_text(typed(b), "");
    browser_devtools(b, "Input.insertText", "{\"text\": \"한\"}");
    compose(b, "글");
    browser_devtools(b, "Input.insertText", "{\"text\": \"글\"}");
    browser_await_log(b, "typed [글]", 1);
    assert_plays_on(b);
    assert_text(typed(b), "한글x");
    cr_assert(g_str_has_prefix(g_strrstr(browser_log(b), "composing ["), "composing []"));
}

Test(web_input, control_v_types_what_is_on_the_clipboard) {
    browser *b = witness_open();
    browser_run(b, "const field = document.createElement('input'); field.id = 'field';"
                   "field.value = '붙여 넣기'; field.style = 'position: fixed; top: 0; left: 0';"
                   "document.body.append(field); field.focus(); field.select()");
    user_press(b, "Control");
    user_tap(b, "c");
    user_release(b, "Control");
    browser_run(b, "field.remove()");
    user_click(b, 400, 300);
    user_tap(b, "t");
    browser_await_log(b, "released T ", 1);
    page_await_frames(b, 5);
    user_press(b, "Control");
    user_tap(b, "v");
    user_release(b, "Control");
    browser_await_log(b, "typed [", 1);
    assert_plays_on(b);
    assert_text(typed(b), "붙여 넣기x");
}

// No driver has controllers, so this stands in for the browser's.
static const char *const GAMEPAD =
    "window.pad = {id: 'Test pad (STANDARD GAMEPAD Vendor: 045e Product: 028e)', index: 0,"
    "  connected: false, mapping: 'standard', timestamp: 1, axes: [0, 0, 0, 0],"
    "  buttons: Array.from({length: 17}, () => ({pressed: false, touched: false, value: 0}))};"
    "navigator.getGamepads = () => [pad.connected ? pad : null, null, null, null];"
    "window.plug = on => {"
    "  pad.connected = on;"
    "  dispatchEvent(Object.assign(new Event(on ? 'gamepadconnected' : 'gamepaddisconnected'),"
    "                              {gamepad: pad}));"
    "};"
    "window.push = (button, value) => {"
    "  pad.buttons[button] = {pressed: value > 0, touched: value > 0, value}; pad.timestamp++;"
    "}";

Test(web_input, a_controller_is_plugged_in_played_and_removed) {
    const char *address = witness_serve();
    browser *b = browser_start();
    page_start(b, address, .before = GAMEPAD);
    page_await_playing(b);
    browser_run(b, "plug(true)");
    browser_await_log(b, "pad 0 added", 1);
    const struct {
        int number; ///< in the standard mapping
        const char *name;
    } buttons[] = {{0, "Pad A"},     {3, "Pad Y"},   {6, "Left Trigger"}, {7, "Right Trigger"},
                   {9, "Pad Start"}, {12, "Pad Up"}, {15, "Pad Right"}};
    for (size_t i = 0; i < G_N_ELEMENTS(buttons); i++) {
        browser_run(b, "push(%d, 1)", buttons[i].number);
        browser_await_log(b, format("pressed %s.", buttons[i].name), 1);
        browser_run(b, "push(%d, 0)", buttons[i].number);
        browser_await_log(b, format("released %s.", buttons[i].name), 1);
    }
    assert_lines(browser_log(b), G_N_ELEMENTS(buttons), "pressed ");
    browser_run(b, "pad.axes = [-1, 0.25, 0, 0]; pad.timestamp++");
    browser_await_log(b, "stick at -1.00 0.25", 1);
    browser_run(b, "plug(false)");
    browser_await_log(b, "pad 0 removed", 1);
    browser_await_log(b, "released Left Stick Left", 1);
}

Test(web_input, a_controller_that_was_there_before_the_game_is_found) {
    const char *address = witness_serve();
    browser *b = browser_start();
    page_start(b, address, .before = format("%s; plug(true)", GAMEPAD));
    browser_await_log(b, "pad 0 added", 1);
    browser_run(b, "push(1, 1)");
    browser_await_log(b, "pressed Pad B.", 1);
}

Test(web_input, a_game_captures_the_cursor_and_lets_it_go) {
    browser *b = witness_open();
    user_tap(b, "c");
    browser_await_log(b, "released C ", 1);
    page_await_frames(b, 5);
    user_click(b, 400, 300);
    browser_await(b, "document.pointerLockElement == canvas");
    user_tap(b, "c");
    browser_await(b, "!document.pointerLockElement");
    page_await_frames(b, 5);
    user_button(b, 2, true);
    user_button(b, 2, false);
    user_point(b, 100, 60);
    browser_await_log(b, "pointer at 50.0 30.0", 1);
}

static void await_filled_display(browser *b) {
    browser_await(b, "document.fullscreenElement?.contains(canvas) &&"
                     "canvas.width == Math.round(innerWidth * devicePixelRatio) &&"
                     "canvas.height == Math.round(innerHeight * devicePixelRatio)");
}

Test(web_input, the_game_and_alt_enter_switch_full_screen) {
    const char *address = witness_serve();
    browser *b = browser_start(.width = 600, .height = 400);
    page_open(b, address);
    user_tap(b, "f");
    await_filled_display(b);
    page_await_frames(b, 5);
    user_tap(b, "f");
    browser_await(b, "!document.fullscreenElement && canvas.width == 600 && canvas.height == 400");
    page_await_frames(b, 5);

    user_press(b, "Alt");
    user_tap(b, "Enter");
    user_release(b, "Alt");
    await_filled_display(b);
    page_await_frames(b, 5);
    assert_lines(browser_log(b), 0, "pressed Return");

    // As the browser does on Escape. The game's setting follows, so its key goes in again.
    browser_run(b, "await document.exitFullscreen()");
    browser_await(b, "canvas.width == 600");
    page_await_frames(b, 5);
    assert_plays_on(b);
    cr_assert(browser_bool(b, "!document.fullscreenElement"));
    user_tap(b, "f");
    await_filled_display(b);
}
