// Objects that are attached to their owners.
#include "support/probe.h"

#define QUARTER "1.5707964"
#define ARM "frame create o pos=100,0; create a owner=o size=2; attach a 10,0"

Test(attachment, an_object_goes_to_its_place_at_once_and_keeps_it) {
    probe(
        ("frame create o pos=100,0; turn o " QUARTER "; create a owner=o; attachment a = nothing"),
        "attach a 10,0 0.5 = true; pose a = 100,10 2.071; attachment a = 10,0 0.5",
        "frame move a 7,7; turn a 9", "pose a = 100,10 2.071", "frame move o 0,0; turn o 0",
        "pose a = 10,0 0.5; attach a 0,3; pose a = 0,3 0");
}

Test(attachment, one_without_an_owner_is_a_mistake) {
    assert_mistake(probe_loudly("frame create a; attach a 5 = false; pose a = 0,0 0"), "gr_attach",
                   "no owner");
}

Test(attachment, a_chain_follows_in_one_frame_whatever_the_order_of_its_links) {
    probe("frame create c; create b group=5; create a; create o group=9",
          "give c b; give b a; give a o; attach c 1,0; attach b 10,0 " QUARTER "; attach a 100,0",
          "frame move o 0,1000; turn o " QUARTER, "pose a = 0,1100 1.571; pose c = -1,1110 3.142");
}

Test(attachment, a_link_that_is_only_owned_stays_and_holds_its_own) {
    probe("frame create o; create a owner=o pos=5,5; create b owner=a; attach b 1,0",
          "frame move o 50,0; teleport o 90,0", "pose a = 5,5 0; pose b = 6,5 0");
}

Test(attachment, it_follows_a_final_update_before_colliders_are_placed) {
    assert_sorted_trace(probe(ARM "; pair 0 0; create b size=2 pos=0,10", "watch enter",
                              "once system.final score move o 0,0; turn o " QUARTER, "step"),
                        "2: enter a b, enter b a");
}

Test(attachment, it_follows_a_collision_callback_before_the_picture_and_an_event_before_the_next) {
    probe((ARM "; pair 0 0; create b size=2 pos=110,0"), "once enter b move o 0,0",
          "once event.tick o pose a = 10,0 0; move o 0,50", "frame after t o 0 tick",
          "pose a = 10,50 0");
}

Test(attachment, it_joins_the_scene_where_its_owner_has_gone_since) {
    probe("frame create o; create a owner=o size=2; attach a 10,0; move o 100,0",
          "pose a = 110,0 0; point 110,0 = a; point 10,0 = nothing");
}

Test(attachment, it_follows_while_it_is_paused_or_disabled) {
    probe("frame create o; create a owner=o group=2; create b owner=o; attach a 1,0; attach b 2,0",
          "frame pause 2; disable b; move o 100,0", "pose a = 101,0 0; pose b = 102,0 0");
}

Test(attachment, detaching_leaves_it_in_place_and_with_its_owner) {
    probe(ARM " 1", "frame detach a; detach a; move o 0,0",
          "pose a = 110,0 1; owner a = o; attachment a = nothing");
}

Test(attachment, another_owner_or_none_detaches_it_and_a_refused_one_does_not) {
    probe((ARM "; create p; create b owner=a; attach b 1,0"),
          "give a b = false; attachment a = 10,0 0", "give a o = true; attachment a = 10,0 0",
          "frame give a p; attachment a = nothing; attachment b = 1,0 0", "pose a = 110,0 0",
          "frame attach a 5,0; give a null; move p 50,50", "pose a = 5,0 0; pose b = 6,0 0");
}

Test(attachment, a_teleport_takes_it_along_at_once_as_a_jump) {
    probe(ARM "; create b owner=a size=2; attach b 0,10",
          "frame teleport o 500,0; pose b = 510,10 0; track b = 509,9 511,11 jump 400,0");
}

Test(attachment, it_dies_with_its_owner_where_it_was) {
    probe(ARM, "frame delete o", "once destroy a pose a = 110,0 0",
          "state a = dead; attach a 1 = false", "frame move o 0,0",
          "state a = freed; attachment a = nothing");
}

Test(attachment, its_own_death_leaves_the_others_attached) {
    probe((ARM "; create b owner=o; attach b 20,0; create c owner=o; attach c 30,0"),
          "frame delete a", "step", "frame move o 0,0", "pose b = 20,0 0; pose c = 30,0 0");
}

Test(attachment, a_failed_init_or_a_new_scene_leaves_nothing_of_it) {
    probe(
        "frame create o", "once init a attach a 1 1; shape a 0,0 9,0 0,9; fail",
        "frame create a owner=o = null", "frame create b owner=o; attach b 1 1; change two",
        "frame create c; create d; create e",
        "pose c = 0,0 0; pose d = 0,0 0; pose e = 0,0 0; attachment d = nothing; outline e = box");
}
