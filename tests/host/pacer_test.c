// The arithmetic that turns the wall clock into frames.
#include "host/pacer.h"
#include "support/support.h"

#include <math.h>

// The frames of ten seconds on a display of that rate, and half a frame more.
static int frames_in_ten_seconds(int frame_rate, int display_rate) {
    pacer pace = {.step = 1.0 / frame_rate};
    int frames = pacer_frames_due(&pace, pace.step / 2);
    for (int i = 0; i < 10 * display_rate; i++)
        frames += pacer_frames_due(&pace, 1.0 / display_rate);
    return frames;
}

Test(pacer, a_second_has_the_games_frames_on_any_display) {
    const int frame_rates[] = {1, 24, 60, 80, 1000}, display_rates[] = {20, 30, 59, 60, 144, 240};
    for (size_t f = 0; f < G_N_ELEMENTS(frame_rates); f++)
        for (size_t d = 0; d < G_N_ELEMENTS(display_rates); d++)
            cr_assert_eq(frames_in_ten_seconds(frame_rates[f], display_rates[d]),
                         10 * frame_rates[f], "%d on %d Hz", frame_rates[f], display_rates[d]);
}

Test(pacer, what_is_left_over_is_the_fraction_and_counts_next_time) {
    pacer pace = {.step = 1.0 / 64};
    cr_assert_eq(pacer_frames_due(&pace, 0.25 / 64), 0);
    cr_assert_eq(pacer_fraction(&pace), 0.25f);
    cr_assert_eq(pacer_frames_due(&pace, 2.5 / 64), 2);
    cr_assert_eq(pacer_fraction(&pace), 0.75f);
    cr_assert_eq(pacer_frames_due(&pace, 0.25 / 64), 1);
    cr_assert_eq(pacer_fraction(&pace), 0);
}

Test(pacer, a_slow_machine_catches_up_on_a_fifteenth_of_a_second_at_most) {
    cr_assert_eq(pacer_frames_due(&(pacer){.step = 0.01}, 0.055), 5);
    cr_assert_eq(pacer_frames_due(&(pacer){.step = 0.01}, 0.2), 6);
}

Test(pacer, a_stall_counts_as_one_frame) {
    cr_assert_eq(pacer_frames_due(&(pacer){.step = 0.01}, 0.26), 1);
    cr_assert_eq(pacer_frames_due(&(pacer){.step = 0.01}, 3600), 1);
}

Test(pacer, two_long_frames_are_not_a_stall) {
    cr_assert_eq(pacer_frames_due(&(pacer){.step = 1}, 2), 2);
    cr_assert_eq(pacer_frames_due(&(pacer){.step = 1}, 2.5), 1);
}

Test(pacer, time_that_stops_or_goes_back_owes_nothing) {
    pacer pace = {.step = 0.5, .owed = 0.25};
    cr_assert_eq(pacer_frames_due(&pace, 0) + pacer_frames_due(&pace, -5), 0);
    cr_assert_eq(pacer_fraction(&pace), 0.5f);
}

// Each picture takes `work` seconds, and each sleep is rounded up to a millisecond.
static int pictures_in_a_second(int rate, double work, bool vsync) {
    int count = 0;
    for (double now = 0, due = 0; now < 1; count++) {
        due = pacer_next_picture(due, now, pacer_picture_period(1.0 / rate));
        now += work;
        if (vsync) now = ceil(now * (rate + 0.94)) / (rate + 0.94);
        if (due > now) now += ceil((due - now) * 1000) / 1000;
    }
    return count;
}

Test(pacer, pictures_keep_the_display_s_rate_though_sleeps_end_late) {
    const int rates[] = {59, 60, 144, 240, 360};
    for (size_t r = 0; r < G_N_ELEMENTS(rates); r++) {
        for (int work = 1; work < 15; work++) {
            for (int vsync = 0; vsync < 2; vsync++) {
                int count = pictures_in_a_second(rates[r], work * 0.0001, vsync);
                cr_assert(count >= rates[r] && count <= rates[r] + 2, "%d at %d Hz", count,
                          rates[r]);
            }
        }
    }
}
