// The keeper, who talks when the hero walks into him, and has one gift to give.
#include "vault.h"

#include <graft/menu.h>
#include <graft/sequence.h>

#define KEEPER_FIELDS(F) F(struct(gr_sequence), talk, {0}) F(i32, answer, 0) F(bool, gave, false)
GR_FIELDS(Keeper, KEEPER_FIELDS);

// Shows a line and one or two answers. Returns the one that was chosen, from 1, or else 0.
static int ask(const char *line, const char *first, const char *second) {
    int answer = 0;
    gr_menu_begin((gr_menu){.name = line,
                            .pos = {0, -60},
                            .width = 720,
                            .backdrop = GR_CLEAR,
                            .anchor = GR_ANCHOR_BOTTOM});
    gr_menu_row((gr_box){.gap = 20});
    gr_menu_image((gr_sprite){.image = "keeper.png", .scale = ZOOM});
    gr_menu_text((gr_caption){.grow = 1}, line);
    gr_menu_end_box();
    if (gr_menu_button(first)) answer = 1;
    if (second && gr_menu_button(second)) answer = 2;
    gr_menu_end();
    return answer;
}

static bool tell(const char *line) { return ask(line, "Go on", NULL); }

static void give(const char *item) {
    const gr_object *hero = gr_read(gr_find("Hero"));
    if (hero) gr_create((gr_spawn){.type = "Item", .name = item, .pos = hero->pos});
}

static void keeper_update(gr_object *self, Keeper *keeper, float dt) {
    GR_SEQUENCE(&keeper->talk, dt) {
        GR_WAIT_EVENT(idle, "pushed");
        give_stage(self->id);
        if (keeper->gave) {
            GR_WAIT_UNTIL(remind, tell("The iron key lies west, and then north. Mind the bats."));
        } else {
            GR_WAIT_UNTIL(greet, tell("I kept this vault, until a slime took the crown."));
            GR_WAIT_UNTIL(offer, keeper->answer = ask("Take something for the way.",
                                                      "Bread, please", "I need nothing"));
            if (keeper->answer == 1) {
                give("bread");
                keeper->gave = true;
            } else {
                GR_WAIT_UNTIL(shrug, tell("The last one said so too."));
            }
        }
        give_stage(gr_no_id());
        GR_WAIT(rest, 1); // for the hero to step back
        GR_GO_TO(idle);
    }
}

static bool keeper_init(gr_object *self, Keeper *keeper) {
    (void)keeper;
    self->collider.size = gr_xy(14, 12);
    return true;
}

static void keeper_event(gr_object *self, Keeper *keeper, const gr_event *event) {
    (void)self;
    gr_sequence_hear(&keeper->talk, event);
}

static void keeper_draw(const gr_object *self, const Keeper *keeper) {
    (void)keeper;
    stand_at(self->pos);
    draw_art("keeper", (gr_sprite){.pos = self->pos, .flat = true});
}

GR_TYPE(Keeper, .group = GROUP_STORY, .init = keeper_init, .update = keeper_update,
        .draw = keeper_draw, .event = keeper_event);

GR_PLUGIN("keeper") { gr_register(Keeper); }
