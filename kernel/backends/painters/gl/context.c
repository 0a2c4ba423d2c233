#include "backends/painters/gl/context.h"

#include <string.h>

// C has no cast from a pointer to data to a pointer to a function.
static bool find(void *member, const char *name) {
    void *address = SDL_GL_GetProcAddress(name);
    memcpy(member, &address, sizeof address);
    return address || SDL_SetError("the driver has no %s", name) == 0;
}

static bool find_all(gl_functions *call, bool embedded) {
    bool found = true;
#define FIND(Result, name, ...) found &= find(&call->name, "gl" #name);
    GL_FUNCTIONS(FIND)
    call->GetGraphicsResetStatus = NULL;
    if (SDL_GL_ExtensionSupported("GL_ARB_robustness"))
        find(&call->GetGraphicsResetStatus, "glGetGraphicsResetStatusARB");
    else if (SDL_GL_ExtensionSupported("GL_EXT_robustness"))
        find(&call->GetGraphicsResetStatus, "glGetGraphicsResetStatusEXT");
    else if (SDL_GL_ExtensionSupported("GL_KHR_robustness"))
        find(&call->GetGraphicsResetStatus,
             embedded ? "glGetGraphicsResetStatusKHR" : "glGetGraphicsResetStatus");
    return found;
}

static void ask_for_context(bool embedded) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        embedded ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, embedded ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
}

// A context tells of a reset only if it was asked to, and some drivers refuse to make one that
// does.
static bool make_context(gl_context *c) {
    for (int tells = 1; !c->made && tells >= 0; tells--) {
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_RESET_NOTIFICATION, tells);
        c->made = SDL_GL_CreateContext(c->sdl);
    }
    if (c->made && !find_all(&c->call, c->embedded)) {
        SDL_GL_DeleteContext(c->made);
        c->made = NULL;
    }
    if (!c->made) return false;
    c->generation++;
    c->resets = c->window ? window_device_resets(c->window) : 0;
    const char *renderer = (const char *)c->call.GetString(GL_RENDERER);
    c->is_llvmpipe = renderer && strstr(renderer, "llvmpipe");
    c->call.GetIntegerv(GL_MAX_TEXTURE_SIZE, &c->side_max);
    if (c->window) SDL_GL_SetSwapInterval(SDL_GetHintBoolean(SDL_HINT_RENDER_VSYNC, SDL_TRUE));
    return true;
}

static bool runs_on(const char *system) { return strcmp(SDL_GetPlatform(), system) == 0; }

// SDL's driver for no display needs Linux's EGL; elsewhere a hidden window serves. It stays until
// the process ends, since Mesa is slow to start, and loses memory when it is unloaded.
static bool start_unseen_video(bool embedded) {
    if (SDL_GetCurrentVideoDriver()) return true;
    SDL_SetHintWithPriority(SDL_HINT_NO_SIGNAL_HANDLERS, "1", SDL_HINT_OVERRIDE);
    const char *driver = runs_on("Windows") ? "windows" : "offscreen";
    if (SDL_VideoInit(runs_on("Emscripten") ? "emscripten" : driver) != 0) return false;
    ask_for_context(embedded);
    return SDL_GL_LoadLibrary(NULL) == 0;
}

static SDL_Point drawable_size_of(void *sdl) {
    SDL_Point size = {0};
    SDL_GL_GetDrawableSize(sdl, &size.x, &size.y);
    return size;
}

bool context_open(gl_context *c, window *w, bool embedded, problem *why) {
    c->window = w;
    c->embedded = embedded;
    if (!w && !start_unseen_video(embedded)) return fail(why, "%s", SDL_GetError());
    ask_for_context(embedded);
    c->sdl = w ? window_create(w, SDL_WINDOW_OPENGL)
               : SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
    if (c->sdl && make_context(c)) {
        if (w) window_attach(w, drawable_size_of, c->sdl);
        return true;
    }
    fail(why, "%s", SDL_GetError());
    SDL_GL_ResetAttributes();
    if (!w && c->sdl) SDL_DestroyWindow(c->sdl);
    return false;
}

void context_close(gl_context *c) {
    if (c->made) SDL_GL_DeleteContext(c->made);
    if (c->window)
        window_detach(c->window);
    else
        SDL_DestroyWindow(c->sdl);
}

static bool is_lost(const gl_context *c) {
    return SDL_GL_MakeCurrent(c->sdl, c->made) != 0 ||
           (c->window && c->resets != window_device_resets(c->window)) ||
           (c->call.GetGraphicsResetStatus && c->call.GetGraphicsResetStatus() != GL_NO_ERROR);
}

bool context_enter(gl_context *c) {
    if (c->made && is_lost(c)) {
        log_line(
            "graft: the graphics device has been reset; its textures and shaders are made again");
        // A canvas has one context for life, and deleting it would take the mouse's handlers along.
        if (!runs_on("Emscripten")) SDL_GL_DeleteContext(c->made);
        c->made = NULL;
    }
    return c->made || make_context(c);
}
