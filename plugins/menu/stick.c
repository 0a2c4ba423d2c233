#include "stick.h"

#include <graft/actions.h>

// 2 if either has been down before this frame, 1 if it is new, and 0 if neither is down.
static int age_of(int pad, gr_pad_button one, gr_pad_button other) {
    gr_key_state a = gr_pad(pad, one), b = gr_pad(pad, other);
    return a == GR_HOLD || b == GR_HOLD ? 2 : a == GR_TAP || b == GR_TAP;
}

// The earlier direction has the push, and between equals the stronger.
static bool loses(bool sideways, int age_x, int age_y, bool x_is_stronger) {
    return age_x && age_y && sideways != (age_x == age_y ? x_is_stronger : age_x > age_y);
}

bool stick_leans(uint32_t devices, bool sideways) {
    for (int pad = 0; pad < GR_PAD_COUNT; pad++) {
        if (!(devices & GR_DEVICE_PAD(pad))) continue;
        float x = gr_abs(gr_pad_axis(pad, GR_AXIS_LEFT_X)),
              y = gr_abs(gr_pad_axis(pad, GR_AXIS_LEFT_Y));
        if (loses(sideways, age_of(pad, GR_PAD_LEFT_STICK_LEFT, GR_PAD_LEFT_STICK_RIGHT),
                  age_of(pad, GR_PAD_LEFT_STICK_UP, GR_PAD_LEFT_STICK_DOWN), x > y) ||
            loses(sideways, age_of(pad, GR_PAD_LEFT, GR_PAD_RIGHT),
                  age_of(pad, GR_PAD_UP, GR_PAD_DOWN), false))
            return true;
    }
    return false;
}
