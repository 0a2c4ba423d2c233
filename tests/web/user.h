// What a user does to a browser. The page takes these events for real ones.
#ifndef TESTS_WEB_USER_H
#define TESTS_WEB_USER_H

#include "web/browser.h"

/// A key is one character, or Enter, Escape, Tab, Backspace, Shift, Alt, Control, PageDown, End,
/// F1, F2, Left, Up, Right or Down. user_tap presses and releases it.
void user_press(browser *b, const char *key);
void user_release(browser *b, const char *key);
void user_tap(browser *b, const char *key);

/// Taps the key of each character.
void user_type(browser *b, const char *text);

/// Places are in CSS pixels from the page's top left corner. Button 0 is the left, and 2 the right.
void user_point(browser *b, int x, int y);
void user_button(browser *b, int button, bool down);
void user_click(browser *b, int x, int y);

/// Presses the left button at one place, and releases it at another.
void user_drag(browser *b, int from_x, int from_y, int to_x, int to_y);

/// Turns the wheel by that many pixels; a positive number scrolls down.
void user_scroll(browser *b, int x, int y, int pixels);

/// Puts a finger down at one place, and lifts it at another.
void user_swipe(browser *b, int from_x, int from_y, int to_x, int to_y);

/// Goes to a new tab, which hides the page; and closes that tab.
void user_leave_tab(browser *b);
void user_return_to_tab(browser *b);

#endif
