#include "backends/window/pads.h"
#include "core/base/text.h"

#include <SDL_image.h>
#include <string.h>

static bool start_video(window *w, problem *why) {
    SDL_SetHintWithPriority(SDL_HINT_NO_SIGNAL_HANDLERS, "1", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
    const char *advice = "run it on a desktop, or pass --headless";
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return fail(why, "no display to open a window on (%s); %s", SDL_GetError(), advice);

    // Where there is no screen, SDL falls back on a driver that shows nothing.
    const char *driver = SDL_GetCurrentVideoDriver(), *asked = SDL_getenv("SDL_VIDEODRIVER");
    bool blind = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
    if (blind && !(asked && *asked)) return fail(why, "no display to open a window on; %s", advice);

    SDL_StopTextInput();
    pads_start(w);
    return true;
}

static gr_vec2 size_on_desktop(const window *w) {
    const gr_vec2 size = w->screen_size;
    const float room = 0.9f; // for the title bar
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0) return size;
    float fit = fminf((float)desktop.w / size.x, (float)desktop.h / size.y);
    fit = fit < 1 ? fit * room : w->pixel_art ? fmaxf(floorf(fit * room), 1) : 1;
    return (gr_vec2){ceilf(size.x * fit), ceilf(size.y * fit)};
}

SDL_Window *window_create(window *w, Uint32 flags) {
    const gr_vec2 size = size_on_desktop(w);
    window_place at = w->wanted_place;
    if (!at.width)
        at = (window_place){.x = SDL_WINDOWPOS_CENTERED,
                            .y = SDL_WINDOWPOS_CENTERED,
                            .width = (int)size.x,
                            .height = (int)size.y};
    if (w->sdl) SDL_DestroyWindow(w->sdl);
    flags |= SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    return w->sdl = SDL_CreateWindow(w->title, at.x, at.y, at.width, at.height, flags);
}

window *window_open(const char *title, gr_vec2 size, bool pixel_art, problem *why) {
    window *w = memory_alloc(sizeof *w);
    w->title = text_copy(title);
    w->screen_size = size;
    w->pixel_art = pixel_art;
    if (start_video(w, why)) return w;
    window_close(w);
    return NULL;
}

// An X server takes an icon in one request, whose size has a limit.
bool window_set_icon(window *w, const char *path, problem *why) {
    enum { SIDE_MAX = 256 };
    if (!w) return true;
    SDL_Surface *loaded = IMG_Load(path);
    SDL_Surface *whole =
        loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    const int side = whole ? SDL_max(SDL_max(whole->w, whole->h), SIDE_MAX) : SIDE_MAX;
    SDL_Surface *icon =
        whole ? SDL_CreateRGBSurfaceWithFormat(0, SDL_max(whole->w * SIDE_MAX / side, 1),
                                               SDL_max(whole->h * SIDE_MAX / side, 1), 32,
                                               SDL_PIXELFORMAT_ARGB8888)
              : NULL;
    const bool made = icon && SDL_SoftStretchLinear(whole, NULL, icon, NULL) == 0;
    if (made)
        SDL_SetWindowIcon(w->sdl, side > SIDE_MAX ? icon : whole);
    else
        fail(why, "%s", SDL_GetError());
    SDL_FreeSurface(icon);
    SDL_FreeSurface(whole);
    SDL_FreeSurface(loaded);
    return made;
}

void window_add_to_title(window *w, const char *text) {
    if (!w) return;
    char *whole = text_format("%s%s%s", w->title, *text ? " - " : "", text);
    if (strcmp(whole, SDL_GetWindowTitle(w->sdl)) != 0) SDL_SetWindowTitle(w->sdl, whole);
    free(whole);
}

void window_note_place(const window *w, window_place *place) {
    if (!window_visible(w)) return;
    const Uint32 flags = SDL_GetWindowFlags(w->sdl);
    place->maximised = flags & SDL_WINDOW_MAXIMIZED;
    place->full_screen = flags & SDL_WINDOW_FULLSCREEN;
    place->focused = flags & SDL_WINDOW_INPUT_FOCUS;
    if (place->maximised || place->full_screen) return;
    SDL_GetWindowPosition(w->sdl, &place->x, &place->y);
    SDL_GetWindowSize(w->sdl, &place->width, &place->height);
}

void window_take_place(window *w, const window_place *place) {
    if (!w || !place->width) return;
    SDL_SetHint(SDL_HINT_WINDOW_NO_ACTIVATION_WHEN_SHOWN, place->focused ? "0" : "1");
    w->wanted_place = *place;
}

void window_take_tile(window *w, int index, int count) {
    enum { MARGIN = 8, TITLE_BAR = 40 };
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0) return;
    const int columns = (int)ceilf(sqrtf((float)count)), rows = (count + columns - 1) / columns;
    const int width = desktop.w / columns, height = desktop.h / rows;
    const gr_vec2 size = size_on_desktop(w);
    const float fit = fminf(1, fminf((float)(width - 2 * MARGIN) / size.x,
                                     (float)(height - MARGIN - TITLE_BAR) / size.y));
    window_place *at = &w->wanted_place;
    *at = (window_place){.width = (int)(size.x * fit), .height = (int)(size.y * fit)};
    at->x = desktop.x + index % columns * width + (width - at->width) / 2;
    at->y = desktop.y + index / columns * height + (height + TITLE_BAR - at->height) / 2;
}

void window_close(window *w) {
    if (!w) return;
    if (w->sdl) SDL_DestroyWindow(w->sdl);
    SDL_Quit();
    array_free(&w->events);
    array_free(&w->cursor_pixels);
    free(w->title);
    free(w);
}

bool window_has_pixel_art(const window *w) { return w->pixel_art; }

void window_attach(window *w, drawable_size *measure, void *context) {
    w->measure = measure;
    w->measure_context = context;
    SDL_ShowWindow(w->sdl);
    // Only now is the size of its frame known.
    const window_place *place = &w->wanted_place;
    if (place->width) SDL_PumpEvents();
    if (place->width) SDL_SetWindowPosition(w->sdl, place->x, place->y);
    if (place->maximised) SDL_MaximizeWindow(w->sdl);
    if (place->full_screen) window_set_full_screen(w, true);
    w->wanted_place = (window_place){0};
}

void window_detach(window *w) { w->measure = NULL; }

unsigned window_device_resets(const window *w) { return w->device_resets; }

bool window_visible(const window *w) {
    return w && !(SDL_GetWindowFlags(w->sdl) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED));
}

gr_vec2 window_size_in_points(const window *w) {
    int width = 1, height = 1;
    SDL_GetWindowSize(w->sdl, &width, &height);
    return (gr_vec2){(float)width, (float)height};
}

gr_vec2 window_size_in_pixels(const window *w) {
    if (!w->measure) return window_size_in_points(w);
    SDL_Point size = w->measure(w->measure_context);
    return (gr_vec2){(float)size.x, (float)size.y};
}

float window_pixel_ratio(const window *w) {
    return w ? fmaxf(window_size_in_pixels(w).x / window_size_in_points(w).x, 1) : 1;
}

letterbox window_letterbox(const window *w) {
    gr_vec2 pixels = window_size_in_pixels(w), screen = w->screen_size;
    float scale = fminf(fmaxf(pixels.x, 1) / screen.x, fmaxf(pixels.y, 1) / screen.y);
    if (w->pixel_art && scale > 1) scale = floorf(scale);
    int width = pixel_round(screen.x * scale), height = pixel_round(screen.y * scale);
    return (letterbox){{((int)pixels.x - width) / 2, ((int)pixels.y - height) / 2, width, height},
                       scale};
}

double window_refresh_period(const window *w) {
    SDL_DisplayMode mode;
    bool known = w && SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(w->sdl), &mode) == 0 &&
                 mode.refresh_rate > 0;
    return 1.0 / (known ? mode.refresh_rate : 60);
}

double clock_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}
