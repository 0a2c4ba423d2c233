// The mouse's cursor: its picture, and whether it shows and may leave the window.
#include "backends/window/window_private.h"

#include <string.h>

static bool shows_the_same(const window *w, const cursor_look *look) {
    const cursor_look *old = &w->cursor;
    return old->width == look->width && old->height == look->height && old->hot_x == look->hot_x &&
           old->hot_y == look->hot_y &&
           (!look->width || memcmp(w->cursor_pixels.at, look->pixels, w->cursor_pixels.count) == 0);
}

static void set_picture(window *w, const cursor_look *look) {
    const int pitch = look->width * (int)sizeof *look->pixels;
    SDL_Cursor *made = NULL;
    w->cursor_pixels.count = 0;
    if (look->width) {
        bytes_append(&w->cursor_pixels, look->pixels, (size_t)pitch * (size_t)look->height);
        SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
            w->cursor_pixels.at, look->width, look->height, 32, pitch, SDL_PIXELFORMAT_RGBA32);
        made = SDL_CreateColorCursor(surface, look->hot_x, look->hot_y);
        SDL_FreeSurface(surface);
        if (!made && !w->cursor_failed)
            log_line("graft: cannot give the cursor a picture: %s", SDL_GetError());
        w->cursor_failed |= !made;
    }
    SDL_SetCursor(made ? made : SDL_GetDefaultCursor());
    SDL_FreeCursor(w->sdl_cursor);
    w->sdl_cursor = made;
}

static void set_mode(window *w, gr_cursor_mode mode) {
    SDL_ShowCursor(mode != GR_CURSOR_HIDDEN);
    SDL_SetWindowMouseGrab(w->sdl, mode == GR_CURSOR_CONFINED);
    if (SDL_SetRelativeMouseMode(mode == GR_CURSOR_CAPTURED) != 0)
        log_line("graft: cannot capture the mouse: %s", SDL_GetError());
}

void window_show_cursor(window *w, const cursor_look *look) {
    static const cursor_look usual;
    if (!w) return;
    if (w->frees_cursor) look = &usual;
    if (!shows_the_same(w, look)) set_picture(w, look);
    if (look->mode != w->cursor.mode) set_mode(w, look->mode);
    w->cursor = *look;
}

void window_free_cursor(window *w, bool frees) {
    if (!w) return;
    w->frees_cursor = frees;
    if (frees) window_show_cursor(w, NULL);
}
