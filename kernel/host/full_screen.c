#include "host/full_screen.h"

#include <graft/game.h>

void full_screen_poll(host *h) {
    // Frames from a tape have the settings of their own time, and perhaps of another player.
    if (!h->window || timeline_replaying(&h->timeline) || timeline_future(&h->timeline)) return;
    const char *setting = user_data_get(session_status_of(h->session).user_data, USER_SETTING,
                                        GR_FULL_SCREEN_SETTING_);
    const bool wanted = setting && *setting == '1';
    if (wanted != h->full_screen) window_set_full_screen(h->window, wanted);
    h->full_screen = window_is_full_screen(h->window);
    if (h->full_screen != wanted)
        timeline_set_setting(&h->timeline, GR_FULL_SCREEN_SETTING_, h->full_screen ? "1" : "0");
}
