// Work that a plugin has the watchdog leave out.
#include "support/canvas.h"

static child *played(const char *update) {
    const char *game =
        canvas_game(.top = CODE(static void work(double seconds) {
                        for (double end = gr_real_time() + seconds; gr_real_time() < end;) {
                        }
                    }),
                    .update = update);
    return game_play(game, "step 2\n", "--hang-limit", "0.3");
}

Test(watchdog, time_in_a_pause_is_no_hang_and_pauses_nest) {
    child *run = played(CODE(if (gr_frame() == 1) {
        gr_pause_watchdog();
        gr_pause_watchdog();
        gr_resume_watchdog();
        work(1);
        gr_resume_watchdog();
    }));
    assert_status(run, 0);
    assert_text(run->err, "");
}

Test(watchdog, a_loop_after_a_pause_is_a_hang) {
    assert_logged(played("gr_pause_watchdog(); gr_resume_watchdog(); work(30);"), "hang");
}

Test(watchdog, a_pause_ends_with_its_callback) {
    assert_logged(played("if (gr_frame() == 1) gr_pause_watchdog(); else work(30);"), "hang");
}
