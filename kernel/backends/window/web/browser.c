// What SDL cannot do in a browser, and the page does for it. The page's events join SDL's queue, so
// that they keep their order among the keys.
#include "backends/web/page.h"
#include "backends/window/window_private.h"

bool window_is_full_screen(const window *w) { return w && page_is_full_screen(); }

void window_set_full_screen(window *w, bool on) {
    if (w) page_set_full_screen(on);
}

void window_switch_text(bool on) { page_want_text(on); }

void window_move_text(SDL_Rect box) { page_place_text(box.x, box.y, box.w, box.h); }

void window_copy_text(window *w, const char *text) {
    if (w) page_copy_text(text);
}

PAGE_EXPORT void window_push_text(const char *text);
void window_push_text(const char *text) {
    for (size_t length = 1; *text && length; text += length) {
        SDL_Event event = {.type = SDL_TEXTINPUT};
        length = SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
        SDL_PushEvent(&event);
    }
}

PAGE_EXPORT void window_push_composition(const char *text, int caret);
void window_push_composition(const char *text, int caret) {
    SDL_PushEvent(&(SDL_Event){
        .editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(text), .start = caret}});
}

PAGE_EXPORT void window_push_wheel(float x, float y);
void window_push_wheel(float x, float y) {
    SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseX = x, .preciseY = y}});
}

PAGE_EXPORT void window_push_side_button(bool forward, bool down);
void window_push_side_button(bool forward, bool down) {
    SDL_Event event = {.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                  .button = forward ? SDL_BUTTON_X2 : SDL_BUTTON_X1,
                                  .state = down ? SDL_PRESSED : SDL_RELEASED}};
    SDL_GetMouseState(&event.button.x, &event.button.y);
    SDL_PushEvent(&event);
}

PAGE_EXPORT void window_push_device_reset(void);
void window_push_device_reset(void) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
}
