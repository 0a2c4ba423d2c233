// Contacts that a plugin reports.
#include "support/probe.h"

#define APART "frame pair 0 0; create a size=2; create b size=2 pos=50,0"
#define WATCH "watch enter stay exit"

Test(report, one_makes_a_contact_for_its_frame_whatever_the_colliders_do) {
    assert_sorted_trace(probe((APART "; create c"), WATCH, "frame report a b",
                              "once final b report b a", "step", "frame report c a", "step"),
                        "2: enter a b, enter b a | 3: stay a b, stay b a | "
                        "4: enter a c, enter c a, exit a b, exit b a | 5: exit a c, exit c a");
}

Test(report, one_of_no_touch_ends_the_contact_of_colliders_that_overlap) {
    assert_sorted_trace(
        probe("frame pair 0 0; create a size=2; create b size=2", WATCH, "frame report a b apart",
              "frame report a b apart; report b a", "frame report a b apart", "step"),
        "3: enter a b, enter b a | 4: exit a b, exit b a | 5: enter a b, enter b a");
}

Test(report, a_callback_is_told_the_sum_of_the_impulses_and_the_rest_of_the_greatest) {
    probe(APART, "once enter a contact a b = normal 0,-1 depth 0 at 3,4 impulse 8",
          "once enter b contact b a = normal 0,1 depth 0 at 3,4 impulse 8",
          ("frame report a b normal=1,0 impulse=1; report b a normal=0,1 at=3,4 impulse=5; "
           "report a b normal=-1,0 impulse=2; report a b apart impulse=9; contact a b = nothing"),
          "contact a b = nothing");
}

Test(report, the_other_rules_of_contacts_hold) {
    assert_sorted_trace(
        probe(
            (APART "; create unpaired group=2; create off; disable off"), WATCH,
            "frame report a unpaired; report a off; report a a; report a null; create new; report a new",
            "frame report a b; delete b", "frame report a b", "frame report a b"),
        "3: enter a b, enter b a | 4: exit a b, exit b a");
}

Test(report, a_paused_pair_keeps_its_contact_and_begins_none) {
    assert_sorted_trace(probe((APART "; create c"), WATCH, "frame report a b", "pause 0",
                              "frame report a c", "contacts a = 1; resume 0", "frame report a b"),
                        "2: enter a b, enter b a | 4: stay a b, stay b a");
}

Test(report, many_in_any_order_join_those_of_the_colliders) {
    const char *create = "frame pair 0 0; create x size=2; create y size=2",
               *reports = "frame report p0 p1", *counts = "contacts x = 1";
    for (int i = 0; i < 12; i++) {
        create = format("%s; create p%d", create, i);
        reports = format("%s; report p%d p%d; report p%d p%d", reports, i * 5 % 12,
                         (i * 5 + 1) % 12, (i * 7 + 3) % 12, i * 7 % 12);
        counts = format("%s; contacts p%d = 4", counts, i);
    }
    probe(create, reports, counts);
}

Test(report, one_outside_an_update_is_a_mistake) {
    assert_mistake(probe_loudly(APART, "report a b", "step", "contacts a = 0"), "gr_report_contact",
                   "only in an update");
    assert_mistake(probe_loudly((APART "; create c"), "once enter a report a c", "frame report a b",
                                "step", "contacts a = 0"),
                   "gr_report_contact", "only in an update");
}
