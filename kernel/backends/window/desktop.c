// What SDL does for a window on a desktop, and the page does in a browser.
#include "backends/window/window_private.h"

bool window_is_full_screen(const window *w) {
    return w && SDL_GetWindowFlags(w->sdl) & SDL_WINDOW_FULLSCREEN;
}

void window_set_full_screen(window *w, bool on) {
    if (w && SDL_SetWindowFullscreen(w->sdl, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) != 0)
        log_line("graft: cannot switch full screen: %s", SDL_GetError());
}

void window_switch_text(bool on) { (on ? SDL_StartTextInput : SDL_StopTextInput)(); }

void window_move_text(SDL_Rect box) { SDL_SetTextInputRect(&box); }

void window_copy_text(window *w, const char *text) {
    if (w && SDL_SetClipboardText(text) != 0)
        log_line("graft: cannot copy to the clipboard: %s", SDL_GetError());
}
