#include "platform/device.h"

#include "base/text.h"

#include <SDL.h>

_Static_assert((int)SDL_NUM_SCANCODES == (int)GR_MOUSE_LEFT, "the buttons follow the keys");

static const char *key_name(int key) {
    static const char *const buttons[] = {"Mouse Left", "Mouse Middle", "Mouse Right", "Mouse Back",
                                          "Mouse Forward"};
    return key < GR_MOUSE_LEFT ? SDL_GetScancodeName((SDL_Scancode)key)
                               : buttons[key - GR_MOUSE_LEFT];
}

bool device_key_named(const char *name, gr_key_code *key, problem *why) {
    // SDL says "Return", but the key and the SDK say "Enter".
    const char *sought = SDL_strcasecmp(name, "Enter") == 0 ? "Return" : name;
    guess best = {.wrong = name};
    for (int code = 0; code <= GR_MOUSE_FORWARD; code++) {
        if (*sought && SDL_strcasecmp(sought, key_name(code)) == 0) {
            *key = (gr_key_code)code;
            return true;
        }
    }
    guess_offer(&best, "Enter");
    for (int code = 0; code <= GR_MOUSE_FORWARD; code++)
        if (*key_name(code)) guess_offer(&best, key_name(code));
    return fail(why, "no key \"%s\"%s", name, best.hint);
}
