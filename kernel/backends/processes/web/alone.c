// A page is one process, which no signal reaches and no other outlives.
#include "backends/processes/interrupt.h"
#include "backends/processes/startup.h"
#include "backends/processes/supervisor.h"
#include "backends/web/page.h"

#include <SDL.h>

void interrupt_catch(void) {}

bool interrupt_requested(void) { return false; }

void startup_prepare(void) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengles2"); // WebGL 2 is OpenGL ES 3.
    // The page chooses the keys that are the game's, and passes them to this element.
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#graft-keys");
}

supervisor_role supervisor_open(size_t size, void **shared) {
    (void)size, (void)shared;
    return SUPERVISOR_NONE;
}

// Only a parent or a child has use for the rest.

supervisor_role supervisor_spawn(void) { return SUPERVISOR_NONE; }

bool supervisor_send(const void *bytes, size_t size) {
    (void)bytes, (void)size;
    return false;
}

bool supervisor_receive(void *bytes, size_t size) { return supervisor_send(bytes, size); }

void supervisor_expect_end(void) {}

bool supervisor_wait(problem *cause) { return fail(cause, "there is no child"); }

supervisor_end supervisor_child_end(void) { return SUPERVISOR_ENDED; }

void supervisor_exit(void) { page_end(EXIT_FAILURE); }

void supervisor_hand_over(void) { page_end(EXIT_FAILURE); }

bool supervisor_is_connected(void) { return false; }
