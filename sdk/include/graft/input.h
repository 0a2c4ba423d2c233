// The keyboard, the mouse and game controllers, as they stand in this frame.
#ifndef GRAFT_INPUT_H
#define GRAFT_INPUT_H

#include "abi.h"

/// A press and a release inside one frame give GR_TAP, and GR_AWAY in the next.
typedef enum gr_key_state {
    GR_NONE,
    GR_TAP,  ///< the first frame down
    GR_HOLD, ///< every later frame down
    GR_AWAY  ///< the first frame up
} gr_key_state;

/// Keys by their place on the keyboard, whatever its layout, and the mouse's buttons. The numbers
/// below 512 are USB usage ids, as SDL's scancodes are, and those without a name here work too.
// clang-format off
typedef enum gr_key_code {
    GR_KEY_A = 4, GR_KEY_B, GR_KEY_C, GR_KEY_D, GR_KEY_E, GR_KEY_F, GR_KEY_G, GR_KEY_H, GR_KEY_I,
    GR_KEY_J, GR_KEY_K, GR_KEY_L, GR_KEY_M, GR_KEY_N, GR_KEY_O, GR_KEY_P, GR_KEY_Q, GR_KEY_R,
    GR_KEY_S, GR_KEY_T, GR_KEY_U, GR_KEY_V, GR_KEY_W, GR_KEY_X, GR_KEY_Y, GR_KEY_Z, GR_KEY_1,
    GR_KEY_2, GR_KEY_3, GR_KEY_4, GR_KEY_5, GR_KEY_6, GR_KEY_7, GR_KEY_8, GR_KEY_9, GR_KEY_0,
    GR_KEY_ENTER, GR_KEY_ESCAPE, GR_KEY_BACKSPACE, GR_KEY_TAB, GR_KEY_SPACE, GR_KEY_MINUS,
    GR_KEY_EQUALS, GR_KEY_LEFT_BRACKET, GR_KEY_RIGHT_BRACKET, GR_KEY_BACKSLASH,
    GR_KEY_SEMICOLON = 51, GR_KEY_APOSTROPHE, GR_KEY_GRAVE, GR_KEY_COMMA, GR_KEY_PERIOD,
    GR_KEY_SLASH, GR_KEY_CAPS_LOCK, GR_KEY_F1, GR_KEY_F2, GR_KEY_F3, GR_KEY_F4, GR_KEY_F5,
    GR_KEY_F6, GR_KEY_F7, GR_KEY_F8, GR_KEY_F9, GR_KEY_F10, GR_KEY_F11, GR_KEY_F12,
    GR_KEY_PRINT_SCREEN, GR_KEY_SCROLL_LOCK, GR_KEY_PAUSE, GR_KEY_INSERT, GR_KEY_HOME,
    GR_KEY_PAGE_UP, GR_KEY_DELETE, GR_KEY_END, GR_KEY_PAGE_DOWN, GR_KEY_RIGHT, GR_KEY_LEFT,
    GR_KEY_DOWN, GR_KEY_UP, GR_KEY_NUM_LOCK, GR_KEY_KP_DIVIDE, GR_KEY_KP_MULTIPLY, GR_KEY_KP_MINUS,
    GR_KEY_KP_PLUS, GR_KEY_KP_ENTER, GR_KEY_KP_1, GR_KEY_KP_2, GR_KEY_KP_3, GR_KEY_KP_4,
    GR_KEY_KP_5, GR_KEY_KP_6, GR_KEY_KP_7, GR_KEY_KP_8, GR_KEY_KP_9, GR_KEY_KP_0, GR_KEY_KP_PERIOD,
    GR_KEY_LEFT_CTRL = 224, GR_KEY_LEFT_SHIFT, GR_KEY_LEFT_ALT, GR_KEY_LEFT_GUI, GR_KEY_RIGHT_CTRL,
    GR_KEY_RIGHT_SHIFT, GR_KEY_RIGHT_ALT, GR_KEY_RIGHT_GUI,
    GR_MOUSE_LEFT = 512, GR_MOUSE_MIDDLE, GR_MOUSE_RIGHT, GR_MOUSE_BACK, GR_MOUSE_FORWARD
} gr_key_code;
// clang-format on

/// The state of a key or a button. When the window loses the focus, all are released.
static inline gr_key_state gr_key(gr_key_code key) { return (gr_key_state)gr_key_((int)key); }

/// Whether its state is GR_TAP or GR_HOLD.
static inline bool gr_key_down(gr_key_code key) {
    gr_key_state state = gr_key(key);
    return state == GR_TAP || state == GR_HOLD;
}

/// Whether its state is GR_TAP; and whether it is GR_AWAY.
static inline bool gr_key_tapped(gr_key_code key) { return gr_key(key) == GR_TAP; }
static inline bool gr_key_released(gr_key_code key) { return gr_key(key) == GR_AWAY; }

/// The name of a key or a mouse button, the same on every machine, as scripts take it: "Space",
/// "Left Shift", "Mouse Left". Null for a number that is no key. Any time.
static inline const char *gr_key_name(gr_key_code key) { return gr_key_name_((int)key, false); }

/// As gr_key_name, but while drawing it is what the player's layout has on that key: "Z" for
/// GR_KEY_W on a French keyboard. Good until the next call.
static inline const char *gr_key_label(gr_key_code key) { return gr_key_name_((int)key, true); }

/// The pointer on the screen, from (0, 0) to gr_screen_size, and beyond that over the letterbox.
/// gr_to_world(gr_mouse_pos()) is the point of the world under it.
static inline gr_vec2 gr_mouse_pos(void);

/// How far the wheel turned since the last frame, in notches. y is positive away from the player.
static inline gr_vec2 gr_mouse_wheel(void);

/// Controllers are numbered from 0. One that is plugged in takes the lowest free number.
enum { GR_PAD_COUNT = 8 };

/// A controller's buttons, as on an Xbox controller: A is the lowest of the four. The triggers and
/// the sticks' directions are buttons too: down from half-way, and up again below 0.4.
// clang-format off
typedef enum gr_pad_button {
    GR_PAD_A, GR_PAD_B, GR_PAD_X, GR_PAD_Y, GR_PAD_BACK, GR_PAD_GUIDE, GR_PAD_START,
    GR_PAD_LEFT_STICK, GR_PAD_RIGHT_STICK, GR_PAD_LEFT_SHOULDER, GR_PAD_RIGHT_SHOULDER,
    GR_PAD_UP, GR_PAD_DOWN, GR_PAD_LEFT, GR_PAD_RIGHT, GR_PAD_SHARE, GR_PAD_PADDLE_1,
    GR_PAD_PADDLE_2, GR_PAD_PADDLE_3, GR_PAD_PADDLE_4, GR_PAD_TOUCHPAD,
    GR_PAD_LEFT_STICK_LEFT, GR_PAD_LEFT_STICK_RIGHT, GR_PAD_LEFT_STICK_UP, GR_PAD_LEFT_STICK_DOWN,
    GR_PAD_RIGHT_STICK_LEFT, GR_PAD_RIGHT_STICK_RIGHT, GR_PAD_RIGHT_STICK_UP,
    GR_PAD_RIGHT_STICK_DOWN, GR_PAD_LEFT_TRIGGER, GR_PAD_RIGHT_TRIGGER
} gr_pad_button;

typedef enum gr_axis {
    GR_AXIS_LEFT_X, GR_AXIS_LEFT_Y, GR_AXIS_RIGHT_X, GR_AXIS_RIGHT_Y, GR_AXIS_LEFT_TRIGGER,
    GR_AXIS_RIGHT_TRIGGER
} gr_axis;
// clang-format on

/// Whether a controller has that number.
static inline bool gr_pad_connected(int pad);

/// The state of a controller's button. Unplugging it releases them all.
static inline gr_key_state gr_pad(int pad, gr_pad_button button) {
    return (gr_key_state)gr_pad_key_(pad, (int)button);
}

/// A button's name: "Pad A", "Left Trigger", "Right Stick Up". Null for no button. Any time.
static inline const char *gr_pad_button_name(gr_pad_button button) {
    return gr_pad_button_name_((int)button);
}

/// A stick from -1 to 1, with y down, or a trigger from 0 to 1. No dead zone is applied.
static inline float gr_pad_axis(int pad, gr_axis axis) { return gr_pad_axis_(pad, (int)axis); }

/// Runs a controller's heavy and light motors, each from 0 to 1, for up to 60 real seconds. It
/// replaces what they were doing, so zeros stop them. Nothing happens without motors or the focus,
/// or in a frame that is repeated.
static inline void gr_rumble(int pad, float low, float high, float seconds);

/// Turns gr.text and gr.composition events on or off. They start off, so that an input method
/// leaves the keys alone. While they are on, Ctrl+V types what is on the clipboard.
static inline void gr_text_input(bool on);

/// Says where on the screen text is being typed, so that an input method lists its candidates
/// beside that box. It is no game state, so call it while drawing the caret.
static inline void gr_text_input_at(gr_vec2 centre, gr_vec2 size);

#endif
